"""Measurements placed on an axis: their own limit's for a card, and the top limit's in a chain."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from reqlint.analysis.numbers.margins import has_true_zero
from reqlint.analysis.numbers.observed import bounds_of
from reqlint.model import Interval, Role
from reqlint.report.site.axis import Axis, Bar
from reqlint.report.site.measured import Measured, Reading, Series, left_out
from reqlint.report.site.trend import Trend


class Line(NamedTuple):
    state: str
    written: str
    article: str
    margin: str
    source: str
    reason: str
    bar: Bar | None
    whisker: Bar | None  # its uncertainty


class Gauge(NamedTuple):
    """A limit with its measurements. One without words holds those that are of no limit."""

    lines: Sequence[Line]
    left_out: str
    parameter: str = ""
    words: str = ""
    remark: str = ""
    bar: Bar | None = None
    is_from_zero: bool = False
    trend: Trend | None = None


def lines_of(readings: Sequence[Reading], place: Callable[[Interval], Bar | None]) -> list[Line]:
    return [
        Line(*each[:6], each.seen and place(each.seen), each.possible and place(each.possible))
        for each in readings
    ]


def extents(readings: Sequence[Reading]) -> list[Interval]:
    return [interval for each in readings for interval in (each.seen, each.possible) if interval]


def gauges_of(measured: Measured) -> list[Gauge]:
    loose = Gauge(lines_of(measured.loose, lambda _: None), left_out(measured.loose_counts, measured.loose))
    return [*map(_gauge, measured.series), *([loose] if loose.lines else [])]


def _gauge(series: Series) -> Gauge:
    limit, bounds = series.limit, bounds_of(series.limit)
    axis = Axis.around(bounds, extents(series.readings), may_start_at_zero=has_true_zero(limit))
    return Gauge(
        lines_of(series.readings, axis.bar),
        left_out(series.counts, series.readings),
        limit.parameter,
        series.words,
        "to be covered" * (limit.role is Role.ENVELOPE),
        axis.bar(bounds),
        axis.start == 0,
        series.trend,
    )
