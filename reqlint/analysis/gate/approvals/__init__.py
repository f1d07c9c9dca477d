"""Whether the roles that must approve something have approved it as it now stands."""

from collections.abc import Iterable, Mapping

from reqlint.analysis.gate.approvals.policy import approval_policy, unfilled
from reqlint.analysis.gate.approvals.standing import standing_decisions
from reqlint.analysis.gate.reviews import is_as_stamped
from reqlint.model import Project, per_project
from reqlint.model.approvals import ApprovalStatus, Decision, Subject
from reqlint.model.reviews import Review, ReviewState


def approval_of(project: Project, subject: Subject, roles: Iterable[str]) -> ApprovalStatus:
    """A part's approvals lapse with its terms, and with the requirement's meaning."""
    standing = standing_decisions(project).decisions.get((subject.id, subject.part), ())
    decisions = tuple(
        each._replace(is_lapsed=not _is_of(project, subject, each.decision)) for each in standing
    )
    offers = [(each.decision.role, each.decision.by) for each in decisions if each.counts]
    asked = tuple(dict.fromkeys(roles))
    return ApprovalStatus(asked, unfilled(approval_policy(project), asked, offers), decisions)


@per_project
def approvals(project: Project) -> Mapping[str, ApprovalStatus]:
    """By ID, for the requirements that need an approval or have a decision."""
    if project.variant:
        return {id: each for id, each in approvals(project.whole).items() if id in project.requirements}
    demands, decided = approval_policy(project).demands, standing_decisions(project).decisions
    return {
        id: approval_of(project, Subject(id), demands.get(id, ()))
        for id, requirement in (project.requirements.items() if demands or decided else ())
        if id in demands or (decided.get((id, "")) and not requirement.is_retired)
    }


def with_approvals(project: Project, id: str, review: Review) -> Review:
    """A stamp alone does not make a requirement reviewed where roles have a say."""
    status = approvals(project).get(id)
    if status and status.objections:
        return review._replace(state=ReviewState.OBJECTED)
    if status and status.missing and review.state is ReviewState.REVIEWED:
        return review._replace(state=ReviewState.WAITING)
    return review


def _is_of(project: Project, subject: Subject, decision: Decision) -> bool:
    requirement = project.whole.requirements[subject.id]
    return decision.terms == subject.terms and is_as_stamped(project.whole, requirement, decision.stamp)
