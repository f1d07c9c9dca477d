"""One requirement from the map of its fields, in either format."""

from collections.abc import Mapping
from enum import Enum
from typing import Any

from reqlint.model import (
    Config,
    Document,
    DocumentKind,
    Location,
    RelationType,
    Requirement,
    Status,
    Verification,
)
from reqlint.model.classes import TextClass
from reqlint.model.elements import ELEMENT_NAMES, Category
from reqlint.model.faults import FaultKind
from reqlint.model.fields import ATTRIBUTES, BUILT_IN_FIELDS, RESERVED_FIELDS, FieldDeclaration
from reqlint.model.relations import LinkType, link_type
from reqlint.sources.fields.custom import read_custom_value
from reqlint.sources.fields.limits import read_limits
from reqlint.sources.fields.nodes import ListNode, MapNode, Node, Scalar
from reqlint.sources.fields.sharing import read_sharing
from reqlint.sources.fields.values import ValueReader, is_empty
from reqlint.sources.fields.variants import read_applies
from reqlint.sources.fields.waivers import read_waivers
from reqlint.sources.size_limits import MAX_ID_LENGTH, MAX_TEXT_LENGTH
from reqlint.sources.yaml.anchors import scalar_anchors

PROSE_FIELDS = ("text", "title", "section", "rationale", "notes", "origin")
CHOICE_FIELDS: Mapping[str, type[Enum]] = {
    "status": Status,
    "category": Category,
    "class": TextClass,
}
_SWALLOWING_STYLES = ("|", ">", "'", '"')
LINK_TYPES = tuple(str(link) for link in RelationType if link is not RelationType.PARENT)


class RequirementReader:
    def __init__(
        self,
        values: ValueReader,
        document: Document,
        declared: Mapping[str, FieldDeclaration],
        config: Config,
    ) -> None:
        self.values = values
        self.document = document.name
        self.is_register = document.kind is DocumentKind.REGISTER
        self.link_types = (*LINK_TYPES, *config.links)
        self.declared = declared
        self.variants = config.variants, document.applies
        self.required = [name for name, declaration in declared.items() if declaration.required]

    def read(self, node: MapNode) -> Requirement | None:
        """None if it lacks a usable ID or text."""
        values = self.values
        id_node, text_node = node.get("id"), node.get("text")
        values.id = id_node.value.strip() or None if isinstance(id_node, Scalar) else None
        places: dict[str, Location] = {}
        found: dict[str, Any] = {}
        for name, (key, value) in node.entries.items():
            if name in PROSE_FIELDS:
                found[name] = values.prose(value, name)
            elif name != "id":
                self._read_field(key, value, found, places)
            places[name] = value.location if isinstance(value, Scalar) else key.location
        requirement = None
        if self._has_id(node) & self._has_text(node, found["text"] if text_node else ""):
            assert values.id and id_node and isinstance(text_node, Scalar)
            requirement = Requirement(
                values.id,
                document=self.document,
                location=id_node.location,
                anchors=scalar_anchors(text_node, values.source.lines),
                in_register=self.is_register,
                field_locations=places,
                **found,
            )
            self._check_required(node, requirement)
            if text_node.style in _SWALLOWING_STYLES:
                self._check_swallowed(text_node)
        values.id = None
        return requirement

    def _read_field(
        self, key: Scalar, node: Node, found: dict[str, Any], places: dict[str, Location]
    ) -> None:
        name, values = key.value, self.values
        if name == "parents":
            found[name] = self._ids(node, name, places)
        elif name in CHOICE_FIELDS:
            found[ATTRIBUTES.get(name, name)] = values.choice(node, name, CHOICE_FIELDS[name])
        elif name == "verification":
            found["methods"] = values.choices(node, name, Verification)
        elif name == "derived":
            found[name] = values.flag(node, name)
        elif name == "budget":
            found["sharing"] = read_sharing(values, node)
        elif name == "tags":
            found[name] = values.texts(node, name)
        elif name == "links":
            found[name] = self._links(node, places)
        elif name == "waive":
            found[name], found["waiver_terms"] = read_waivers(values, node, places)
        elif name == "elements":
            found[name] = self._elements(node)
        elif name in self.declared:
            if (value := read_custom_value(values, node, name, self.declared[name])) is not None:
                found.setdefault("fields", {})[name] = value
        elif name == "applies":
            found[name] = read_applies(values, node, *self.variants)
        elif name == "limits":
            found[name] = read_limits(values, node, places)
        elif name in self.link_types:
            values.unknown(key, (), advice=f'"{name}" is a type of link: nest it under "links"')
        else:
            advice = f'declare it in reqlint.yml or in the document: "fields: {{{name}: text}}"'
            values.unknown(key, (*BUILT_IN_FIELDS, *self.declared), advice=advice)

    def _ids(self, node: Node, name: str, places: dict[str, Location]) -> tuple[str, ...]:
        ids = []
        for scalar in self.values.scalars(node, name):
            ids.append(scalar.value.strip())
            places.setdefault(f"{name}/{ids[-1]}", scalar.location)
        return tuple(ids)

    def _links(self, node: Node, places: dict[str, Location]) -> dict[LinkType, tuple[str, ...]]:
        links = {}
        for key, targets in self.values.entries(node, "links", "requires: SYS-1"):
            if key.value not in self.link_types:
                self.values.unknown(key, (), "type of link", self._link_advice(key.value))
            elif ids := self._ids(targets, "links", places):
                links[link_type(key.value)] = ids
        return links

    def _link_advice(self, name: str) -> str:
        if name in ("parent", "parents"):
            return 'write "parents" beside "links", not under it'
        nearest = self.values.suggest(name, self.link_types) or f"it can be {', '.join(self.link_types)}."
        return f'{nearest} To add a type, declare it in reqlint.yml: "links: {{{name}: {{covers: true}}}}"'

    def _elements(self, node: Node) -> dict[str, tuple[str, ...]]:
        elements = {}
        for key, value in self.values.entries(node, "elements", "subject: press"):
            if key.value in ELEMENT_NAMES:
                elements[key.value] = self.values.texts(value, key.value)
            else:
                self.values.unknown(key, ELEMENT_NAMES, "element")
        return elements

    def _has_id(self, node: MapNode) -> bool:
        values, id_node = self.values, node.get("id")
        if isinstance(id_node, ListNode | MapNode):
            values.text(id_node, "id")
        elif not id_node or not values.id:
            hint = 'add one, such as "id: SYS-1"; an ID that starts with # needs quotes'
            values.report(FaultKind.MISSING_FIELD, node.location, "a requirement has no id", hint)
        elif len(values.id) > MAX_ID_LENGTH:
            values.id = None
            message = f"an ID is longer than {MAX_ID_LENGTH} characters"
            values.report(FaultKind.TOO_LARGE, id_node.location, message, "shorten it")
        elif " " in values.id or not values.id.isprintable():
            what = "a space" if " " in values.id else "an invisible character"
            message = f"the ID {values.id!r} holds {what}"
            values.report(FaultKind.BAD_ID, id_node.location, message, 'delete it, or write "-" in its place')
        return values.id is not None

    def _has_text(self, node: MapNode, text: str) -> bool:
        values, text_node = self.values, node.get("text")
        name = values.id or "a requirement"
        if text_node and len(text) > MAX_TEXT_LENGTH:
            message = f"the text of {name} is longer than {MAX_TEXT_LENGTH:,} characters"
            values.report(FaultKind.TOO_LARGE, text_node.location, message, "move the detail to its notes")
            return False
        if not text and not isinstance(text_node, ListNode | MapNode):
            place = (node.get("id") or node).location
            values.report(FaultKind.MISSING_FIELD, place, f"{name} has no text", "write its statement")
        return bool(text)

    def _check_swallowed(self, text: Scalar) -> None:
        """A quote that is closed late, or too deep an indentation, takes the next lines into the text."""
        values, (_, first, _, last, end_column) = self.values, text.location
        for number in range(first + 1, last + (end_column > 1 and text.style in "'\"")):
            name, colon, _ = values.source.lines[number - 1].strip().partition(": ")
            if colon and (name == "- id" or name in RESERVED_FIELDS):
                kind = FaultKind.BAD_YAML if name == "- id" else FaultKind.MISPLACED_FIELD
                message = f'"{name}" is read as part of the text of {values.id}'
                hint = "check its indentation, and the quotes of the text above it"
                values.report(kind, values.source.whole_line(number), message, hint)
                return

    def _check_required(self, node: MapNode, requirement: Requirement) -> None:
        for name in self.required:
            value = node.get(name)
            if (value is None or is_empty(value)) and requirement.is_traced:
                message = f'{requirement.id} lacks the required field "{name}"'
                self.values.report(FaultKind.MISSING_FIELD, requirement.location, message, "add it")
