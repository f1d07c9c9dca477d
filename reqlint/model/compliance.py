from enum import StrEnum
from typing import NamedTuple

from reqlint.model.positions import Span
from reqlint.model.relations import Basis


class Verdict(StrEnum):
    CONFORMS = "conforms"
    VIOLATES = "violates"
    UNDECIDED = "undecided"
    IRRELEVANT = "irrelevant"


class Compliance(NamedTuple):
    """The verdict on a requirement against a parent, an ancestor or a retrieved clause."""

    requirement: str
    reference: str | None  # None when nothing was found to apply
    verdict: Verdict
    basis: Basis
    rationale: str
    requirement_span: Span | None = None  # the words that the verdict rests on
    reference_span: Span | None = None
    steps: tuple[str, ...] = ()  # a language model's reasoning
