from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.consistency import ClashKind
from reqlint.rules.consistency.clashes import clash_findings
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("consistency/conflicting-limits", default=Severity.ERROR, per_variant=True)
def conflicting_limits(project: Project, context: RuleContext) -> Iterator[Finding]:
    """Two requirements bound one parameter, and no value meets both.

    They have the same subject, parameter and conditions. Envelopes never conflict with each other.

    Reported:
        The trolley shall weigh at most 12 kg.
        The mass of the trolley shall be at least 15 kg.

    Write instead:
        The trolley shall weigh at most 12 kg.
        The mass of the trolley shall be at least 10 kg.
    """
    return clash_findings(
        project,
        context,
        ClashKind.LIMITS,
        is_certain=True,
        label="no value meets both",
        hint="change one of them, or name the conditions that tell them apart",
    )
