"""Parts of the graph: the physical view, what hangs below a node, and the systems."""

from collections.abc import Iterable

from reqlint.analysis.knowledge.draft import knowledge_of
from reqlint.analysis.knowledge.evidence import EXAMPLE
from reqlint.model.elements import TEMPLATES, Category
from reqlint.model.knowledge import EntityKind, Knowledge, Link, System


def physical_view(knowledge: Knowledge) -> Knowledge:
    """What the physical requirements alone say: the frame of systems and their parts."""
    return _view(knowledge, [], [link for link in knowledge.links if link.category is Category.PHYSICAL])


def subgraph(knowledge: Knowledge, key: str, depth: int | None = None) -> Knowledge:
    """A node with all that hangs below it, or with what lies at most `depth` edges away."""
    seen, level, links = {key}, [key], []
    while level and depth != 0:
        depth = None if depth is None else depth - 1
        found = [link for source in level for link in knowledge.outgoing.get(source, ())]
        level = [target for target in dict.fromkeys(link.target for link in found) if target not in seen]
        seen.update(level)
        links += found
    return _view(knowledge, [key], links)


def _view(knowledge: Knowledge, keys: Iterable[str], links: list[Link]) -> Knowledge:
    keys = [*keys, *(key for link in links for key in (link.source, link.target))]
    return knowledge_of({key: knowledge.entities[key] for key in keys}, links)


def systems(knowledge: Knowledge) -> list[System]:
    """Each system and part, those with the most demands first."""
    entities = knowledge.entities
    demands: dict[str, dict[Category, dict[str, None]]] = {
        key: {} for key, entity in entities.items() if entity.kind is EntityKind.SYSTEM
    }
    wholes: dict[str, dict[str, None]] = {}
    for link in knowledge.links:
        if link.category and link.source in demands:
            demands[link.source].setdefault(link.category, {})[link.requirement] = None
            if link.is_part and link.target in demands and link.target != link.source:
                wholes.setdefault(link.target, {})[link.source] = None
                if link.label == "has":
                    demands[link.target].setdefault(link.category, {})[link.requirement] = None
    found = [_system(knowledge, key, own, tuple(wholes.get(key, ()))) for key, own in demands.items()]
    return sorted(found, key=lambda system: (-sum(map(len, system.demands.values())), system.key))


def _system(
    knowledge: Knowledge, key: str, demands: dict[Category, dict[str, None]], wholes: tuple[str, ...]
) -> System:
    entities, links = knowledge.entities, knowledge.outgoing.get(key, ())
    demanded = {id for ids in demands.values() for id in ids}
    parts = (
        link.target
        for link in links
        if link.is_part and link.target != key and entities[link.target].kind is EntityKind.SYSTEM
    )
    return System(
        key,
        entities[key].name,
        {category: tuple(demands[category]) for category in TEMPLATES if category in demands},
        tuple(id for id in entities[key].requirements if id not in demanded),
        tuple(dict.fromkeys(parts)),
        wholes,
        tuple(link.target for link in links if link.category is None and link.label == EXAMPLE),
    )
