"""The measurements along one chain of the Numbers page."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from reqlint.analysis.numbers.margins import times
from reqlint.analysis.numbers.observed import bounds_of
from reqlint.model import Interval, Limit
from reqlint.report.site.axis import Axis, Scale
from reqlint.report.site.measured import WORST_FIRST, Measured, Reading, Series, left_out
from reqlint.report.site.measured_axes import extents, lines_of


class MeasuredLimit(NamedTuple):
    """Those of one limit of the chain."""

    series: Series
    readings: Sequence[Reading]
    left_out: str
    parts: int
    offset: Fraction | None  # as a step's

    @classmethod
    def find(
        cls,
        shown: Mapping[str, Measured],
        id: str,
        limit: Limit,
        most: int,
        parts: int = 1,
        offset: Fraction | None = None,
    ) -> "MeasuredLimit | None":
        found = shown.get(id)
        series = found and next((each for each in found.series if each.limit == limit), None)
        if not found or not series:
            return None
        # What is unjudged or lapsed may be of this limit, so a pass is not shown without it.
        doubts = {each.state: each for each in found.loose}.values()
        readings = [*(series.readings[:most] or [Reading("not measured", "")]), *doubts]
        return cls(
            series, readings, left_out({**series.counts, **found.loose_counts}, readings), parts, offset
        )

    @property
    def state(self) -> str:
        return min((each.state for each in self.readings), key=WORST_FIRST.index)

    def extents(self, scale: Scale) -> list[Interval]:
        return [values for each in extents(self.readings) if (values := self._on(scale, each))]

    def drawing(self, scale: Scale, axis: Axis) -> dict[str, object]:
        lines = lines_of(self.readings, lambda seen: (values := self._on(scale, seen)) and axis.bar(values))
        return {"lines": lines, "leftOut": self.left_out, "trend": self.series.trend}

    def _on(self, scale: Scale, seen: Interval) -> Interval | None:
        """In the form that the limit is drawn in: as a rate, in watts, or as the size of an error."""
        limit = self.series.limit
        drawn = scale.values_of(limit)
        if scale.top.unit != scale.model.unit and drawn != limit.allowed:
            is_convertible = all(end is not None and (end > 0 or limit.unit != "s") for end in seen[:2])
            return (
                scale.values_of(limit._replace(interval=seen, is_one_sided=False)) if is_convertible else None
            )
        if drawn is None:
            return None
        if drawn != bounds_of(limit):
            seen = _sizes(_shifted(seen, -(limit.nominal or Fraction())))
        return _shifted(times(seen, self.parts), self.offset or Fraction())


def _shifted(values: Interval, by: Fraction) -> Interval:
    low, high = (None if end is None else end + by for end in (values.min, values.max))
    return Interval(low, high)


def _sizes(errors: Interval) -> Interval:
    low, high, *_ = errors
    if low is None or high is None:
        return errors
    return Interval(Fraction() if low < 0 < high else min(abs(low), abs(high)), max(abs(low), abs(high)))
