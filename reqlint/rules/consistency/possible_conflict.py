from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.consistency import ClashKind
from reqlint.rules.consistency.clashes import clash_findings
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("consistency/possible-conflict", default=Severity.WARNING, per_variant=True)
def possible_conflict(project: Project, context: RuleContext) -> Iterator[Finding]:
    """Two requirements cannot both hold, if they speak of the same thing on the same occasion.

    The numbers or the "not" are at odds, but the wording differs, or one has a condition that may be
    meant as an exception to the other.

    Reported:
        The till shall delete receipts within 30 days.
        The till shall retain receipts for at least 90 days.

    Write instead:
        The till shall delete receipts within 30 days.
        The till shall retain receipts for at least 14 days.
    """
    return clash_findings(
        project,
        context,
        ClashKind.LIMITS,
        ClashKind.CONTRADICTION,
        is_certain=False,
        label="may not hold with the other",
        hint="if both speak of the same thing, change one or write the exception into it",
    )
