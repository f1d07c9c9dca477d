"""Powers that are written as levels."""

from decimal import Decimal, localcontext
from fractions import Fraction

WATTS_AT_ZERO = {"dBm": Fraction(1, 1000), "dBW": Fraction(1)}
_LARGEST_LEVEL = 600  # decibels


def in_watts(level: Fraction, unit: str) -> Fraction:
    """Exact for every tenth decibel. Between those, no power that can be written is equal to the level."""
    level = max(min(level, Fraction(_LARGEST_LEVEL)), Fraction(-_LARGEST_LEVEL))
    with localcontext(prec=40):
        ratio = Decimal(10) ** (Decimal(level.numerator) / level.denominator / 10)
    return Fraction(ratio) * WATTS_AT_ZERO[unit]
