"""Every measurement, judged on each run against the limit as it now stands."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from reqlint.analysis.gate.latest import are_latest
from reqlint.analysis.gate.measurements.oracle import Oracle
from reqlint.analysis.gate.measurements.recorded import (
    limits_since,
    measurement_of,
    present_index,
    stored_values,
)
from reqlint.analysis.gate.measurements.stated import stated_measurements
from reqlint.model import Limit, Project, Requirement, per_project
from reqlint.model.measurements import Judged, Measurement, Measurements, Origin, Unjudged
from reqlint.model.reviews import RecordedValue


@per_project
def measurements(project: Project) -> Mapping[str, Measurements]:
    """By ID, for the requirements that have any and still demand something."""
    records = defaultdict(list)
    for record in sorted(
        stored_values(project)[0], key=lambda each: (each.date, each.sequence, each.article)
    ):
        records[record.id].append(record)
    stated = stated_measurements(project)
    return {
        id: _measurements(project, requirement, records.get(id, []), stated.get(id, ()))
        for id, requirement in (project.requirements.items() if records or stated else ())
        if (id in records or id in stated) and requirement.demands_something
    }


def measurements_of(project: Project, requirement: Requirement) -> Sequence[Judged]:
    return measurements(project).get(requirement.id, Measurements()).judged


def counting_by_limit(judged: Sequence[Judged]) -> list[list[Judged]]:
    """Those that count, in a list for each limit."""
    by_limit = defaultdict(list)
    for each in judged:
        if each.counts:
            by_limit[id(each.limit)].append(each)
    return list(by_limit.values())


def _measurements(
    project: Project,
    requirement: Requirement,
    records: Sequence[RecordedValue],
    stated: Sequence[Measurement | Unjudged],
) -> Measurements:
    oracle = Oracle(project, requirement)
    outcomes = [each if isinstance(each, Unjudged) else oracle.judge(each) for each in stated]
    lapsed = []
    for record in records:
        if (index := present_index(project, requirement, record)) is None:
            lapsed.append(record)
        else:
            outcomes.append(oracle.judge(measurement_of(record), index))
    judged = _with_latest([each for each in outcomes if isinstance(each, Judged)])
    # A limit is one object for all its values, and hashing its fractions for each would be slow.
    measured = {id(each.limit) for each in judged}
    return Measurements(
        tuple(judged),
        tuple(each for each in outcomes if isinstance(each, Unjudged)),
        tuple(_still_lapsed(project, requirement, oracle.limits, lapsed, judged)),
        tuple(limit for limit in oracle.limits.values() if id(limit) not in measured),
    )


def _with_latest(judged: list[Judged]) -> list[Judged]:
    """For each article the latest counts. A test's values are all of the present code, so they all do."""
    groups = defaultdict(list)
    for index, each in enumerate(judged):
        source = each.measurement
        if source.origin is not Origin.TEST:
            # Nothing shows that a bench and a person who name no article measured the same one.
            article = source.article.casefold() or (source.origin,)
            groups[id(each.limit), each.method, article].append(index)
    for indexes in (each for each in groups.values() if len(each) > 1):
        moments = [(judged[at].measurement.date, judged[at].measurement.sequence) for at in indexes]
        for at, is_latest in zip(indexes, are_latest(moments), strict=True):
            if not is_latest:
                judged[at] = Judged(*judged[at][:-1], False)
    return judged


def _still_lapsed(
    project: Project,
    requirement: Requirement,
    limits: Mapping[int, Limit],
    lapsed: Sequence[RecordedValue],
    judged: Sequence[Judged],
) -> Iterator[Measurement]:
    """The last of each article and limit, unless that article has been measured since."""
    last = {}
    for record in lapsed:
        index, kept = limits_since(project, requirement, record)
        last[record.article.casefold(), record.unit, index] = record, kept
    for (article, unit, _), (record, kept) in last.items():
        # A value of a limit that stood beside its own does not take its place.
        others = {id(limits[at]) for at in kept.values() if at in limits}
        since = (
            each
            for each in judged
            if (each.measurement.date or record.date) >= record.date and id(each.limit) not in others
        )
        if not any(article in ("", each.article.casefold()) and unit == each.limit.unit for each in since):
            yield measurement_of(record)
