"""Missing parents, and declared ones that look wrong."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from reqlint.analysis.suggestions.corpus import Corpus, refining_documents
from reqlint.engines.candidates import Indices, Matches, Scores
from reqlint.model import Basis, Relation, RelationType
from reqlint.model.suggestions import DoubtfulLink

_CANDIDATES = 10
# A text that resembles everything loses this share of its mean score with its candidates.
_HUB_DISCOUNT = 0.8
# A pair's standing is its score as a share of the child's best and of the parent's best.
_CHILD_SHARE = 0.6
_LEAST_STANDING = 0.8
_LEAST_SCORE = 0.2
_MOST_PARENTS = 3
_WORTH_ANOTHER_PARENT = 0.7
_UNRELATED = 0.13
_FITS_WELL = 0.35


def suggest_parents(corpus: Corpus) -> Iterator[Relation]:
    """For requirements without a parent in a document that they refine, and parents without a child."""
    for refined, refining in refining_documents(corpus.project).items():
        children, parents = corpus.places_in(refining), corpus.places_in(refined)
        declared = _declared_links(corpus, children, parents)
        answered = {(child, corpus.requirements[parent].document) for child, parent in declared}
        orphans = {
            child
            for child in children.tolist()
            if not corpus.requirements[child].derived
            and any((child, name) not in answered for name in refined)
        }
        childless = set(parents.tolist()) - {parent for _, parent in declared}
        if not orphans and not childless:
            continue
        matches, standing = _rank(corpus, children, parents)
        likely = (standing >= _LEAST_STANDING) & (matches.scores >= _LEAST_SCORE)
        # The geometric mean puts first the pairs that are both alike and without a rival.
        ranked = matches._replace(scores=np.sqrt(matches.scores * standing)).where(likely)
        best: dict[int, int] = {}
        for child, parent, score in ranked.best(_MOST_PARENTS).triples():
            low, high = corpus.requirements[child], corpus.requirements[parent]
            is_best = best.setdefault(child, parent) == parent
            if child in orphans and (child, high.document) not in answered:
                gap = f"{low.id} has no parent in {high.document}"
            elif parent in childless and is_best and score >= _WORTH_ANOTHER_PARENT and not low.derived:
                gap = f"{high.id} has no child in {low.document}"
            else:
                continue
            rationale = f"{gap}, and {corpus.in_common(child, parent)}"
            yield Relation(low.id, high.id, RelationType.PARENT, Basis.SIMILARITY, round(score, 2), rationale)


def doubtful_links(corpus: Corpus) -> Iterator[DoubtfulLink]:
    """Links whose ends have next to nothing in common, while another parent fits well."""
    for refined, refining in refining_documents(corpus.project).items():
        parents = corpus.places_in(refined)
        low, high = (
            np.array(_declared_links(corpus, corpus.places_in(refining), parents), np.int64).reshape(-1, 2).T
        )
        links = Matches(low, high, corpus.similarity.scores(low, high))
        weak = links.where((links.scores < _UNRELATED) & ~_is_broad(links, len(corpus.requirements)))
        nearest = corpus.similarity.nearest(np.unique(weak.queries), parents, 1)
        better = {child: other for child, other, score in nearest.triples() if score >= _FITS_WELL}
        for child, parent, score in weak.triples():
            if child not in better:
                continue
            requirement, other = corpus.requirements[child], corpus.requirements[better[child]].id
            rationale = f"they have next to nothing in common, whereas with {other} "
            yield DoubtfulLink(
                requirement.id,
                corpus.requirements[parent].id,
                round(score, 2),
                rationale + corpus.in_common(child, better[child]),
                None if other in requirement.parents else other,
            )


def _is_broad(links: Matches, size: int) -> NDArray[np.bool_]:
    """A parent that several children answer in other words, and none in its own, states a broad aim."""
    closest = np.zeros(size)
    np.maximum.at(closest, links.targets, links.scores)
    is_broad = (np.bincount(links.targets, minlength=size) > 1) & (closest < _FITS_WELL)
    return np.asarray(is_broad[links.targets])


def _declared_links(corpus: Corpus, children: Indices, parents: Indices) -> list[tuple[int, int]]:
    known = set(parents.tolist())
    return [
        (child, corpus.places[id])
        for child in children.tolist()
        for id in dict.fromkeys(corpus.requirements[child].parents)
        if corpus.places.get(id) in known
    ]


def _rank(corpus: Corpus, children: Indices, parents: Indices) -> tuple[Matches, Scores]:
    """The candidate pairs, and the standing of each."""
    size = len(corpus.requirements)
    upward = corpus.similarity.nearest(children, parents, _CANDIDATES)
    downward = corpus.similarity.nearest(parents, children, _CANDIDATES).reversed()
    both = Matches(*(np.concatenate(columns) for columns in zip(upward, downward, strict=True)))
    matches = both.where(np.unique(both.queries * size + both.targets, return_index=True)[1])
    context = matches._replace(scores=_in_context(corpus, matches))
    usual = sum(_mean_of_best(side, size)[side.queries] for side in (context, context.reversed())) / 2
    margins = np.maximum(context.scores - _HUB_DISCOUNT * usual, 1e-9)
    by_child, by_parent = (_share_of_best(ends, margins, size) for ends in (matches.queries, matches.targets))
    return matches, _CHILD_SHARE * by_child + (1 - _CHILD_SHARE) * by_parent


def _in_context(corpus: Corpus, matches: Matches) -> Scores:
    """Authors keep to a topic, so the requirements beside a child vote as far as they resemble it."""
    children, positions = np.unique(matches.queries, return_inverse=True)
    total, weights = matches.scores.copy(), np.ones(len(matches.scores))
    for step in (-1, 1):
        neighbours = np.clip(children + step, 0, len(corpus.requirements) - 1)
        is_beside = [
            child != other and corpus.requirements[child].document == corpus.requirements[other].document
            for child, other in zip(children.tolist(), neighbours.tolist(), strict=True)
        ]
        weight = (corpus.similarity.scores(children, neighbours) * is_beside)[positions]
        total += weight * corpus.similarity.scores(neighbours[positions], matches.targets)
        weights += weight
    return total / weights


def _mean_of_best(matches: Matches, size: int) -> Scores:
    best = matches.best(_CANDIDATES)
    return np.bincount(best.queries, best.scores, minlength=size) / _CANDIDATES


def _share_of_best(owners: Indices, scores: Scores, size: int) -> Scores:
    best = np.zeros(size)
    np.maximum.at(best, owners, scores)
    return scores / best[owners]
