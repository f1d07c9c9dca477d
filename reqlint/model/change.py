"""What differs between two states of a project."""

from enum import StrEnum
from typing import NamedTuple

from reqlint.model.measurements import Judged, Measurement
from reqlint.model.requirement import Requirement
from reqlint.model.reviews import Difference


class ChangeKind(StrEnum):
    """In the order in which a reviewer should see them."""

    LOOSENED = "loosened"
    WEAKENED = "weakened"  # "shall" became "should", or it is now a header or information
    SHIFTED = "shifted"  # a value is neither looser nor tighter, or is a condition's
    REMOVED = "removed"
    RETIRED = "retired"
    TIGHTENED = "tightened"
    ADDED = "added"
    REWORDED = "reworded"
    RELINKED = "relinked"
    EDITED = "edited"  # a field other than the text
    RENAMED = "renamed"
    MOVED = "moved"


class WordRun(NamedTuple):
    """A stretch of two texts: equal in both, or replaced. One side may be empty."""

    old: str
    new: str


class LimitChange(NamedTuple):
    kind: ChangeKind  # loosened, shifted or tightened
    parameter: str
    old: str  # as written, and empty if the limit is new
    new: str


class Link(NamedTuple):
    type: str  # "parent", or a type of dependency
    target: str


class Touch(NamedTuple):
    """Something that a change reaches."""

    kind: str  # "requirement", "test" or "code"
    name: str  # an ID, a test's name or a path
    remark: str = ""
    through: str = ""  # the ID that a requirement links to
    outcome: str = ""  # of a test


class Change(NamedTuple):
    id: str
    kinds: tuple[ChangeKind, ...]  # the gravest first
    old: Requirement | None
    new: Requirement | None
    words: tuple[WordRun, ...] = ()  # only if the text changed
    limits: tuple[LimitChange, ...] = ()
    fields: tuple[Difference, ...] = ()
    added_links: tuple[Link, ...] = ()
    removed_links: tuple[Link, ...] = ()
    failed: tuple[Judged, ...] = ()  # measurements, also of those below it, that no longer meet its limits
    lapsed: tuple[Measurement, ...] = ()
    touches: tuple[Touch, ...] = ()  # only if it is removed, retired or weakened
