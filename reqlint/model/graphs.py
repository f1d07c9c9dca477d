"""A graph as it is drawn, whatever it shows: links, dependencies, communities or knowledge."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple


class Shape(StrEnum):
    BOX = "box"
    ELLIPSE = "ellipse"
    DOT = "dot"
    SQUARE = "square"
    DIAMOND = "diamond"
    TRIANGLE = "triangle"
    HEXAGON = "hexagon"
    STAR = "star"


class NodeKind(NamedTuple):
    """An entry of the legend, which is also a filter. Kinds should differ in more than colour."""

    name: str
    shape: Shape = Shape.BOX
    colour: str = "#3b6ea8"


class Node(NamedTuple):
    id: str
    label: str
    kind: str  # the name of a NodeKind
    group: str = ""  # a large graph opens as its groups, or without any as its best connected nodes
    details: tuple[str, ...] = ()  # lines of hover text
    requirements: tuple[str, ...] = ()  # the IDs that it leads back to
    level: int = 0  # the leftmost column that it may stand in


class Edge(NamedTuple):
    source: str
    target: str
    kind: str  # an entry of the legend, which is also a filter
    label: str = ""
    details: tuple[str, ...] = ()
    requirements: tuple[str, ...] = ()
    is_suggestion: bool = False  # drawn dashed
    is_symmetric: bool = False  # drawn without an arrow
    is_fault: bool = False  # drawn heavy and red


class Graph(NamedTuple):
    title: str
    kinds: Sequence[NodeKind]
    nodes: Sequence[Node]
    edges: Sequence[Edge]
    # Sources stand to the left of their targets, unless the edges point up, as a child's to its parent.
    points_up: bool = False
