"""Add a measured value, a pass or a failure to a requirement's history.

Given one variant of a project, the record is for that variant alone.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from reqlint.analysis.gate.latest import next_sequence
from reqlint.analysis.gate.measurements import measurements_of
from reqlint.analysis.gate.measurements.oracle import Oracle, measurable_limits
from reqlint.analysis.gate.measurements.recorded import present_index, stored_values
from reqlint.analysis.gate.recorded_results import default_method, methods_of, result_meaning, stored_results
from reqlint.analysis.numbers.observed import room_words
from reqlint.analysis.numbers.pairing import constraints_of
from reqlint.analysis.numbers.precedents.declared import place_of
from reqlint.analysis.numbers.precedents.versions import version_of
from reqlint.model import Location, Project, ReqlintError, Requirement
from reqlint.model.measurements import Judged, MeasuredVerdict, Measurement, Origin, Unjudged
from reqlint.model.reviews import RecordedResult, RecordedValue
from reqlint.model.variants import Reach, distinct_variants
from reqlint.sources.records.meaning import meaning_of, plain
from reqlint.sources.records.store import path_of
from reqlint.sources.tables.decimal_marks import with_decimal_points
from reqlint.workflows.lookup import require_sound, require_whole, requirement_named
from reqlint.workflows.signing import save_records, signature


class Provenance(NamedTuple):
    reference: str = ""
    article: str = ""
    method: str = ""
    by: str | None = None
    date: str = ""  # by default, today


def record_results(
    project: Project, requirements: Sequence[Requirement], passed: bool, provenance: Provenance
) -> None:
    if not provenance.reference.strip():
        raise ReqlintError("a result needs a reference: the report that an auditor would ask for")
    require_whole(project)
    require_sound(project, list(requirements))
    by, today = signature(project, provenance.by)
    article, rivals = plain(provenance.article), defaultdict(list)
    for earlier in stored_results(project)[0]:
        if (earlier.article.casefold(), earlier.variant) == (article.casefold(), project.variant):
            rivals[earlier.id, earlier.method].append(earlier.sequence)
    results = [
        RecordedResult(
            each.id,
            by,
            provenance.date or today,
            result_meaning(project, each, method),
            passed,
            provenance.reference.strip(),
            article,
            next_sequence(rivals[each.id, method]),
            project.variant,
        )
        for each in requirements
        for method in [_method(each, provenance.method)]
    ]
    save_records(project.whole, results)


def record_value(
    project: Project, requirement: Requirement, value: str, limit: str, provenance: Provenance
) -> Judged:
    """A value beyond the limit is recorded too. One that cannot be judged is refused."""
    require_whole(project)
    require_sound(project, [requirement])
    _require_one_limit(project, requirement, "--variant")
    meaning = meaning_of(project, requirement)
    # The record is read as this version later, so its place is taken from the same.
    version = version_of(project, requirement, meaning)
    if project.config.decimal_comma:
        value = _with_points(value)
    judged = _judged(*version, value, limit)
    by, today = signature(project, provenance.by)
    record = RecordedValue(
        requirement.id,
        by,
        provenance.date or today,
        meaning,
        next(place_of(*each) for each in constraints_of(version.demands) if each[0].limit is judged.limit),
        judged.measurement.written,
        judged.limit.unit,
        plain(provenance.reference),
        plain(provenance.article),
        _method(requirement, provenance.method or default_method(requirement)),
        0,
        project.variant,
    )
    record = record._replace(sequence=next_sequence(_rivals(project, requirement, record)))
    save_records(project.whole, [record])
    now = measurements_of(project.afresh(), requirement)
    return next((each for each in now if each.measurement.location.path == path_of(record)), judged)


def _rivals(project: Project, requirement: Requirement, record: RecordedValue) -> list[int]:
    """The numbers of the values that it replaces. A lapsed one may be of its limit, and come back."""
    index = present_index(project, requirement, record)
    return [
        each.sequence
        for each in stored_values(project)[0]
        if (each.id, each.method, each.variant) == (record.id, record.method, record.variant)
        and each.article.casefold() == record.article.casefold()
        and present_index(project, requirement, each) in (index, None)
    ]


def objection_to(project: Project, id: str, value: str, limit: str) -> str:
    """Why a test that measures this value fails. Empty if it does not."""
    requirement = requirement_named(project, id)
    _require_one_limit(project, requirement, 'variant="..."')
    judged = _judged(project, requirement, value, limit)
    if judged.verdict is not MeasuredVerdict.FAIL:
        return ""
    room = room_words(judged)
    return f'{id} measured {value}{f", {room}" * bool(room)}: "{plain(requirement.wording)}"'


def _require_one_limit(project: Project, requirement: Requirement, option: str) -> None:
    readers = (each for each, _ in distinct_variants(project, requirement, Reach.OWN))
    if len({tuple(measurable_limits(each, requirement).values()) for each in readers}) > 1:
        raise ReqlintError(f"the limits of {requirement.id} differ by variant; say which with {option}")


def _with_points(value: str) -> str:
    try:
        return with_decimal_points(value, ",")
    except ValueError:
        return value


def _judged(project: Project, requirement: Requirement, value: str, limit: str) -> Judged:
    if not requirement.demands_something:
        raise ReqlintError(f"{requirement.id} is retired or demands nothing, so a value would not count")
    measurement = Measurement(requirement.id, " ".join(value.split()), Origin.RECORD, Location(""), limit)
    judged = Oracle(project, requirement).judge(measurement)
    if isinstance(judged, Unjudged):
        hint = f"; {judged.hint}" if judged.hint else ""
        raise ReqlintError(f'"{value}" cannot be judged against {requirement.id}: {judged.cause}{hint}')
    return judged


def _method(requirement: Requirement, named: str) -> str:
    methods = methods_of(requirement)
    if named and named not in methods:
        raise ReqlintError(f"{requirement.id} is verified by {' and '.join(methods)}, and not by {named}")
    if not named and len(methods) > 1:
        raise ReqlintError(
            f"{requirement.id} is verified by {' and '.join(methods)}; say which with --method"
        )
    return str(named or default_method(requirement))
