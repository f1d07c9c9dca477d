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


class OwnLinkType(str):
    """A type of link that a project declares. It answers what a `RelationType` answers."""

    __slots__ = ()
    is_symmetric = False

    @property
    def value(self) -> str:
        return str(self)


LinkType = RelationType | OwnLinkType
_BUILT_IN = {each.value: each for each in RelationType}


def link_type(name: str) -> LinkType:
    return _BUILT_IN.get(name) or OwnLinkType(name)


class LinkDeclaration(NamedTuple):
    covers: bool = False  # its source takes up its target, as a child does its parent


class Relation(NamedTuple):
    source: str
    target: str
    type: LinkType
    basis: Basis
    score: float = 1.0
    rationale: str = ""
