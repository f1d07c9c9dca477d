"""Where a limit and those below it lie on one axis, in percent of its length."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from reqlint.analysis.numbers.comparison import values_of
from reqlint.analysis.numbers.margins import has_true_zero
from reqlint.model import Interval, Limit

# A value further from the limit than this many times its size would squeeze all others into a dot.
_REACH = 3
_PADDING = Fraction(1, 8)  # of the values' spread, on each side

# Where a bar starts and ends. None is an open end, and -1 and 101 are values beyond the axis.
Bar = tuple[float | None, float | None]


class Scale(NamedTuple):
    """The form in which the limits are drawn: a period as a rate, if one of them is a rate."""

    top: Limit
    model: Limit  # the limit that the top one is made comparable with

    @classmethod
    def of(cls, top: Limit, others: Sequence[Limit]) -> "Scale":
        return cls(
            top, next((each for each in others if each.unit != top.unit), others[0] if others else top)
        )

    @property
    def values(self) -> Interval:
        return values_of(self.top, self.model)

    @property
    def remark(self) -> str:
        if self.top.unit == self.model.unit:
            return ""
        return "drawn as a rate" if self.top.unit == "s" else "" if has_true_zero(self.top) else "drawn in W"

    def values_of(self, limit: Limit) -> Interval | None:
        """None for one that does not fit, as a level does not where the sizes of errors are drawn."""
        if limit.unit == self.top.unit != self.model.unit:
            return values_of(limit, self.model)
        return values_of(limit, self.top) if values_of(self.top, limit) == self.values else None


class Axis(NamedTuple):
    start: Fraction
    end: Fraction

    @classmethod
    def around(cls, top: Interval, others: Sequence[Interval], *, may_start_at_zero: bool) -> "Axis":
        own = _ends(top) or [Fraction()]
        low, high = min(own), max(own)
        theirs = [end for each in others for end in _ends(each)]
        if size := high - low or abs(high):
            theirs = [end for end in theirs if low - _REACH * size <= end <= high + _REACH * size]
        is_from_zero = may_start_at_zero and low == high > 0 and all(end >= 0 for end in theirs)
        start, end = Fraction() if is_from_zero else min([low, *theirs]), max([high, *theirs])
        padding = (end - start) * _PADDING or Fraction(1)
        # The side on which the limit is open gets more room, so that it reads as the allowed one.
        below, above = (padding * (4 if side is None else 1) for side in (top.min, top.max))
        return cls(start if is_from_zero else start - below, end + above)

    def bar(self, interval: Interval) -> Bar:
        low, high = (None if end is None else self.place(end) for end in (interval.min, interval.max))
        return low, high

    def place(self, value: Fraction) -> float:
        share = (value - self.start) / (self.end - self.start)
        return -1 if share < 0 else 101 if share > 1 else round(float(100 * share), 1)


def _ends(interval: Interval) -> list[Fraction]:
    return [end for end in (interval.min, interval.max) if end is not None]
