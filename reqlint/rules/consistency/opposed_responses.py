from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.consistency import ClashKind
from reqlint.rules.consistency.clashes import clash_findings
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("consistency/opposed-responses", default=Severity.WARNING, per_variant=True)
def opposed_responses(project: Project, context: RuleContext) -> Iterator[Finding]:
    """Two requirements demand opposed responses of one thing on one occasion.

    Thresholds that overlap count as one occasion. This rests on a list of verbs, so it is a warning.

    Reported:
        While the level is above 2 m, the weir shall open the sluice.
        While the level is below 3 m, the weir shall close the sluice.

    Write instead:
        While the level is above 2 m, the weir shall open the sluice.
        While the level is below 1.5 m, the weir shall close the sluice.
    """
    return clash_findings(
        project,
        context,
        ClashKind.OPPOSED,
        is_certain=False,
        label="the opposite response",
        hint="change one of them, or name the conditions that tell them apart",
    )
