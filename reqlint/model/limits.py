from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from reqlint.model.positions import Span


class Role(StrEnum):
    LIMIT = "limit"  # the system must stay inside
    ENVELOPE = "envelope"  # the system must cope with all of it
    CONDITION = "condition"  # when the requirement applies


class Interval(NamedTuple):
    """An exact range of values in a canonical unit. None is an open end."""

    min: Fraction | None = None
    max: Fraction | None = None
    min_exclusive: bool = False
    max_exclusive: bool = False

    def lies_inside(self, other: "Interval") -> bool:
        return self.intersection(other) == self

    def covers(self, other: "Interval") -> bool:
        return other.lies_inside(self)

    def overlaps(self, other: "Interval") -> bool:
        return not self.intersection(other).is_empty

    @property
    def is_empty(self) -> bool:
        if self.min is None or self.max is None:
            return False
        return self.min > self.max or (self.min == self.max and (self.min_exclusive or self.max_exclusive))

    def intersection(self, other: "Interval") -> "Interval":
        both = (self, other)
        low, low_exclusive = max(
            ((each.min, each.min_exclusive) for each in both if each.min is not None), default=(None, False)
        )
        high, high_inclusive = min(
            ((each.max, not each.max_exclusive) for each in both if each.max is not None),
            default=(None, True),
        )
        return Interval(low, high, low_exclusive, not high_inclusive)


class Limit(NamedTuple):
    """A number in a requirement, with its comparator, range or tolerance, and what it bounds."""

    parameter: str  # "time to stop the ram", "mass", "bus voltage"
    role: Role
    interval: Interval
    unit: str  # canonical: equal strings mean comparable values
    span: Span  # "within 100 ms"
    written: str  # the value as its author wrote it: "100 ms"
