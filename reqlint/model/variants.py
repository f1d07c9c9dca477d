"""How an analysis treats the variants of a project, so that what they share is done once."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import Enum
from functools import cache, wraps
from typing import TypeVar

from reqlint.model.project import Project, per_project
from reqlint.model.requirement import Requirement

T = TypeVar("T")

# For each variant, the index of the first one that cannot be told from it.
Partition = tuple[int, ...]


class Reach(Enum):
    """What a result about one requirement depends on."""

    OWN = "its own values"
    ANCESTORS = "those, and its ancestors"
    DESCENDANTS = "those, and its descendants"
    FAMILY = "its ancestors and its descendants"
    SHARES = "its ancestors, and all that shares a parent's budget"


def per_whole(analysis: Callable[[Project], T]) -> Callable[[Project], T]:
    """Like `per_project`, for what is the same in every variant."""

    @wraps(analysis)
    def of_whole(project: Project) -> T:
        return project.whole.result_of(of_whole, analysis)

    return of_whole


def per_variant(
    merge: Callable[[Project, Mapping[str, T]], T],
) -> Callable[[Callable[[Project], T]], Callable[[Project], T]]:
    """Like `per_project`. For a project with variants, `merge` joins the results of each."""

    def decorate(analysis: Callable[[Project], T]) -> Callable[[Project], T]:
        @per_project
        @wraps(analysis)
        def judged(project: Project) -> T:
            if not project.variants:
                return analysis(project)
            return merge(project, {name: judged(each) for name, each in project.variants.items()})

        return judged

    return decorate


def by_id(
    worst: Callable[[Mapping[str, T]], T],
) -> Callable[[Project, Mapping[str, Mapping[str, T]]], Mapping[str, T]]:
    """A merge for results by ID. `worst` gets one requirement's by variant, where they differ."""

    def merge(project: Project, results: Mapping[str, Mapping[str, T]]) -> Mapping[str, T]:
        merged = {}
        for id in project.requirements:
            if own := {name: found[id] for name, found in results.items() if id in found}:
                first = next(iter(own.values()))
                merged[id] = (
                    first if all(each is first or each == first for each in own.values()) else worst(own)
                )
        return merged

    return merge


def twin(project: Project, id: str, reach: Reach) -> Project:
    """The first variant that gives the requirement the same result. For the whole, the first that has it."""
    if not project.config.variants:
        return project
    return _twin(project, id, _partitions(project)[reach].get(id))


def differs(project: Project, id: str, reach: Reach) -> bool:
    return id in _partitions(project)[reach]


def twin_for_link(project: Project, id: str, other: str) -> Project:
    if not project.config.variants:
        return project
    if not project.variant:
        sharing = (each for each in project.variants.values() if {id, other} <= each.requirements.keys())
        return twin_for_link(first, id, other) if (first := next(sharing, None)) else project
    own = _partitions(project)[Reach.OWN]
    return _twin(project, id, _meet(own.get(id), own.get(other)))


def _twin(project: Project, id: str, partition: Partition | None) -> Project:
    names, whole = project.config.variants, project.whole
    if id not in project.requirements:
        return project
    if not project.variant:
        return next((each for each in whole.variants.values() if id in each.requirements), project)
    return whole.variants[names[partition[names.index(project.variant)] if partition else 0]]


def distinct_variants(
    project: Project, requirement: Requirement, reach: Reach
) -> Iterator[tuple[Project, tuple[str, ...]]]:
    """Each variant in which the result may be another, with the names of all that it stands for."""
    if not project.variants:
        yield project, ()
        return
    names, partition = project.config.variants, _partitions(project)[reach].get(requirement.id)
    for alike in _classes(names, partition):
        if requirement.id in (variant := project.variants[alike[0]]).requirements:
            yield variant, alike


def is_evidence_for(project: Project, variant: str, *, is_failure: bool = False) -> bool:
    """Evidence that names no variant is for all, and so is a failure whose variant is unknown.

    A project without variants does not read the name.
    """
    return (
        not variant
        or project.variant in ("", variant)
        or (is_failure and variant not in project.config.variants)
    )


def unless_all(project: Project, names: Iterable[str]) -> tuple[str, ...]:
    """In the order of the settings. What holds for every variant names none."""
    chosen = set(names)
    return (
        ()
        if chosen.issuperset(project.config.variants)
        else tuple(filter(chosen.__contains__, project.config.variants))
    )


def for_variants(names: Iterable[str]) -> str:
    """Such as " (for mains, portable)", to follow a message."""
    return f" (for {listed})" if (listed := ", ".join(names)) else ""


@cache
def _classes(names: tuple[str, ...], partition: Partition | None) -> list[tuple[str, ...]]:
    if partition is None:
        return [names]
    return [
        tuple(name for name, at in zip(names, partition, strict=True) if at == first)
        for first in dict.fromkeys(partition)
    ]


@per_whole
def _partitions(whole: Project) -> Mapping[Reach, Mapping[str, Partition]]:
    """By ID, for the requirements whose result may differ."""
    names, own = whole.config.variants, {}
    values = _numbered(tuple(each.get(name) for each in whole.vocabulary.varying.values()) for name in names)
    for id, requirement in whole.requirements.items():
        applying, varies = whole.variants_of(requirement), whole.has_varying_values(requirement)
        if varies or len(applying) < len(names):
            own[id] = _numbered(
                (name in applying, varies and value) for name, value in zip(names, values, strict=True)
            )
    known = whole.requirements
    above = _spread(own, lambda id: whole.children_of(known[id]))
    below = _spread(own, lambda id: whole.parents_of(known[id]))
    shares = dict(above)
    for id, partition in below.items():
        for child in whole.children_of(known[id]) if known[id].budget else ():
            shares[child.id] = _meet(shares.get(child.id), partition) or partition
    family = {**above, **{id: _meet(each, above.get(id)) or each for id, each in below.items()}}
    return {
        Reach.OWN: own,
        Reach.ANCESTORS: above,
        Reach.DESCENDANTS: below,
        Reach.FAMILY: family,
        Reach.SHARES: shares,
    }


def _spread(
    own: Mapping[str, Partition], reached: Callable[[str], Iterable[Requirement]]
) -> dict[str, Partition]:
    """Each requirement tells apart what any that reaches it does. Partitions only grow finer."""
    found, pending = dict(own), list(own)
    while pending:
        id = pending.pop()
        for other in reached(id):
            if (finer := _meet(found.get(other.id), found[id])) and finer != found.get(other.id):
                found[other.id] = finer
                pending.append(other.id)
    return found


@cache
def _meet(one: Partition | None, other: Partition | None) -> Partition | None:
    return _numbered(zip(one, other, strict=True)) if one and other else one or other


def _numbered(labels: Iterable[object]) -> Partition:
    firsts: dict[object, int] = {}
    return tuple(firsts.setdefault(label, index) for index, label in enumerate(labels))
