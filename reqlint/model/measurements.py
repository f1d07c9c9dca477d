"""Measured values, and how they stand to the limits that the sentences give."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from reqlint.model.limits import Interval, Limit
from reqlint.model.positions import Location


class Origin(StrEnum):
    RECORD = "record"
    TEST = "test"
    TABLE = "table"


class Measurement(NamedTuple):
    """A value as its source gives it."""

    id: str
    written: str  # with decimal points: "9.9 kg ± 0.2 kg"
    origin: Origin
    location: Location
    limit: str = ""  # words that choose among the requirement's limits
    article: str = ""  # a serial number or a build
    date: str = ""  # ISO 8601, perhaps with a time
    reference: str = ""
    by: str = ""
    method: str = ""  # a `Verification`, if the source names one
    sequence: int = 0  # orders the records of one day
    variant: str = ""  # without one, it is for all

    @property
    def source(self) -> str:
        """In words that stay the same when rows are added above it."""
        place = "" if self.origin is Origin.RECORD else self.location.path
        return ", ".join(filter(None, (self.variant, self.article, self.reference, self.date[:10], place)))


class MeasuredVerdict(StrEnum):
    """The worst first."""

    FAIL = "fail"
    UNDECIDED = "undecided"
    PASS = "pass"


class Observation(NamedTuple):
    """What a measurement says, in the canonical unit of its limit."""

    seen: Interval  # one value, or the lowest and the highest; "< 1 mA" is 1 mA
    below: Fraction | None = Fraction()  # how far the truth may lie from it; None for any distance
    above: Fraction | None = Fraction()

    def around(self, value: Fraction) -> Interval:
        return Interval(
            None if self.below is None else value - self.below,
            None if self.above is None else value + self.above,
        )


class Judged(NamedTuple):
    measurement: Measurement
    limit: Limit
    observation: Observation
    value: Fraction  # of a range, the end with the least room
    verdict: MeasuredVerdict
    reason: str = ""  # why it is undecided
    method: str = ""  # the `Verification` that it is evidence for; empty if that is open
    variants: tuple[str, ...] = ()  # those that have this limit, if the value is also held against another
    counts: bool = True  # False once its article has a later value

    @property
    def article(self) -> str:
        return self.measurement.article


class Unjudged(NamedTuple):
    """A measurement that cannot be held against a limit. Its ID is empty if not even that was read."""

    measurement: Measurement
    cause: str
    hint: str = ""


class Measurements(NamedTuple):
    """All of one requirement's."""

    judged: tuple[Judged, ...] = ()
    unjudged: tuple[Unjudged, ...] = ()
    lapsed: tuple[Measurement, ...] = ()  # recorded for other wording, and not measured since
    unmeasured: tuple[Limit, ...] = ()  # its limits that no value is for
