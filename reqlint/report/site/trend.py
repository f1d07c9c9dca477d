"""A limit's measurements over time, as points in percent of a small chart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from reqlint.analysis.numbers.observed import bounds_of
from reqlint.model.measurements import Judged
from reqlint.report.site.axis import Axis, Bar

_PERIODS = 16  # of a long history, each keeps its lowest and its highest value
_PADDING = Fraction(1, 8)

_Dated = tuple[datetime, Judged]


class Trend(NamedTuple):
    zone: Bar  # the limit, from the bottom up
    points: Sequence[tuple[float, float, str, int]]  # time, value, state, and a number for its article
    words: str


def trend_of(judged: Sequence[Judged], shown: Sequence[Judged]) -> Trend | None:
    """None without several dates. Thinning keeps those that are `shown` beside it."""
    dated = list(_dated(judged))
    moments = {moment for moment, _ in dated}
    if len(moments) < 2:
        return None
    first, last = min(moments), max(moments)
    kept = _thinned(dated, first, last, shown) if len(dated) > 2 * _PERIODS else dated
    kept.sort(key=lambda each: each[0])
    low, high = (choose((each for _, each in kept), key=lambda each: each.value) for choose in (min, max))
    bounds = bounds_of(low.limit)
    values = [low.value, high.value, *(end for end in (bounds.min, bounds.max) if end is not None)]
    padding = (max(values) - min(values)) * _PADDING or Fraction(1)
    axis = Axis(min(values) - padding, max(values) + padding)
    articles: dict[tuple[str, str], int] = {}
    points = [
        (
            round(100 * (moment - first) / (last - first), 1),
            axis.place(each.value),
            each.verdict.value if each.counts else "superseded",
            articles.setdefault((each.article.casefold(), each.method), len(articles)),
        )
        for moment, each in kept
    ]
    days = f"on {first.date()}" if first.date() == last.date() else f"from {first.date()} to {last.date()}"
    words = (
        f"{len(dated):,} values {days}; lowest {low.measurement.written}, highest {high.measurement.written}"
    )
    return Trend(axis.bar(bounds), points, words + f"; {len(kept)} drawn" * (len(kept) < len(dated)))


def _dated(judged: Sequence[Judged]) -> Iterator[_Dated]:
    for each in judged:
        with suppress(ValueError):
            yield datetime.fromisoformat(each.measurement.date).replace(tzinfo=None), each


def _thinned(
    dated: Sequence[_Dated], first: datetime, last: datetime, shown: Sequence[Judged]
) -> list[_Dated]:
    periods, length = defaultdict(list), last - first
    for each in dated:
        periods[min((each[0] - first) * _PERIODS // length, _PERIODS - 1)].append(each)
    extremes = [
        choose(period, key=lambda each: each[1].value) for period in periods.values() for choose in (min, max)
    ]
    return list({id(each[1]): each for each in (*extremes, *_dated(shown))}.values())
