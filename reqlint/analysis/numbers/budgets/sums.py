"""Exact arithmetic on shares. A weight is what adds: an amount, or in quadrature its square."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal, localcontext
from fractions import Fraction
from math import isqrt

from reqlint.model.budgets import Exclusions, Notation, Share
from reqlint.model.sharing import Summation

_ROOT_SCALE = 10**30
_MOST_ENTANGLED = 40  # kinds of share; the search for the costliest case takes exponential time
_NONE: frozenset[int] = frozenset()


def weight_of(amount: Fraction, summation: Summation, count: int = 1) -> Fraction:
    """`amount` is that of `count` like parts, whose errors are independent."""
    return amount * amount / count if summation is Summation.RSS else amount


def weights_of(shares: Iterable[Share], summation: Summation) -> dict[int, Fraction]:
    return {index: weight_of(share.amount, summation, share.count) for index, share in enumerate(shares)}


def total_of(shares: Iterable[Share], summation: Summation) -> Fraction:
    """A root is exact if it is rational, and else rounded down. No decision rests on it."""
    weight = sum(weights_of(shares, summation).values(), Fraction())
    if summation is Summation.LINEAR:
        return weight
    root = isqrt(weight.numerator * weight.denominator * _ROOT_SCALE**2)
    return Fraction(root, weight.denominator * _ROOT_SCALE)


def excess(shares: Iterable[Share], available: Fraction, summation: Summation) -> Fraction:
    """Positive if the shares take more than is available, and zero if they take just that."""
    return sum(weights_of(shares, summation).values(), Fraction()) - weight_of(available, summation)


def costliest(weights: Mapping[int, Fraction], exclusions: Exclusions) -> frozenset[int]:
    """The heaviest choice of shares among which none excludes another."""
    # Shares that exclude the same others are taken or left together.
    alike = defaultdict(list)
    for index in weights:
        alike[exclusions.get(index, _NONE).intersection(weights) if index in exclusions else _NONE].append(
            index
        )
    free = alike.pop(_NONE, [])
    members = {indexes[0]: indexes for indexes in alike.values()}
    summed = {first: sum((weights[each] for each in members[first]), Fraction()) for first in members}
    chosen = _heaviest(frozenset(members), summed, exclusions)
    return frozenset(free).union(*(members[first] for first in chosen))


def _heaviest(pool: frozenset[int], weights: Mapping[int, Fraction], exclusions: Exclusions) -> set[int]:
    chosen: set[int] = set()
    for group in _entangled(pool, exclusions):
        if all(len(exclusions[each] & group) == len(group) - 1 for each in group):
            chosen.add(max(sorted(group), key=weights.__getitem__))
        elif len(group) > _MOST_ENTANGLED:
            chosen |= group
        else:
            pivot = max(sorted(group), key=lambda each: len(exclusions[each] & group))
            taken = {pivot, *_heaviest(group - {pivot} - exclusions[pivot], weights, exclusions)}
            left = _heaviest(group - {pivot}, weights, exclusions)
            chosen |= max(taken, left, key=lambda choice: sum(weights[each] for each in choice))
    return chosen


def _entangled(pool: Collection[int], exclusions: Exclusions) -> Iterable[frozenset[int]]:
    """Groups that have no exclusion between them."""
    left = set(pool)
    while left:
        group = [left.pop()]
        for member in group:
            reached = left & exclusions[member]
            left -= reached
            group += reached
        yield frozenset(group)


def written_in(notation: Notation, amount: Fraction, *, is_rounded: bool = False) -> str:
    """Eight digits show all but the most minute overrun. Four are enough of a root."""
    value = amount / notation.factor
    with localcontext(prec=4 if is_rounded else 8):
        number = (Decimal(value.numerator) / value.denominator).normalize()
    gap = "" if notation.spelling == "°" else " "
    return f"{notation.prefix}{number:f}{gap}{notation.spelling}".rstrip()


def written_total(notation: Notation, total: Fraction, available: Fraction, summation: Summation) -> str:
    """With enough digits to tell it from what is available."""
    is_rounded = summation is Summation.RSS and 1000 * abs(total - available) > available
    return written_in(notation, total, is_rounded=is_rounded)


def written_margin(notation: Notation, margin: Fraction, summation: Summation) -> str:
    return written_in(notation._replace(prefix=""), abs(margin), is_rounded=summation is Summation.RSS)
