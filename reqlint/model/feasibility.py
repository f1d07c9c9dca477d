from enum import StrEnum
from typing import NamedTuple

from reqlint.model.limits import Limit
from reqlint.model.positions import Location
from reqlint.model.statement import Statement


class Grade(StrEnum):
    PASS = "pass"
    NEAR = "near"  # misses by no more than the project's margin
    FAIL = "fail"
    IGNORED = "ignored"  # the property matches, but has no comparable value


class Feasibility(NamedTuple):
    """How one property of a known product stands to one limit."""

    requirement: str | None  # None for a sentence that is not in the project
    product: str
    property: str
    verdict: Grade
    value: str  # as written: "95 in"
    canonical: str  # "2.41 m"; empty if the value is no measure
    limit: Limit
    part: str = ""  # if the property is a part's: "drive / motor"
    characteristics: tuple[str, ...] = ()  # those that influence it: "frame material: steel"
    location: Location = Location("")  # of the product or part
    is_sure: bool = True  # False if the words only suggest that the limit is about this property

    def holder(self) -> str:
        return f"{self.product} / {self.part}" if self.part else self.product


class Restatement(NamedTuple):
    """What `verify` makes of a sentence: one limit in plain form, or why not."""

    statement: Statement
    limit: Limit | None = None
    text: str = ""  # "Overall height shall be ≤ 2.29 m (90 inches)."
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
