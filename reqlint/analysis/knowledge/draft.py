"""A knowledge graph while it is being built."""

from collections import Counter
from collections.abc import Iterable, Mapping

from reqlint.analysis.knowledge.naming import name_key
from reqlint.model import Location
from reqlint.model.knowledge import Entity, EntityKind, Knowledge, Link

_RANKS = {kind: rank for rank, kind in enumerate(EntityKind)}


class Draft:
    def __init__(self, aliases: Mapping[str, str]) -> None:
        self.aliases = aliases
        self.entities: dict[str, Entity] = {}
        self.links: list[Link] = []
        self.with_functions: set[str] = set()
        self._spellings: dict[str, Counter[str]] = {}
        self._requirements: dict[str, dict[str, None]] = {}

    def key(self, name: str) -> str:
        key = name_key(name)
        return name_key(self.aliases[key]) if key in self.aliases else key

    def add(self, name: str, kind: EntityKind, owner: str = "", requirement: str = "") -> str:
        name = self.aliases.get(name_key(name), name)
        key = f"{owner}/{name_key(name)}" if owner else name_key(name)
        if (known := self.entities.get(key)) is None:
            self.entities[key] = Entity(key, name, kind, owner)
            self._spellings[key], self._requirements[key] = Counter(), {}
        elif _RANKS[kind] < _RANKS[known.kind]:
            self.entities[key] = known._replace(kind=kind)
        self._spellings[key][name] += 1
        if requirement:
            self._requirements[key][requirement] = None
        return key

    def add_known(self, name: str, kind: EntityKind, location: Location, owner: str = "") -> str:
        """Something that the evidence names. It leads back there, unless a requirement names it too."""
        key = self.add(name, kind, owner)
        if kind is EntityKind.PRODUCT or not (self.is_required(key) or self.entities[key].location):
            self.entities[key] = self.entities[key]._replace(location=location)
        return key

    def add_value(self, name: str, kind: EntityKind, owner: str, value: str, location: Location) -> str:
        """An observed value is a node of its own, even beside an attribute or a value of the same name."""
        key = f"{owner}/{name_key(name)}={value}"
        self.entities[key] = Entity(key, name, kind, owner, value=value, location=location)
        self._spellings[key], self._requirements[key] = Counter([name]), {}
        return key

    def is_required(self, key: str) -> bool:
        return bool(self._requirements[key])

    def finish(self, unplaced: Iterable[str]) -> Knowledge:
        entities = {
            key: entity._replace(
                name=self._spellings[key].most_common(1)[0][0],
                requirements=tuple(self._requirements[key]),
                has_functions=key in self.with_functions,
            )
            for key, entity in self.entities.items()
        }
        aliases = {alias: name_key(name) for alias, name in self.aliases.items()}
        return knowledge_of(entities, self.links)._replace(aliases=aliases, unplaced=tuple(unplaced))


def knowledge_of(entities: Mapping[str, Entity], links: list[Link]) -> Knowledge:
    outgoing: dict[str, list[Link]] = {}
    for link in links:
        outgoing.setdefault(link.source, []).append(link)
    return Knowledge(entities, links, outgoing)
