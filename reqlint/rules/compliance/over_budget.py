from collections.abc import Iterator

from reqlint.analysis.numbers.budgets import budgets_of
from reqlint.model import Finding, Requirement, Severity
from reqlint.rules.overruns import overrun_finding
from reqlint.rules.registry import RuleContext, family_rule


@family_rule("compliance/over-budget", default=Severity.ERROR)
def over_budget(requirement: Requirement, context: RuleContext) -> Iterator[Finding]:
    """The children of a requirement with `budget` are allowed more in all than it is.

    Each child may keep to the limit while together they break it. Shares are added across units, and
    "each of the four wheels" counts four times. They may not take from a reserve.

    Reported:
        Budget: The scooter shall weigh at most 12 kg.
        Child:  The frame shall weigh at most 8 kg.
        Child:  The battery shall weigh at most 4500 g.

    Write instead:
        Budget: The scooter shall weigh at most 12 kg.
        Child:  The frame shall weigh at most 8 kg.
        Child:  The battery shall weigh at most 3500 g.
    """
    for budget in budgets_of(context.project, requirement):
        if budget.sure_overrun:
            hint = f"reduce the shares, or raise the limit in {requirement.id}"
            yield overrun_finding(context, budget, budget.sure_overrun, hint=hint)
