from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.consistency import ClashKind
from reqlint.rules.consistency.clashes import clash_findings
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("consistency/exclusive-values", default=Severity.WARNING, per_variant=True)
def exclusive_values(project: Project, context: RuleContext) -> Iterator[Finding]:
    """Two requirements give one property values that exclude each other.

    Examples are two colours, two byte orders, or anything beside a value that is marked "only". This
    rests on word lists, so it is a warning.

    Reported:
        The guard rail shall be orange.
        The guard rail shall be white.

    Write instead:
        The guard rail shall be orange.
        The kick plate shall be white.
    """
    return clash_findings(
        project,
        context,
        ClashKind.VALUES,
        is_certain=False,
        label="excludes the other value",
        hint="change one of them, or name the conditions that tell them apart",
    )
