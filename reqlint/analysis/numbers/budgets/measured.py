"""What the parts of a budget were measured to take, beside what they are allowed."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from reqlint.analysis.gate.measurements import measurements_of
from reqlint.analysis.numbers.budgets.sums import (
    costliest,
    excess,
    total_of,
    weights_of,
    written_in,
    written_margin,
    written_total,
)
from reqlint.model import Project
from reqlint.model.budgets import Budget, Share
from reqlint.model.measurements import Judged, MeasuredVerdict
from reqlint.model.variants import unless_all


class MeasuredShare(NamedTuple):
    """Of the article that takes most."""

    amount: Fraction  # like the share's: with the count multiplied in, and of an error its size
    written: str
    article: str
    verdict: MeasuredVerdict  # the worst of any article, against the share's own limit


class MeasuredBudget(NamedTuple):
    shares: Mapping[int, MeasuredShare]  # by the index of the share
    total: Fraction
    total_written: str
    margin_written: str  # without a sign
    is_overrun: bool
    is_mixed: bool  # shares that are not measured count as allocated


def measured_budget(project: Project, budget: Budget) -> MeasuredBudget | None:
    """None if no share is measured."""
    found = ((index, _measured(project, budget, share)) for index, share in enumerate(budget.shares))
    if not (measured := {index: each for index, each in found if each}):
        return None
    shares = [
        share._replace(amount=measured[index].amount) if index in measured else share
        for index, share in enumerate(budget.shares)
    ]
    # The costliest case may be another than on paper.
    counted = costliest(weights_of(shares, budget.sum), budget.exclusions)
    taken = [shares[index] for index in counted]
    total = total_of(taken, budget.sum)
    return MeasuredBudget(
        measured,
        total,
        written_total(budget.notation, total, budget.available, budget.sum),
        written_margin(budget.notation, budget.available - total, budget.sum),
        is_overrun=excess(taken, budget.available, budget.sum) > 0,
        is_mixed=len(measured) < len(shares),
    )


def _measured(project: Project, budget: Budget, share: Share) -> MeasuredShare | None:
    values = [
        each
        for each in measurements_of(project, project.requirements[share.requirement])
        if each.counts and (each.limit.span, each.limit.unit) == (share.span, budget.unit)
    ]
    if not values:
        return None
    worst = max(values, key=lambda each: _taken(each, share))
    amount = _taken(worst, share)
    written = f"{share.count} × " * (share.count > 1) + written_in(budget.notation, amount)
    verdict = min((each.verdict for each in values), key=list(MeasuredVerdict).index)
    return MeasuredShare(amount * share.count, written, worst.article, verdict)


def _taken(judged: Judged, share: Share) -> Fraction:
    seen = judged.observation.seen
    ends = [end for end in (seen.min, seen.max, judged.value) if end is not None]
    return max(ends if share.centre is None else (abs(end - share.centre) for end in ends))


def measured_in_variants(
    project: Project, budget: Budget
) -> list[tuple[MeasuredBudget | None, tuple[str, ...]]]:
    """Once for each set of variants that measured the same, with their names unless that is all."""
    if not project.variants:
        return [(measured_budget(project, budget), ())]
    names = budget.variants or project.config.variants
    found = [measured_budget(project.variants[name], budget) for name in names]
    return [
        (each, unless_all(project, (name for name, other in zip(names, found, strict=True) if other == each)))
        for at, each in enumerate(found)
        if each not in found[:at]
    ]
