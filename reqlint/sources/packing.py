"""A document in the form that is cached, or sent from a worker.

The places of its requirements' fields are most of it, and are needed only for a finding or an edit.
So they stay one JSON text until the first of them is asked for.
"""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple, cast

from reqlint.model import Document, Location, Requirement
from reqlint.model.faults import Fault
from reqlint.model.positions import Anchor
from reqlint.storage.json_values import restore

_OWN = Requirement._fields.index("parents") + 1  # the fields before this differ in nearly every requirement


class Packed(NamedTuple):
    document: Document  # with one requirement for each combination of the fields that many share
    faults: tuple[Fault, ...]
    places: str
    rows: object  # for each requirement, its own fields as plain values, and the index of the others


def pack(document: Document, faults: tuple[Fault, ...]) -> Packed:
    places = json.dumps(
        [each.field_locations for each in document.requirements], separators=(",", ":"), check_circular=False
    )
    shared: list[Requirement] = []
    indexes: dict[str, int] = {}
    rows = []
    for each in document.requirements:
        others = each[_OWN:-1]
        if (index := indexes.setdefault(repr(others), len(shared))) == len(shared):
            shared.append(tuple.__new__(Requirement, (*Requirement("", "")[:_OWN], *others, {})))
        rows.append((*each[:_OWN], index))
    return Packed(document._replace(requirements=tuple(shared)), faults, places, rows)


def unpack(packed: Packed) -> Document:
    """Each warm `lint` does this for every requirement, and the constructors would take twice as long."""
    places, new = _DocumentPlaces(packed.places), tuple.__new__
    shared = [each[_OWN:-1] for each in packed.document.requirements]
    requirements = []
    for index, row in enumerate(cast(list[Any], packed.rows)):
        id, text, name, location, anchors, title, section, parents, others = row
        anchors = tuple([new(Anchor, each) for each in anchors])
        own = id, text, name, new(Location, location), anchors, title, section, tuple(parents)
        requirements.append(new(Requirement, (*own, *shared[others], _Places(places, index))))
    return packed.document._replace(requirements=tuple(requirements))


class _DocumentPlaces:
    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def by_requirement(self) -> tuple[Mapping[str, Location], ...]:
        return restore(tuple[Mapping[str, Location], ...], json.loads(self._text))


class _Places(Mapping[str, Location]):
    __slots__ = ("_document", "_index")

    def __init__(self, document: _DocumentPlaces, index: int) -> None:
        self._document, self._index = document, index

    def __getitem__(self, name: str) -> Location:
        return self._document.by_requirement[self._index][name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._document.by_requirement[self._index])

    def __len__(self) -> int:
        return len(self._document.by_requirement[self._index])

    def __repr__(self) -> str:
        return repr(dict(self))
