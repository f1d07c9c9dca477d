"""The measurements that a change fails or makes lapse."""

from collections.abc import Iterator, Sequence

from reqlint.analysis.changes.limit_changes import limit_changes
from reqlint.analysis.gate.measurements import measurements, measurements_of
from reqlint.analysis.gate.measurements.recorded import present_index, stored_values
from reqlint.analysis.numbers.guards import answered_limits
from reqlint.analysis.numbers.observed import verdict_on
from reqlint.model import Limit, Project, Requirement
from reqlint.model.change import Change
from reqlint.model.measurements import Judged, MeasuredVerdict, Measurement
from reqlint.sources.records.store import path_of


def with_measurements(old: Project, new: Project, changes: Sequence[Change]) -> list[Change]:
    """The values are those of the new state, held against the limits of both."""
    if not measurements(new):
        return list(changes)
    if new.variants:
        judged = (
            with_measurements(old.variants.get(name, old), each, changes)
            for name, each in new.variants.items()
        )
        return [
            alike[0]._replace(
                failed=tuple({each.measurement: each for change in alike for each in change.failed}.values()),
                lapsed=tuple(dict.fromkeys(each for change in alike for each in change.lapsed)),
            )
            for alike in zip(*judged, strict=True)
        ]
    return [
        change._replace(
            failed=tuple(_failed(old, new, change.old, change.new)),
            lapsed=tuple(_lapsed(old, new, change.old, change.new)),
        )
        if change.old and change.new and change.id in new.requirements
        else change
        for change in changes
    ]


def _failed(old: Project, new: Project, before: Requirement, after: Requirement) -> Iterator[Judged]:
    for was, now, _ in limit_changes(old.statement(before), new.statement(after)):
        for judged in _measurements_under(new, after, now) if now and now.is_sure else ():
            assert now is not None
            verdict, reason = verdict_on(judged.observation, now)
            is_comparable = was is not None and was.unit == now.unit
            earlier = (
                verdict_on(judged.observation, was)[0] if was and is_comparable else MeasuredVerdict.PASS
            )
            if verdict is not MeasuredVerdict.PASS and verdict is not earlier is not MeasuredVerdict.FAIL:
                yield judged._replace(limit=now, verdict=verdict, reason=reason)


def _measurements_under(project: Project, top: Requirement, limit: Limit) -> Iterator[Judged]:
    """Those of the limit, and of each limit below that is surely the same parameter."""
    pending, seen = [(top, limit)], {(top.id, limit)}
    while pending:
        requirement, own = pending.pop(0)
        yield from (
            each for each in measurements_of(project, requirement) if each.counts and each.limit == own
        )
        for answered in answered_limits(project, requirement).values():
            for child, pairing in (
                each for each in answered.answers if answered.limit == own and each.guards
            ):
                below = pairing.child.limit
                is_alike = (below.unit, below.role, below.is_difference) == (
                    own.unit,
                    own.role,
                    own.is_difference,
                )
                if is_alike and pairing.alignment.parts == 1 and (child.id, below) not in seen:
                    seen.add((child.id, below))
                    pending.append((child, below))


def _lapsed(old: Project, new: Project, before: Requirement, after: Requirement) -> Iterator[Measurement]:
    found = measurements(new).get(after.id)
    if found and found.lapsed:
        records = {path_of(each): each for each in stored_values(new)[0] if each.id == after.id}
        for each in found.lapsed:
            if present_index(old, before, records[each.location.path]) is not None:
                yield each
