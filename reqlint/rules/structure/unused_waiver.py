from collections.abc import Iterator

from reqlint.model import Finding, Project, Requirement, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("structure/unused-waiver", default=Severity.WARNING)
def unused_waiver(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A waiver excuses nothing.

    It would hide the next real finding of that rule, under a reason that was written for another.
    Delete it. Findings of the `structure` group cannot be waived.
    """
    # Only the runner knows what the other rules found, so it calls `report_unused_waiver`.
    yield from ()


def report_unused_waiver(
    requirement: Requirement, name: str, context: RuleContext, *, is_off: bool
) -> Finding:
    if name.startswith("structure"):
        cause = "cannot be waived"
    elif is_off:
        cause = "is switched off"
    else:
        articles = ", ".join(requirement.terms_of(name).articles)
        cause = f"finds nothing on {articles}" if articles else "finds nothing here"
    return context.finding(
        requirement.locate_field(f"waive/{name}"),
        f"{requirement.id} waives {name}, which {cause}",
        requirement=requirement,
        hint="delete the waiver",
    )
