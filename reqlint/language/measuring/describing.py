"""Values and units in words, for messages."""

from fractions import Fraction

from reqlint.language.kinds import kinds
from reqlint.model.quantities import Unit

_PLAIN_NAMES = {"distance": "length", "rate": "frequency", "deadline": "time", "cost": "sum of money"}
_SMALLEST_PLAIN, _LARGEST_PLAIN = Fraction(1, 10**4), 10**9


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" and not noun.startswith("ut") else f"a {noun}"


def describe_kind(name: str) -> str:
    """As in "a mass"."""
    return with_article(_PLAIN_NAMES.get(name, name))


def describe_unit(unit: Unit | None) -> str:
    """What a unit measures: "a voltage"."""
    if unit is None or unit.canonical == "1":
        return "a plain number"
    kind = kinds().usual.get(unit.canonical)
    return describe_kind(kind.name) if kind else f"a value in {unit.canonical}"


def example_unit(kind: str) -> str:
    known = kinds().by_name.get(kind)
    return known.example if known else ""


def format_value(value: Fraction, unit: str, digits: int = 3) -> str:
    """Rounded to so many digits, but never before the point: "2.29 m", "1435 m"."""
    size = abs(value)
    if size and not _SMALLEST_PLAIN <= size < _LARGEST_PLAIN:
        number = f"{float(value):.{digits}g}"
    else:
        number = f"{float(value):.{max(digits, len(str(round(size))))}g}"
    return number if unit == "1" else f"{number} {unit}"
