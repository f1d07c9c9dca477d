"""The graph as networkx has it. Importing that is slow, so `analyze` stays clear of this module."""

import networkx as nx

from reqlint.analysis.knowledge.drawing import LEGEND, label
from reqlint.model.knowledge import Knowledge


def to_networkx(knowledge: Knowledge) -> "nx.MultiDiGraph[str]":
    """Nodes are keys, and an edge's key is its link's place in `knowledge.links`. Every attribute is text."""
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for key, entity in knowledge.entities.items():
        style = LEGEND[entity.kind]
        graph.add_node(
            key,
            name=entity.name,
            label=label(entity),
            kind=str(entity.kind),
            shape=str(style.shape),
            colour=style.colour,
            requirements=" ".join(entity.requirements),
            **({"value": entity.value} if entity.value else {}),
            **({"origin": str(entity.location)} if entity.location else {}),
        )
    for place, link in enumerate(knowledge.links):
        graph.add_edge(
            link.source,
            link.target,
            place,
            label=link.label,
            category=str(link.category or "evidence"),
            basis=str(link.basis),
            **({"requirement": link.requirement} if link.requirement else {}),
            **{name: "; ".join(values) for name, values in link.texts.items()},
        )
    return graph


def shortest_path(knowledge: Knowledge, first: str, last: str) -> list[int]:
    """The places of the links on a shortest way between two nodes, whichever way they point."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(knowledge.entities)
    for place, link in reversed(list(enumerate(knowledge.links))):
        graph.add_edge(link.source, link.target, place=place)
    try:
        return [
            graph.edges[step]["place"] for step in nx.utils.pairwise(nx.shortest_path(graph, first, last))
        ]
    except nx.NetworkXNoPath:
        return []
