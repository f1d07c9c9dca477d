from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity, Status
from reqlint.rules.registry import RuleContext, project_rule

_UNSETTLED = {Status.DRAFT: "a draft", Status.IN_REVIEW: "in review"}


@project_rule("trace/draft-parent", default=Severity.WARNING, gate_only=True)
def draft_parent(project: Project, context: RuleContext) -> Iterator[Finding]:
    """An approved requirement rests on a parent that is still a draft, or in review.

    The parent may yet change or be dropped. Approve it, or make the child a draft too. The same
    holds for the target of a covering link, such as a hazard.
    """
    from reqlint.analysis.gate.covering import covering_links

    for requirement in project.requirements.values():
        if requirement.status is not Status.APPROVED:
            continue
        for parent in project.parents_of(requirement):
            if parent.status and (state := _UNSETTLED.get(parent.status)):
                yield context.finding(
                    requirement.locate_field(f"parents/{parent.id}"),
                    f"{requirement.id} is approved, but its parent {parent.id} is {state}",
                    requirement=requirement,
                    related=[parent.id],
                    hint=f"approve {parent.id} first",
                )
        for id, kind in covering_links(project, requirement).items():
            target = project.requirements.get(id)
            if target and target.status in _UNSETTLED and id not in requirement.parents:
                state = _UNSETTLED[target.status]
                yield context.finding(
                    requirement.locate_field(f"links/{id}"),
                    f"{requirement.id} is approved, but {id}, which it {kind}, is {state}",
                    requirement=requirement,
                    related=[id],
                    hint=f"approve {id} first",
                )
