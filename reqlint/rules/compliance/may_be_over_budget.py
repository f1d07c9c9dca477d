from collections.abc import Iterator

from reqlint.analysis.numbers.budgets import budgets_of
from reqlint.model import Finding, Requirement, Severity
from reqlint.model.budgets import BudgetState
from reqlint.rules.overruns import overrun_finding
from reqlint.rules.registry import RuleContext, family_rule


@family_rule("compliance/may-be-over-budget", default=Severity.WARNING)
def may_be_over_budget(requirement: Requirement, context: RuleContext) -> Iterator[Finding]:
    """The shares of a budget are too much together, and their conditions do not rule that out.

    Two options may both be fitted, and two machines may both run. Shares are kept apart only if their
    conditions put one thing in two states, or if they are linked as `variant`.

    Reported:
        Budget: The press shall consume at most 60 kW.
        Child:  While the pump runs, the pump shall consume at most 58 kW.
        Child:  While the cooler runs, the cooler shall consume at most 4.5 kW.

    Write instead:
        Budget: The press shall consume at most 60 kW.
        Child:  While the pump runs, the pump shall consume at most 58 kW.
        Child:  While the pump does not run, the cooler shall consume at most 4.5 kW.
    """
    for budget in budgets_of(context.project, requirement):
        if budget.state is BudgetState.MAY_BE_OVERRUN:
            yield overrun_finding(
                context,
                budget,
                [share for share in budget.shares if not share.why_not_counted],
                proviso=" if they apply at one time",
                hint='reduce the shares, or say that they exclude each other: "while A", "while not A"',
            )
