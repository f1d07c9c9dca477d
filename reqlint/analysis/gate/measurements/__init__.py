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
from reqlint.model import Limit, Project, Requirement
from reqlint.model.measurements import Judged, Measurement, Measurements, Origin, Unjudged
from reqlint.model.reviews import RecordedValue
from reqlint.model.spelling import did_you_mean
from reqlint.model.variants import Reach, by_id, is_evidence_for, per_variant, per_whole, twin


def joined(found: Mapping[str, Measurements]) -> Measurements:
    """Of one requirement in several variants. A value that is judged against one limit in all stands once."""
    parts = list(found.values())
    holders: dict[tuple[Measurement, Limit], tuple[Judged, list[str]]] = {}
    for name, part in found.items():
        for each in part.judged:
            holders.setdefault((each.measurement, each.limit), (each, []))[1].append(name)
    return Measurements(
        tuple(
            each._replace(variants=tuple(names))
            if len(names) < len(parts) and not each.measurement.variant
            else each
            for each, names in holders.values()
        ),
        tuple(dict.fromkeys(each for part in parts for each in part.unjudged)),
        tuple(dict.fromkeys(each for part in parts for each in part.lapsed)),
        tuple(dict.fromkeys(each for part in parts for each in part.unmeasured)),
    )


@per_variant(by_id(joined))
def measurements(project: Project) -> Mapping[str, Measurements]:
    """By ID, for the requirements that have any and still demand something."""
    records, stated = _records_by_id(project), stated_measurements(project)
    found = {}
    for id, requirement in project.requirements.items() if records or stated else ():
        if (id in records or id in stated) and requirement.demands_something:
            alike = project if id in measured_by_variant(project) else twin(project, id, Reach.OWN)
            if alike is not project and id in measurements(alike):
                found[id] = measurements(alike)[id]
                continue
            own = [each for each in records.get(id, ()) if is_evidence_for(project, each.variant)]
            rows = stated.get(id, ())
            rows = (
                [each for each in rows if is_evidence_for(project, _variant_of(each))]
                if project.variant
                else rows
            )
            if project.variant and id in measured_by_variant(project):
                rows = [*rows, *_misdirected(project.whole, id)]
            if own or rows:
                found[id] = _measurements(project, requirement, own, rows)
    return found


@per_whole
def _records_by_id(project: Project) -> Mapping[str, Sequence[RecordedValue]]:
    records = defaultdict(list)
    for each in sorted(stored_values(project)[0], key=lambda each: (each.date, each.sequence, each.article)):
        records[each.id].append(each)
    return dict(records)


@per_whole
def measured_by_variant(project: Project) -> frozenset[str]:
    """The IDs with a value that names a variant."""
    if not project.variants:
        return frozenset()
    stated = (id for id, rows in stated_measurements(project).items() if any(map(_variant_of, rows)))
    return frozenset((*stated, *(each.id for each in stored_values(project)[0] if each.variant)))


def _misdirected(whole: Project, id: str) -> Iterator[Unjudged]:
    """A value for a variant that the requirement lacks may be of any. A record may outlive its `applies`."""
    own = whole.variants_of(whole.requirements[id])
    rows = (
        each.measurement if isinstance(each, Unjudged) else each
        for each in stated_measurements(whole).get(id, ())
    )
    records = (each for each in _records_by_id(whole).get(id, ()) if each.variant not in whole.variants)
    for each in (*rows, *map(measurement_of, records)):
        if each.variant and each.variant not in own:
            hint = did_you_mean(each.variant, own) or f"it applies to {', '.join(own)}"
            yield Unjudged(each, f'{id} has no variant "{each.variant[:80]}"', hint)


def _variant_of(row: Measurement | Unjudged) -> str:
    return row.measurement.variant if isinstance(row, Unjudged) else row.variant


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
            groups[id(each.limit), each.method, article, source.variant].append(index)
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
