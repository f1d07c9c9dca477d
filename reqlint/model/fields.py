from enum import StrEnum
from typing import NamedTuple

# A requirement's fields as a source names them, in the order in which they are written.
BUILT_IN_FIELDS = (
    "id", "title", "section", "text", "parents", "links", "status", "category", "verification",
    "rationale", "tags", "waive", "derived", "budget", "origin", "class", "elements", "limits", "applies",
    "notes",
)  # fmt: skip
# Those that a `Requirement` holds under another name.
ATTRIBUTES = {"class": "text_class", "verification": "methods", "budget": "sharing"}
# A project may have a field of its own by the name of a later built-in one, and then its declaration wins.
RESERVED_FIELDS = frozenset(BUILT_IN_FIELDS) - {"limits", "applies"}

# The declared field in which `import` keeps links that lead nowhere, each as "parent SYS-4".
UNRESOLVED = "unresolved_links"

# Numbers and dates stay as they were written.
FieldValue = str | bool | tuple[str, ...]


class FieldType(StrEnum):
    TEXT = "text"
    NORMATIVE = "normative"  # text that takes part in retrieval and compliance
    INTEGER = "integer"
    NUMBER = "number"
    BOOLEAN = "boolean"
    DATE = "date"
    CHOICE = "choice"
    LIST = "list"


class Inheritance(StrEnum):
    AT_LEAST = "at-least"  # no lower than any parent's


class FieldDeclaration(NamedTuple):
    type: FieldType = FieldType.TEXT
    values: tuple[str, ...] = ()  # what a choice or a list may hold
    required: bool = False
    administrative: bool = False  # no part of a requirement's meaning
    inherit: Inheritance | None = None

    @property
    def bar_to_administrative(self) -> str:
        """What makes it a demand, if anything does."""
        return "normative" if self.type is FieldType.NORMATIVE else "inherited" if self.inherit else ""
