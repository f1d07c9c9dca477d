"""Values and units in words, for messages."""

from fractions import Fraction

from reqlint.language.lexicon.kinds import kinds
from reqlint.model import Interval
from reqlint.model.quantities import FormulaFault, Unit

_PLAIN_NAMES = {"distance": "length", "rate": "frequency", "deadline": "time", "cost": "sum of money"}
_DIGITS, _KELVIN_DIGITS, _MOST_DIGITS = 3, 5, 12
_LONGEST_QUOTE = 80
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


def describe_fault(fault: FormulaFault, text: str) -> str:
    part = " ".join(fault.span.of(text).split())
    return f'"{part if len(part) <= _LONGEST_QUOTE else part[:_LONGEST_QUOTE] + "…"}" {fault.reason}'


def example_unit(kind: str) -> str:
    known = kinds().by_name.get(kind)
    return known.example if known else ""


def format_value(value: Fraction, unit: str, digits: int = _DIGITS) -> str:
    """Rounded to so many digits, but never before the point: "2.29 m", "1435 m"."""
    size = abs(value)
    if size and not _SMALLEST_PLAIN <= size < _LARGEST_PLAIN:
        number = f"{float(value):.{digits}g}"
    else:
        number = f"{float(value):.{max(digits, len(str(round(size))))}g}"
    return number if unit == "1" else f"{number} {unit}"


def format_interval(interval: Interval, unit: str, *, with_equals: bool = False, fewest: int = 0) -> str:
    """As in "≤ 2.29 m" and "between 4.75 V and 5.25 V", with enough digits to keep two ends apart."""
    low, high, low_exclusive, high_exclusive = interval
    fewest = fewest or (_KELVIN_DIGITS if unit == "K" else _DIGITS)
    if low is not None and high is not None:
        if low == high:
            return ("= " if with_equals else "") + format_value(low, unit, fewest)
        digits = next(
            (n for n in range(fewest, _MOST_DIGITS) if max(-low, high) < (high - low) * 10 ** (n - 2)),
            _MOST_DIGITS,
        )
        return f"between {format_value(low, unit, digits)} and {format_value(high, unit, digits)}"
    if high is not None:
        return f"{'<' if high_exclusive else '≤'} {format_value(high, unit, fewest)}"
    return (
        "any value" if low is None else f"{'>' if low_exclusive else '≥'} {format_value(low, unit, fewest)}"
    )
