from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

_USUAL_DEPTH = 12


def find_cycles(parents: Mapping[str, Sequence[str]]) -> Iterator[list[str]]:
    """Rings in which each member has the next as a parent. No two share a member, so the time is linear."""
    if _is_shallow(parents):
        return
    done: set[str] = set()
    for start in parents:
        # Parents mostly come before their children, and then no walk is needed.
        if start in done or done.issuperset(parents[start]):
            done.add(start)
            continue
        # The path of a depth-first walk, each step with the parents that are still to be tried.
        path = [(start, iter(parents[start]))]
        depths = {start: 0}
        while path:
            parent = next(path[-1][1], None)
            if parent is None:
                done.add(path.pop()[0])
            elif parent in done or parent not in parents:
                continue
            elif parent in depths:
                ring = [member for member, _ in path[depths[parent] :]]
                del path[depths[parent] :]
                done.update(ring)
                yield ring
            else:
                depths[parent] = len(path)
                path.append((parent, iter(parents[parent])))


def _is_shallow(parents: Mapping[str, Sequence[str]]) -> bool:
    """Whether every way up soon ends. Whole levels take a fraction of the time of a walk."""
    level = set(chain.from_iterable(parents.values()))
    for _ in range(_USUAL_DEPTH):
        level = set(chain.from_iterable(filter(None, map(parents.get, level))))
    return not level
