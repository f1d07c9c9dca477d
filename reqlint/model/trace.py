"""How requirements tie to each other, to code and to test results."""

from enum import StrEnum
from typing import NamedTuple

from reqlint.model.measurements import Judged, Measurements
from reqlint.model.positions import Location
from reqlint.model.reviews import RecordedResult, Review


class Definition(NamedTuple):
    """The function, class or test that a tag belongs to. With no name, it is the whole file."""

    name: str = ""
    scope: str = ""  # the class or suite around it
    is_test: bool = False
    line: int = 0


class Tag(NamedTuple):
    """An ID after `@req` in code."""

    id: str
    location: Location
    definition: Definition = Definition()


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"


class MeasuredProperty(NamedTuple):
    """A test's property `measured.ID`."""

    id: str
    value: str
    limit: str = ""
    article: str = ""


class CaseResult(NamedTuple):
    """One test case of a JUnit report."""

    classname: str
    name: str
    outcome: Outcome
    location: Location  # in the report
    message: str = ""
    ids: tuple[str, ...] = ()  # from its properties
    suite: str = ""  # the name of the innermost `testsuite`
    file: str = ""  # the test's source, if the runner names it
    measured: tuple[MeasuredProperty, ...] = ()
    variant: str = ""  # from its properties, or its suite's

    @property
    def full_name(self) -> str:
        return f"{self.classname}.{self.name}" if self.classname not in ("", self.name) else self.name.strip()


class Unreadable(NamedTuple):
    """A report or a record that could not be read."""

    location: Location
    cause: str


class VerificationState(StrEnum):
    VERIFIED = "verified"
    FAILED = "failed"
    NOT_VERIFIED = "not verified"


class Recorded(NamedTuple):
    record: RecordedResult
    counts: bool  # False once its article has a later result by the same method
    is_lapsed: bool


class VerificationStatus(NamedTuple):
    state: VerificationState = VerificationState.NOT_VERIFIED
    reason: str = ""  # "2 tests passed", "test_stop was skipped"
    results: tuple[CaseResult, ...] = ()
    missing: tuple[Tag, ...] = ()  # tagged tests that no report holds
    records: tuple[Recorded, ...] = ()  # the oldest first
    untied: tuple[CaseResult, ...] = ()  # failures that may be of its tests, though no name shows it
    measured: Measurements = Measurements()

    @property
    def standing_records(self) -> list[RecordedResult]:
        return [each.record for each in self.records if each.counts and not each.is_lapsed]


class Coverage(NamedTuple):
    """None means that the question does not arise."""

    linked: bool | None = None  # it has a parent, or is derived with a rationale
    refined: bool | None = None  # something directly below takes it up
    covered: bool | None = None  # so it is along every chain below


class Trace(NamedTuple):
    """The separate facts about one requirement."""

    is_counted: bool  # drafts, retired entries, headers and information are in no figure
    coverage: Coverage
    review: Review
    verification: VerificationStatus
    tags: tuple[Tag, ...]


class Figure(NamedTuple):
    """How many of a document's requirements have one quality, or how many of its limits are guarded."""

    document: str
    name: str  # a field of `Minimums`
    total: int
    missing: tuple[str, ...]  # the IDs that lack it; for limits, an ID once for each
    minimum: float | None = None

    @property
    def met(self) -> int:
        return self.total - len(self.missing)

    @property
    def percent(self) -> int | None:
        """Rounded down, so that 100 means all. None if there is nothing to count."""
        return 100 * self.met // self.total if self.total else None

    @property
    def is_below_minimum(self) -> bool:
        if not self.minimum:
            return False
        return not self.total or round(100 * self.met / self.total, 9) < self.minimum


class Impact(NamedTuple):
    """A requirement that a change would reach."""

    id: str
    depth: int  # 0 for the one that changes
    through: str  # the ID that it links to
    link: str  # "parent", or a type of dependency
    tags: tuple[Tag, ...]
    results: tuple[CaseResult, ...]
    measurements: tuple[Judged, ...] = ()  # those that count
