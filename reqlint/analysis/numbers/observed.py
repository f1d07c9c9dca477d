"""Whether an observation meets a limit, and with how much room."""

from collections.abc import Sequence
from fractions import Fraction

from reqlint.analysis.numbers.margins import Margin, has_true_zero, margin_between, margin_words
from reqlint.model import Interval, Limit, Role
from reqlint.model.measurements import Judged, MeasuredVerdict, Observation

_PASSED = MeasuredVerdict.PASS, ""
_FAILED = MeasuredVerdict.FAIL, ""
_NEVER_NEGATIVE = ("kg", "s")


def bounds_of(limit: Limit) -> Interval:
    """The values that meet it. An error of at most 2 mm is none of -3 mm."""
    allowed = limit.allowed
    if limit.kind == "accuracy" and limit.role is Role.LIMIT and allowed.min is None and allowed.max:
        return allowed._replace(min=-allowed.max, min_exclusive=allowed.max_exclusive)
    return allowed


def verdict_on(observation: Observation, limit: Limit) -> tuple[MeasuredVerdict, str]:
    """With the reason, if it is undecided."""
    bounds, (low, high, *_) = bounds_of(limit), observation.seen
    assert low is not None and high is not None
    if limit.role is Role.ENVELOPE:
        return _coverage(observation, low, high, bounds)
    if low.numerator < 0 and _has_doubtful_sign(low, limit, bounds) and bounds.contains(high):
        return MeasuredVerdict.UNDECIDED, "it is negative, and the limit may be meant for its size"
    return _all_within(observation, [(low, bounds)] if low is high else [(low, bounds), (high, bounds)])


def _has_doubtful_sign(value: Fraction, limit: Limit, bounds: Interval) -> bool:
    """A bench writes -1 where a reading failed, and a current may be counted either way."""
    is_maximum = bounds.min is None and (bounds.max or 0) > 0
    has_size = has_true_zero(limit) or (limit.unit == "K" and limit.is_difference)
    return is_maximum and has_size and (limit.unit in _NEVER_NEGATIVE or not bounds.contains(-value))


def _coverage(
    observation: Observation, low: Fraction, high: Fraction, envelope: Interval
) -> tuple[MeasuredVerdict, str]:
    if low == high and None not in envelope[:2] and envelope.min != envelope.max:
        return MeasuredVerdict.UNDECIDED, "it is one value, and a range must be covered"
    reaches = [(low, Interval(None, envelope.min)), (high, Interval(envelope.max))]
    if envelope.min == envelope.max:
        return _all_within(observation, reaches[:1] if (envelope.min or 0) < 0 else reaches[1:])
    return _all_within(observation, [each for each in reaches if each[1] != Interval()])


def _all_within(
    observation: Observation, demands: Sequence[tuple[Fraction, Interval]]
) -> tuple[MeasuredVerdict, str]:
    if observation.below == 0 == observation.above:
        return _PASSED if all(bounds.contains(value) for value, bounds in demands) else _FAILED
    possible = [(observation.around(value), bounds) for value, bounds in demands]
    if all(values.lies_inside(bounds) for values, bounds in possible):
        return _PASSED
    if not all(values.overlaps(bounds) for values, bounds in possible):
        return _FAILED
    return MeasuredVerdict.UNDECIDED, "its uncertainty reaches to both sides of the limit"


def room_of(seen: Interval, limit: Limit) -> Margin | None:
    """Of the values as they were read: an uncertainty bears on the verdict alone."""
    bounds = bounds_of(limit)
    if bounds.min == bounds.max:
        return None
    is_cover = limit.role is Role.ENVELOPE
    return margin_between(seen, bounds, is_cover=is_cover, is_ratio=has_true_zero(limit))


def margin_of_judged(judged: Judged) -> Margin | None:
    margin = room_of(judged.observation.seen, judged.limit)
    # A share of a range of decibels would be one of a logarithm.
    return margin._replace(share=None) if margin and judged.limit.unit.startswith("dB") else margin


def tightest_end(seen: Interval, limit: Limit) -> Fraction:
    low, high, *_ = seen
    assert low is not None and high is not None
    if low is high or low == high:
        return low
    bounds = bounds_of(limit)
    if bounds.min is None or bounds.max is None:
        return low if bounds.max is None else high
    is_low_inner = low - bounds.min > bounds.max - high
    return low if is_low_inner == (limit.role is Role.ENVELOPE) else high


def thinnest(judged: Sequence[Judged]) -> Judged:
    """Of the values for one limit, the one with the least room. It is the lowest or the highest."""
    extremes = (choose(judged, key=lambda each: each.value) for choose in (min, max))
    return min(extremes, key=lambda each: margin.amount if (margin := margin_of_judged(each)) else 0)


def room_words(judged: Judged) -> str:
    margin = margin_of_judged(judged)
    return margin_words(margin, judged.limit) if margin else ""
