from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        """Upright, in points."""
        return (595.3, 841.9) if self is Paper.A4 else (612.0, 792.0)


class Layout(StrEnum):
    SPECIFICATION = "specification"
    TRACE = "trace"
    VERIFICATION = "verification"
    COMPLIANCE = "compliance"


class Designation(NamedTuple):
    number: str = ""
    issue: str = ""


class DeliverySettings(NamedTuple):
    organisation: str = ""
    issue: str = ""  # for all that name none; without it, the tag
    documents: Mapping[str, Designation] = {}  # of each one's specification, by name
    layouts: Mapping[Layout, Designation] = {}  # of what covers the whole project
    template: str = ""  # a .docx or .dotx in the project
    fonts: str = ""  # a folder in the project
    paper: Paper = Paper.A4
