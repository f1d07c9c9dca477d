"""What a language model said, beyond the results that it shares with the rules."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from reqlint.model.compliance import Compliance
from reqlint.model.suggestions import Community


class Lapse(StrEnum):
    """Why a question has no answer."""

    INVALID = "invalid"
    REFUSED = "refused"
    CUT_OFF = "cut off"
    TIMED_OUT = "timed out"
    SERVER_ERROR = "server error"
    NOT_ASKED = "not asked"  # no call was allowed, and no answer was saved


class Disagreement(NamedTuple):
    """Two opposite verdicts on one pair."""

    rule: Compliance
    model: Compliance


class Unrelated(NamedTuple):
    """A candidate pair in which the model found no dependency."""

    source: str
    target: str
    rationale: str


class Rewrite(NamedTuple):
    """An EARS form of a faulty sentence. It lints clean and keeps every limit."""

    requirement: str
    sentences: tuple[str, ...]  # one for each demand


class CommunityReport(NamedTuple):
    community: Community  # with the model's title and summary
    rating: float  # of its importance, from 0 to 10
    rating_reason: str
    findings: tuple[str, ...]


class Wording(NamedTuple):
    """The answer to a question, in the model's words."""

    text: str
    sources: tuple[str, ...]  # IDs, and path:line for evidence and the glossary
    model: str


class LlmResults(NamedTuple):
    model: str
    answered: int = 0
    lapses: Mapping[Lapse, int] = {}
    disagreements: Sequence[Disagreement] = ()
    unrelated: Sequence[Unrelated] = ()
    rewrites: Sequence[Rewrite] = ()
    reports: Sequence[CommunityReport] = ()
