"""The results that outlive one state of a project, and what keeps them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from reqlint.model.requirement import Requirement

if TYPE_CHECKING:
    from reqlint.model.project import Project
    from reqlint.model.variants import Reach

T = TypeVar("T")


class Table(NamedTuple, Generic[T]):
    """Results by key. They may rest on the requirements, the settings, the glossary and the evidence."""

    name: str
    kind: Any  # the type of a result, which must be fit for JSON
    context: object = None  # whatever else they all rest on
    inputs: Mapping[str, object] = {}  # whatever else belongs to a requirement, by its ID


class Query(NamedTuple, Generic[T]):
    """A table with a result for each requirement. No result holds a line, since any edit may move that."""

    table: Table[T]
    reach: "Reach"
    compute: Callable[["Project", Sequence[Requirement]], Sequence[T]]
    ids: Collection[str] | None = None  # those that are asked for, if not all


class Edit(NamedTuple):
    """What lies between the state that a table was kept for and the present one."""

    changed: frozenset[str] = frozenset()  # also those that came or went
    former_parents: frozenset[str] = frozenset()


class Keeper(Protocol):
    def recall(self, project: "Project", table: Table[T]) -> tuple[Mapping[str, T], Edit] | None:
        """The table as it was last kept, unless none of it can hold any more."""

    def keep(self, project: "Project", table: Table[T], results: Mapping[str, T]) -> None: ...
