"""The ancestors that a requirement is checked against, and where it departs from them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from reqlint.analysis.numbers.compliance.breaches import find_breaches
from reqlint.model import Project, Requirement, per_project
from reqlint.model.compliance import Breach
from reqlint.model.variants import Reach, distinct_variants, twin

# A chain of thousands would be quadratic, so of a long one this many count at each end and in between.
_KEPT = 6

Lineage = list[tuple[int, Requirement]]  # each ancestor with its distance


class Departed(NamedTuple):
    reference: Requirement
    breach: Breach
    is_parent: bool


@per_project
def _lineages(project: Project) -> dict[str, Lineage]:
    return {}


@per_project
def _known_breaches(project: Project) -> dict[str, Mapping[str, Sequence[Breach]]]:
    return {}


def ancestors_of(project: Project, requirement: Requirement) -> list[Requirement]:
    """Nearest first: every parent, and of the ancestors beyond them, one for each text."""
    lineages = _lineages(project)
    entered = {requirement.id}
    path = [requirement]
    while path:
        parents = project.parents_of(path[-1])
        waiting = next((each for each in parents if each.id not in lineages and each.id not in entered), None)
        if waiting:
            entered.add(waiting.id)
            path.append(waiting)
        else:
            current = path.pop()
            lineages[current.id] = _lineage(project, current, parents)
    return [ancestor for _, ancestor in lineages[requirement.id]]


def _lineage(project: Project, requirement: Requirement, parents: Sequence[Requirement]) -> Lineage:
    lineages = _lineages(project)
    direct = [(1, parent) for parent in parents if parent.demands_something and parent.id != requirement.id]
    inherited = [(depth + 1, each) for parent in parents for depth, each in lineages.get(parent.id, ())]
    if not inherited:
        return direct
    inherited.sort(key=lambda entry: entry[0])
    seen = {parent.id if parent.fields or parent.limits else parent.text for _, parent in direct}
    further = []
    for depth, ancestor in inherited:
        identity = ancestor.id if ancestor.fields or ancestor.limits else ancestor.text
        if identity not in seen and ancestor.id != requirement.id:
            seen.add(identity)
            further.append((depth, ancestor))
    if len(further) > 3 * _KEPT:
        with_limits = [entry for entry in further[_KEPT:-_KEPT] if project.statement(entry[1]).limits]
        further = further[:_KEPT] + with_limits[:_KEPT] + further[-_KEPT:]
    return direct + further


def breaches_of(project: Project, requirement: Requirement) -> Mapping[str, Sequence[Breach]]:
    """By the ID of each ancestor that the requirement departs from, nearest first."""
    if project.config.variants:
        project = twin(project, requirement.id, Reach.ANCESTORS)
        requirement = project.requirements.get(requirement.id, requirement)
    known = _known_breaches(project)
    if requirement.id not in known:
        parents = set(requirement.parents)
        known[requirement.id] = {
            ancestor.id: found
            for ancestor in ancestors_of(project, requirement)
            if (found := find_breaches(project, requirement, ancestor, is_direct=ancestor.id in parents))
        }
    return known[requirement.id]


def _in_any_variant(project: Project, requirement: Requirement) -> Iterator[tuple[str, Sequence[Breach]]]:
    for variant, _ in distinct_variants(project, requirement, Reach.ANCESTORS):
        yield from breaches_of(variant, requirement).items()


def departures_of(project: Project, requirement: Requirement) -> Sequence[Departed]:
    """One for each limit or demand: against the nearest ancestor, but a graver one before a milder one."""
    nearest: dict[object, Departed] = {}
    for name, breaches in _in_any_variant(project, requirement):
        for breach in breaches:
            place = breach.requirement_span or breach.says
            if place not in nearest or breach.ruling > nearest[place].breach.ruling:
                nearest[place] = Departed(project.requirements[name], breach, name in requirement.parents)
    return list(nearest.values())
