from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/objection", default=Severity.ERROR, gate_only=True)
def objection(project: Project, context: RuleContext) -> Iterator[Finding]:
    """Someone who has a role has objected to a requirement.

    The objection stands until the same person approves. Neither a change of the text, another
    person's approval nor a waiver lifts it.
    """
    from reqlint.analysis.gate.approvals import approvals

    for id, status in approvals(project).items():
        for standing in status.objections:
            decision = standing.decision
            earlier = "an earlier state of " * standing.is_lapsed
            yield context.finding(
                project.requirements[id].location,
                f"{decision.by} objects to {earlier}{id}, as {decision.role}: {decision.reason}",
                id=id,
                hint=f"once that is settled, {decision.by} runs `reqlint review {id} --as {decision.role}`",
                key=decision.by,
            )
