"""Where each clause of a reference document stands, for the site, the JSON and the delivered matrices."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.covering import counted_covers
from reqlint.analysis.gate.declared_verdicts import standing_verdicts, worst_verdict
from reqlint.analysis.gate.deviations import Deviation
from reqlint.analysis.gate.trace import has_code_or_results, traces
from reqlint.analysis.gate.waived import Waived
from reqlint.model import Finding, Project, Requirement, per_project
from reqlint.model.compliance import Compliance, Verdict
from reqlint.model.suggestions import ClauseState
from reqlint.model.trace import VerificationState
from reqlint.model.variants import by_id, per_variant
from reqlint.sources.records.decisions import not_applicable_clauses

_WORST_FIRST = (ClauseState.NOT_ADDRESSED, ClauseState.ADDRESSED, ClauseState.NOT_APPLICABLE)


class ClauseStanding(NamedTuple):
    clause: str
    state: ClauseState  # never `suggested`
    answers: tuple[str, ...]  # the IDs that count, its subclauses' answers too
    verdicts: tuple[Compliance, ...]  # a rule's or a person's on the clause itself, those on drafts too
    verdict: Verdict | None  # the worst of those that count
    verification: VerificationState | None  # of the answers, and `failed` if anything below them has
    failures: tuple[tuple[str, str], ...]  # the ID and the reason of each, at any depth
    reason: str  # why it is not applicable
    gap_waivers: tuple[Deviation, ...]  # those that accept that it is not addressed
    violation_waivers: tuple[Deviation, ...]  # empty unless every violation of it is waived


def answers_to(project: Project, clause: Requirement) -> list[Requirement]:
    """Those that take the clause up and count. Its own subclauses do not answer it."""
    covers = (each.requirement for each in counted_covers(project, clause))
    return [each for each in covers if each.document != clause.document]


def _subclauses(project: Project, clause: Requirement) -> list[Requirement]:
    covers = (each.requirement for each in counted_covers(project, clause))
    return [each for each in covers if each.document == clause.document]


@per_variant(by_id(lambda states: min(states.values(), key=_WORST_FIRST.index)))
def clause_states(project: Project) -> Mapping[str, ClauseState]:
    """By ID. A clause without an answer of its own is addressed once all its subclauses that apply are."""
    clauses = [
        each
        for each in project.requirements.values()
        if each.demands_something and project.is_reference(each)
    ]
    states = {each.id: _own_state(project, each) for each in clauses}
    waiting = {
        each.id: below
        for each in clauses
        if states[each.id] is ClauseState.NOT_ADDRESSED and (below := _subclauses(project, each))
    }

    def is_answered(subclauses: Sequence[Requirement]) -> bool:
        return {states[each.id] for each in subclauses} - {ClauseState.NOT_APPLICABLE} == {
            ClauseState.ADDRESSED
        }

    while ready := [id for id, below in waiting.items() if is_answered(below)]:
        for id in ready:
            states[id] = ClauseState.ADDRESSED
            del waiting[id]
    return states


def _own_state(project: Project, clause: Requirement) -> ClauseState:
    if answers_to(project, clause) or has_code_or_results(project, clause):
        return ClauseState.ADDRESSED
    is_excluded = clause.id in not_applicable_clauses(project)
    return ClauseState.NOT_APPLICABLE if is_excluded else ClauseState.NOT_ADDRESSED


def clause_standings(project: Project, findings: Sequence[Finding]) -> dict[str, ClauseStanding]:
    """By ID, in source order. `findings` are those of `check`, with the waived ones."""
    if not clause_states(project):
        return {}
    verdicts: dict[str | None, list[Compliance]] = defaultdict(list)
    for entry in standing_verdicts(project):
        verdicts[entry.reference].append(entry)
    waived = Waived(project, findings)
    return {
        id: _standing(project, project.requirements[id], verdicts, waived) for id in clause_states(project)
    }


def _standing(
    project: Project, clause: Requirement, verdicts: Mapping[str | None, list[Compliance]], waived: Waived
) -> ClauseStanding:
    state, failures = clause_states(project)[clause.id], failures_from(project, clause)
    parts = _below(project, clause, within=clause.document)
    links = {(answer.id, part.id): None for part in parts for answer in answers_to(project, part)}
    answers = tuple(dict.fromkeys(id for id, _ in links))
    # Whatever violates the clause counts against it; only an answer counts for it.
    judged = [
        each
        for part in parts
        for each in verdicts.get(part.id, ())
        if each[:2] in links or each.verdict is Verdict.VIOLATES
    ]
    violations = [waived.violation(each) for each in judged if each.verdict is Verdict.VIOLATES]
    verdict = worst_verdict(judged)
    is_whole = all(clause_states(project)[each.id] is not ClauseState.NOT_ADDRESSED for each in parts)
    if verdict is Verdict.CONFORMS and not (is_whole and len(judged) == len(links)):
        verdict = Verdict.UNDECIDED
    shown_by = [*answers, *(each.id for each in parts if has_code_or_results(project, each))]
    is_verified = is_whole and all(
        traces(project)[id].verification.state is VerificationState.VERIFIED for id in shown_by
    )
    unfailed = VerificationState.VERIFIED if is_verified else VerificationState.NOT_VERIFIED
    return ClauseStanding(
        clause.id,
        state,
        answers,
        tuple(verdicts.get(clause.id, ())),
        verdict,
        VerificationState.FAILED if failures else unfailed if shown_by else None,
        failures,
        not_applicable_clauses(project).get(clause.id, ""),
        waived.gap(clause.id) if state is ClauseState.NOT_ADDRESSED else (),
        tuple({id(each): each for found in violations for each in found}.values()) if all(violations) else (),
    )


def failures_from(project: Project, top: Requirement) -> tuple[tuple[str, str], ...]:
    """The ID and the reason of each that has failed, from this requirement down."""
    reached = _below(project, top) if _failures(project) else ()
    return tuple((each.id, _failures(project)[each.id]) for each in reached if each.id in _failures(project))


@per_project
def _failures(project: Project) -> Mapping[str, str]:
    statuses = ((id, trace.verification) for id, trace in traces(project).items())
    return {id: status.reason for id, status in statuses if status.state is VerificationState.FAILED}


def _below(project: Project, clause: Requirement, within: str = "") -> list[Requirement]:
    """The clause, and all that counts on the chains below it."""
    reached, seen = [clause], {clause.id}
    for requirement in reached:
        for each in (cover.requirement for cover in counted_covers(project, requirement)):
            if each.id not in seen and within in ("", each.document):
                seen.add(each.id)
                reached.append(each)
    return reached
