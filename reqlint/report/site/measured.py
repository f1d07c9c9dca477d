"""The few of a requirement's measurements that the site shows. Verdicts and margins are the gate's."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from heapq import nlargest
from typing import NamedTuple

from reqlint.analysis.gate.measurements import measurements
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.observed import margin_of_judged, room_words, thinnest
from reqlint.analysis.numbers.pairing import constraints_of
from reqlint.model import Interval, Limit, Project, Requirement, Role, per_project
from reqlint.model.measurements import Judged, MeasuredVerdict, Measurement, Measurements, Origin
from reqlint.report.site.sentences import limit_words
from reqlint.report.site.trend import Trend, trend_of

WORST_FIRST = ("fail", "unjudged", "undecided", "lapsed", "not measured", "pass", "superseded")
_MOST_SHOWN = 6  # of each limit
_MOST_LOOSE = 3  # of the unjudged, and of the lapsed


class Reading(NamedTuple):
    """One measurement in words."""

    state: str
    written: str
    article: str = ""
    margin: str = ""
    source: str = ""
    reason: str = ""
    seen: Interval | None = None  # in the limit's canonical unit
    possible: Interval | None = None  # with its uncertainty, if it has one


class Series(NamedTuple):
    """The measurements of one limit."""

    limit: Limit
    words: str
    readings: Sequence[Reading]  # the worst first
    counts: Mapping[str, int]  # of all, by state
    share: Fraction | None  # the worst one's margin
    trend: Trend | None

    @property
    def state(self) -> str:
        return self.readings[0].state if self.readings else "not measured"


class Measured(NamedTuple):
    series: Sequence[Series]
    loose: Sequence[Reading]  # unjudged or lapsed, and so of no limit
    loose_counts: Mapping[str, int]


@per_project
def shown_measurements(project: Project) -> Mapping[str, Measured]:
    return {
        id: _measured(project, project.requirements[id], found) for id, found in measurements(project).items()
    }


def left_out(counts: Mapping[str, int], shown: Sequence[Reading]) -> str:
    """Such as "and 12 more: 2 fail, 10 pass". Empty if all are shown."""
    rest = Counter(counts) - Counter(each.state for each in shown)
    parts = ", ".join(f"{rest[state]:,} {state}" for state in WORST_FIRST if rest[state])
    return parts and f"and {rest.total():,} more: {parts}"


def worst_and_latest(judged: Sequence[Judged], most: int) -> list[Judged]:
    """Of one limit's values, the tightest of each verdict and then the latest. The worst comes first."""
    by_verdict = defaultdict(list)
    for each in judged:
        if each.counts:
            by_verdict[each.verdict].append(each)
    chosen = {id(each): each for each in map(thinnest, by_verdict.values())}
    for each in nlargest(most, reversed(judged), key=_recency):
        if len(chosen) < most:
            chosen[id(each)] = each
    return sorted(chosen.values(), key=_urgency)


def reading_of(judged: Judged, *, with_method: bool = False) -> Reading:
    source, observation = judged.measurement, judged.observation
    low, high, *_ = observation.seen
    assert low is not None and high is not None
    possible = Interval(observation.around(low).min, observation.around(high).max)
    return Reading(
        _state(judged),
        source.written,
        source.article,
        room_words(judged),
        source_words(source, judged.method * with_method),
        judged.reason if judged.counts else f"{judged.verdict}, but measured again since",
        observation.seen,
        None if possible == observation.seen else possible,
    )


def lapsed_reading(source: Measurement) -> Reading:
    return _loose("lapsed", source, "the requirement has been reworded since")


def source_words(source: Measurement, method: str = "") -> str:
    place = f"{source.location.path}:{source.location.line}" if source.origin is Origin.TABLE else ""
    when = source.date.replace("T", " ")
    who = " ".join(
        filter(None, ("recorded" * (source.origin is Origin.RECORD), source.by and f"by {source.by}"))
    )
    return ", ".join(filter(None, (method, when, source.reference, place, who)))


def _measured(project: Project, requirement: Requirement, found: Measurements) -> Measured:
    loose = [_loose("unjudged", each.measurement, each.cause) for each in found.unjudged[:_MOST_LOOSE]]
    loose += map(lapsed_reading, found.lapsed[-_MOST_LOOSE:])
    counts = {"unjudged": len(found.unjudged), "lapsed": len(found.lapsed)}
    return Measured(list(_series(project, requirement, found.judged)), loose, counts)


def _series(project: Project, requirement: Requirement, judged: Sequence[Judged]) -> Iterator[Series]:
    by_limit = defaultdict(list)
    for each in judged:
        by_limit[id(each.limit)].append(each)
    for constraint, demand in constraints_of(demands_of(project, requirement)):
        if (limit := constraint.limit).role is Role.CONDITION:
            continue
        own = next((found for found in by_limit.values() if found[0].limit == limit), [])
        shown = worst_and_latest(own, _MOST_SHOWN)
        margin = margin_of_judged(shown[0]) if shown else None
        yield Series(
            limit,
            limit_words(demand, limit),
            [reading_of(each, with_method=len(requirement.methods) > 1) for each in shown],
            Counter(map(_state, own)),
            margin.share if margin else None,
            trend_of(own, shown),
        )


def _loose(state: str, source: Measurement, reason: str) -> Reading:
    return Reading(state, source.written, source.article, "", source_words(source), reason)


def _state(judged: Judged) -> str:
    return judged.verdict.value if judged.counts else "superseded"


def _recency(judged: Judged) -> tuple[str, int]:
    return judged.measurement.date, judged.measurement.sequence


def _urgency(judged: Judged) -> tuple[int, Fraction]:
    if not judged.counts:
        return len(MeasuredVerdict), Fraction()
    margin = margin_of_judged(judged)
    return list(MeasuredVerdict).index(judged.verdict), margin.amount if margin else Fraction()
