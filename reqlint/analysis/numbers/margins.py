"""How much room a child's limit leaves to its parent's."""

from decimal import Context, Decimal
from fractions import Fraction
from typing import NamedTuple

from reqlint.analysis.numbers.comparison import compare, values_of
from reqlint.analysis.numbers.pairing import Pairing
from reqlint.model import Interval, Limit, Role
from reqlint.model.alignment import Comparison, Ruling
from reqlint.model.limits import Form
from reqlint.model.reviews import Keep

_MEASURABLE = (Comparison.WITHIN, Comparison.BEYOND, Comparison.SHORT)


class Margin(NamedTuple):
    """At the end with the least room, and negative beyond it."""

    amount: Fraction  # in the unit that the two compare in
    share: Fraction | None  # of the limit, or of half a range; None where a share means nothing


def binding_limit(pairing: Pairing) -> Limit:
    """The parent's, in the direction that a person has given it."""
    limit, keep = pairing.parent.limit, pairing.precedent.keep if pairing.precedent else None
    if keep in (None, Keep.EQUAL):
        return limit
    told = limit._replace(role=Role.ENVELOPE if keep is Keep.COVER else Role.LIMIT, is_role_open=False)
    if keep in (Keep.INSIDE, Keep.COVER):
        return told
    ends = [end for end in (limit.interval.min, limit.interval.max) if end is not None]
    interval = Interval(None, max(ends)) if keep is Keep.AT_MOST else Interval(min(ends))
    return told._replace(interval=interval, form=Form.BOUND, nominal=None, is_one_sided=False)


def margin_of(child: Limit, parent: Limit, parts: int = 1) -> Margin | None:
    """None where the two have no end in common, or where the parent gives no direction."""
    if not parts or compare(child, parent, parts) not in _MEASURABLE:
        return None
    mine, theirs = times(values_of(child, parent), parts), values_of(parent, child)
    if theirs.min == theirs.max or (parent.role is Role.ENVELOPE and child.role is not Role.ENVELOPE):
        return None
    is_ratio = has_true_zero(parent) or parent.unit != child.unit
    return margin_between(mine, theirs, is_cover=parent.role is Role.ENVELOPE, is_ratio=is_ratio)


def margin_between(mine: Interval, theirs: Interval, *, is_cover: bool, is_ratio: bool) -> Margin | None:
    rooms = []
    if mine.max is not None and theirs.max is not None:
        rooms.append(theirs.max - mine.max)
    if mine.min is not None and theirs.min is not None:
        rooms.append(mine.min - theirs.min)
    if not rooms:
        return None
    amount = min(-room for room in rooms) if is_cover else min(rooms)
    if theirs.min is not None and theirs.max is not None:
        whole = (theirs.max - theirs.min) / 2
    else:
        whole = abs(theirs.max or theirs.min or Fraction()) * is_ratio
    return Margin(amount, amount / whole if whole else None)


def has_true_zero(limit: Limit) -> bool:
    """A ratio of temperatures or of decibels would depend on the scale's zero."""
    return limit.unit != "K" and not limit.unit.startswith("dB")


def times(interval: Interval, parts: int) -> Interval:
    low, high = (end and end * parts for end in interval[:2])
    return interval._replace(min=low, max=high)


def margin_words(margin: Margin, limit: Limit) -> str:
    """Such as "12 % margin" or "3 K beyond". Empty where neither a share nor a difference can be named."""
    if not margin.amount:
        return "no margin"
    if margin.share is not None:
        size = f"{rounded(100 * abs(margin.share))} %"
    elif not has_true_zero(limit):
        size = f"{rounded(abs(margin.amount))} {'K' if limit.unit == 'K' else 'dB'}"
    else:
        return ""
    return f"{size} {'margin' if margin.amount > 0 else 'short' if limit.role is Role.ENVELOPE else 'beyond'}"


def paired_margin_words(pairing: Pairing) -> str:
    if pairing.outcome.comparison is Comparison.TOUCHES:
        return "includes the limit itself"
    limit = binding_limit(pairing)
    margin = margin_of(pairing.child.limit, limit, pairing.alignment.parts)
    # A child that must equal its parent has no room, even inside a range.
    if margin is None or (margin.amount >= 0 and pairing.outcome.ruling >= Ruling.WARNING):
        return ""
    return margin_words(margin, limit)


def rounded(value: Fraction) -> str:
    digits = Context(prec=3).divide(Decimal(value.numerator), Decimal(value.denominator)).normalize()
    return format(digits, ",f" if abs(digits.adjusted()) < 7 else "e")
