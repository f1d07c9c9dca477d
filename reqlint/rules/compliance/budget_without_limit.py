from collections.abc import Iterator

from reqlint.analysis.numbers.budgets import budgets_of
from reqlint.model import Finding, Place, Requirement, Severity
from reqlint.rules.registry import RuleContext, family_rule


@family_rule("compliance/budget-without-limit", default=Severity.WARNING)
def budget_without_limit(requirement: Requirement, context: RuleContext) -> Iterator[Finding]:
    """A requirement has `budget`, but no upper limit that its children could share.

    Nothing is added up, so an overrun would go unseen. Temperatures, decibels, periods and envelopes
    cannot be shared.

    Reported:
        Budget: The scooter shall be easy to carry.

    Write instead:
        Budget: The scooter shall weigh at most 12 kg.
        Child:  The frame shall weigh at most 8 kg.
    """
    if requirement.budget and not budgets_of(context.project, requirement):
        yield context.finding(
            Place(requirement.id, field="budget"),
            f"{requirement.id} is a budget, but has no upper limit that adds up",
            hint="give it a limit such as a mass, a power or a time, or remove `budget`",
        )
