"""The objects, specifications and relations of a ReqIF file, as text."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from reqlint.exchange.names import column_key, own_link_key, slug
from reqlint.exchange.reqif.tree import Element, Tree, find_all, identifier, nodes_of, reference
from reqlint.exchange.reqif.values import (
    choices_of,
    default_values,
    is_multi_valued,
    name_of,
    read_values,
)
from reqlint.model.fields import FieldDeclaration, FieldType


class Outline(NamedTuple):
    identifier: str
    name: str
    head: Mapping[str, str]
    places: list[tuple[str, int]]  # each object's identifier and depth

    @property
    def is_export(self) -> bool:
        return "document" in self.head


class Relation(NamedTuple):
    source: str
    kind: str
    target: str
    element: Element


def object_values(tree: Tree) -> dict[str, dict[str, str]]:
    """By identifier. A base artifact of DOORS Next is part of the object that stands for it in a module."""
    defaults = {identifier(kind): default_values(tree, kind) for kind in tree.lists["SPEC-TYPES"]}
    items = {identifier(item): item for item in tree.lists["SPEC-OBJECTS"]}
    stated = {key: read_values(tree, item) for key, item in items.items()}
    for own, core in cores_of(tree).items():
        stated[own] = stated.pop(core) | stated[own]
    return {
        key: _with_own_attributes(items[key], defaults.get(reference(items[key], "TYPE"), {}) | values)
        for key, values in stated.items()
    }


def cores_of(tree: Tree) -> dict[str, str]:
    """From an object to its base artifact, where the file has that too and shows it nowhere."""
    placed = {reference(node, "OBJECT") for node in nodes_of(tree.lists["SPECIFICATIONS"])}
    objects = set(map(identifier, tree.lists["SPEC-OBJECTS"]))
    aliases = tree.aliases()
    return {
        own: core
        for core, own in aliases.items()
        if {core, own} <= objects and own in placed and core not in placed
    }


def _with_own_attributes(item: Element, values: dict[str, str]) -> dict[str, str]:
    if (name := item.get("LONG-NAME")) and name not in values.values():
        values.setdefault("ReqIF.Name", name)
    if description := item.get("DESC"):
        values.setdefault("Notes" if "ReqIF.Text" in values else "Description", description)
    return values


def outlines_of(tree: Tree, objects: Mapping[str, object], name: str) -> list[Outline]:
    """With each object once, though it may be in several specifications or in none."""
    unplaced = dict.fromkeys(objects, True)
    outlines = [
        outline._replace(places=[place for place in outline.places if unplaced.pop(place[0], False)])
        for outline in (_outline(tree, each, name) for each in tree.lists["SPECIFICATIONS"])
    ] or [Outline("", name, {}, [])]
    last = next((each for each in reversed(outlines) if not each.is_export), outlines[-1])
    last.places.extend((key, 1) for key in unplaced)
    return [outline for outline in outlines if outline.places]


def _outline(tree: Tree, specification: Element, file_name: str) -> Outline:
    values = read_values(tree, specification)
    title = specification.get("LONG-NAME") or values.get("ReqIF.Name", "")
    head = {column_key(name) or name: value for name, value in values.items()}
    if "document" not in head:
        head |= {"document/title": title, "document/notes": specification.get("DESC", "")}
    places = [
        (reference(node, "OBJECT"), 1 + sum(1 for _ in node.iterancestors(node.tag)))
        for node in nodes_of(specification)
    ]
    return Outline(
        identifier(specification), head.get("document") or slug(title, "-") or file_name, head, places
    )


def relations_of(tree: Tree) -> Iterator[Relation]:
    aliases = tree.aliases()
    for relation in tree.lists["SPEC-RELATIONS"]:
        source, target = (reference(relation, end) for end in ("SOURCE", "TARGET"))
        kind = relation_kind(tree, reference(relation, "TYPE"))
        yield Relation(aliases.get(source, source), kind, aliases.get(target, target), relation)


def relation_kind(tree: Tree, key: str) -> str:
    kind = tree.by_identifier.get(key)
    if kind is not None and own_link_key(kind.get("DESC", "")):
        return str(kind.get("DESC"))
    name = "" if kind is None else kind.get("LONG-NAME")
    # A type with no name but a generated identifier is the tool's one plain trace link.
    return name or (key if key.replace("-", "").isalpha() else "trace")


def enumerations_of(tree: Tree) -> dict[str, FieldDeclaration]:
    """By the attribute's name."""
    declared: dict[str, FieldDeclaration] = {}
    for definition in find_all(
        tree.lists["SPEC-TYPES"], "*/SPEC-ATTRIBUTES/ATTRIBUTE-DEFINITION-ENUMERATION"
    ):
        kind = FieldType.LIST if is_multi_valued(definition) else FieldType.CHOICE
        earlier = declared.get(name_of(definition), FieldDeclaration(kind))
        if values := tuple(dict.fromkeys([*earlier.values, *choices_of(tree, definition)])):
            declared[name_of(definition)] = earlier._replace(values=values)
    return declared
