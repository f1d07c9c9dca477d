from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from reqlint.model.positions import Span
from reqlint.model.sharing import Summation

# By the index of a share, those that never apply together with it.
Exclusions = Mapping[int, frozenset[int]]


class BudgetState(StrEnum):
    """The worst first."""

    OVERRUN = "overrun"
    MAY_BE_OVERRUN = "may be overrun"  # unless some of its shares exclude each other
    INCOMPLETE = "incomplete"
    WITHIN = "within budget"


class Share(NamedTuple):
    """What one descendant is allowed of a budget."""

    requirement: str
    amount: Fraction  # in the budget's canonical unit, with the count multiplied in
    written: str  # "400 g", or "4 × 400 g" for each of four parts
    span: Span
    count: int = 1  # type: ignore[assignment]  # hides tuple.count
    centre: Fraction | None = None  # of an error: the value that it is the distance from
    why_not_counted: str = ""  # empty if it is in the total


class Unstated(NamedTuple):
    """A descendant that has no share, and none below it."""

    requirement: str
    reason: str


class Notation(NamedTuple):
    """The unit that a budget's author chose."""

    spelling: str
    factor: Fraction = Fraction(1)
    prefix: str = ""  # "±" for a tolerance


class Budget(NamedTuple):
    """One upper limit or tolerance of a requirement with `budget`, and how its children share it."""

    requirement: str
    parameter: str
    unit: str  # canonical
    amount: Fraction  # of a tolerance whose shares are errors, its half-width
    written: str  # "2.4 kg"
    span: Span
    notation: Notation
    sum: Summation
    reserve: Fraction
    reserve_written: str  # in the unit that the budget was written in; empty if it keeps none
    shares: tuple[Share, ...]
    exclusions: Exclusions
    unstated: tuple[Unstated, ...]
    total: Fraction  # of the costliest shares that may apply at one time; a root is rounded
    total_written: str  # in the unit that the budget was written in: "2.1 kg"
    margin_written: str  # likewise, and without a sign: "0.3 kg"
    is_overrun: bool  # by that total
    sure_overrun: tuple[Share, ...]  # shares that surely apply at one time and take too much, if any do
    gap: str  # why the total may not be all; empty if the budget is complete
    has_nominal: bool  # it is a tolerance around a value, which its shares say nothing of
    variants: tuple[str, ...] = ()  # those that it holds for, unless that is all

    @property
    def available(self) -> Fraction:
        return self.amount - self.reserve

    @property
    def margin(self) -> Fraction:
        """Beyond the reserve. Negative for an overrun."""
        return self.available - self.total

    @property
    def adding(self) -> str:
        """What its shares do, for a sentence."""
        return "add up in quadrature" if self.sum is Summation.RSS else "add up"

    @property
    def allowance(self) -> str:
        return f"{self.written} less a reserve of {self.reserve_written}" if self.reserve else self.written

    @property
    def without_share(self) -> tuple[str, ...]:
        return tuple(each.requirement for each in self.unstated)

    @property
    def state(self) -> BudgetState:
        if self.is_overrun:
            return BudgetState.OVERRUN if self.sure_overrun else BudgetState.MAY_BE_OVERRUN
        return BudgetState.INCOMPLETE if self.gap else BudgetState.WITHIN
