"""The limits that the figure `guarded` counts."""

from collections.abc import Mapping, Sequence

from reqlint.analysis.gate.trace import coverage, documents_below
from reqlint.analysis.numbers.guards import answered_limits
from reqlint.analysis.numbers.precedents.inputs import link_records
from reqlint.analysis.queries import family_query, results_of
from reqlint.model import Project, Requirement, per_project
from reqlint.model.queries import Query, Table
from reqlint.model.variants import by_id, per_variant


def _least_guarded(limits: Mapping[str, Sequence[bool]]) -> Sequence[bool]:
    return min(limits.values(), key=sum)


@per_variant(by_id(_least_guarded))
def guarded_limits(project: Project) -> Mapping[str, Sequence[bool]]:
    """By ID, whether each limit is guarded."""
    return results_of(project, guards_query(project))


@per_project
def guards_query(project: Project) -> Query[tuple[bool, ...]]:
    """For the documents that others refine. What is owed no child is owed no guard either."""
    ids = [
        id
        for id, covered in coverage(project).items()
        if project.requirements[id].document in documents_below(project)
        and covered.refined is not None
        and not project.requirements[id].in_register
    ]
    return family_query(Table("guards", tuple[bool, ...], link_records(project)), ids, _guards)


def _guards(project: Project, top: Requirement) -> tuple[bool, ...]:
    return tuple(each.is_guarded for each in answered_limits(project, top).values())
