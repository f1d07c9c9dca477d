"""Work out a result for each requirement, but only where the project's workspace has none that holds."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from reqlint.language.parser import parse_ahead
from reqlint.model import Project, Requirement
from reqlint.model.faults import FaultKind
from reqlint.model.queries import Edit, Query, Table
from reqlint.model.variants import Reach
from reqlint.storage.workers import in_shares

T = TypeVar("T")

_LEAST_SHARE = 400  # requirements that are worth a process of their own


def sentence_query(table: Table[T], compute: Callable[[Project, Requirement], T]) -> Query[T]:
    """For a result that follows from one requirement."""

    def compute_all(project: Project, requirements: Sequence[Requirement]) -> list[T]:
        parse_ahead(project, requirements)
        return [compute(project, each) for each in requirements]

    return Query(table, Reach.OWN, compute_all)


def family_query(
    table: Table[T], ids: Collection[str], compute: Callable[[Project, Requirement], T]
) -> Query[T]:
    """For a result that follows from a requirement and all below it."""

    def compute_all(project: Project, tops: Sequence[Requirement]) -> list[T]:
        known = project.requirements
        parse_ahead(project, (known[id] for id in project.with_descendants(each.id for each in tops)))
        return [compute(project, each) for each in tops]

    return Query(table, Reach.DESCENDANTS, compute_all, ids)


def results_of(project: Project, query: Query[T]) -> Mapping[str, T]:
    """By ID, in the order in which they are asked for."""
    (known,) = _worked_out(project, [query], may_share=False)
    return {id: known[id] for id in _asked(project, query)}


def work_ahead(project: Project, *queries: Query[Any]) -> None:
    """Leave the results in the workspace. Much work is shared among processes."""
    if project.keeper:
        _worked_out(project, queries, may_share=not _has_cycle(project))


def _asked(project: Project, query: Query[Any]) -> Collection[str]:
    return project.requirements if query.ids is None else query.ids


def _worked_out(project: Project, queries: Sequence[Query[Any]], *, may_share: bool) -> list[dict[str, Any]]:
    tables = [_still_valid(project, query) for query in queries]
    lacking = [
        {id for id in _asked(project, query) if id not in known}
        for query, (known, _) in zip(queries, tables, strict=True)
    ]
    ids = set().union(*lacking)
    shares = len(ids) // _LEAST_SHARE if may_share else 1
    order = _by_family(project) if shares > 1 else project.requirements.values()

    def work(share: Sequence[Requirement]) -> list[list[dict[str, Any]]]:
        found = []
        for query, own in zip(queries, lacking, strict=True):
            due = [each for each in share if each.id in own]
            results = query.compute(project, due) if due else ()
            found.append({each.id: result for each, result in zip(due, results, strict=True)})
        return [found]

    parts = in_shares(work, [each for each in order if each.id in ids], shares) if ids else []
    for at, (query, (known, is_current)) in enumerate(zip(queries, tables, strict=True)):
        for part in parts:
            known.update(part[at])
        if project.keeper and (lacking[at] or not is_current):
            project.keeper.keep(project, query.table, known)
    return [known for known, _ in tables]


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
