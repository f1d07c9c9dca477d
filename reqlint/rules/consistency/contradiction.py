from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.consistency import ClashKind
from reqlint.rules.consistency.clashes import clash_findings
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("consistency/contradiction", default=Severity.ERROR, per_variant=True)
def contradiction(project: Project, context: RuleContext) -> Iterator[Finding]:
    """One requirement forbids what another demands.

    The subject, the verb, its object and the conditions are the same, and one of them says "not".

    Reported:
        While parked, the bus shall heat the cabin.
        While parked, the bus shall not heat the cabin.

    Write instead:
        While parked, the bus shall heat the cabin.
        While charging, the bus shall not heat the cabin.
    """
    return clash_findings(
        project,
        context,
        ClashKind.CONTRADICTION,
        is_certain=True,
        label="cannot hold with the other",
        hint="change one of them, or name the conditions that tell them apart",
    )
