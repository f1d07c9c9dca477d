"""A graph in columns, in the form that the viewer reads. Physics would stall on a large one."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from reqlint.model.graphs import Graph


def graph_data(graph: Graph) -> dict[str, Any]:
    """Nodes come in the order of their rows, each with its column. The viewer closes any gaps."""
    known = {node.id: number for number, node in enumerate(graph.nodes)}
    edges = [edge for edge in graph.edges if edge.source in known and edge.target in known]
    right: list[list[int]] = [[] for _ in graph.nodes]
    for edge in edges:
        source, target = known[edge.source], known[edge.target]
        if source != target and not (graph.points_up and edge.is_symmetric):
            right[target if graph.points_up else source].append(source if graph.points_up else target)
    columns = _columns(right, [node.level for node in graph.nodes], is_deepest=graph.points_up)
    order = _rows(right, columns)
    row_of = {graph.nodes[number].id: row for row, number in enumerate(order)}
    return {
        "title": graph.title,
        "pointsUp": graph.points_up,
        "kinds": graph.kinds,
        "nodes": [(columns[number], *graph.nodes[number][:-1]) for number in order],
        "edges": [
            (row_of[edge.source], row_of[edge.target], edge.kind, *_stated(edge[3:])) for edge in edges
        ],
    }


def _stated(fields: Sequence[object]) -> Sequence[object]:
    """Without the empty ones at the end, which the viewer fills in."""
    return fields[: max((at + 1 for at, field in enumerate(fields) if field), default=0)]


def _columns(right: Sequence[Sequence[int]], levels: Sequence[int], *, is_deepest: bool) -> list[int]:
    """Each node's distance from a root: by the longest path in a hierarchy, else by the shortest."""
    waiting = [0] * len(right)
    for neighbours in right:
        for neighbour in neighbours:
            waiting[neighbour] += 1
    columns = list(levels)
    is_placed = [count == 0 for count in waiting]
    queue = deque(number for number, count in enumerate(waiting) if count == 0)
    # What no root leads to lies on a cycle, which is entered at its best connected node.
    entries = iter(sorted(range(len(right)), key=lambda number: -len(right[number])))
    while True:
        if not queue:
            entry = next((number for number in entries if not is_placed[number]), None)
            if entry is None:
                return columns
            is_placed[entry] = True
            queue.append(entry)
        number = queue.popleft()
        for neighbour in right[number]:
            if not is_placed[neighbour]:
                columns[neighbour] = max(columns[neighbour], columns[number] + 1)
                waiting[neighbour] -= 1
                if not is_deepest or waiting[neighbour] == 0:
                    is_placed[neighbour] = True
                    queue.append(neighbour)


def _rows(right: Sequence[Sequence[int]], columns: Sequence[int]) -> list[int]:
    """Depth first, so that what hangs on one node stays together and few edges cross."""
    order: dict[int, None] = {}
    stack = sorted(range(len(right)), key=columns.__getitem__)[::-1]
    while stack:
        number = stack.pop()
        if number not in order:
            order[number] = None
            stack += reversed(right[number])
    return list(order)
