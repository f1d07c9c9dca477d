from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/derived-without-rationale", default=Severity.WARNING)
def derived_without_rationale(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A derived requirement does not say why it exists.

    It follows from a design decision and not from a parent, so only its rationale lets a reviewer
    judge it. Without one, it does not count as linked.
    """
    for requirement in project.requirements.values():
        if requirement.derived and requirement.is_traced and not requirement.rationale.strip():
            yield context.finding(
                requirement.locate_field("derived"),
                f"{requirement.id} is derived, but has no rationale",
                requirement=requirement,
                hint="add a `rationale` that names the design decision behind it",
            )
