from enum import StrEnum
from typing import NamedTuple


class Basis(StrEnum):
    DECLARED = "declared"
    RULE = "rule"
    SIMILARITY = "similarity"
    LLM = "llm"

    @property
    def is_suggestion(self) -> bool:
        """A suggestion never fails a commit or a merge."""
        return self in (Basis.SIMILARITY, Basis.LLM)


class RelationType(StrEnum):
    PARENT = "parent"  # the source is the child
    REQUIRES = "requires"
    IMPLEMENTS = "implements"
    DETAILS = "details"
    CONFLICTS = "conflicts"
    CONTRADICTS = "contradicts"
    SIMILAR = "similar"
    VARIANT = "variant"

    @property
    def is_symmetric(self) -> bool:
        return self in ("conflicts", "contradicts", "similar", "variant")


class Relation(NamedTuple):
    source: str
    target: str
    type: RelationType
    basis: Basis
    score: float = 1.0
    rationale: str = ""
