"""The results and measurements that a change takes away, though they are only ever to be added."""

from collections.abc import Iterator

from reqlint.analysis.gate.conclusion import with_source
from reqlint.analysis.gate.measurements import measurements
from reqlint.analysis.gate.measurements.recorded import measurement_of, stored_values
from reqlint.analysis.gate.recorded_results import recorded_results
from reqlint.model import Project, Requirement
from reqlint.model.measurements import MeasuredVerdict, Measurement, Measurements, Origin
from reqlint.model.reviews import RecordedResult


def deleted_evidence(old: Project, new: Project, before: Requirement, now: Requirement) -> Iterator[str]:
    was, kept = (
        {_identity(each.record) for each in recorded_results(project).get(id, ())}
        for project, id in ((old, before.id), (new, now.id))
    )
    if was - kept:
        yield f"{'a' if kept else 'the'} recorded result of {now.id} is deleted"
    earlier = measurements(old).get(before.id, Measurements())
    # A bench may replace its table, so of its rows only those that stood in the way are missed.
    watched = [
        each.measurement
        for each in earlier.judged
        if each.measurement.origin is Origin.RECORD
        or (
            each.measurement.origin is Origin.TABLE
            and each.counts
            and each.verdict is not MeasuredVerdict.PASS
        )
    ]
    if watched and now.is_traced:
        later = measurements(new).get(now.id, Measurements())
        present = [
            *(each.measurement for each in later.judged),
            *(each.measurement for each in later.unjudged),
        ]
        facts = {*map(_facts, present), *map(_facts, _stored(new, now))}
        if gone := [each for each in watched if _facts(each) not in facts]:
            more = f", and {len(gone) - 1} more," if len(gone) > 1 else ""
            yield f"the measurement {with_source(gone[0])} of {now.id}{more} is deleted"


def _identity(result: RecordedResult) -> tuple[object, ...]:
    """Version 1 kept one result, which each new one overwrote."""
    facts = (result.sequence, result.article, result.method, result.passed, result.date, result.reference)
    return facts if result.sequence else ()


def _stored(project: Project, requirement: Requirement) -> Iterator[Measurement]:
    return (measurement_of(each) for each in stored_values(project)[0] if each.id == requirement.id)


def _facts(measurement: Measurement) -> tuple[str, ...]:
    return measurement.written, measurement.article, measurement.date
