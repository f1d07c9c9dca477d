"""Find the values that cannot be worked out: placeholders, and formulas that hold an unknown."""

from reqlint.language.lexicon.lists import word_list
from reqlint.language.quantities.names import name_at
from reqlint.language.quantities.patterns import LazyPattern
from reqlint.language.quantities.quantities import read_quantity
from reqlint.language.quantities.scan import Scan
from reqlint.language.quantities.units import read_unit
from reqlint.model import Span
from reqlint.model.quantities import Quantity

# "50 × 50 cm" lists sizes, and "100+ users" has no second operand.
_OPERATOR = LazyPattern(r"\)?(?: (?:\+|plus(?! or)) |\+(?=\w)| ?[*^] ?| ?× ?(?=[^\W\d])| ?± ?(?=\())\(?")
_DIVIDED = LazyPattern(r" ?/ ?\(?(?:[^\W\d]\b|sqrt|√)")
_NEXT_OPERATOR = LazyPattern(r"\)?(?: ?[+*×^/] ?|[-−]| [-−] )\(?(?=[\w√])")
_NAME = LazyPattern(r"√?\w*")
_MOST_TERMS = 12


def formula_around(scan: Scan, quantity: Quantity, span: Span, floor: int) -> Span | None:
    """All of "VDD + 0.3 V", "4/f" or "4 mL + 15 %". The text before `floor` belongs to another value."""
    text, start = scan.text, _formula_start(scan, quantity, span.start, floor)
    is_unitless = quantity.unit is None and not quantity.counted
    divided = _DIVIDED.match(text, quantity.number.end) if is_unitless else None
    operator = _OPERATOR.match(text, span.end)
    if start == span.start and not operator and not divided:
        return None
    end = span.end
    for _ in range(_MOST_TERMS):
        if not (operator := operator or _NEXT_OPERATOR.match(text, end)):
            break
        term, name = read_quantity(scan, operator.end()), _NAME.match(text, operator.end())
        end, operator = term.span.end if term else name.end() if name else end, None
    return Span(start, end)


def _formula_start(scan: Scan, quantity: Quantity, start: int, floor: int) -> int:
    index = scan.index_at(start)
    index += scan.word(index) in ("+", "-", "−")
    sign, name = scan.word(index - 1), index - 2
    is_named = quantity.result or name_at(scan, start)
    is_joined = sign in ("*", "×", "·", "⋅", "/", "÷") or (sign == "+" and scan.word(name) == ")")
    if is_named and is_joined and name >= 0 and scan.tokens[name].start >= floor:
        return scan.tokens[name].start
    if sign not in ("+", "-", "−", "*", "plus", "minus") or not scan.is_content(name):
        return start
    token = scan.tokens[name]
    is_symbol = not token.text[1:].islower()
    # A signed number has a space before its sign alone: "voltage +5 V".
    is_signed = (
        token.end < scan.tokens[index - 1].start and scan.tokens[index - 1].end == scan.tokens[index].start
    )
    if token.start < floor or is_signed:
        return start
    # After a label, a dash only separates: "Mass - 5 kg".
    is_compared = scan.word(name - 1) in word_list("measure-words", "before-symbols")
    is_operand = sign in ("+", "*") and not word_list("measure-words", "before-signs") & {token.lower}
    return token.start if is_operand or (is_symbol and is_compared) else start


def placeholder_at(scan: Scan, index: int) -> Span | None:
    """A value that is still missing: "X ms", "TBD"."""
    token, previous = scan.tokens[index], scan.word(index - 1)
    following = scan.tokens[index + 1].start if index + 1 < len(scan.tokens) else len(scan.text)
    unit = read_unit(scan.text, following, scan.definitions.units)
    if token.lower in ("tbd", "tbs"):
        return Span(token.start, unit.end if unit else token.end)
    is_alone = not previous[:1].isdigit() and not scan.is_content(index - 1)
    is_compared = previous in word_list("measure-words", "before-symbols")
    if unit and (is_alone or is_compared) and scan.word(index + 1) not in ("in", "a", "'", '"', "’", "”"):
        return Span(token.start, unit.end)
    return None
