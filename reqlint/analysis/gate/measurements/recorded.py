"""The values that `reqlint record` stored. Each holds for as long as its parameter is plainly the same."""

from collections.abc import Sequence

from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.pairing import constraints_of
from reqlint.analysis.numbers.precedents.declared import index_at
from reqlint.analysis.numbers.precedents.versions import version_of
from reqlint.model import Location, Project, Requirement, Role, per_project
from reqlint.model.meaning import Demand
from reqlint.model.measurements import Measurement, Origin
from reqlint.model.reviews import RecordedValue
from reqlint.model.trace import Unreadable
from reqlint.sources.records.store import path_of, read_records


@per_project
def stored_values(project: Project) -> tuple[list[RecordedValue], list[Unreadable]]:
    return read_records(project.files, RecordedValue)


def measurement_of(record: RecordedValue) -> Measurement:
    return Measurement(
        record.id,
        record.value,
        Origin.RECORD,
        Location(path_of(record)),
        article=record.article,
        date=record.date,
        reference=record.reference,
        by=record.by,
        method=record.method,
        sequence=record.sequence,
    )


def present_index(project: Project, requirement: Requirement, record: RecordedValue) -> int | None:
    """Of the limit that the value was measured for. None if it has lapsed."""
    earlier = version_of(project, requirement, record.meaning).demands
    if (index := index_at(earlier, record.limit)) is None:
        return None
    before, now = _identities(earlier), _identities(demands_of(project, requirement))
    if before == now:
        return index
    is_alone = before.count(before[index]) == now.count(before[index]) == 1
    return now.index(before[index]) if is_alone else None


def _identities(demands: Sequence[Demand]) -> list[object]:
    """What is measured, on what and under which conditions.

    A pairing survives on likeness. A value needs equality, or it could vouch for another part unnoticed.
    """
    return [
        (
            (each.dimension, each.kind, each.declared_name, constraint.limit.role),
            (each.owner, each.verb, (each.name | each.topic | each.subject.words) - each.owner - {each.kind}),
            (each.reference, each.per, each.subject.parts, each.situation.signature),
            {group for group in each.groups if group.opener in ("from", "to")},
            [
                (other.limit.unit, other.limit.interval)
                for other in demand.constraints
                if other.limit.role is Role.CONDITION
            ],
        )
        for constraint, demand in constraints_of(demands)
        for each in [constraint.parameter]
    ]
