from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/orphan", default=Severity.WARNING, gate_only=True)
def orphan(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A requirement has no parent, although its document refines another.

    Either nobody asked for it, or the link is missing. One that follows from a design decision is
    marked `derived: true` and gives a `rationale`. One with a covering link, such as the mitigation of
    a hazard, needs no parent. Drafts are spared.
    """
    from reqlint.analysis.gate.covering import covering_links
    from reqlint.analysis.gate.trace import coverage

    for id, facts in coverage(project).items():
        requirement = project.requirements[id]
        # A broken link and a missing rationale have findings of their own.
        if facts.linked is False and not (
            requirement.parents or requirement.derived or covering_links(project, requirement)
        ):
            above = " or ".join(project.document_of(requirement).refines)
            yield context.finding(
                requirement.location,
                f"{id} has no parent",
                requirement=requirement,
                hint=f"name one from {above} in `parents`, or set `derived: true` with a `rationale`",
            )
