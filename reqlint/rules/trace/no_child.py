from collections.abc import Iterator

from reqlint.model import Finding, Project, Requirement, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/no-child", default=Severity.WARNING, gate_only=True, per_variant=True)
def no_child(project: Project, context: RuleContext) -> Iterator[Finding]:
    """Nothing takes up a requirement of a document that others refine, or an entry of a register.

    A child that is a draft or retired does not count. A tag in code, a test or a recorded result
    does. If the requirement does not apply or is met elsewhere, waive this rule and say why: it is
    then left out of the `covered` figure.

    A link of a type that `covers` counts as a child does. For a hazard or a risk in a register,
    nothing else counts, and a waiver accepts it unmitigated: it is left out of `verified` too.
    """
    from reqlint.analysis.gate.covering import covers_of
    from reqlint.analysis.gate.trace import documents_below, loose_ends

    for id, rule in loose_ends(project).items():
        if rule == context.rule.name:
            requirement = project.requirements[id]
            but = " but drafts or retired ones" if covers_of(project, requirement) else ""
            if requirement.in_register:
                lack, remedy = f"nothing covers {id}", _how_to_cover(project, requirement)
            else:
                below = " or ".join(documents_below(project)[requirement.document])
                lack, remedy = f"{id} has no child", f"give a requirement in {below} this parent"
            yield context.finding(
                requirement.location,
                lack + but,
                requirement=requirement,
                hint=f"{remedy}, or waive trace/no-child with the reason",
            )


def _how_to_cover(project: Project, entry: Requirement) -> str:
    from reqlint.analysis.gate.covering import usual_covering_types

    if kind := usual_covering_types(project).get(entry.document):
        return f"give a requirement `links: {{{kind}: [{entry.id}]}}`"
    return "declare `links: {mitigates: {covers: true}}` in reqlint.yml and link a requirement to it"
