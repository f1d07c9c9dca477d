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


# The elements that the knowledge graph takes from a requirement of each category.
TEMPLATES: Mapping[Category, tuple[str, ...]] = {
    Category.PHYSICAL: ("subject", "attribute", "object", "action", "value", "condition"),
    Category.FUNCTIONAL: ("subject", "attribute", "object", "action", "function", "condition"),
    Category.PERFORMANCE: ("subject", "attribute", "value", "condition"),
    Category.CONSTRAINT: ("subject", "attribute", "action", "principle", "condition"),
    Category.INTERFACE: ("subject", "object", "action", "condition"),
}
