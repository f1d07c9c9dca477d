from enum import StrEnum
from typing import NamedTuple


class TextClass(StrEnum):
    HEADER = "header"
    INFO = "info"
    FUNCTIONAL = "functional"
    NON_FUNCTIONAL = "non-functional"


class Classification(NamedTuple):
    label: TextClass
    confidence: float
    is_declared: bool = False
