"""The approvals that `gate.waiver_approvals` asks of a waiver."""

from collections.abc import Iterator, Mapping

from reqlint.analysis.gate.approvals import approval_of
from reqlint.analysis.gate.approvals.policy import approval_policy
from reqlint.analysis.gate.approvals.waiting import Task, awaited
from reqlint.analysis.gate.waivers import waiver_state
from reqlint.model import Project, Requirement
from reqlint.model.approvals import ApprovalStatus, Subject
from reqlint.model.settings.gate import EVERY_RULE
from reqlint.model.waivers import WaiverState
from reqlint.sources.records.meaning import plain


def waiver_subject(requirement: Requirement, name: str) -> Subject:
    """Its terms are stored and signed, so their form is part of the records' format."""
    terms = {"reason": requirement.waive[name], **requirement.terms_of(name)._asdict()}
    stated = {term: words for term, value in terms.items() if (words := plain(value))}
    return Subject(requirement.id, f"waiver {name}", stated)


def roles_for(demands: Mapping[str, tuple[str, ...]], name: str) -> tuple[str, ...]:
    """The waiver of a group needs all that one of any of its rules would."""
    group = name.partition("/")[0]
    asked = (key for key in demands if key in (EVERY_RULE, name, group) or key.startswith(f"{name}/"))
    return tuple(dict.fromkeys(role for key in asked for role in demands[key]))


def waiver_approval(project: Project, requirement: Requirement, name: str) -> ApprovalStatus:
    roles = roles_for(approval_policy(project.whole).waiver_demands, name)
    return approval_of(project.whole, waiver_subject(requirement, name), roles)


def waivers_waiting_for(project: Project, address: str) -> Iterator[Task]:
    for id, requirement in project.requirements.items():
        for name in requirement.waive if requirement.demands_something else ():
            status = waiver_approval(project, requirement, name)
            own = [each.decision.role for each in status.objections if each.decision.by == address]
            is_due = waiver_state(project, requirement, name) is WaiverState.UNAPPROVED
            asked = [role for role, person in awaited(project, status) if is_due and person == address]
            if roles := own or asked:
                yield Task(id, roles, f"with --waiver {name}" + "; your objection stands" * bool(own))
