from enum import IntEnum
from typing import NamedTuple

from reqlint.model.positions import Location, Place, Span


class Severity(IntEnum):
    OFF = 0
    NOTE = 1
    WARNING = 2
    ERROR = 3

    def __str__(self) -> str:
        return self.name.lower()


class Mark(NamedTuple):
    """Another place that a finding shows, such as the parent's limit."""

    location: Location
    label: str = ""
    place: Place | None = None

    @classmethod
    def at(cls, place: Place, label: str = "") -> "Mark":
        """The runner gives it its location."""
        return cls(Location(""), label, place)


class Fix(NamedTuple):
    """An edit of a requirement's text that cannot change its meaning."""

    span: Span
    replacement: str


class Finding(NamedTuple):
    rule: str
    severity: Severity
    message: str
    location: Location
    id: str | None = None
    related: tuple[str, ...] = ()
    label: str = ""  # stands beside the carets
    marks: tuple[Mark, ...] = ()
    hint: str = ""
    rewrite: str = ""  # the whole sentence, where the rewrite is mechanical
    fixes: tuple[Fix, ...] = ()
    span: Span | None = None  # in the requirement's text, if that is where the finding is
    fingerprint: str = ""  # does not depend on the line
    waiver: str = ""  # the reason, if the finding is waived
    waiver_name: str = ""  # the entry of `waive` that is written for it, whether or not that holds
    articles: tuple[str, ...] = ()  # those whose results it stands for, with "" for results that name none
    variants: tuple[str, ...] = ()  # those that it holds for, unless that is all
    place: Place | None = None  # if a statement or family rule found it

    @property
    def group(self) -> str:
        return self.rule.partition("/")[0]
