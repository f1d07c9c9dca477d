"""Work out a result for each requirement, but only where the project's workspace has none that holds."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from types import GenericAlias
from typing import Any, TypeVar

from reqlint.language.parser import parse_ahead
from reqlint.model import Project, Requirement
from reqlint.model.faults import FaultKind
from reqlint.model.queries import Edit, Query, Table
from reqlint.model.variants import Reach
from reqlint.storage.workers import in_shares

T = TypeVar("T")

_LEAST_SHARE = 400  # requirements that are worth a process of their own


def results_of(project: Project, query: Query[T], ids: Collection[str] | None = None) -> Mapping[str, T]:
    """By ID, in the order of `ids`. Without them, for every requirement in source order."""
    asked = project.requirements if ids is None else ids
    known, is_current = _still_valid(project, query)
    due = [project.requirements[id] for id in asked if id not in known]
    known.update(zip((each.id for each in due), query.compute(project, due) if due else (), strict=True))
    if project.keeper and (due or not is_current):
        project.keeper.keep(project, query.table, known)
    return {id: known[id] for id in asked}


def of_each_sentence(
    project: Project, table: Table[T], compute: Callable[[Project, Requirement], T]
) -> Mapping[str, T]:
    """For a result that follows from one requirement, and that no variant's values change."""

    def compute_all(whole: Project, requirements: Sequence[Requirement]) -> list[T]:
        parse_ahead(whole, requirements)
        return [compute(whole, each) for each in requirements]

    return results_of(project.whole, Query(table, Reach.OWN, compute_all), project.requirements)


def of_each_family(
    project: Project, table: Table[T], ids: Collection[str], compute: Callable[[Requirement], T]
) -> Mapping[str, T]:
    """For a result that follows from a requirement and all below it."""

    def compute_all(_: Project, tops: Sequence[Requirement]) -> list[T]:
        known = project.requirements
        parse_ahead(project, (known[id] for id in project.with_descendants(each.id for each in tops)))
        return list(map(compute, tops))

    return results_of(project, Query(table, Reach.DESCENDANTS, compute_all), ids)


def work_ahead(project: Project, *queries: Query[Any]) -> None:
    """Leave the results in the workspace. Much work is shared among processes."""
    if not project.keeper:
        return
    tables = [_still_valid(project, query) for query in queries]
    lacking = set().union(*(project.requirements.keys() - known.keys() for known, _ in tables))
    due = [each for id, each in project.requirements.items() if id in lacking] if lacking else []
    if (shares := 1 if _has_cycle(project) else len(due) // _LEAST_SHARE) > 1:
        due = [each for each in _by_family(project) if each.id in lacking]

    def work(share: Sequence[Requirement]) -> list[Any]:
        return list(zip(*(query.compute(project, share) for query in queries), strict=True))

    kind: Any = GenericAlias(tuple, tuple(query.table.kind for query in queries))
    found = in_shares(work, due, kind, shares) if due else []
    for at, (query, (known, is_current)) in enumerate(zip(queries, tables, strict=True)):
        known.update((each.id, results[at]) for each, results in zip(due, found, strict=True))
        if due or not is_current:
            project.keeper.keep(project, query.table, known)


def _still_valid(project: Project, query: Query[T]) -> tuple[dict[str, T], bool]:
    """The kept results that hold, and whether they were kept for this very state."""
    if not (recalled := project.keeper and project.keeper.recall(project, query.table)):
        return {}, False
    earlier, edit = recalled
    known = dict(earlier)
    for id in _reached(project.whole, edit, query.reach) if edit.changed else ():
        known.pop(id, None)
    return known, not edit.changed


def _reached(project: Project, edit: Edit, reach: Reach) -> Iterable[str]:
    """The requirements that have a changed one within their reach."""
    if reach is Reach.OWN:
        return edit.changed
    if _has_cycle(project):
        return [*edit.changed, *project.requirements]
    above = project.with_ancestors(edit.changed | edit.former_parents)
    if reach is Reach.DESCENDANTS:
        return above
    known = project.requirements
    budgets = [id for id in above if id in known and known[id].budget] if reach is Reach.SHARES else []
    below = project.with_descendants([*edit.changed, *budgets])
    return below | above if reach is Reach.FAMILY else below


def _has_cycle(project: Project) -> bool:
    """In a cycle, a requirement's ancestors depend on where the walk came in."""
    return any(fault.kind is FaultKind.CYCLE for fault in project.faults)


def _by_family(project: Project) -> Iterable[Requirement]:
    """Each requirement before its descendants, so that few ancestors are read by more than one worker."""
    known = project.requirements
    pending = [each for each in reversed(list(known.values())) if known.keys().isdisjoint(each.parents)]
    seen = set()
    while pending:
        requirement = pending.pop()
        if requirement.id not in seen:
            seen.add(requirement.id)
            yield requirement
            pending += reversed(project.children_of(requirement))
