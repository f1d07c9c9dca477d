"""Write what a requirement says now into its object, and leave all else in the object as it is."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from reqlint.exchange.cells import READ_ONLY, cells_of, digest, is_link, join_list
from reqlint.exchange.files import xml_safe
from reqlint.exchange.reading import Doubts
from reqlint.exchange.records import choice_of, methods_in
from reqlint.exchange.reqif.enclosures import Enclosures
from reqlint.exchange.reqif.labels import SIDE_FIELDS, holds, own_label
from reqlint.exchange.reqif.own_elements import OwnElements
from reqlint.exchange.reqif.states import State
from reqlint.exchange.reqif.tree import Element, Tree, find_all, reference
from reqlint.exchange.reqif.values import (
    DELETED,
    UnfitError,
    choices_of,
    definitions_of,
    is_true,
    kind_of,
    name_of,
    read_values,
    value_in,
    write_value,
)
from reqlint.exchange.reqif.xhtml import embedded, file_name
from reqlint.model import ReqlintError, Requirement, Status
from reqlint.model.classes import TextClass
from reqlint.model.fields import UNRESOLVED, FieldDeclaration

# An import may have taken the text from any of these, as it does for a heading.
_WORDING = ("text", "heading", "title", "notes")
# Where an object's own XML attributes stood in for attribute values.
_BUILT_IN = {"title": "LONG-NAME", "text": "DESC", "notes": "DESC"}


class Answer(NamedTuple):
    """A requirement and its object."""

    requirement: Requirement
    element: Element
    state: State = State()  # what the object says
    attributes: Mapping[str, str] = {}  # those of the imported file, by key
    core: Element | None = None  # DOORS Next's base artifact
    is_new: bool = True
    is_theirs: bool = False

    @property
    def changes(self) -> dict[str, str]:
        cells = cells_of(self.requirement)
        keys = (key for key in (*cells, *self.state.cells) if key != "id" and not is_link(key))
        return {
            key: cells.get(key, "")
            for key in keys
            if digest(cells.get(key, "")) != self.state.cells.get(key, "")
        }


class ObjectWriter:
    def __init__(
        self,
        tree: Tree,
        own: OwnElements,
        declared: Mapping[str, FieldDeclaration],
        enclosures: Enclosures,
        doubts: Doubts,
    ) -> None:
        self._tree = tree
        self._own = own
        self._declared = declared
        self._enclosures = enclosures
        self._doubts = doubts
        self._definitions: dict[tuple[str, str], Element] = {}

    def write(self, answer: Answer) -> bool:
        """Whether anything changed."""
        changes, kind = answer.changes, self._tree.target(answer.element, "TYPE")
        for side, key in SIDE_FIELDS.items():
            if side in changes and side not in answer.attributes and key in answer.attributes:
                changes[key] = changes.pop(side) or cells_of(answer.requirement).get(key, "")
        if kind is None or not self._own.is_own(kind):
            changes = self._in_their_terms(answer, changes)
        elif answer.is_new:
            changes = {"id": answer.requirement.id, **changes}
        for key, cell in changes.items():
            self.write_cell(answer, key, cell)
        return bool(changes)

    def write_read_only(self, answer: Answer, cells: Mapping[str, str]) -> bool:
        """Whether anything changed. An object that came back holds the values of an earlier export."""
        had = {} if answer.is_new else read_values(self._tree, answer.element)
        due = [
            key
            for key, label in READ_ONLY.items()
            if digest(cells.get(key, "")) != digest(had.get(label, ""))
        ]
        for key in due:
            self.write_cell(answer, key, cells.get(key, ""))
            if (definition := self.definition(answer, key)) is not None:
                definition.set("IS-EDITABLE", "false")
        return bool(due)

    def _in_their_terms(self, answer: Answer, changes: dict[str, str]) -> dict[str, str]:
        changes.pop(f"fields/{UNRESOLVED}", None)
        if self.definition(answer, "section") is None:
            changes.pop("section", None)  # the outline says it
        if answer.is_new:
            # A tool that numbers its objects will give this one a number.
            with suppress(ReqlintError):
                self.write_cell(answer, "id", answer.requirement.id)
            if answer.requirement.text_class is TextClass.HEADER:
                changes["heading"] = changes.pop("text")
                del changes["class"]
        return changes

    def definition(self, answer: Answer, key: str) -> Element | None:
        known = (reference(answer.element, "TYPE"), key)
        if known not in self._definitions:
            for each in definitions_of(self._tree, answer.element):
                if holds(name_of(each), key, answer.attributes):
                    return self._definitions.setdefault(known, each)
        return self._definitions.get(known)

    def write_cell(self, answer: Answer, key: str, cell: str) -> None:
        element, had = answer.element, answer.state.cells.get(key)
        if key == "status" and self._marks_deletion(answer, cell):
            return
        definition = self._source_of_wording(answer, key) if had and key in _WORDING else None
        if definition is None and had and (name := self._built_in(element, key, had)):
            element.set(name, xml_safe(cell))
            return
        if definition is None and (definition := self.definition(answer, key)) is None:
            if not cell or (kind := self._tree.target(element, "TYPE")) is None:
                return
            label = answer.attributes.get(key) or own_label(key, self._declared)
            definition = self._own.definition(kind, key, label)
        try:
            self._write_value(answer, definition, key, cell)
        except UnfitError as takes:
            entry, name = answer.requirement, key.rpartition("/")[2]
            has_side_field = f"fields/source_{name}" in SIDE_FIELDS
            advice = f"set source_{name} to the one that is meant" if has_side_field else "change it"
            raise ReqlintError(
                f'{entry.location}: the {name} "{cell[:40]}" of {entry.id} does not fit '
                f'the attribute "{name_of(definition)}", which takes {takes}; {advice}'
            ) from None

    def _write_value(self, answer: Answer, definition: Element, key: str, cell: str) -> None:
        entry, holders, word = answer.requirement, [answer.element], self._their_word(definition, key, cell)
        files: Mapping[str, Element] = {}
        if key == "notes" and kind_of(definition) == "XHTML":
            notes = value_in(answer.element, definition)
            others = (each for each in find_all(answer.element, "VALUES/*") if each is not notes)
            shown = {file_name(each) for value in others for each in embedded(value)}
            word, files = self._enclosures.marked(cell, entry.location.path, shown)
        if answer.core is not None and value_in(answer.core, definition) is not None:
            holders.append(answer.core)
        for holder in holders:
            if not write_value(self._tree, holder, definition, word, files):
                self._doubts.add("texts whose change could not keep their formatting", entry.id)

    def _source_of_wording(self, answer: Answer, key: str) -> Element | None:
        values = read_values(self._tree, answer.element)
        for other in sorted(_WORDING, key=lambda each: each != key):
            definition = self.definition(answer, other)
            if (
                definition is not None
                and digest(values.get(name_of(definition), "")) == answer.state.cells[key]
            ):
                return definition
        return None

    def _built_in(self, element: Element, key: str, had: str) -> str | None:
        names = (_BUILT_IN[key], *_BUILT_IN.values()) if key in _BUILT_IN else ()
        return next((name for name in names if digest(element.get(name, "")) == had), None)

    def _their_word(self, definition: Element, key: str, cell: str) -> str:
        """`approved` goes back as the file's "Accepted"."""
        choices = choices_of(self._tree, definition)
        if key not in SIDE_FIELDS.values() or cell in choices or not cell:
            return cell
        if key == "verification" and len(methods := methods_in(cell)) > 1:
            # Their list may have one entry for the combination, as "Test and analysis".
            combined = (name for name in choices if set(methods_in(name)) == set(methods))
            return next(combined, join_list(self._their_word(definition, key, each) for each in methods))
        meant = [name for name in choices if choice_of(key, name) == cell]
        return min(meant, key=lambda name: name.lower() != cell, default=cell)

    def _marks_deletion(self, answer: Answer, cell: str) -> bool:
        """Whether the tool's mark of a deleted object says all that the status does."""
        definitions, is_retired = definitions_of(self._tree, answer.element), cell == Status.RETIRED
        mark = next((each for each in definitions if name_of(each) == DELETED), None)
        if mark is None or is_retired == is_true(read_values(self._tree, answer.element).get(DELETED, "")):
            return False
        write_value(self._tree, answer.element, mark, str(is_retired))
        return is_retired or not cell
