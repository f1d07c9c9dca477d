"""Find the limits that a person means by some words."""

from collections.abc import Callable, Iterable, Sequence

from reqlint.analysis.numbers.pairing import constraints_of
from reqlint.model import Limit
from reqlint.model.meaning import Demand
from reqlint.sources.records.meaning import plain


def limits_named(demands: Sequence[Demand], words: str) -> list[int]:
    """The indexes of the limits that the words fit: by value or name, or failing that, by place."""
    limits = [(constraint.limit, demand) for constraint, demand in constraints_of(demands)]
    wanted = _folded(words)
    tests: tuple[Callable[[Limit, Demand], bool], ...] = (
        lambda limit, _: wanted in (_folded(limit.written), _folded(limit.parameter)),
        lambda limit, demand: (
            f" {wanted} " in f" {_folded(limit.span.of(demand.text))} {_folded(limit.parameter)} "
        ),
        lambda limit, demand: _is_quoted(words, limit, demand),
    )
    for fits in tests:
        if found := [index for index, each in enumerate(limits) if wanted and fits(*each)]:
            return found
    return []


def listed(limits: Iterable[Limit]) -> str:
    return ", ".join(f'"{plain(limit.written)}"' for limit in limits)


def _folded(words: str) -> str:
    return plain(words).casefold()


def _is_quoted(words: str, limit: Limit, demand: Demand) -> bool:
    """Of two equal values, one can be named with the words around it: "open within 2 s"."""
    start = demand.text.lower().find(plain(words).lower())
    return start >= 0 and start < limit.span.end and limit.span.start < start + len(plain(words))
