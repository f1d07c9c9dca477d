"""What waits for whom."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.approvals import approvals
from reqlint.analysis.gate.approvals.policy import approval_policy, unfilled
from reqlint.analysis.gate.reviews import reviews
from reqlint.model import Project, Status
from reqlint.model.approvals import ApprovalStatus
from reqlint.model.reviews import ReviewState


class Task(NamedTuple):
    id: str
    roles: Sequence[str]  # empty where anyone's review will do
    remark: str = ""


def awaited(project: Project, status: ApprovalStatus) -> list[tuple[str, str]]:
    """Each (role, address) whose approval would leave fewer roles missing."""
    policy = approval_policy(project)
    offers = [(each.decision.role, each.decision.by) for each in status.decisions if each.counts]
    return [
        (role, address)
        for role in (status.roles if status.missing else ())
        for address in sorted(policy.members.get(role, ()))
        if len(unfilled(policy, status.roles, [*offers, (role, address)])) < len(status.missing)
    ]


def waiting_for(project: Project, address: str) -> Iterator[Task]:
    for id, requirement in project.requirements.items():
        status = approvals(project).get(id, ApprovalStatus())
        own = [each for each in status.decisions if each.decision.by == address]
        if objection := next((each for each in own if not each.decision.approves), None):
            remark = "changed since your objection" if objection.is_lapsed else "your objection stands"
            yield Task(id, [objection.decision.role], remark)
        elif roles := [role for role, person in awaited(project, status) if person == address]:
            has_changed = own and all(each.is_lapsed for each in own)
            yield Task(id, roles, "changed since your approval" if has_changed else "")
        elif requirement.status is Status.IN_REVIEW and not (status.roles or _is_stamped(project, id)):
            yield Task(id, [], "in review")


def _is_stamped(project: Project, id: str) -> bool:
    return reviews(project)[id].state is ReviewState.REVIEWED
