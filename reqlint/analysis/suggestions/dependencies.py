"""Dependencies between requirements that no link joins yet."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from reqlint.analysis.suggestions.corpus import Corpus
from reqlint.analysis.suggestions.dependency_types import may_have_type, type_of
from reqlint.analysis.suggestions.pairs import Pair, Side
from reqlint.analysis.suggestions.readings import read
from reqlint.model import Basis, Project, Relation, Requirement

_NEIGHBOURS = 10
_CANDIDATES = 4
_LEAST_SCORE = 0.15
_GENERATIONS = 3
_MOST_ANCESTORS = 32


class Candidate(NamedTuple):
    first: int  # places in the corpus; the first is the lower
    second: int
    score: float
    prominence: float  # the score, as a multiple of the mean score of the two with their neighbours
    is_nearest: bool  # nothing is more like either of them


def dependency_candidates(corpus: Corpus) -> list[Candidate]:
    """A few likely partners for each of the team's own requirements, less those that tracing relates."""
    project, requirements = corpus.project, corpus.requirements
    own = np.array(
        [place for place, each in enumerate(requirements) if not project.is_reference(each)], np.int64
    )
    near = corpus.similarity.nearest(own, own, _NEIGHBOURS)
    usual = np.bincount(near.queries, near.scores, minlength=len(requirements)) / _NEIGHBOURS
    nearest = {place: other for place, other, _ in near.best(1).triples()}
    best = {place: score for place, _, score in near.best(1).triples()}
    family = cache(lambda place: _family(project, requirements[place]))
    found = {}
    for place, other, score in near.where(near.scores >= _LEAST_SCORE).best(_CANDIDATES).triples():
        first, second = min(place, other), max(place, other)
        one, two = requirements[first], requirements[second]
        is_across = one.document != two.document
        if is_across and (family(first) & family(second) or _refines(project, one, two)):
            continue
        prominence = score / max(float(usual[first] + usual[second]) / 2, _LEAST_SCORE)
        # Of many equal texts, each is paired with the first alone.
        is_nearest = any(
            nearest.get(one) == two and score >= best.get(two, 0)
            for one, two in ((first, second), (second, first))
        )
        found[first, second] = Candidate(first, second, score, prominence, is_nearest)
    return sorted(found.values())


def suggest_dependencies(corpus: Corpus) -> Iterator[Relation]:
    @cache
    def side(place: int) -> Side:
        requirement = corpus.requirements[place]
        statement = corpus.project.statement(requirement)
        return Side(
            requirement.id, read(statement, corpus.similarity.reader, corpus.has_usual_subject(place))
        )

    for first, second, score, prominence, is_nearest in dependency_candidates(corpus):
        if not may_have_type(prominence, is_nearest):
            continue
        if typed := type_of(Pair(corpus, side(first), side(second), score, prominence, is_nearest)):
            pair, evidence = typed
            yield Relation(
                pair.source.id,
                pair.target.id,
                evidence.type,
                Basis.SIMILARITY,
                round(min(score, 0.99), 2),
                evidence.rationale,
            )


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
