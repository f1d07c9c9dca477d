"""The part of `review` that approves a waiver, or objects to it."""

from collections.abc import Collection, Iterator, Sequence

from reqlint.analysis.gate.waiver_approvals import waiver_subject
from reqlint.analysis.gate.waivers import waiver_state
from reqlint.model import Project, ReqlintError, Requirement
from reqlint.model.spelling import did_you_mean
from reqlint.model.waivers import WaiverState
from reqlint.report.styles import counted
from reqlint.workflows.approve import decide


def decide_on_waivers(
    project: Project,
    chosen: Sequence[Requirement],
    named: Collection[str],
    name: str,
    role: str,
    *,
    rejects: bool,
    reason: str,
) -> Iterator[str]:
    """Those that were `named` by their IDs must have the waiver."""
    for each in chosen:
        if each.id in named and name not in each.waive:
            hint = did_you_mean(name, each.waive) or f"it waives {', '.join(each.waive) or 'nothing'}"
            raise ReqlintError(f'{each.id} has no waiver "{name}"; {hint}')
    if not (waiving := [each for each in chosen if name in each.waive]):
        raise ReqlintError(f'none of these requirements has a waiver "{name}"')
    for each in () if rejects else waiving:
        state = waiver_state(project, each, name, needs_approval=False)
        if state is not WaiverState.IN_FORCE:
            raise ReqlintError(f"the waiver {name} of {each.id} is {state}; correct it before it is approved")
    subjects = [waiver_subject(each, name) for each in waiving]
    decided = decide(project, subjects, role, approves=not rejects, reason=reason)
    for id, _, terms in decided.subjects:
        yield f"{id} waives {name}: {'; '.join(f'{term}: {words}' for term, words in terms.items())}"
    what = f"{'Objected to' if rejects else 'Approved'} {counted(len(decided.subjects), 'waiver')}"
    how = "" if not decided.subjects else ", signed" if decided.is_signed else ", unsigned"
    already = len(subjects) - len(decided.subjects)
    rest = f"; {already} unchanged since your last decision" if already else ""
    yield f"{what} as {role} ({decided.by}{how}){rest}"
