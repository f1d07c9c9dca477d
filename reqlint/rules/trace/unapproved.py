from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/unapproved", default=Severity.ERROR, gate_only=True)
def unapproved(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A role that `gate.approvals` names has not approved the requirement as it now stands.

    Each role needs a person of its own, who runs `reqlint review ID --as ROLE`. A draft needs no
    approval. No waiver can take the place of one.
    """
    from reqlint.analysis.gate.approvals import approvals
    from reqlint.analysis.gate.approvals.words import why_missing

    for id, status in approvals(project).items():
        if status.missing:
            yield context.finding(
                project.requirements[id].location,
                "; ".join(
                    [f"{id} lacks the approval of {' and '.join(status.missing)}", *why_missing(status)]
                ),
                id=id,
                hint=f"someone with that role runs `reqlint review {id} --as {status.missing[0]}`",
                key="",
            )
