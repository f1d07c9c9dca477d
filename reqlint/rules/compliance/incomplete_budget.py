from collections.abc import Iterator

from reqlint.analysis.numbers.budgets import budgets_of
from reqlint.model import Finding, Mark, Place, Requirement, Severity
from reqlint.rules.registry import RuleContext, family_rule

_MOST_SHOWN = 8  # descendants


@family_rule("compliance/incomplete-budget", default=Severity.NOTE)
def incomplete_budget(requirement: Requirement, context: RuleContext) -> Iterator[Finding]:
    """A budget has no children, or a branch below it states no share.

    The true total may be higher, so the budget is not met, and none of its shares conforms.

    Reported:
        Budget: The scooter shall weigh at most 12 kg.
        Child:  The frame shall weigh at most 8 kg.
        Child:  The battery shall be removable.

    Write instead:
        Budget: The scooter shall weigh at most 12 kg.
        Child:  The frame shall weigh at most 8 kg.
        Child:  The battery shall weigh at most 3 kg.
    """
    for budget in budgets_of(context.project, requirement):
        if budget.unstated or not budget.shares:
            shown = budget.unstated[:_MOST_SHOWN]
            yield context.finding(
                budget.span,
                f"the budget of {budget.written} in {requirement.id} is incomplete: {budget.gap}",
                related=budget.without_share,
                marks=[Mark.at(Place(id), reason) for id, reason in shown],
                hint="give each part a child that states its share, and link other requirements elsewhere",
            )
