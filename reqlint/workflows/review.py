"""Put a reviewer's name to requirements, to a verdict or to a result."""

from collections.abc import Collection

from reqlint.analysis.gate.declared_verdicts import declared_verdicts, needs_waiver, waiver_demand
from reqlint.analysis.gate.reviews import reviews, stamp_of
from reqlint.analysis.gate.waivers import is_waived
from reqlint.analysis.numbers.compliance.ancestors import departures_of
from reqlint.analysis.numbers.precedents.states import stamp_named
from reqlint.analysis.numbers.quotations import review_command
from reqlint.model import Project, ReqlintError, Requirement
from reqlint.model.compliance import Verdict
from reqlint.model.reviews import DeclaredVerdict, Review, ReviewState
from reqlint.sources.records.meaning import meaning_of
from reqlint.workflows.lookup import require_sound, require_whole
from reqlint.workflows.signing import save_records, signature

_BREACH_RULES = frozenset(
    {
        "compliance/exceeds-parent",
        "compliance/narrower-envelope",
        "compliance/possible-violation",
        "compliance/changed-threshold",
    }
)


def stamp_requirements(
    project: Project, requirements: list[Requirement], by: str | None = None
) -> dict[str, Review]:
    """Stamp those that are not reviewed as they stand, and return by ID how each of them stood before."""
    require_whole(project)
    require_sound(project, requirements)
    if due := due_for_stamps(project, requirements):
        signed = signature(project, by)
        save_records(project, [stamp_of(project, project.requirements[id], *signed) for id in due])
    return due


def due_for_stamps(project: Project, requirements: list[Requirement]) -> dict[str, Review]:
    stood = ((each.id, reviews(project)[each.id]) for each in requirements)
    due = {id: review for id, review in stood if review.state is not ReviewState.REVIEWED}
    _require_answers(project, due)
    return due


def _require_answers(project: Project, due: Collection[str]) -> None:
    """A new stamp would erase the only trace that two limits once agreed."""
    for id in sorted(project.with_descendants(due)):
        requirement = project.requirements[id]
        if not (requirement.parents and requirement.demands_something and stamp_named(project, id)):
            continue
        for reference, breach, _ in departures_of(project, requirement):
            # The stamps of those between hold what the child's reviewer saw of a further ancestor.
            between = project.with_ancestors([id]).intersection(due) - {reference.id}
            is_erased = reference.id in project.with_ancestors(between)
            is_accepted = is_waived(project, requirement, _BREACH_RULES)
            is_answered = is_accepted or (id, reference.id) in declared_verdicts(project)
            if breach.history and is_erased and not is_answered:
                command = review_command(id, reference.id, breach.choice)
                raise ReqlintError(
                    f"{id} {breach.says}, but {reference.id} {breach.reference_says}; {breach.history}. "
                    f"Mend that, or answer it with `{command}` and --same or --different, or with a verdict; "
                    "nothing was stamped"
                )


def declare_verdict(
    project: Project,
    requirement: Requirement,
    reference: Requirement,
    verdict: Verdict,
    reason: str,
    by: str | None = None,
) -> None:
    if requirement.id == reference.id:
        raise ReqlintError(f"{requirement.id} cannot be judged against itself; name its parent")
    if verdict not in (Verdict.CONFORMS, Verdict.VIOLATES) or not reason.strip():
        raise ReqlintError("a verdict is conforms or violates, and needs a reason")
    for each in (requirement, reference):
        if each.is_retired:
            raise ReqlintError(f"{each.id} is retired, so a verdict on it would not count")
    require_whole(project)
    require_sound(project, [requirement, reference])
    if verdict is Verdict.CONFORMS and needs_waiver(project, requirement, reference):
        raise ReqlintError(
            f"{requirement.id} violates {reference.id}, and {waiver_demand(project)}; nothing was recorded"
        )
    declared = DeclaredVerdict(
        requirement.id,
        *signature(project, by),
        meaning_of(project, requirement),
        reference.id,
        meaning_of(project, reference),
        verdict,
        reason.strip(),
    )
    save_records(project, [declared])
