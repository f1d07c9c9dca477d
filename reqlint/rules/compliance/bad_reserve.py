from collections.abc import Iterator

from reqlint.analysis.numbers.budgets.allocation import reserve_flaw
from reqlint.model import Finding, Place, Requirement, Severity
from reqlint.rules.registry import RuleContext, family_rule


@family_rule("compliance/bad-reserve", default=Severity.ERROR)
def bad_reserve(requirement: Requirement, context: RuleContext) -> Iterator[Finding]:
    """The reserve of a budget cannot be read, is of another dimension, or is all of the limit or more.

    A reserve is a percentage of the limit, as in `budget: reserve 10 %`, or an amount, as in
    `budget: reserve 0.5 kg`. Until it is mended, nothing is kept back and the budget is not met.
    """
    if requirement.sharing and (flaw := reserve_flaw(context.project, requirement)):
        yield context.finding(
            Place(requirement.id, field="budget"),
            f'the reserve "{requirement.sharing.reserve}" of {requirement.id} {flaw}',
            hint='write a part of the limit as a number, such as "reserve 10 %" or "reserve 0.5 kg"',
        )
