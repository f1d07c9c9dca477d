from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/no-code", default=Severity.WARNING, gate_only=True, per_variant=True)
def no_code(project: Project, context: RuleContext) -> Iterator[Finding]:
    """No code or test names a requirement at the end of a chain.

    This applies once `gate.code` names folders, to the documents in `gate.code_documents` or else to all.
    A requirement that is verified by analysis, inspection or demonstration needs no tag, and
    nor does a hazard or a risk in a register.
    """
    from reqlint.analysis.gate.trace import loose_ends

    for id, rule in loose_ends(project).items():
        if rule == context.rule.name:
            requirement = project.requirements[id]
            yield context.finding(
                requirement.location,
                f"no code or test names {id}",
                requirement=requirement,
                hint=f"write `@req {id}` in a comment where it is implemented or tested",
            )
