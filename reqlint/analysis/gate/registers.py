"""Whether each hazard or risk is verified, which it is through the requirements that cover it."""

from collections.abc import Mapping, Sequence

from reqlint.analysis.gate.covering import Cover, counted_covers, covers_of, registers_of_tests
from reqlint.analysis.gate.verification import verifications
from reqlint.model import Project, RelationType, Requirement
from reqlint.model.trace import VerificationState, VerificationStatus
from reqlint.model.variants import by_id, for_variants, per_variant

_NAMED = 5
_WORST_FIRST = (VerificationState.FAILED, VerificationState.NOT_VERIFIED, VerificationState.VERIFIED)


def is_verified_by_covers(project: Project, requirement: Requirement) -> bool:
    """A test case is verified by its own result instead, as a requirement is."""
    return requirement.in_register and requirement.document not in registers_of_tests(project)


def has_own_evidence(status: VerificationStatus) -> bool:
    return bool(status.results or status.missing or status.untied or status.records)


def _lack_of_cover(project: Project, entry: Requirement) -> str:
    uncounted = [each.requirement.id for each in covers_of(project, entry)]
    return f"only drafts or retired ones cover it: {_listed(uncounted)}" if uncounted else "nothing covers it"


def _worst(by_variant: Mapping[str, VerificationStatus]) -> VerificationStatus:
    worst = min(by_variant.values(), key=lambda each: _WORST_FIRST.index(each.state))
    names = [name for name, each in by_variant.items() if each.reason == worst.reason]
    return worst._replace(reason=worst.reason + for_variants(names))


@per_variant(by_id(_worst))
def entry_verifications(project: Project) -> Mapping[str, VerificationStatus]:
    """By ID, for the entries that are verified by what covers them."""
    own = verifications(project)
    covers = {
        id: counted_covers(project, each)
        for id, each in project.requirements.items()
        if is_verified_by_covers(project, each)
    }
    statuses: dict[str, VerificationStatus] = {}
    # One entry may cover another, so each waits for those below it.
    waiting = dict(covers)
    while ready := [
        id for id, below in waiting.items() if not any(each.requirement.id in waiting for each in below)
    ]:
        for id in ready:
            states = {
                each: (statuses.get(each) or own[each]).state
                for each in (cover.requirement.id for cover in covers[id])
            }
            statuses[id] = _concluded(project, project.requirements[id], waiting.pop(id), states)
    for id in waiting:
        reason = "the links that cover it run in a circle"
        in_circle = own[id]._replace(state=VerificationState.NOT_VERIFIED, reason=reason)
        statuses[id] = own[id] if own[id].state is VerificationState.FAILED else in_circle
    return statuses


def _concluded(
    project: Project, entry: Requirement, covers: Sequence[Cover], states: Mapping[str, VerificationState]
) -> VerificationStatus:
    """Evidence of its own can count against an entry, and never takes the place of a mitigation."""
    own = verifications(project)[entry.id]
    if own.state is VerificationState.FAILED:
        return own
    if not covers:
        return own._replace(state=VerificationState.NOT_VERIFIED, reason=_lack_of_cover(project, entry))
    for state in (VerificationState.FAILED, VerificationState.NOT_VERIFIED):
        if found := [each for each in covers if states[each.requirement.id] is state]:
            return own._replace(state=state, reason=_said_of(found, state))
    if own.state is VerificationState.NOT_VERIFIED and has_own_evidence(own):
        return own
    return own._replace(state=VerificationState.VERIFIED, reason=_said_of(covers, VerificationState.VERIFIED))


def _said_of(covers: Sequence[Cover], state: VerificationState) -> str:
    first, *others = covers
    is_plain = others or first.link is RelationType.PARENT
    link = f"cover{'' if others else 's'}" if is_plain else first.link
    verb = "" if state is VerificationState.FAILED else "are " if others else "is "
    return f"{_listed([each.requirement.id for each in covers])}, which {link} it, {verb}{state}"


def _listed(ids: Sequence[str]) -> str:
    *first, last = [*ids[:_NAMED], f"{len(ids) - _NAMED} more"] if len(ids) > _NAMED + 1 else ids
    return f"{', '.join(first)} and {last}" if first else last
