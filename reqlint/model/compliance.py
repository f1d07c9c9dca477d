from enum import StrEnum
from typing import NamedTuple

from reqlint.model.alignment import Ruling
from reqlint.model.positions import Span
from reqlint.model.relations import Basis


class Verdict(StrEnum):
    CONFORMS = "conforms"
    VIOLATES = "violates"
    UNDECIDED = "undecided"
    IRRELEVANT = "irrelevant"


class Departure(StrEnum):
    """How a requirement departs from the one that it answers to."""

    EXCEEDS = "exceeds"  # allows a value outside the limit
    NARROWS = "narrows"  # does not cover the envelope
    CONTRADICTS = "contradicts"  # demands what is forbidden, or forbids what is demanded
    OPPOSES = "opposes"  # demands the opposite, or a value that excludes the one demanded
    THRESHOLD = "threshold"  # responds at another threshold


class Breach(NamedTuple):
    """One departure, with the words of both requirements that show it."""

    departure: Departure
    requirement_span: Span | None  # None when the words stand in a normative field
    reference_span: Span | None
    says: str  # "allows 2 s"
    reference_says: str  # "allows 100 ms"
    about: str = ""  # "to stop the ram"
    label: str = ""  # "20 times the limit"
    remedy: str = ""  # "100 ms or less"
    ruling: Ruling = Ruling.WARNING
    lacks_direction: bool = False
    history: str = ""  # "they agreed at HEAD, when SW-4 had 50 ms"
    choice: tuple[str, ...] = ()  # the two limits' words, if the link has other pairs to tell them from

    @property
    def is_certain(self) -> bool:
        return self.ruling is Ruling.ERROR

    @property
    def violates(self) -> bool:
        return self.ruling >= Ruling.WARNING


class Compliance(NamedTuple):
    """The verdict on a requirement against a parent, an ancestor or a retrieved clause."""

    requirement: str
    reference: str | None  # None when nothing was found to apply
    verdict: Verdict
    basis: Basis
    rationale: str
    requirement_span: Span | None = None  # the words that the verdict rests on
    reference_span: Span | None = None
    steps: tuple[str, ...] = ()  # how it came about: the rules' proof, or a language model's reasoning
    breaches: tuple[Breach, ...] = ()
    variants: tuple[str, ...] = ()  # those that it holds for, unless that is all
