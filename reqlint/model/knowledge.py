"""The knowledge graph: what the requirements and the evidence speak of, and what they say of it."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from reqlint.model.elements import Category
from reqlint.model.positions import Location
from reqlint.model.relations import Basis


class EntityKind(StrEnum):
    """An entity that plays several roles has the first of them."""

    SYSTEM = "system"  # something is demanded of it, or it is a part of another
    PRODUCT = "product"  # a known one, from the evidence
    INTERFACE = "interface"  # the other end of an interface
    PERFORMANCE = "performance"  # the attribute of a performance requirement
    CONSTRAINT = "constraint"  # the attribute of a design constraint
    ATTRIBUTE = "attribute"  # of a physical or a functional requirement
    OBJECT = "object"  # it is only acted on
    PROPERTY = "property"  # what was observed of a product
    CHARACTERISTIC = "characteristic"  # what its designer chose


class Entity(NamedTuple):
    key: str  # "pump", or "pump/pressure" for what belongs to one owner
    name: str
    kind: EntityKind
    owner: str = ""  # its key
    requirements: tuple[str, ...] = ()  # the IDs of all that name it
    has_functions: bool = False
    value: str = ""  # of a property or a characteristic
    location: Location | None = None  # in the evidence


class Link(NamedTuple):
    """One thing that is said. A demand with no attribute and no object leads from its subject to itself."""

    source: str
    target: str
    label: str  # the action, or "has" on the way to an attribute
    category: Category | None = None  # None for evidence
    requirement: str = ""
    texts: Mapping[str, tuple[str, ...]] = {}  # function, value, principle and condition
    basis: Basis = Basis.RULE
    is_part: bool = False  # the target is a part or an attribute of the source


class Knowledge(NamedTuple):
    entities: Mapping[str, Entity]  # by key, those of physical requirements first
    links: Sequence[Link]
    outgoing: Mapping[str, Sequence[Link]]  # by the source's key
    aliases: Mapping[str, str] = {}  # from the key of another name to the entity's key
    unplaced: tuple[str, ...] = ()  # the IDs of requirements whose subject is not named

    def title(self, key: str) -> str:
        """A name that stands alone: "pressure of pump"."""
        entity = self.entities[key]
        owner = self.entities[entity.owner].name if entity.owner else ""
        if entity.name.startswith(owner) and (not owner or entity.kind is EntityKind.PRODUCT):
            return entity.name
        return f"{entity.name} ({owner})" if " to " in entity.name else f"{entity.name} of {owner}"


class System(NamedTuple):
    """A system or a part, with all that is demanded of it."""

    key: str
    name: str
    demands: Mapping[Category, tuple[str, ...]]  # the IDs of those that have it as their subject
    mentions: tuple[str, ...] = ()  # the IDs of all others that name it
    parts: tuple[str, ...] = ()  # keys of systems
    wholes: tuple[str, ...] = ()  # keys of the systems that it is a part of
    products: tuple[str, ...] = ()  # keys of the known products of its kind
    other_names: Mapping[str, str] = {}  # by key, the other nodes that are this thing
    is_part: bool = True  # not so for a mere term, such as a named parameter


class TermSuggestion(NamedTuple):
    """A glossary entry to add, or aliases to add to one that exists."""

    term: str
    aliases: tuple[str, ...]
    reason: str
    requirements: tuple[str, ...]
    is_defined: bool = False
