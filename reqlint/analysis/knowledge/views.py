"""Parts of the graph: the physical view, and what hangs below a node."""

from collections.abc import Iterable

from reqlint.analysis.knowledge.draft import knowledge_of
from reqlint.model.elements import Category
from reqlint.model.knowledge import Knowledge, Link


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
