"""Which shares never apply at one time, and which surely do. Of all others it is open."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from reqlint.analysis.numbers.budgets.claims import Claim
from reqlint.analysis.numbers.occasions import exclusion_keys, implies, surely_exclude
from reqlint.model import Project, RelationType
from reqlint.model.budgets import Exclusions
from reqlint.model.meaning import ALWAYS, Situation


def exclusions_among(project: Project, claims: Sequence[Claim]) -> Exclusions:
    excluded: defaultdict[int, set[int]] = defaultdict(set)
    for some, others in (*_by_condition(claims), *_by_variant(project, claims), *_by_case(claims)):
        for one, other in ((some, others), (others, some)):
            for index in one:
                excluded[index].update(other)
    return {index: frozenset(others) for index, others in excluded.items()}


def _by_condition(claims: Sequence[Claim]) -> Iterator[tuple[list[int], list[int]]]:
    situations = defaultdict(list)
    for index, claim in enumerate(claims):
        situations[claim.situation].append(index)
    buckets = defaultdict(list)
    for situation, indexes in situations.items():
        for key in exclusion_keys(situation):
            buckets[key].append((situation, indexes))
    for bucket in buckets.values():
        for (one, some), (other, others) in combinations(bucket, 2):
            if surely_exclude(one, other):
                yield some, others


def _by_variant(project: Project, claims: Sequence[Claim]) -> Iterator[tuple[list[int], list[int]]]:
    """Variants are for different products."""
    owners = defaultdict(list)
    for index, claim in enumerate(claims):
        owners[claim.share.requirement].append(index)
    for id, indexes in owners.items():
        for target in project.requirements[id].links.get(RelationType.VARIANT, ()):
            if target in owners and target != id:
                yield indexes, owners[target]


def _by_case(claims: Sequence[Claim]) -> Iterator[tuple[list[int], list[int]]]:
    """A part takes one share at a time, even if two of the cases that its requirement lists hold at once."""
    parts = defaultdict(list)
    for index, claim in enumerate(claims):
        if claim.part is not None and claim.situation.conditions:
            parts[claim.part].append(index)
    for cases in parts.values():
        yield from (([one], [other]) for one, other in combinations(cases, 2))


def sure_cases(claims: Sequence[Claim], exclusions: Exclusions) -> Iterator[list[int]]:
    """For each situation that a share names, the shares that apply whenever it holds."""
    situations: dict[int, Situation] = {
        # Nothing keeps one event from coming with another.
        index: claim.situation if claim.is_modal or index in exclusions else ALWAYS
        for index, claim in enumerate(claims)
        if not claim.may_be_elsewhen
    }
    for case in dict.fromkeys(situations.values()):
        yield [index for index, situation in situations.items() if implies(case, situation)]
