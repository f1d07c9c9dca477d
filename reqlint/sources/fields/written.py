"""Documents and requirements as plain values under the names that a source gives them."""

from collections.abc import Mapping, Sequence

from reqlint.model import Document, DocumentKind, Requirement, Role, Term
from reqlint.model.declared_limits import split_role
from reqlint.model.evidence import Product
from reqlint.model.fields import ATTRIBUTES, BUILT_IN_FIELDS, RESERVED_FIELDS, FieldDeclaration
from reqlint.model.sharing import Sharing
from reqlint.sources.source_text import normal_breaks

Value = str | bool | Sequence["Value"] | Mapping[str, "Value"]
LIST_FIELDS = ("parents", "tags")


def plain(value: object) -> Value:
    """As it will be read again: texts stripped, with LF line ends, and a choice as its name."""
    if isinstance(value, bool):
        return value
    if isinstance(value, Sharing):
        return value.stated
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [item for item in map(plain, value) if item]
    return "" if value is None else normal_breaks(str(value)).replace("\0", "").strip()


def plain_field(name: str, value: object) -> Value | None:
    """None for a field that says nothing and is left out. A custom field's `false` says something."""
    written = plain(value)
    if name in LIST_FIELDS and isinstance(written, str):
        written = plain([written])
    if name == "verification" and isinstance(written, list) and len(written) == 1:
        written = written[0]
    if name in ("links", "elements") and isinstance(written, Mapping):
        # An empty list says that the sentence has no such element.
        written = {
            key: [entry] if isinstance(entry, str) else entry
            for key, entry in written.items()
            if entry or (name == "elements" and entry == [])
        }
    if name == "limits" and isinstance(written, Mapping):
        written = {key: _under_role(entry) for key, entry in written.items()}
    return written if written or (written is False and name not in RESERVED_FIELDS) else None


def _under_role(stated: Value) -> Value:
    if not isinstance(stated, str):
        return stated
    role, value = split_role(stated)
    return value if role is Role.LIMIT else {str(role): value}


def written_fields(requirement: Requirement) -> dict[str, Value]:
    given = {
        name: value for name in BUILT_IN_FIELDS if (value := getattr(requirement, ATTRIBUTES.get(name, name)))
    }
    if requirement.waiver_terms:
        given["waive"] = with_terms(requirement.waive, requirement)
    fields = {name: plain_field(name, value) for name, value in {**given, **requirement.fields}.items()}
    return {name: value for name, value in fields.items() if value is not None}


def with_terms(waivers: Mapping[str, Value], requirement: Requirement) -> dict[str, Value]:
    """Each bare reason with the terms that the requirement has for its rule."""
    terms = requirement.waiver_terms
    return {
        rule: _filled({"reason": waiver, **terms[rule]._asdict()})
        if rule in terms and isinstance(waiver, str)
        else waiver
        for rule, waiver in waivers.items()
    }


def written_declaration(declaration: FieldDeclaration) -> Value:
    if declaration != FieldDeclaration(declaration.type):
        return _filled(declaration._asdict())
    return str(declaration.type)


def written_head(document: Document) -> dict[str, Value]:
    """Everything but the requirements."""
    return _filled(
        {
            "title": document.title,
            "kind": "" if document.kind is DocumentKind.REQUIREMENTS else document.kind,
            "refines": document.refines,
            "applies": document.applies,
            "fields": {name: written_declaration(field) for name, field in document.fields.items()},
            "rules": document.rules,
            "notes": document.notes,
            "sections": [_filled(section._asdict()) for section in document.sections],
            "terms": [_written_term(term) for term in document.terms],
            "products": [_written_product(product) for product in document.products],
        }
    )


def _written_term(term: Term) -> Value:
    return _filled({**term._asdict(), "location": None, "value": term.values or term.value, "values": None})


def _written_product(product: Product) -> Value:
    parts = [_written_product(part) for part in product.parts]
    return _filled({**product._asdict(), "location": None, "parts": parts})


def _filled(fields: Mapping[str, object]) -> dict[str, Value]:
    return {name: written for name, value in fields.items() if (written := plain(value))}
