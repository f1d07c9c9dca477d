from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from reqlint.model.relations import Basis

ELEMENT_NAMES = ("subject", "attribute", "object", "action", "function", "value", "principle", "condition")
NODE_ELEMENTS = ("subject", "attribute", "object")


class Category(StrEnum):
    FUNCTIONAL = "functional"
    INTERFACE = "interface"
    PERFORMANCE = "performance"
    PHYSICAL = "physical"
    CONSTRAINT = "constraint"


class Extraction(NamedTuple):
    """A requirement's SysML category and the elements that its sentence has."""

    category: Category
    elements: Mapping[str, tuple[str, ...]]
    basis: Basis = Basis.RULE
