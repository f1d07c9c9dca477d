"""The paired limits of a requirement and of one that it answers to."""

from collections.abc import Sequence

from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.pairing import Pairing, Precedent, Precedents, pair_limits
from reqlint.analysis.numbers.precedents.declared import declared_precedents, pairings_by_child
from reqlint.analysis.numbers.precedents.history import historic_precedents
from reqlint.analysis.numbers.precedents.states import accepted_states, base_of, stamp_paths
from reqlint.model import Project, Requirement, per_project
from reqlint.model.variants import twin_for_link


@per_project
def _known_pairings(project: Project) -> dict[tuple[str, str], Sequence[Pairing]]:
    return {}


def pairings_of(project: Project, requirement: Requirement, reference: Requirement) -> Sequence[Pairing]:
    """The verdicts, the figure `guarded` and the site all ask for them."""
    project = twin_for_link(project, requirement.id, reference.id)
    known, link = _known_pairings(project), (requirement.id, reference.id)
    if link not in known:
        precedents = precedents_of(project, requirement, reference) if has_precedents(project) else None
        known[link] = pair_limits(
            demands_of(project, requirement), demands_of(project, reference), precedents
        )
    return known[link]


@per_project
def has_precedents(project: Project) -> bool:
    return bool(base_of(project) or stamp_paths(project) or pairings_by_child(project))


def precedents_of(project: Project, requirement: Requirement, reference: Requirement) -> Precedents:
    """A person's word outranks history."""
    return {
        **history_of(project, requirement, reference),
        **declared_precedents(project, requirement, reference),
    }


def history_of(project: Project, requirement: Requirement, reference: Requirement) -> Precedents:
    found: dict[tuple[int, int], Precedent] = {}
    for state in accepted_states(project, requirement, reference):
        for indexes, precedent in historic_precedents(project, requirement, reference, state).items():
            if indexes not in found or precedent.likeness > found[indexes].likeness:
                found[indexes] = precedent
    return found
