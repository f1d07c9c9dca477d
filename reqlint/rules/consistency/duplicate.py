from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.consistency import ClashKind
from reqlint.rules.consistency.clashes import clash_findings
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("consistency/duplicate", default=Severity.WARNING, per_variant=True)
def duplicate(project: Project, context: RuleContext) -> Iterator[Finding]:
    """Two requirements have the same text.

    Sooner or later one is changed and the other is not. A child may repeat its parent.

    Reported:
        The lathe shall log each tool change.
        The lathe shall log each tool change.

    Write instead:
        The lathe shall log each tool change.
        The lathe shall log each program change.
    """
    return clash_findings(
        project,
        context,
        ClashKind.DUPLICATE,
        is_certain=True,
        label="the same sentence",
        hint="delete or retire one of them, and link to the other",
    )
