"""The finding about shares that take more than their budget has."""

from collections.abc import Sequence

from reqlint.analysis.numbers.budgets.sums import total_of, written_margin, written_total
from reqlint.model import Finding, Mark, Place
from reqlint.model.budgets import Budget, Share
from reqlint.rules.registry import RuleContext

_MOST_SHOWN = 8  # shares


def overrun_finding(
    context: RuleContext, budget: Budget, shares: Sequence[Share], *, hint: str, proviso: str = ""
) -> Finding:
    total = total_of(shares, budget.sum)
    written = written_total(budget.notation, total, budget.available, budget.sum)
    beyond = total - budget.available
    allowed = budget.allowance if beyond else f"less than {budget.written}"
    return context.finding(
        budget.span,
        f"the shares of {budget.requirement} {budget.adding} to {written}{proviso}, but it allows {allowed}",
        related=dict.fromkeys(share.requirement for share in shares),
        label=f"overrun by {written_margin(budget.notation, beyond, budget.sum)}" if beyond else "no margin",
        marks=[
            Mark.at(
                Place(share.requirement, share.span),
                f"{share.requirement} takes {share.written}",
            )
            for share in sorted(shares, key=lambda share: -share.amount)[:_MOST_SHOWN]
        ],
        hint=hint,
    )
