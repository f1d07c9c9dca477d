from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from reqlint.model.positions import Span


class Role(StrEnum):
    LIMIT = "limit"  # the system must stay inside
    ENVELOPE = "envelope"  # the system must cope with all of it
    CONDITION = "condition"  # when the requirement applies


class Form(StrEnum):
    BOUND = "bound"  # at most 2 kg
    RANGE = "range"  # from 9 V to 16 V
    TOLERANCE = "tolerance"  # 5 V ± 5 %
    DEVIATION = "deviation"  # ±2 mm, around no stated value: the interval runs from -2 mm to 2 mm
    BARE = "bare"  # at 50 Hz


class Interval(NamedTuple):
    """An exact range of values in a canonical unit. None is an open end."""

    min: Fraction | None = None
    max: Fraction | None = None
    min_exclusive: bool = False
    max_exclusive: bool = False

    def lies_inside(self, other: "Interval") -> bool:
        (low, high, *_), (least, most, *_) = self, other
        return (
            least is None
            or (
                low is not None
                and (least < low if other.min_exclusive > self.min_exclusive else least <= low)
            )
        ) and (
            most is None
            or (
                high is not None
                and (high < most if other.max_exclusive > self.max_exclusive else high <= most)
            )
        )

    def contains(self, value: Fraction) -> bool:
        low, high, low_exclusive, high_exclusive = self
        return (low is None or (low < value if low_exclusive else low <= value)) and (
            high is None or (value < high if high_exclusive else value <= high)
        )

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
    """A number in a requirement, with its comparator, range or tolerance, and what it bounds.

    The kinds are those of `lexicon/data/parameters.yml`. A time is a "deadline" (within 2 s, latency),
    a "duration" (for 90 days, service life), a "period" (every 20 ms) or, if the sentence does not
    say, a "time". A "rate" in Hz is the inverse of a period.
    """

    parameter: str  # "time to stop the ram", "mass", "bus voltage"
    role: Role
    interval: Interval
    unit: str  # canonical: equal strings mean comparable values
    span: Span  # "within 100 ms"
    written: str  # the value as its author wrote it: "100 ms"
    kind: str = ""  # "mass" for both "shall weigh" and "the mass of"; "height", "deadline", "count"
    is_kind_named: bool = False  # a word says the kind; otherwise it is the usual one for the unit
    counted: tuple[str, ...] = ()  # stems of what a count or a rate counts: "concurrent users"
    per: tuple[str, ...] = ()  # stems of what the value is for each of: "2 W per channel"
    form: Form = Form.BOUND
    nominal: Fraction | None = None  # the value that a tolerance lies around
    action: int | None = None  # index in the statement's actions; None in a clause or with no action
    clause: int | None = None  # index in the statement's clauses
    takes_negation: bool = False  # the interval holds the response's "not": "shall not exceed"
    is_sure: bool = True  # False where the role or the direction is a guess: never ground for an error
    is_role_open: bool = False  # a range that may be to keep to or to offer: "control it from 2 °C to 8 °C"
    better: str = ""  # of a bare value: "less" or "more", if its kind of parameter tells
    is_one_sided: bool = False  # a bare value that plainly allows all that is better: "a latency of 20 ms"
    is_difference: bool = False  # a rise or an error, whose °C take no offset

    @property
    def allowed(self) -> Interval:
        """The values that meet it."""
        if not self.is_one_sided:
            return self.interval
        return Interval(None, self.interval.max) if self.better == "less" else Interval(self.interval.min)
