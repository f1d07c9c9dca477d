from fractions import Fraction
from typing import NamedTuple

from reqlint.model.positions import Span


class Share(NamedTuple):
    """What one descendant is allowed of a budget."""

    requirement: str
    amount: Fraction  # in the budget's canonical unit, with the count multiplied in
    written: str  # "400 g", or "4 × 400 g" for each of four parts
    span: Span
    count: int = 1  # type: ignore[assignment]  # hides tuple.count


class Budget(NamedTuple):
    """One upper limit of a requirement with `budget`, and how its children share it."""

    requirement: str
    parameter: str
    unit: str  # canonical
    amount: Fraction
    written: str  # "2.4 kg"
    span: Span
    shares: tuple[Share, ...]
    total: Fraction  # of the shares; of those that can apply at one time, if their conditions differ
    total_written: str  # in the unit that the budget was written in: "2.1 kg"
    margin_written: str  # likewise, and without a sign: "0.3 kg"
    is_overrun: bool
    without_share: tuple[str, ...] = ()  # children that state no share, so the margin may be less

    @property
    def margin(self) -> Fraction:
        """Negative for an overrun."""
        return self.amount - self.total
