"""A requirement as named cells of text: what a row, a ReqIF object and an update all work with.

A cell's key is a field's name in a source ("text"), "links/<type>", or "fields/<name>" for a field that
the document declares.
"""

import csv
import hashlib
import io
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from reqlint.exchange.files import xml_safe
from reqlint.exchange.names import OWN_LINKS, bare_label, column_key, meaning, slug
from reqlint.model import Document, DocumentKind, RelationType, Requirement
from reqlint.model.fields import FieldDeclaration, FieldType, Inheritance
from reqlint.sources.fields.custom import ORDERED_TYPES
from reqlint.sources.fields.limits import are_well_formed, as_stated
from reqlint.sources.fields.written import with_terms

LINK_KEYS = ("parents", *(f"links/{kind}" for kind in RelationType if kind is not RelationType.PARENT))
OWN_KEYS = (
    "id", "title", "text", "section", *LINK_KEYS, "status", "verification", "class", "category", "rationale",
    "notes", "tags", "derived", "budget", "origin", "waive", "elements", "limits", "applies",
)  # fmt: skip
_RESERVED = {key.partition("/")[0] for key in OWN_KEYS} - {"limits", "applies"}
# These come from records and evidence. They go out, and never come in.
READ_ONLY = {
    "read-only/approvals": "Approvals (read-only)",
    "read-only/objections": "Objections (read-only)",
    "read-only/margin": "Measured margin (read-only)",
}
# "Limits" or "Applies" alone may be a field that a project declares.
_LABELS = {"id": "ID", "limits": "Declared limits", "applies": "Applies to variants", **READ_ONLY}
_TYPED_LABEL = re.compile(
    rf"(?P<name>.+) \[(?P<type>{'|'.join(FieldType)})(?P<administrative>, administrative)?"
    rf"(?:, inherit (?P<inherit>{'|'.join(Inheritance)}))?(?:: (?P<values>.*))?\]",
    re.IGNORECASE,
)


def is_link(key: str) -> bool:
    return key == "parents" or key.startswith("links/")


def link_keys(*keys: Iterable[str]) -> list[str]:
    """The built-in ones, and then those of a project's own types that are among the keys."""
    return list(dict.fromkeys([*LINK_KEYS, *(key for each in keys for key in each if is_link(key))]))


def join_list(values: Iterable[str]) -> str:
    """Values between commas, and in quotes if they hold a separator themselves."""
    return ", ".join(
        '"{}"'.format(value.replace('"', '""')) if re.search(r'[,;"\n]', value) else value for value in values
    )


def split_list(cell: str) -> tuple[str, ...]:
    if '"' in cell:
        values = [value for row in csv.reader(io.StringIO(cell), skipinitialspace=True) for value in row]
    else:
        values = re.split(r"[,;\n]", cell)
    return tuple(dict.fromkeys(value.strip() for value in values if value.strip()))


def as_cell(value: object) -> str:
    """A value of the model, of JSON or of YAML."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return join_list(as_cell(item) for item in value)
    if isinstance(value, Mapping):
        return json.dumps(dict(value), ensure_ascii=False) if value else ""
    return str(value)


def parse_map(cell: str) -> dict[str, Any]:
    try:
        value = json.loads(cell)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def parse_limits(cell: str) -> dict[str, str]:
    """A JSON map, or "name: value" on each line or between semicolons. Empty if the cell is neither."""
    pairs = [
        (
            name,
            " ".join(f"{role}: {as_cell(each)}" for role, each in value.items())
            if isinstance(value, dict)
            else as_cell(value),
        )
        for name, value in parse_map(cell).items()
    ]
    if not cell.startswith("{"):
        pairs = [line.partition(":")[::2] for line in re.split(r"[;\n]", cell) if line.strip()]
    entries = [(" ".join(name.split()), as_stated(value)) for name, value in pairs]
    return dict(entries) if are_well_formed(entries) else {}


def values_of(requirement: Requirement) -> dict[str, Any]:
    """What the requirement states, by key."""
    stated = {
        **requirement._asdict(),
        "class": requirement.text_class,
        "verification": requirement.methods,
        "budget": requirement.stated_budget,
        **{f"links/{kind}": targets for kind, targets in requirement.links.items()},
    }
    if requirement.waiver_terms:
        stated["waive"] = with_terms(requirement.waive, requirement)
    keys = (*OWN_KEYS, *(f"links/{kind}" for kind in requirement.links))
    own = {key: stated[key] for key in keys if stated.get(key)}
    return own | {f"fields/{name}": value for name, value in requirement.fields.items()}


def cells_of(requirement: Requirement) -> dict[str, str]:
    return {key: as_cell(value) for key, value in values_of(requirement).items()}


def head_cells(document: Document) -> dict[str, str]:
    return {
        "document": document.name,
        "document/title": document.title,
        "document/kind": "" if document.kind is DocumentKind.REQUIREMENTS else document.kind,
        "document/refines": join_list(document.refines),
        **({"document/applies": join_list(document.applies)} if document.applies else {}),
        "document/rules": as_cell({rule: level.name.lower() for rule, level in document.rules.items()}),
    }


def digest(cell: str) -> str:
    """Tells whether a cell was edited, without keeping a hidden copy of its words."""
    words = " ".join(xml_safe(cell).split())
    return hashlib.sha256(words.encode()).hexdigest()[:10] if words else ""


def notes_digest(document: Document) -> str:
    return digest(" ".join([document.notes, *(section.notes for section in document.sections)]))


def field_name(label: str) -> str:
    """The name of the declared field that keeps another tool's column or attribute."""
    name = slug(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", bare_label(label)), "_") or "column"
    return f"source_{name}" if name in _RESERVED else name


def label_of(key: str, declarations: Mapping[str, FieldDeclaration]) -> str:
    """A column's header. It carries a field's type wherever the name alone would not bring the field back."""
    group, _, name = key.partition("/")
    if group == "links" and key not in LINK_KEYS:
        return OWN_LINKS + name
    if group != "fields":
        return _LABELS.get(key) or key.replace("links/", "links: ").replace("/", " ").capitalize()
    declared = declarations[name]
    is_plain = field_name(name) == name and not column_key(name) and not meaning("lesser ids", name)
    marks = ", administrative" * declared.administrative
    marks += f", inherit {declared.inherit}" if declared.inherit else ""
    if declared.type is FieldType.TEXT and is_plain and not marks:
        return name
    return f"{name} [{declared.type}{marks}{': ' + join_list(declared.values) if declared.values else ''}]"


def typed_field(label: str) -> tuple[str, FieldDeclaration] | None:
    """The field behind a header that `label_of` gave a type."""
    typed = _TYPED_LABEL.fullmatch(label)
    if not typed or typed["name"] in _RESERVED:
        return None
    declared = FieldDeclaration(FieldType(typed["type"].lower()), split_list(typed["values"] or ""))
    if typed["inherit"] and declared.type in ORDERED_TYPES:
        declared = declared._replace(inherit=Inheritance(typed["inherit"].lower()))
    is_administrative = bool(typed["administrative"]) and not declared.bar_to_administrative
    return typed["name"], declared._replace(administrative=is_administrative)
