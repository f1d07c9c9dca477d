from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/undecided", default=Severity.WARNING, gate_only=True, per_variant=True)
def undecided(project: Project, context: RuleContext) -> Iterator[Finding]:
    """Neither a rule nor a reviewer has judged a requirement against its parent.

    This is reported only if the policy sets a minimum for `decided`. A suggestion decides nothing.
    """
    from reqlint.analysis.gate.figures import lacking, undecided_parents

    for id in lacking(project, "decided"):
        requirement = project.requirements[id]
        for parent in undecided_parents(project)[id]:
            yield context.finding(
                requirement.locate_field(f"parents/{parent}"),
                f"whether {id} conforms to {parent} is undecided",
                requirement=requirement,
                related=[parent],
                hint=f"judge it: `reqlint review {id} --against {parent} --verdict conforms --reason ...`",
            )
