from enum import StrEnum
from typing import NamedTuple

from reqlint.model.positions import Span


class ClashKind(StrEnum):
    LIMITS = "limits"  # no value meets both
    CONTRADICTION = "contradiction"  # one forbids what the other demands
    OPPOSED = "opposed"  # lock and unlock
    VALUES = "values"  # red and amber
    DUPLICATE = "duplicate"


class Clash(NamedTuple):
    """Two unlinked requirements that cannot both hold, or that are the same sentence."""

    requirement: str  # the later in source order
    other: str
    kind: ClashKind
    rationale: str
    requirement_span: Span
    other_span: Span
    is_certain: bool = True  # False when a word list or a doubtful match paired the two
    variants: tuple[str, ...] = ()  # those that it holds for, unless that is all
