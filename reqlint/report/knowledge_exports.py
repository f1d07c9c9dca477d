"""The knowledge graph for other tools: GraphML, and Cypher for Neo4j."""

import json
import re
from collections.abc import Mapping

import networkx as nx

from reqlint.analysis.knowledge.network import to_networkx
from reqlint.model.knowledge import Knowledge

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def render_graphml(knowledge: Knowledge) -> str:
    lines = nx.generate_graphml(to_networkx(knowledge))
    return _NOT_XML.sub("\ufffd", "\n".join(['<?xml version="1.0" encoding="utf-8"?>', *lines, ""]))


def render_cypher(knowledge: Knowledge) -> str:
    """Running it twice adds nothing. Users' words are only ever in strings, never in labels or types."""
    graph = to_networkx(knowledge)
    lines = ["CREATE INDEX reqlint_node IF NOT EXISTS FOR (n:Node) ON (n.id);"]
    for key, values in graph.nodes(data=True):
        lines.append(
            f"MERGE (n:Node {{id: {_string(key)}}}) SET n:{values['kind'].title()}, n += {_map(values)};"
        )
    for source, target, values in graph.edges(data=True):
        lines.append(
            f"MATCH (a:Node {{id: {_string(source)}}}), (b:Node {{id: {_string(target)}}}) "
            f"MERGE (a)-[:{values['category'].upper()} {_map(values)}]->(b);"
        )
    return "\n".join(lines) + "\n"


def _map(values: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{name}: {_string(value)}" for name, value in values.items()) + "}"


def _string(text: str) -> str:
    # Some versions expand Unicode escapes before they read strings, so no backslash stands before a "u".
    return " + ".join(json.dumps(piece, ensure_ascii=False) for piece in re.split(r"(?<=\\)(?=u)", text))
