"""How the values of two limits of one dimension stand to each other."""

from fractions import Fraction

from reqlint.language.quantities.levels import WATTS_AT_ZERO, in_watts
from reqlint.model import Interval, Limit, Role
from reqlint.model.alignment import Comparison
from reqlint.model.limits import Form


def share_an_end(child: Limit, parent: Limit) -> bool:
    """As "from 34 in to 48 in" does with "at most 48 in"."""
    mine, theirs = ends_of(values_of(child, parent)), ends_of(values_of(parent, child))
    return mine == theirs or (
        not (mine - {0}).isdisjoint(theirs) and compare(child, parent) is Comparison.WITHIN
    )


def are_equal(one: Limit, other: Limit) -> bool:
    """Whether they have the same numbers, whichever way those bind."""
    return ends_of(values_of(one, other)) == ends_of(values_of(other, one))


def ends_of(interval: Interval) -> set[Fraction]:
    return {end for end in (interval.min, interval.max) if end is not None}


def is_within(child: Limit, parent: Limit) -> bool:
    """Nearly every link has two maxima, and integers compare several times as fast as fractions."""
    (low, mine, *_), (parents_low, theirs, *_) = child.interval, parent.interval
    are_maxima = low is parents_low is None and child.role is parent.role is Role.LIMIT
    if are_maxima and mine is not None and theirs is not None and child.unit == parent.unit:
        excess = mine.numerator * theirs.denominator - theirs.numerator * mine.denominator
        return excess < 0 or (excess == 0 and child.interval.max_exclusive >= parent.interval.max_exclusive)
    return compare(child, parent) is Comparison.WITHIN


def compare(child: Limit, parent: Limit, parts: int = 1) -> Comparison:
    """The two are of one dimension. `parts` is an alignment's."""
    mine, theirs = values_of(child, parent), values_of(parent, child)
    alone = _compare(child, mine, parent, theirs)
    if parts == 1 or alone is Comparison.INCOMPARABLE:
        return alone
    is_envelope = parent.role is Role.ENVELOPE
    # No part may take more than the whole is allowed, and one part may meet a minimum alone.
    if not is_envelope and mine.max is not None and theirs.max is not None and mine.max > theirs.max:
        return alone
    if alone is Comparison.WITHIN and (is_envelope or theirs.max is None or child.unit == "V"):
        return alone
    low, high = (end and end * parts for end in mine[:2])
    return _compare(child, mine._replace(min=low, max=high), parent, theirs) if parts else Comparison.SHARE


def values_of(limit: Limit, other: Limit) -> Interval:
    """What a limit allows, in a form that compares with the other's."""
    interval, unit = limit.allowed, limit.unit
    if unit != other.unit:
        if unit in WATTS_AT_ZERO:
            low, high = (None if end is None else in_watts(end, unit) for end in interval[:2])
            return interval._replace(min=low, max=high)
        if unit == "s" and all(end is None or end > 0 for end in interval[:2]):
            low, high = (end and 1 / end for end in (interval.max, interval.min))
            return Interval(low, high, interval.max_exclusive, interval.min_exclusive)
    low, high, nominal = interval.min, interval.max, limit.nominal
    # A deviation compares by its size, and so does a tolerance with an accuracy.
    is_size = limit.form is Form.DEVIATION or _is_accuracy(other)
    if is_size and limit.role is Role.LIMIT and low is not None and high is not None and nominal is not None:
        return Interval(None, max(high - nominal, nominal - low), False, interval.max_exclusive)
    return interval


def _is_accuracy(limit: Limit) -> bool:
    return limit.role is Role.LIMIT and (
        limit.form is Form.DEVIATION or (limit.kind == "accuracy" and limit.nominal is None)
    )


def _compare(child: Limit, mine: Interval, parent: Limit, theirs: Interval) -> Comparison:
    if Role.CONDITION in (child.role, parent.role):
        return (
            _thresholds(mine, theirs)
            if child.role is parent.role
            else _across_roles(child, mine, parent, theirs)
        )
    if parent.is_role_open and None not in mine[:2]:
        # What neither keeps inside the range nor covers it is wrong on both readings.
        if not (mine.lies_inside(theirs) or mine.covers(theirs)):
            return Comparison.BEYOND
        if child.form is Form.RANGE:
            return Comparison.WITHIN if mine == theirs else Comparison.AMBIGUOUS
    if parent.role is Role.ENVELOPE:
        return (
            coverage(mine, theirs) if child.role is Role.ENVELOPE else _limit_in_envelope(child, mine, theirs)
        )
    if theirs.min == theirs.max:
        return _against_value(mine, theirs, _better(parent, child), child.role)
    if child.role is Role.LIMIT or child.is_role_open:
        return containment(mine, theirs)
    # "Carry up to 2 t" and "a capacity of at least 2 t" say the same.
    if theirs.max is None and mine.max is not None and theirs.min is not None:
        return Comparison.WITHIN if mine.max >= theirs.min else Comparison.SHORT
    if theirs.min is None and mine.min is None:
        return Comparison.OPEN if mine.lies_inside(theirs) else Comparison.BEYOND
    if child.form is parent.form is Form.RANGE:
        if mine.covers(theirs):
            return Comparison.OPEN
        return Comparison.AMBIGUOUS if mine.lies_inside(theirs) else Comparison.BEYOND
    if theirs.min is None and child.form is Form.RANGE:
        return containment(mine, theirs)
    return Comparison.INCOMPARABLE


def _better(limit: Limit, other: Limit) -> str:
    """A shorter period is a higher rate."""
    is_inverted = limit.unit == "s" and other.unit == "Hz"
    return {"less": "more", "more": "less"}.get(limit.better, "") if is_inverted else limit.better


def _thresholds(child: Interval, parent: Interval) -> Comparison:
    if child == parent:
        return Comparison.WITHIN
    if child[:2] == parent[:2]:
        return Comparison.OPEN
    if child.covers(parent):
        return Comparison.CAUTIOUS
    is_point = child.min == child.max
    # "After at most 5 attempts" leaves the child to choose its threshold up to there.
    if is_point and parent.min is None and child.lies_inside(parent):
        return Comparison.OPEN
    if is_point and child.min in parent[:2]:
        return Comparison.OPEN
    return Comparison.DIFFERS if parent.min == parent.max else Comparison.MOVED


def _across_roles(child: Limit, mine: Interval, parent: Limit, theirs: Interval) -> Comparison:
    """One sentence may put as a condition what the other demands: "only where the mass is under 25 kg"."""
    are_alike = (mine.min is None, mine.max is None) == (theirs.min is None, theirs.max is None)
    if not are_alike or mine.min == mine.max or theirs.min == theirs.max:
        return Comparison.INCOMPARABLE
    found = (coverage if Role.ENVELOPE in (child.role, parent.role) else containment)(mine, theirs)
    return found if found.is_breach else Comparison.OPEN


def _against_value(child: Interval, parent: Interval, better: str, role: Role) -> Comparison:
    """The parent gives a bare value, and so no direction."""
    value = parent.min
    assert value is not None
    if child == parent:
        return Comparison.WITHIN
    # Under a bare "5 V", a child's "5 V ± 2 %" or "at most 5 V" says how the value is meant.
    is_about_it = value in child[:2] if None in child[:2] and role is Role.LIMIT else child.overlaps(parent)
    if is_about_it:
        return Comparison.OPEN
    is_more = (child.min if child.min is not None else child.max or 0) > value
    # A child that gives the direction which its parent leaves out seems to be on the safe side.
    better = better or (
        "more" if child.max is None else "less" if child.min is None and role is Role.LIMIT else ""
    )
    if not better:
        return Comparison.DIFFERS
    return Comparison.BETTER if better == ("more" if is_more else "less") else Comparison.WORSE


def _limit_in_envelope(limit: Limit, child: Interval, parent: Interval) -> Comparison:
    if limit.form in (Form.RANGE, Form.DEVIATION) and None not in child[:2]:
        is_short = coverage(child, parent) is Comparison.SHORT
        return Comparison.SHORT if is_short else Comparison.OPEN
    if parent.min is not None and parent.max is not None:
        return Comparison.OPEN if child.overlaps(parent) else Comparison.DIFFERS
    is_upward = parent.max is not None
    reach = parent.max if is_upward else parent.min
    # A minimum or a bare value is what the child reaches, and a maximum where it stops.
    reached, stop = (child.min, child.max) if is_upward else (child.max, child.min)
    end = stop if reached is None or limit.nominal is not None else reached
    if end is None or reach is None:
        return Comparison.OPEN
    if (end < reach) if is_upward else (end > reach):
        return Comparison.SHORT
    return Comparison.WITHIN if stop is None else Comparison.OPEN


def containment(child: Interval, parent: Interval) -> Comparison:
    if child.lies_inside(parent):
        return Comparison.WITHIN
    if child.lies_inside(Interval(parent.min, parent.max)) or (child.min, child.max) == (
        parent.max,
        parent.min,
    ):
        return Comparison.TOUCHES
    common = child.intersection(parent)
    if common.is_empty or common.min == common.max:
        return Comparison.OPPOSITE if child.min is None or child.max is None else Comparison.BEYOND
    lower = child.min is not None and (child.min, child.min_exclusive) != (common.min, common.min_exclusive)
    higher = child.max is not None and (child.max, child.max_exclusive) != (common.max, common.max_exclusive)
    return Comparison.BEYOND if lower or higher else Comparison.OPEN


def coverage(child: Interval, parent: Interval) -> Comparison:
    if child.min is not None and parent.min is not None and child.min > parent.min:
        return Comparison.SHORT
    if child.max is not None and parent.max is not None and child.max < parent.max:
        return Comparison.SHORT
    lacks_an_end = (child.min is None and parent.min is not None) or (
        child.max is None and parent.max is not None
    )
    return Comparison.OPEN if lacks_an_end else Comparison.WITHIN
