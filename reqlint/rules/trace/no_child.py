from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/no-child", default=Severity.WARNING, gate_only=True, per_variant=True)
def no_child(project: Project, context: RuleContext) -> Iterator[Finding]:
    """Nothing takes up a requirement of a document that others refine.

    A child that is a draft or retired does not count. A tag in code, a test or a recorded result
    does. If the requirement does not apply or is met elsewhere, waive this rule and say why: it is
    then left out of the `covered` figure.
    """
    from reqlint.analysis.gate.trace import documents_below, loose_ends

    for id, rule in loose_ends(project).items():
        if rule == context.rule.name:
            requirement = project.requirements[id]
            below = " or ".join(documents_below(project)[requirement.document])
            but = " but drafts or retired ones" if project.children_of(requirement) else ""
            yield context.finding(
                requirement.location,
                f"{id} has no child{but}",
                requirement=requirement,
                hint=f"give a requirement in {below} this parent, or waive trace/no-child with the reason",
            )
