"""The graph as it is drawn, with its prefixes, shapes and colours."""

from collections.abc import Iterable

from reqlint.model.elements import Category
from reqlint.model.graphs import Edge, Graph, Node, NodeKind, Shape
from reqlint.model.knowledge import Entity, EntityKind, Knowledge, Link

FUNCTION_PREFIX = "F: "
LEGEND = {
    EntityKind.SYSTEM: NodeKind("system or part (F: has functions)", Shape.BOX, "#3b6ea8"),
    EntityKind.OBJECT: NodeKind("object", Shape.DOT, "#6b7785"),
    EntityKind.ATTRIBUTE: NodeKind("attribute", Shape.DOT, "#3b6ea8"),
    EntityKind.PERFORMANCE: NodeKind("performance", Shape.TRIANGLE, "#2e8b57"),
    EntityKind.CONSTRAINT: NodeKind("design constraint", Shape.ELLIPSE, "#800080"),
    EntityKind.INTERFACE: NodeKind("interface", Shape.STAR, "#e67e00"),
    EntityKind.PRODUCT: NodeKind("known product", Shape.HEXAGON, "#8a6d3b"),
    EntityKind.PROPERTY: NodeKind("observed property", Shape.DIAMOND, "#8a6d3b"),
    EntityKind.CHARACTERISTIC: NodeKind("chosen characteristic", Shape.SQUARE, "#8a6d3b"),
}
_HOVER_LINES = 12


def drawn(knowledge: Knowledge, title: str) -> Graph:
    """Links between the same two nodes become one edge, and those of a node to itself its hover text."""
    joined: dict[tuple[str, str, Category | None], list[Link]] = {}
    said: dict[str, list[Link]] = {}
    for link in knowledge.links:
        if link.source != link.target:
            joined.setdefault((link.source, link.target, link.category), []).append(link)
        if link.source == link.target or link.label == "has" or knowledge.entities[link.target].owner:
            said.setdefault(link.target, []).append(link)
        elif link.category is Category.FUNCTIONAL:
            said.setdefault(link.source, []).append(link)
    nodes = [_node(entity, said.get(key, ())) for key, entity in knowledge.entities.items()]
    used = {entity.kind for entity in knowledge.entities.values()}
    kinds = [style for kind, style in LEGEND.items() if kind in used]
    return Graph(title, kinds, nodes, [_edge(links) for links in joined.values()])


def label(entity: Entity) -> str:
    name = f"{entity.name}: {entity.value}" if entity.value else entity.name
    return FUNCTION_PREFIX + name if entity.has_functions else name


def hover_text(link: Link) -> str:
    """Such as "value: at most 2 kg; condition: the tank is full"."""
    return "; ".join([f"{name}: {', '.join(values)}" for name, values in link.texts.items()])


def _node(entity: Entity, links: Iterable[Link]) -> Node:
    source = (f"from {entity.location.path}:{entity.location.line}",) if entity.location else ()
    return Node(
        entity.key, label(entity), LEGEND[entity.kind].name, "", _details(links) + source, entity.requirements
    )


def _edge(links: list[Link]) -> Edge:
    first = links[0]
    labels = list(dict.fromkeys([link.label for link in links if link.label]))
    return Edge(
        first.source,
        first.target,
        first.category or "evidence",
        ", ".join(labels[:2]) + (", …" if len(labels) > 2 else ""),
        _details(links),
        tuple(dict.fromkeys([link.requirement for link in links if link.requirement])),
        is_suggestion=all(link.basis.is_suggestion for link in links),
    )


def _details(links: Iterable[Link]) -> tuple[str, ...]:
    telling = list({link.requirement: link for link in links if link.texts}.values())
    lines = [f"{link.requirement}: {hover_text(link)}" for link in telling[:_HOVER_LINES]]
    if len(telling) > _HOVER_LINES:
        lines.append(f"and {len(telling) - _HOVER_LINES} more")
    return tuple(lines)
