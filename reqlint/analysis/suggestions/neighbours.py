"""The pairs of requirements that are worth a closer look, and how each stands among its rivals."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reqlint.analysis.suggestions.corpus import Corpus
from reqlint.engines.candidates import Matches, Scores
from reqlint.model import Project, Requirement

_NEIGHBOURS = 10
_GENERATIONS = 3
_MOST_ANCESTORS = 32


class Candidate(NamedTuple):
    first: int  # places in the corpus; the first is the lower
    second: int
    score: float
    usual: float  # the mean score of the two with their neighbours
    best: tuple[float, float]  # the highest score of each with any neighbour
    is_nearest: bool  # nothing is more like either of them


class Neighbours:
    """For each of the team's own requirements, those that are most like it."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        size = len(corpus.requirements)
        own = np.flatnonzero([not corpus.project.is_reference(each) for each in corpus.requirements])
        self.matches = corpus.similarity.nearest(own, own, _NEIGHBOURS)
        self._usual = np.bincount(self.matches.queries, self.matches.scores, minlength=size) / _NEIGHBOURS
        places, others, scores = self.matches.best(1)
        self._nearest, self._best = np.full(size, -1), np.zeros(size)
        self._nearest[places], self._best[places] = others, scores

    def usual(self, pairs: Matches) -> Scores:
        return (self._usual[pairs.queries] + self._usual[pairs.targets]) / 2

    def are_nearest(self, pairs: Matches) -> NDArray[np.bool_]:
        """Of many equal texts, each is paired with the first alone."""
        ours, theirs = (
            (self._nearest[one] == other) & (scores >= self._best[other])
            for one, other, scores in (pairs, pairs.reversed())
        )
        return np.asarray(ours | theirs)

    def candidates(self, pairs: Matches) -> list[Candidate]:
        """Each pair once, less those that tracing relates."""
        return sorted({each[:2]: each for each in self._untraced(pairs)}.values())

    def _untraced(self, pairs: Matches) -> Iterator[Candidate]:
        project, requirements, best = self._corpus.project, self._corpus.requirements, self._best.tolist()
        family = cache(lambda place: _family(project, requirements[place]))
        for (place, other, score), usual, is_nearest in zip(
            pairs.triples(), self.usual(pairs).tolist(), self.are_nearest(pairs).tolist(), strict=True
        ):
            first, second = min(place, other), max(place, other)
            one, two = requirements[first], requirements[second]
            if one.document == two.document or not (
                _refines(project, one, two) or family(first) & family(second)
            ):
                yield Candidate(first, second, score, usual, (best[first], best[second]), is_nearest)


def _family(project: Project, requirement: Requirement) -> frozenset[str]:
    """Its ID and those of its nearest ancestors."""
    members, generation = [requirement.id], [requirement]
    for _ in range(_GENERATIONS):
        generation = [parent for each in generation for parent in project.parents_of(each)][:_MOST_ANCESTORS]
        members += [each.id for each in generation]
    return frozenset(members)


def _refines(project: Project, one: Requirement, other: Requirement) -> bool:
    """Between such documents, what belongs together is a parent and its child."""
    return (
        other.document in project.document_of(one).refines
        or one.document in project.document_of(other).refines
    )
