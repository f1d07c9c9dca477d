"""Labelled pairs, and how well a language model judges them."""

from collections.abc import Sequence
from typing import NamedTuple


class LabelledPair(NamedTuple):
    first: str  # the child, or the source
    second: str
    label: str  # "violates", "conforms", a dependency type or "none"

    @property
    def is_compliance(self) -> bool:
        return self.label in ("violates", "conforms")


class Score(NamedTuple):
    hits: int
    false_alarms: int
    misses: int

    @property
    def precision(self) -> float | None:
        return _share(self.hits, self.hits + self.false_alarms)

    @property
    def recall(self) -> float | None:
        return _share(self.hits, self.hits + self.misses)

    @property
    def f1(self) -> float | None:
        return _share(2 * self.hits, 2 * self.hits + self.false_alarms + self.misses)


class Trial(NamedTuple):
    """One way of asking, on all the pairs of its task."""

    task: str
    setup: dict[str, str | int]
    pairs: int
    undecided: int  # the model said so, or gave no usable reply
    score: Score | None  # of finding violations, or related pairs; None if a question did not reach the model
    retrieved: int | None = None  # pairs whose parent the search found
    typed_f1: float | None = None  # the mean over the labels


class Benchmark(NamedTuple):
    model: str
    embeddings: str | None
    trials: Sequence[Trial]


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
