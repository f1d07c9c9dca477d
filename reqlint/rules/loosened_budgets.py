"""The ways in which a change to `budget` asks less of the shares, for `trace/policy-loosened`."""

from collections.abc import Iterator

from reqlint.analysis.numbers.budgets import budgets_of
from reqlint.analysis.numbers.budgets.reserves import read_reserve
from reqlint.model import Project, Requirement
from reqlint.model.sharing import Summation


def loosened_budget(old: Project, new: Project, before: Requirement, now: Requirement) -> Iterator[str]:
    was, sharing = before.sharing, now.sharing
    if was is None or was == sharing:
        return
    if sharing is None:
        if budgets_of(old, before):
            yield f"{now.id} is no longer a budget, so its shares are not added up"
        return
    if (was.sum, sharing.sum) == (Summation.LINEAR, Summation.RSS):
        yield f"the shares of {now.id} are now added in quadrature, which gives a smaller total"
    # Both are held against the old limits, since `diff` tells of a change to those.
    reserve = read_reserve(new, sharing.reserve) if sharing.reserve else None
    if any(
        ((reserve and reserve.of(budget.amount, budget.unit)) or 0) < budget.reserve
        for budget in budgets_of(old, before)
    ):
        yield f"the reserve of {now.id} is lowered from {was.reserve} to {sharing.reserve or 'nothing'}"
