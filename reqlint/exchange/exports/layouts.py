"""The two tables that `export` can fill."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from reqlint.exchange.cells import LINK_KEYS, OWN_KEYS, READ_ONLY, cells_of, head_cells, label_of
from reqlint.exchange.exports.read_only import read_only_cells
from reqlint.model import Document, Project, Requirement
from reqlint.model.classes import Classification, TextClass
from reqlint.model.fields import FieldDeclaration

OBJECT_COLUMNS = [f"Object {name}" for name in ("Identifier", "Number", "Heading", "Text", "Level", "Type")]
_OBJECT_TYPES = {
    TextClass.HEADER: "Header",
    TextClass.INFO: "Info",
    TextClass.FUNCTIONAL: "Functional Requirement",
    TextClass.NON_FUNCTIONAL: "Non-Functional Requirement",
}
# A reviewer may want to fill these in, and `import` knows an export by the last.
_ALWAYS = ("id", "title", "text", "parents", "status", "verification", "notes", "document", "document/title")


class Input(NamedTuple):
    """A column of a workbook for the reader to fill in."""

    prompt: str
    choices: tuple[str, ...] = ()
    width: int = 12  # in characters


class Sheet(NamedTuple):
    header: list[str]
    rows: list[list[str]]
    # For a workbook:
    inputs: Mapping[str, Input] = {}  # by label
    hidden: tuple[str, ...] = ()
    widest: int = 70  # characters in a column


def declarations(project: Project, documents: Sequence[Document]) -> dict[str, FieldDeclaration]:
    """The fields that are in use. One that documents declare in different ways is text."""
    merged: dict[str, FieldDeclaration] = {}
    for document in documents:
        declared = project.fields_of(document)
        for name in dict.fromkeys(
            name for requirement in document.requirements for name in requirement.fields
        ):
            field = declared[name]
            if (other := merged.setdefault(name, field)) != field:
                # How the gate treats a field does not change what its column holds.
                merged[name] = (
                    _unmarked(field) if _unmarked(field) == _unmarked(other) else FieldDeclaration()
                )
    return merged


def _unmarked(field: FieldDeclaration) -> FieldDeclaration:
    return field._replace(administrative=False, inherit=None)


def fields_sheet(project: Project, documents: Sequence[Document]) -> Sheet:
    """A row for each requirement, and a column for each field that is in use."""
    declared = declarations(project, documents)
    rows = [
        cells_of(requirement) | read_only_cells(project, requirement) | head_cells(document)
        for document in documents
        for requirement in document.requirements
    ]
    used = {key for row in rows for key, cell in row.items() if cell}.union(_ALWAYS)
    own_links = [key for name in project.config.links if (key := f"links/{name}") not in LINK_KEYS]
    used.update(own_links, ["applies"] if project.config.variants else [])
    fields, head = (f"fields/{name}" for name in declared), head_cells(Document("", applies=("",)))
    keys = [*OWN_KEYS, *own_links, *fields, *READ_ONLY, *head]
    keys = [key for key in keys if key in used]
    return Sheet(
        [label_of(key, declared) for key in keys], [[row.get(key, "") for key in keys] for row in rows]
    )


def objects_sheet(documents: Sequence[Document], classes: Mapping[str, Classification]) -> Sheet:
    """The outline as DOORS shows it: headings, information and requirements, each in a numbered row."""
    return Sheet(OBJECT_COLUMNS, [row for document in documents for row in _object_rows(document, classes)])


def by_section(document: Document) -> Iterator[tuple[str, str, list[Requirement]]]:
    """Each section's title, notes and requirements. Those outside any section come first, under ""."""
    notes = {section.title: section.notes for section in document.sections}
    members: dict[str, list[Requirement]] = {"": [], **{title: [] for title in notes}}
    for requirement in document.requirements:
        members.setdefault(requirement.section, []).append(requirement)
    for title, requirements in members.items():
        yield title, notes.get(title, ""), requirements


def _object_rows(document: Document, classes: Mapping[str, Classification]) -> Iterator[list[str]]:
    yield [f"{document.name}#0", "", document.title, document.notes, "0", "Header"]
    for number, (title, notes, requirements) in enumerate(by_section(document)):
        if title:
            yield [f"{document.name}#{number}", str(number), title, notes, "1", "Header"]
        for position, requirement in enumerate(requirements, 1):
            found = classes.get(requirement.id)
            label = requirement.text_class or (found.label if found else None)
            level, kind = "2" if title else "1", _OBJECT_TYPES[label] if label else ""
            yield [requirement.id, f"{number}-{position}", requirement.title, requirement.text, level, kind]
