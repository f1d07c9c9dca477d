from enum import StrEnum
from typing import NamedTuple

from reqlint.model.llm import Wording
from reqlint.model.positions import Location
from reqlint.model.relations import Basis


class AnswerKind(StrEnum):
    VALUES = "values"
    RANGE = "range"
    REQUIREMENTS = "requirements"
    LINKS = "links"  # parts, influences, or the path between two things
    DEFINITION = "definition"
    NONE = "none"


class Fact(NamedTuple):
    """One thing that a source says."""

    text: str  # a sentence: the requirement, or "The weight of Press A is 1000 lb."
    location: Location
    requirement: str | None = None  # None for evidence and the glossary
    subject: str = ""
    parameter: str = ""  # this and the next two, if the fact is a value
    value: str = ""  # as written
    canonical: str = ""  # in SI, if the value is a measure


class Match(NamedTuple):
    """A word of the question that the graph does not have, and the one that was taken for it."""

    asked: str
    taken: str
    basis: Basis
    score: float = 1.0


class Answer(NamedTuple):
    question: str
    kind: AnswerKind
    summary: str  # one sentence that follows from the facts, or says why there are none
    facts: tuple[Fact, ...] = ()
    matches: tuple[Match, ...] = ()
    engines: tuple[str, ...] = ("rules",)
    wording: Wording | None = None  # under `--llm`
