"""The parts of `review` that stamp, approve and object, and that list what waits."""

from collections.abc import Collection, Iterator

from reqlint.analysis.changes.differences import describe
from reqlint.analysis.gate.approvals.policy import approval_policy
from reqlint.analysis.gate.approvals.waiting import waiting_for
from reqlint.analysis.gate.waiver_approvals import waivers_waiting_for
from reqlint.model import Project, Requirement
from reqlint.model.approvals import Subject
from reqlint.model.reviews import Review
from reqlint.report.styles import counted
from reqlint.workflows.approve import decide, own_address, require_role
from reqlint.workflows.review import stamp_requirements


def stamp(project: Project, chosen: list[Requirement], by: str | None) -> Iterator[str]:
    stamped = stamp_requirements(project, chosen, by)
    yield from _accepted_changes(stamped)
    unchanged = len(chosen) - len(stamped)
    rest = f"; {unchanged} unchanged since the last review" if unchanged else ""
    yield f"Stamped {counted(len(stamped), 'requirement')}{rest}"
    if any(project.config.gate.approvals.get(each.document) for each in chosen):
        yield "A stamp is no approval; give that with --as ROLE"


def decide_as(
    project: Project, chosen: list[Requirement], role: str, rejects: bool, reason: str
) -> Iterator[str]:
    decided = decide(
        project, [Subject(each.id) for each in chosen], role, approves=not rejects, reason=reason
    )
    yield from _accepted_changes(decided.seen)
    what = f"{'Objected to' if rejects else 'Approved'} {counted(len(decided.subjects), 'requirement')}"
    how = "" if not decided.subjects else ", signed" if decided.is_signed else ", unsigned"
    already = len(chosen) - len(decided.subjects)
    rest = f"; {already} unchanged since your last decision" if already else ""
    yield f"{what} as {role} ({decided.by}{how}){rest}"


def list_waiting(project: Project, among: Collection[str], role: str | None) -> Iterator[str]:
    address = own_address(project) if project.config.roles else ""
    if role:
        require_role(project, role)
    tasks = [
        task
        for task in (*waiting_for(project, address), *waivers_waiting_for(project, address))
        if (not among or task.id in among) and (not role or role in task.roles)
    ]
    for task in tasks:
        notes = ", ".join(filter(None, (f"as {' or '.join(task.roles)}" * bool(task.roles), task.remark)))
        yield f"{task.id} ({notes}): {' '.join(project.requirements[task.id].text.split())}"
    subject = counted(count, "requirement") if (count := len({task.id for task in tasks})) else "Nothing"
    yield f"{subject} {'wait' if count > 1 else 'waits'} for {address or 'a review'}"
    if address and not any(address in holders for holders in approval_policy(project).members.values()):
        yield "That address, git's user.email, has no role; add it under `roles` in reqlint.yml to approve"


def _accepted_changes(before: dict[str, Review]) -> Iterator[str]:
    for id, review in before.items():
        if review.differences:
            yield f"{id}: {describe(review.differences)}"
        for link in review.suspect_links:
            since = f"it {link.event}" if link.is_deleted else describe(link.differences)
            yield f"{id}, link to {link.target}: {since}"
