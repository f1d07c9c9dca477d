"""What people have put their name to, and whether it still holds."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from reqlint.model.compliance import Verdict

# What a requirement demands: its "text", each "field NAME", and each "parameter NAME" or "unit NAME" in use.
Meaning = Mapping[str, str]

# In the place of a name on a stamp that an approval left. Such a stamp has no date.
BY_APPROVAL = "approval"


class Stamp(NamedTuple):
    """A requirement and the targets of its links, as a reviewer saw them."""

    id: str
    by: str
    date: str
    meaning: Meaning
    attributes: Mapping[str, str]  # reviewed with it, but of no concern to its children
    links: Mapping[str, Meaning]  # by target


class FormerId(NamedTuple):
    """An ID that `rename` took from a requirement."""

    id: str  # the one that it has now
    former: str


class DeclaredVerdict(NamedTuple):
    id: str
    by: str
    date: str
    meaning: Meaning
    reference: str
    reference_meaning: Meaning
    verdict: Verdict
    reason: str


class Keep(StrEnum):
    """What a child must do with its parent's value, where the parent's sentence does not say."""

    AT_MOST = "at-most"
    AT_LEAST = "at-least"
    INSIDE = "inside"
    COVER = "cover"
    EQUAL = "equal"


# Where a limit stands in a meaning: its "field", the text's "opening" up to it, and its value as "written".
# A declared limit has its "name" in the place of the first two.
Place = Mapping[str, str]


class DeclaredPairing(NamedTuple):
    """A person's word that two limits are, or are not, one parameter."""

    id: str
    by: str
    date: str
    meaning: Meaning
    limit: Place
    reference: str
    reference_meaning: Meaning
    reference_limit: Place
    is_same: bool
    keep: str  # a `Keep`, or empty
    reason: str


class RecordedResult(NamedTuple):
    """The outcome of an analysis, inspection, demonstration or manual test."""

    id: str
    by: str
    date: str
    meaning: Meaning
    passed: bool
    reference: str  # names the report
    article: str = ""  # a serial number or a build
    sequence: int = 0  # counts those of its article and method; version 1 kept one, and has none
    variant: str = ""  # without one, it is for all

    @property
    def method(self) -> str:
        return self.meaning.get("verification", "")


class RecordedValue(NamedTuple):
    """A measurement. It holds no verdict, since the limit may change."""

    id: str
    by: str
    date: str
    meaning: Meaning
    limit: Place
    value: str  # with decimal points
    unit: str  # the limit's, canonical
    reference: str
    article: str
    method: str
    sequence: int
    variant: str = ""  # without one, it is for all


class Difference(NamedTuple):
    """A part of a requirement that is not as it was. An absent part is empty."""

    name: str
    old: str
    new: str


# Of a stamp's target. Its meaning has the status only if it was retired at the time.
RETIREMENT = Difference("status", "", "retired")


class SuspectLink(NamedTuple):
    """The target has changed in meaning since the link was reviewed, or is no longer there to answer to."""

    source: str
    target: str
    differences: tuple[Difference, ...]
    is_deleted: bool = False

    @property
    def is_retired(self) -> bool:
        return RETIREMENT in self.differences

    @property
    def event(self) -> str:
        """What became of the target, to follow its ID."""
        return "was deleted" if self.is_deleted else "was retired" if self.is_retired else "has changed"


class ReviewState(StrEnum):
    REVIEWED = "reviewed"
    UNREVIEWED = "unreviewed"  # never stamped
    CHANGED = "changed"  # since it was stamped
    SUSPECT = "suspect"  # unchanged itself, but with a suspect link
    WAITING = "waiting"  # stamped, but a role has yet to approve
    OBJECTED = "objected"


class Review(NamedTuple):
    state: ReviewState = ReviewState.UNREVIEWED
    stamp: Stamp | None = None
    differences: tuple[Difference, ...] = ()
    suspect_links: tuple[SuspectLink, ...] = ()
