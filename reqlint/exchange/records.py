"""Turns the rows, items or objects of any format into a document."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from reqlint.exchange.cells import (
    OWN_KEYS,
    READ_ONLY,
    field_name,
    is_link,
    join_list,
    link_keys,
    parse_limits,
    parse_map,
    split_list,
)
from reqlint.exchange.names import meaning, own_link_key, plain
from reqlint.exchange.reading import Doubts, FileContent
from reqlint.exchange.waivers import parse_waivers
from reqlint.model import (
    Document,
    DocumentKind,
    Location,
    ReqlintError,
    Requirement,
    Section,
    Severity,
    Status,
    Verification,
)
from reqlint.model.classes import TextClass
from reqlint.model.elements import ELEMENT_NAMES, Category
from reqlint.model.fields import ATTRIBUTES, FieldDeclaration, FieldType, FieldValue
from reqlint.model.relations import link_type
from reqlint.model.sharing import Sharing, parse_sharing

SECTION_JOINT = " / "
_OTHER_KINDS = (DocumentKind.REFERENCE, DocumentKind.REGISTER)
_RELATION = "relations/"
_BETWEEN_METHODS = re.compile(r"[,;/+&\n]|\band\b", re.IGNORECASE)
_CHOICES: dict[str, type[StrEnum]] = {
    "status": Status, "verification": Verification, "class": TextClass, "category": Category,
}  # fmt: skip


class Record(NamedTuple):
    """A row, an item or an object. Beside a requirement's cells it may have a "heading" and "children"."""

    place: str
    cells: dict[str, str]
    level: int = 0  # its depth in the outline, from 1; 0 if the file does not say
    key: str = ""  # what the other tool knows it by, if not by its ID; it becomes the entry's location


class Draft(NamedTuple):
    name: str
    records: list[Record]
    head: Mapping[str, str] = {}  # "document/title" and the like
    fields: Mapping[str, FieldDeclaration] = {}  # any other field is text


def assemble(drafts: Iterable[Draft], unit: str) -> FileContent:
    drafts = list(drafts)
    records = [record for draft in drafts for record in draft.records]
    _turn_child_links(records)
    doubts = Doubts()
    documents = [_Assembly(draft, doubts).document() for draft in drafts]
    return FileContent(
        documents,
        read=len(records),
        unit=unit,
        doubts=doubts.lines(),
        relation_fields={
            key.removeprefix(_RELATION)
            for record in records
            for key in record.cells
            if key.startswith(_RELATION)
        },
    )


def link_key(kind: str, own_types: Iterable[str] = ()) -> str | None:
    name = re.sub(r"(?i)\W*(relation(ship)?|link)( type)?$", "", kind) or kind
    declared = (f"links/{each}" for each in own_types if plain(each) == plain(kind))
    return own_link_key(kind) or meaning("relations", name) or next(declared, None)


def add_link(cells: dict[str, str], kind: str, target: str) -> None:
    """A type of link that reqlint does not have, such as "verifies", is kept as a field."""
    add_to_cell(cells, link_key(kind) or _RELATION + field_name(kind or "link"), target)


def add_to_cell(cells: dict[str, str], key: str, value: str) -> None:
    listed = join_list([value])
    cells[key] = f"{cells[key]}, {listed}" if cells.get(key) else listed


def _turn_child_links(records: list[Record]) -> None:
    """reqlint keeps a link at the child. Children outside the file stay behind as a field."""
    by_id = {record.cells.get("id"): record for record in reversed(records)}
    for record in records:
        for child in targets_in(record.cells.pop("children", "")):
            if child in by_id and record.cells.get("id"):
                add_to_cell(by_id[child].cells, "parents", record.cells["id"])
            else:
                add_to_cell(record.cells, "fields/children", child)


def targets_in(cell: str) -> tuple[str, ...]:
    if not cell or meaning("nothing", cell):
        return ()
    return tuple(target for target in split_list(cell) if plain(target))


def choice_of(key: str, written: str) -> StrEnum | None:
    meant = plain(meaning(key, written) or written)
    return next((member for member in _CHOICES[key] if plain(member) == meant), None)


def methods_in(cell: str) -> tuple[StrEnum, ...]:
    """Those of "Test, Analysis", "T/A" or "test and analysis". Empty if any of its words is no method."""
    if only := choice_of("verification", cell):
        return (only,)
    named = [choice_of("verification", part) for part in _BETWEEN_METHODS.split(cell) if part.strip()]
    return tuple(dict.fromkeys(filter(None, named))) if all(named) else ()


def _own_value(key: str, cell: str) -> Any:
    """The model's value for a cell, or None if the cell holds something that the field cannot."""
    if key == "verification":
        return methods_in(cell) or None
    if key in _CHOICES:
        return choice_of(key, cell)
    if is_link(key):
        return targets_in(cell)
    if key in ("derived", "budget"):
        truth = {"true": True, "false": False}.get(meaning("truth", cell) or cell.lower())
        if key == "derived" or truth is False:
            return truth
        return Sharing() if truth else parse_sharing(cell)
    if key == "limits":
        return parse_limits(cell) or None
    if key == "elements":
        elements = {
            name: tuple(map(str, value)) if isinstance(value, list) else (str(value),)
            for name, value in parse_map(cell).items()
        }
        return elements if elements and elements.keys() <= set(ELEMENT_NAMES) else None
    if key in ("title", "section"):
        return " ".join(cell.split())
    return split_list(cell) if key in ("tags", "applies") else cell


def field_value(cell: str, declared: FieldDeclaration) -> FieldValue:
    if declared.type is FieldType.BOOLEAN and (truth := _own_value("derived", cell)) is not None:
        return bool(truth)
    return split_list(cell) if declared.type is FieldType.LIST else cell


class _Assembly:
    def __init__(self, draft: Draft, doubts: Doubts) -> None:
        self.draft = draft
        self.doubts = doubts
        self.requirements: list[Requirement] = []
        self.fields: dict[str, FieldDeclaration] = {}
        self.outline: list[tuple[int, str]] = []
        # By section; "" is the document itself.
        self.notes: dict[str, list[str]] = {"": [draft.head.get("document/notes", "")]}

    def document(self) -> Document:
        for record in self.draft.records:
            self._take(record)
        head = self.draft.head
        notes = {section: "\n\n".join(paragraphs).strip() for section, paragraphs in self.notes.items()}
        rules = {
            rule: str(level).upper() for rule, level in parse_map(head.get("document/rules", "")).items()
        }
        kind = plain(head.get("document/kind", ""))
        return Document(
            self.draft.name,
            kind=DocumentKind(kind) if kind in _OTHER_KINDS else DocumentKind.REQUIREMENTS,
            title=" ".join(head.get("document/title", "").split()),
            refines=split_list(head.get("document/refines", "")),
            applies=split_list(head.get("document/applies", "")),
            notes=notes.pop(""),
            sections=tuple(Section(*section) for section in notes.items()),
            fields=self.fields,
            rules={rule: Severity[level] for rule, level in rules.items() if level in Severity.__members__},
            requirements=tuple(self.requirements),
        )

    def _take(self, record: Record) -> None:
        cells = {
            key: cell.strip() for key, cell in record.cells.items() if cell.strip() and key not in READ_ONLY
        }
        label = choice_of("class", cells.get("class", ""))
        heading = cells.pop("heading", "")
        if label is TextClass.HEADER and not heading and "section" not in record.cells:
            heading = cells.pop("text", "") or cells.pop("title", "")
        is_heading = bool(heading) and (label is TextClass.HEADER or "text" not in cells)
        while record.level and self.outline and self.outline[-1][0] >= record.level:
            self.outline.pop()
        if is_heading:
            self._open_section(heading, record.level)
        if "section" not in record.cells or (is_heading and "id" not in cells):
            cells["section"] = SECTION_JOINT.join(title for _, title in self.outline)
        section = cells["section"] = " ".join(cells.get("section", "").split())
        notes = self.notes.setdefault(section, [])

        if "id" not in cells and (is_heading or label is TextClass.INFO):
            rest = [cell for key, cell in cells.items() if key not in ("class", "section")]
            notes.extend(rest if is_heading or not heading else [heading, *rest])
        elif is_heading:
            # A heading with an ID stays an entry too, because links and attributes may hang on it.
            body = "\n\n".join(filter(None, (cells.get("text"), cells.get("notes"))))
            self._add(record, {**cells, "text": heading, "notes": body, "class": TextClass.HEADER})
        elif "text" in cells:
            self._add(record, {**cells, "fields/heading" if "title" in cells else "title": heading})
        elif "title" in cells:
            self.doubts.add("entries without text, so the title is the text", record.place)
            self._add(record, {**cells, "text": cells["title"]})
        elif rest := [cell for key, cell in cells.items() if key != "section"]:
            self.doubts.add("entries without text, kept as notes", record.place)
            notes.append("; ".join(rest))

    def _open_section(self, heading: str, level: int) -> None:
        if not level:
            self.outline.clear()
        self.outline.append((level, " ".join(heading.split())))

    def _add(self, record: Record, cells: Mapping[str, str]) -> None:
        own: dict[str, Any] = {}
        fields: dict[str, FieldValue] = {}
        for key, cell in cells.items():
            if not cell:
                continue
            name = key.removeprefix(_RELATION if key.startswith(_RELATION) else "fields/")
            if key == "waive" and cell.startswith("{"):
                own[key], own["waiver_terms"] = parse_waivers(cell, cells.get("id") or record.place)
                continue
            if key == "waive":
                name = "source_waive"
            elif key in OWN_KEYS or is_link(key):
                if (value := _own_value(key, cell)) is not None:
                    own[key] = value
                elif key == "limits":
                    # Kept beside the field, it would take the guard off these numbers in an update.
                    raise ReqlintError(
                        f"{cells.get('id') or record.place}: its declared limits cannot be read; "
                        'write "name: value" on each line of the cell, and each name once'
                    )
                # "Implemented" says more than `approved` does, so the other tool's word is kept beside it.
                if value is not None and (key != "status" or plain(cell) == plain(value)):
                    continue
                name = "type" if key == "class" else f"source_{key}"
            self.fields[name] = self.draft.fields.get(name, FieldDeclaration())
            fields[name] = field_value(cell, self.fields[name])
        links = {link_type(key.partition("/")[2]): own.pop(key) for key in link_keys(own)[1:] if key in own}
        stated = {ATTRIBUTES.get(key, key): value for key, value in own.items() if value}
        self.requirements.append(
            Requirement(
                **{"id": "", **stated},
                location=Location(record.key),
                links=links,
                fields=fields,
            )
        )
