"""A document's own fields, its terms and its products, from a YAML file or from front matter."""

from pathlib import PurePosixPath
from typing import Any
from unicodedata import normalize

from reqlint.model import Config, Document, DocumentKind, Location, Section, Severity, Term
from reqlint.model.evidence import Product
from reqlint.model.faults import FaultKind
from reqlint.sources.fields.custom import read_declarations
from reqlint.sources.fields.nodes import ListNode, MapNode, Node, Scalar
from reqlint.sources.fields.requirement_reader import RequirementReader
from reqlint.sources.fields.values import ValueReader, is_empty
from reqlint.sources.fields.variants import read_applies, read_values

HEAD_FIELDS = ("title", "kind", "refines", "notes", "sections", "fields", "rules", "applies")
CONTENT_FIELDS = {
    DocumentKind.REQUIREMENTS: "requirements",
    DocumentKind.REFERENCE: "requirements",
    DocumentKind.REGISTER: "requirements",
    DocumentKind.GLOSSARY: "terms",
    DocumentKind.EVIDENCE: "products",
}
_TERM_FIELDS = ("term", "aliases", "definition", "value")
_PRODUCT_FIELDS = tuple(name for name in Product._fields if name != "location")


def document_name(path: str) -> str:
    # macOS may hand out an accented letter as two characters, where `refines` has one.
    return normalize("NFC", PurePosixPath(path).stem)


def read_document_fields(values: ValueReader, root: Node | None, config: Config) -> Document:
    path = values.source.path
    document = Document(document_name(path), path)
    if not isinstance(root, MapNode):
        if root is not None and not is_empty(root):
            start = (
                'a line "requirements:" above the list' if isinstance(root, ListNode) else '"requirements:"'
            )
            values.wrong_type(root, "a document", "a map", f"start it with {start}")
        return document
    document = _read_head(values, root, document, config)
    wanted = CONTENT_FIELDS[document.kind]
    for name, (key, node) in root.entries.items():
        if name == wanted:
            document = _read_content(values, node, document, config)
        elif name in CONTENT_FIELDS.values():
            _report_other_kind(values, key, root, document)
        elif name not in HEAD_FIELDS:
            hint = f"a document has {', '.join(HEAD_FIELDS)} and {wanted}"
            values.unknown(key, (*HEAD_FIELDS, *CONTENT_FIELDS.values()), advice=hint)
    return document


def requirement_reader(values: ValueReader, document: Document, config: Config) -> RequirementReader:
    declared = dict(config.fields)
    # The project's demands are for its own requirements, not for other people's or for hazards.
    if document.kind is not DocumentKind.REQUIREMENTS:
        declared = {name: field._replace(required=False) for name, field in declared.items()}
    return RequirementReader(values, document, {**declared, **document.fields}, config)


def _read_head(values: ValueReader, root: MapNode, document: Document, config: Config) -> Document:
    found: dict[str, Any] = {}
    places: dict[str, Location] = {}
    for name, (key, node) in root.entries.items():
        places[name] = key.location
        if name in ("title", "notes"):
            found[name] = values.prose(node, name)
        elif name == "kind":
            found[name] = values.choice(node, name, DocumentKind) or DocumentKind.REQUIREMENTS
        elif name == "refines":
            refined = {scalar.value.strip(): scalar.location for scalar in values.scalars(node, name)}
            found[name] = tuple(refined)
            places |= {f"refines/{other}": location for other, location in refined.items()}
        elif name == "sections":
            found[name] = tuple(_read_section(values, item) for item in values.maps(node, name, "title: ..."))
        elif name == "fields":
            found[name] = read_declarations(values, node)
        elif name == "applies":
            found[name] = read_applies(values, node, config.variants)
        elif name == "rules":
            found[name] = _read_severities(values, node, places)
    return document._replace(field_locations=places, **found)


def _read_severities(values: ValueReader, node: Node, places: dict[str, Location]) -> dict[str, Severity]:
    severities = {}
    for key, value in values.entries(node, "rules", "ears: warning"):
        if (severity := values.choice(value, f"the severity of {key.value}", Severity)) is not None:
            severities[key.value] = severity
            places[f"rules/{key.value}"] = key.location
    return severities


def _report_other_kind(values: ValueReader, key: Scalar, root: MapNode, document: Document) -> None:
    kind = next(kind for kind, name in CONTENT_FIELDS.items() if name == key.value)
    hint = "move them to a file of their own" if "kind" in root.entries else f'add "kind: {kind}"'
    message = f'a document of kind {document.kind} cannot hold "{key.value}"'
    values.report(FaultKind.UNKNOWN_FIELD, key.location, message, hint)


def _read_content(values: ValueReader, node: Node, document: Document, config: Config) -> Document:
    if document.kind is DocumentKind.GLOSSARY:
        terms = [_read_term(values, item, config) for item in values.maps(node, "terms", "term: ...")]
        return document._replace(terms=tuple(term for term in terms if term.term))
    if document.kind is DocumentKind.EVIDENCE:
        return document._replace(products=_read_products(values, node, "products"))
    reader = requirement_reader(values, document, config)
    if isinstance(node, MapNode) and node.entries and not node.entries.keys() & {"id", "text"}:
        values.wrong_type(node, "requirements", "a list", 'start each with "- id: ..."')
        return document
    requirements = [reader.read(item) for item in values.maps(node, "requirements", "id: ...")]
    return document._replace(requirements=tuple(filter(None, requirements)))


def _name_of(values: ValueReader, node: MapNode, what: str, fields: tuple[str, ...]) -> Scalar:
    """The entry's first field, which names it. Reports that it lacks one, and any field that is unknown."""
    for key, _ in node.entries.values():
        if key.value not in fields:
            values.unknown(key, fields)
    written = node.get(fields[0])
    if written is None or is_empty(written):
        values.report(FaultKind.MISSING_FIELD, node.location, f'{what} has no "{fields[0]}"', "add it")
        return Scalar("", node.location)
    return Scalar(values.prose(written, fields[0]), written.location)


def _prose_of(values: ValueReader, node: MapNode, name: str) -> str:
    return values.prose(value, name) if (value := node.get(name)) else ""


def _texts_of(values: ValueReader, node: MapNode, name: str) -> tuple[str, ...]:
    return values.texts(value, name) if (value := node.get(name)) else ()


def _read_section(values: ValueReader, node: MapNode) -> Section:
    return Section(
        _name_of(values, node, "a section", Section._fields).value, _prose_of(values, node, "notes")
    )


def _read_term(values: ValueReader, node: MapNode, config: Config) -> Term:
    name = _name_of(values, node, "an entry of the glossary", _TERM_FIELDS)
    aliases = _texts_of(values, node, "aliases")
    term = Term(name.value, name.location, aliases, _prose_of(values, node, "definition"))
    if isinstance(value := node.get("value"), MapNode):
        return term._replace(values=read_values(values, value, config.variants))
    return term._replace(value=_prose_of(values, node, "value"))


def _read_products(values: ValueReader, node: Node, name: str) -> tuple[Product, ...]:
    products = [_read_product(values, item) for item in values.maps(node, name, "name: ...")]
    return tuple(product for product in products if product.name)


def _read_product(values: ValueReader, node: MapNode) -> Product:
    name = _name_of(values, node, "a product", _PRODUCT_FIELDS)

    def entries(field: str) -> list[tuple[str, Node]]:
        written = node.get(field)
        return [(key.value, value) for key, value in values.entries(written, field)] if written else []

    return Product(
        name.value,
        name.location,
        _prose_of(values, node, "is_a"),
        characteristics={key: values.prose(value, key) for key, value in entries("characteristics")},
        properties={key: values.prose(value, key) for key, value in entries("properties")},
        influences={key: values.texts(value, key) for key, value in entries("influences")},
        parts=_read_products(values, parts, "parts") if (parts := node.get("parts")) else (),
        requires=_texts_of(values, node, "requires"),
        changes=_texts_of(values, node, "changes"),
    )
