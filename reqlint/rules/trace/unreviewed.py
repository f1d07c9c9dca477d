from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/unreviewed", default=Severity.WARNING, gate_only=True)
def unreviewed(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A requirement has never been reviewed, and the policy sets a minimum for `reviewed`.

    `reqlint review ID` stamps the requirement and its links as they now are.
    """
    from reqlint.analysis.gate.approvals import approvals
    from reqlint.analysis.gate.figures import lacking
    from reqlint.analysis.gate.reviews import reviews

    for id in lacking(project, "reviewed"):
        # Where a role is missing, `trace/unapproved` says so.
        is_unapproved = id in approvals(project) and approvals(project)[id].missing
        if reviews(project)[id].stamp is None and not is_unapproved:
            requirement = project.requirements[id]
            yield context.finding(
                requirement.location,
                f"{id} has not been reviewed",
                requirement=requirement,
                hint=f"read it, then run `reqlint review {id}`",
            )
