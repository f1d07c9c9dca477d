"""Read a value, a range or a tolerance."""

import re
from fractions import Fraction
from functools import lru_cache

from reqlint.language.lexicon.words import is_plural
from reqlint.language.quantities.intervals import canonical_value
from reqlint.language.quantities.names import name_at, value_of_name
from reqlint.language.quantities.patterns import LazyPattern
from reqlint.language.quantities.quantities import read_quantity
from reqlint.language.quantities.remarks import after_remarks
from reqlint.language.quantities.scan import Scan
from reqlint.language.quantities.unit_table import unit_table
from reqlint.language.quantities.units import own_key, read_unit
from reqlint.model import Span
from reqlint.model.limits import Form
from reqlint.model.quantities import FormulaFault, Measure, Quantity

PLUS_MINUS = r"(?:±|\+ ?/ ?[-−–]|\+[-−]|plus or minus|plus/minus)"
_SIGN = LazyPattern(rf"{PLUS_MINUS}\s{{0,4}}")
_PLAIN = LazyPattern(
    r"([0-9]{1,9}(?:\.[0-9]{1,9})?) ([A-Za-z]+|%|°C)(?=\.?$|, the| (?:after|when|while|if) )"
)
_TOLERANCE = LazyPattern(
    r"(?: nominal)?[,\]]?\s{0,4}(?P<bracket>[(\[])?"
    rf"(?:(?:with(?: an?)? (?:tolerance|accuracy) of|(?:to )?within) )?{PLUS_MINUS}\s{{0,4}}"
)
_ONE_SIDE = LazyPattern(r"[,\]]?\s{0,4}(?P<bracket>[(\[])?\s{0,4}(?=[-+−][0-9.])")
_OTHER_SIDE = LazyPattern(r"\s{0,4}[/,]?\s{0,4}(?=[-+−] ?[0-9.])")
_TO = LazyPattern(
    r"\s{1,4}(?:up to|down to|to|through|thru)\s{1,4}(?:\w+(?: \w+)? = )?|\s{0,4}(?:\.{2,3}|…|[-–—~])\s{0,4}",
    re.IGNORECASE,
)
_AND = LazyPattern(r"\s{1,4}(?:and|&)\s{1,4}", re.IGNORECASE)
_CHAIN = LazyPattern(r"°? ?(<=?|≤) ?[^\W\d][\w ]{0,24}? ?(<=?|≤) ?")
_INTERVAL = LazyPattern(r" ?[;,] ")
_SMALLER_PART = LazyPattern(r" (?:and )?(?=[0-9])|(?<=['’′°])-?(?=[0-9])")
_OF_NOMINAL = LazyPattern(r" of (?=[-+−]?[0-9])")
_RATIO = LazyPattern(r"[0-9.]+ ?[:/] ?[0-9.]+")
_SIGNS_AMONG_NUMBERS = LazyPattern(r"[+*×]|\s(?:plus|times|x)\s")
_SIGNS_AMONG_NAMES = LazyPattern(r"[-−+*×·⋅/÷(^²³]|\s(?:plus|minus|times|x)\s|[0-9] \w+_")
_ARC_MARKS = dict.fromkeys("'’′", "arcmin") | dict.fromkeys('"”″', "arcsec")
_fraction = lru_cache(maxsize=4096)(Fraction)


def read_measure(scan: Scan, start: int, opener: str = "") -> Measure | None:
    """Nothing if a formula in it is faulty, which the scan's faults then tell."""
    if plain := _plain(scan, start):
        return Measure(Form.BARE, (plain,), plain.span)
    faults = len(scan.faults)
    measure = _measure(scan, start, opener)
    return _with_results(scan, measure) if measure and len(scan.faults) == faults else None


def _measure(scan: Scan, start: int, opener: str) -> Measure | None:
    """measure := "±" value | value (tolerance | ("to" | "and") value)?"""
    if sign := _SIGN.match(scan.text, start):
        if not (spread := _value(scan, sign.end())):
            return None
        deviation = Measure(Form.DEVIATION, (spread, spread), Span(start, spread.span.end))
        return around_nominal(scan, deviation) or deviation
    if (uneven := _uneven_deviation(scan, start)) is not None:
        return uneven
    first, named = _value(scan, start), _named(scan, start)
    if named and first and first.span != named.span:
        named = None
    if not first or (named and named.sign):
        return named
    return (
        _tolerance(scan, first)
        or _range(scan, first, opener)
        or named
        or Measure(Form.BARE, (first,), first.span)
    )


def _uneven_deviation(scan: Scan, start: int) -> Measure | None:
    """As in "+3/-2 °C", around no stated value."""
    one = _value(scan, start) if scan.text[start] in "+-−" else None
    gap = (
        _OTHER_SIDE.match(scan.text, one.span.end)
        if one and scan.text.startswith("/", one.span.end)
        else None
    )
    other = _value(scan, gap.end()) if gap else None
    if not one or not other or one.value * other.value >= 0:
        return None
    below, above = sorted((borrow_unit(one, other), other), key=lambda side: side.value)
    return Measure(Form.DEVIATION, (below, above), Span(start, other.span.end))


def around_nominal(scan: Scan, measure: Measure) -> Measure | None:
    """In "within 5 % of 230 V", the second value is the nominal one."""
    link = _OF_NOMINAL.match(scan.text, measure.span.end)
    nominal = _value(scan, link.end()) if link else None
    spread = measure.quantities[0]
    if (
        not nominal
        or not nominal.unit
        or not spread.unit
        or spread.unit.canonical not in ("1", nominal.unit.canonical)
    ):
        return None
    return Measure(Form.TOLERANCE, (nominal, spread, spread), Span(measure.span.start, nominal.span.end))


def borrow_unit(quantity: Quantity, neighbour: Quantity) -> Quantity:
    """In "-40 to 85 °C" and "-30° to 60 °C", one unit serves both values."""
    is_open = (
        quantity.spelling in ("°", "º") and neighbour.unit is not None and neighbour.unit.offset is not None
    )
    if (quantity.spelling or quantity.unit) and not is_open:
        return quantity
    return quantity._replace(
        unit=neighbour.unit,
        spelling=neighbour.spelling,
        unit_span=None,
        counted=neighbour.counted,
        per=neighbour.per,
    )


def _plain(scan: Scan, start: int) -> Quantity | None:
    """A shortcut for most values: digits and a simple unit, at the end of their phrase."""
    plain = _PLAIN.match(scan.text, start)
    if (
        not plain
        or plain[2] == "in"
        or scan.definitions.decimal_comma
        or (scan.definitions.units and own_key(plain[2]) in scan.definitions.units)
    ):
        return None
    if not (unit := unit_table().get(plain[2])):
        return None
    number, spelling = Span(*plain.span(1)), Span(*plain.span(2))
    return Quantity(_fraction(plain[1]), unit, Span(start, spelling.end), number, plain[2], spelling)


def _named(scan: Scan, start: int) -> Measure | None:
    found = name_at(scan, start) if scan.definitions.names else None
    measure = value_of_name(scan, *found) if found else None
    if found and not measure and found[0] in scan.definitions.faults:
        scan.faults.append(FormulaFault(found[1], found[1], "", is_error=False))
    return measure


def _value(scan: Scan, start: int) -> Quantity | None:
    """value := formula | name | literal"""
    faults = len(scan.faults)
    if (formula := _formula(scan, start)) or len(scan.faults) > faults:
        return formula
    if named := _named(scan, start):
        return named.quantities[0] if named.form is Form.BARE else None
    return _literal(scan, start) if len(scan.faults) == faults else None


def _formula(scan: Scan, start: int) -> Quantity | None:
    # Most sentences have no formula, and `lint` need not load their reader.
    signs = _SIGNS_AMONG_NAMES if scan.definitions.names or scan.is_lone else _SIGNS_AMONG_NUMBERS
    if not signs.search(scan.text, start):
        return None
    from reqlint.language.quantities.formulas import read_formula

    return read_formula(scan, start, _literal)


def _with_results(scan: Scan, measure: Measure) -> Measure:
    """Its `definition` is its text with each formula worked out."""
    results = sorted({(each.span, each.result) for each in measure.quantities if each.result})
    if not results:
        return measure
    text, position = "", measure.span.start
    for span, result in results:
        text, position = text + scan.text[position : span.start] + result, span.end
    return measure._replace(definition=text + scan.text[position : measure.span.end])


def _literal(scan: Scan, start: int) -> Quantity | None:
    """literal := quantity quantity?, as in "1 h 30 min"."""
    quantity = read_quantity(scan, start)
    if quantity and quantity.unit and (gap := _SMALLER_PART.match(scan.text, quantity.span.end)):
        unit, part = quantity.unit, read_quantity(scan, gap.end())
        if part and unit.canonical == "rad" and (arc := _ARC_MARKS.get(part.spelling)):
            part = part._replace(unit=unit_table().get(arc))
        is_mixed = unit.canonical == "s" or (
            (unit.system == "imperial" or unit.canonical == "rad") and "and" not in gap[0]
        )
        if is_mixed and part and part.unit and part.unit.canonical == unit.canonical:
            rest = part.value * part.unit.factor / unit.factor
            if (
                part.unit.factor < unit.factor
                and rest < 1
                and scan.word(scan.index_at(start) - 1) != "between"
            ):
                return quantity._replace(value=quantity.value + rest, span=Span(start, part.span.end))
    return quantity


def _tolerance(scan: Scan, nominal: Quantity) -> Measure | None:
    """tolerance := "±" value | "+" value "/" "-" value"""
    text = scan.text
    if opening := _TOLERANCE.match(text, nominal.span.end):
        below = above = last = _value(scan, opening.end())
    elif (opening := _ONE_SIDE.match(text, nominal.span.end)) and (one := _value(scan, opening.end())):
        gap = _OTHER_SIDE.match(text, one.span.end)
        if not gap and text[one.span.start] == "+" and one.unit and nominal.unit:
            sides = one._replace(value=Fraction(0)), one
            return Measure(Form.TOLERANCE, (nominal, *sides), Span(nominal.span.start, one.span.end))
        # "100 % -10 %" is no range, as it would run backwards.
        is_glued = text.startswith((" -", " −"), nominal.span.end) and one.unit == nominal.unit
        if not gap and is_glued and nominal.unit and 0 < -one.value * 2 < nominal.value:
            sides = one._replace(value=-one.value), one._replace(value=Fraction(0))
            return Measure(Form.TOLERANCE, (nominal, *sides), Span(nominal.span.start, one.span.end))
        if (
            not gap
            or not (last := _value(scan, gap.end()))
            or (text[one.span.start] == "+") == (text[gap.end()] == "+")
        ):
            return None
        below, above = sorted((borrow_unit(one, last), last), key=lambda side: side.value)
        below = below._replace(value=-below.value)
    else:
        return None
    if not below or not above or not last:
        return None
    end = last.span.end + bool(opening["bracket"] and text.startswith((")", "]"), last.span.end))
    if (
        not nominal.spelling
        and opening["bracket"] is None
        and (shared := _unit_after_bracket(scan, nominal, last))
    ):
        nominal, end = shared, shared.span.end
    sides = (borrow_unit(below, nominal), borrow_unit(above, nominal))
    return Measure(Form.TOLERANCE, (borrow_unit(nominal, last), *sides), Span(nominal.span.start, end))


def _unit_after_bracket(scan: Scan, nominal: Quantity, spread: Quantity) -> Quantity | None:
    """In "(23 ± 2) °C"."""
    if spread.spelling or not scan.text.startswith(")", spread.span.end):
        return None
    start = spread.span.end + 1 + scan.text.startswith(") ", spread.span.end)
    if (reading := read_unit(scan.text, start, scan.definitions.units)) is None:
        return None
    unit_span = Span(start, reading.end)
    span = Span(nominal.span.start, reading.end)
    return nominal._replace(
        unit=reading.unit, span=span, spelling=unit_span.of(scan.text), unit_span=unit_span
    )


def _range(scan: Scan, low: Quantity, opener: str) -> Measure | None:
    """range := value ("to" | "and" | "<" name "<") value"""
    text, end = scan.text, after_remarks(scan, low.span.end, low)
    if link := _CHAIN.match(text, end):
        opener = f"{link[1]} {link[2]}"
    elif opener in ("between", "within"):
        link = _AND.match(text, end)
    elif text.endswith("[", 0, low.span.start):
        link = _INTERVAL.match(text, end)
    link = link or _TO.match(text, end)
    high = _value(scan, link.end()) if link else None
    if high is None:
        return None
    low, high = borrow_unit(low, high), high if high.spelling else borrow_unit(high, low)
    is_same_unit = (low.unit and low.unit.canonical) == (high.unit and high.unit.canonical)
    is_alike = is_same_unit and low.counted[-1:] == high.counted[-1:]
    # "supply 5 V to 3 sensors" is no range, while "from 9 V to 16 A" is a faulty one.
    if not is_alike and not (opener in ("between", "from") and _may_have_unit(low) and _may_have_unit(high)):
        return None
    # "within 2 s and 5 s, respectively" is no range.
    if opener == "within" and (canonical_value(low) >= canonical_value(high) or "respectively" in scan.words):
        return None
    span = Span(low.span.start, high.span.end)
    # Ratios are written either way round: "from 1:1 to 1:4".
    is_reversed_ratio = _RATIO.fullmatch(high.span.of(text)) and high.value < low.value
    return Measure(Form.RANGE, (high, low) if is_reversed_ratio else (low, high), span, opener)


def _may_have_unit(quantity: Quantity) -> bool:
    return quantity.unit is not None or quantity.value == 1 or not is_plural(quantity.spelling)
