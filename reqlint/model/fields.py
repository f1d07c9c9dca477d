from enum import StrEnum
from typing import NamedTuple


class FieldType(StrEnum):
    TEXT = "text"
    NORMATIVE = "normative"  # text that takes part in retrieval and compliance
    INTEGER = "integer"
    NUMBER = "number"
    BOOLEAN = "boolean"
    DATE = "date"
    CHOICE = "choice"
    LIST = "list"


class FieldDeclaration(NamedTuple):
    type: FieldType = FieldType.TEXT
    values: tuple[str, ...] = ()  # what a choice or a list may hold
    required: bool = False
