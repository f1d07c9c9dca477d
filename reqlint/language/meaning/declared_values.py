"""Read the value of one declared limit. Its name says which kind of parameter it bounds."""

import re
from fractions import Fraction
from typing import NamedTuple

from reqlint.language.lexicon.kinds import Kind, Strength, kinds
from reqlint.language.lexicon.lists import word_list
from reqlint.language.lexicon.words import stem
from reqlint.language.meaning.noun_phrases import NounPhrase
from reqlint.language.meaning.properties import extreme_of, name_phrase, with_unit_of_name
from reqlint.language.meaning.soundness import suits
from reqlint.language.meaning.unit_choice import fitting_unit
from reqlint.language.quantities.comparators import Comparator, is_hedged, read_comparator
from reqlint.language.quantities.definitions import LoneValue, read_value_or_fault
from reqlint.language.quantities.describing import describe_fault, describe_kind
from reqlint.language.quantities.intervals import canonical_value, interval_of, plain_sign
from reqlint.language.quantities.remarks import after_remarks
from reqlint.language.quantities.scan import Definitions
from reqlint.language.quantities.unit_table import unit_table
from reqlint.language.quantities.unit_typos import near_spellings
from reqlint.model import Limit, Role, Token, TokenKind
from reqlint.model.declared_limits import DeclaredLimit
from reqlint.model.limits import Form
from reqlint.model.quantities import FormulaFault, Measure, Quantity

_JOINT = re.compile(r",? (?:and|but) |, ")
_OPERATORS = frozenset({"+", "-", "−", "*", "×", "·", "⋅", "/", "÷", "^", "plus", "minus", "times"})
_ROTATIONS = ("rpm", "r/min", "rev")


class DeclaredValue(NamedTuple):
    limit: Limit
    measure: Measure  # with the limit's span
    remark: str = ""  # the words after it: "typical", "on average"


class Unreadable(NamedTuple):
    reason: str = ""  # empty if no value was found at all


def read_declared(entry: DeclaredLimit, definitions: Definitions) -> DeclaredValue | Unreadable:
    """value := lone value | bound "and" bound"""
    whole = _read(entry, entry.value, definitions)
    if isinstance(whole, DeclaredValue) or len(parts := _JOINT.split(entry.value)) != 2:
        return whole
    first, second = (_read(entry, part, definitions) for part in parts)
    if isinstance(first, Unreadable) or isinstance(second, Unreadable):
        return whole
    one, other = first.limit, second.limit
    are_opposed = (one.interval.min is None) != (other.interval.min is None)
    if not (one.form is other.form is Form.BOUND and are_opposed and one.unit == other.unit):
        return whole
    if (interval := one.interval.intersection(other.interval)).is_empty:
        return Unreadable("its bounds leave no value")
    return DeclaredValue(
        one._replace(interval=interval, form=Form.RANGE, written=entry.value),
        first.measure._replace(quantities=first.measure.quantities + second.measure.quantities),
    )


def _read(entry: DeclaredLimit, text: str, definitions: Definitions) -> DeclaredValue | Unreadable:
    text = with_unit_of_name(entry.name, text, definitions)
    if not (value := read_value_or_fault(text, definitions)):
        return Unreadable()
    if isinstance(value, FormulaFault):
        cause = describe_fault(value, text) if value.reason else "a part of it has no value"
        return Unreadable(f"{cause} ({value.hint})" if value.hint else cause)
    scan, measure, comparator = value
    if not comparator.sign:
        # "10 mm (0.39 in) or more"
        stop = scan.index_at(after_remarks(scan, measure.span.end, measure.quantities[-1]))
        if (later := read_comparator(scan, comparator.first, stop, 0)).sign:
            value = value._replace(comparator=later)
    phrase = name_phrase(entry.name)
    named = [sense.kind for sense in phrase.senses] if phrase else []
    quantities = tuple(fitting_unit(each, named) or each for each in value.measure.quantities)
    value = value._replace(measure=value.measure._replace(quantities=quantities))
    if reason := _fault_in_wording(value) or _fault_in_units(value.measure, phrase):
        return Unreadable(reason)
    limit = _limit(entry, value, named)
    remark = " ".join(token.lower for token in _rest(value) if token.kind is TokenKind.WORD)
    if limit.interval.is_empty:
        return Unreadable("it starts above its end")
    return DeclaredValue(limit, value.measure._replace(span=entry.span), remark)


def _rest(value: LoneValue) -> tuple[Token, ...]:
    scan, measure, comparator = value
    end = after_remarks(scan, scan.tokens[comparator.stop - 1].end, measure.quantities[-1])
    return scan.tokens[scan.index_at(end) :]


def _fault_in_wording(value: LoneValue) -> str:
    """To read only a part of it would guard another limit than its author meant."""
    scan, measure, comparator = value
    rest, names = _rest(value), scan.definitions.names
    if rest and rest[0].lower in _OPERATORS:
        return "it holds a formula that cannot be worked out"
    if any(token.kind is TokenKind.NUMBER for token in rest) or (names and any(names.find(rest))):
        return "it holds more than one value"
    is_beyond = measure.form in (Form.RANGE, Form.DEVIATION) and comparator.sign == ">"
    return "it says only which values are ruled out" if comparator.sign == "outside" or is_beyond else ""


def _fault_in_units(measure: Measure, phrase: NounPhrase | None) -> str:
    senses = phrase.senses if phrase else []
    demanded = next((sense.kind for sense in senses if sense.strength is Strength.ALWAYS), None)
    likeliest = demanded or next((sense.kind for sense in senses), None)
    for each in measure.quantities:
        if each.spelling and not each.unit:
            meant = unit_table().in_other_case(each.spelling) or near_spellings(each, likeliest)
            if meant or not each.counted or (demanded and "counts" not in demanded.traits):
                guess = f' (did you mean "{next(iter(meant))}"?)' if meant else ""
                return f'"{each.spelling}" is not a known unit{guess}'
    first = measure.quantities[0]
    if measure.form is Form.RANGE and len({each.canonical_unit for each in measure.quantities}) > 1:
        return "it mixes units of two kinds"
    if measure.form is Form.TOLERANCE and any(
        each.canonical_unit not in (first.canonical_unit, "1") and not each.canonical_unit.startswith("dB")
        for each in measure.quantities
    ):
        return "it mixes units of two kinds"
    if demanded is None or first.counted or any(sense.kind.accepts(first.canonical_unit) for sense in senses):
        return ""
    if first.unit is None:
        return "it has no unit"
    is_fit = suits(first.unit, demanded)
    spelling = first.spelling or first.canonical_unit
    return "" if is_fit else f'"{spelling}" does not measure {describe_kind(demanded.name)}'


def _limit(entry: DeclaredLimit, value: LoneValue, named: list[Kind]) -> Limit:
    scan, measure, comparator = value
    first, words = measure.quantities[0], re.findall(r"\w+", entry.name.lower())
    kind, is_named = _kind(first, comparator, named)
    better = _better(kind, first)
    sign = plain_sign(comparator.sign or measure.sign, first.canonical_unit, better or "less")
    is_single = measure.form is Form.BARE
    extreme = extreme_of(entry.name)
    if is_single and entry.role is Role.ENVELOPE:
        sign = _reach(first, comparator, kind, extreme)
    elif is_single:
        sign = sign or extreme
    is_difference = "difference" in kind.traits or (is_single and comparator.sign == "within")
    form = Form.BOUND if is_single and sign else measure.form
    nominals = {
        Form.TOLERANCE: canonical_value(first, is_difference=is_difference),
        Form.DEVIATION: Fraction(0),
    }
    is_bare = form is Form.BARE and entry.role is Role.LIMIT
    is_plain = "one-sided" in kind.traits or not word_list("measure-words", "lasting").isdisjoint(words)
    written = measure.span.of(scan.text)
    return Limit(
        entry.name,
        entry.role,
        interval_of(measure, sign, is_difference=is_difference),
        first.canonical_unit,
        entry.span,
        f"{written} ({measure.definition})" if measure.definition else written,
        kind.name,
        is_named,
        tuple(map(stem, first.counted)),
        tuple(map(stem, first.per)),
        form,
        nominals.get(measure.form),
        is_sure=not is_hedged(comparator),
        better=better if is_bare else "",
        is_one_sided=is_bare and is_plain and bool(better),
        is_difference=is_difference or form is Form.DEVIATION,
    )


def _kind(quantity: Quantity, comparator: Comparator, named: list[Kind]) -> tuple[Kind, bool]:
    """With whether a word says it."""
    unit, by_name = quantity.canonical_unit, kinds().by_name
    if unit == "s" and "every" in comparator.fillers:
        return by_name["period"], True
    if unit == "s" and comparator.sign == "within":
        return by_name["deadline"], True
    if kind := next((kind for kind in named if kind.accepts(unit)), None):
        # "A range of 2 h" is a duration, as it is in a sentence.
        return by_name["duration"] if unit == "s" and kind.units[:1] == ("m",) else kind, True
    if unit == "1":
        return by_name["ratio" if quantity.unit else "count"], False
    if unit == "Hz" and quantity.spelling.lower().startswith(_ROTATIONS):
        return by_name["speed"], False
    return kinds().usual.get(unit) or Kind(""), False


def _better(kind: Kind, quantity: Quantity) -> str:
    if "low" not in kind.traits:
        return "more" if "high" in kind.traits else ""
    # An accuracy of 99 % is a share of right answers, and a resolution in bits counts steps.
    is_share = quantity.canonical_unit == "1" and canonical_value(quantity) > Fraction(1, 2)
    counts_steps = kind.name in ("accuracy", "resolution") and quantity.canonical_unit in ("bit", "px", "dpi")
    return "more" if is_share or counts_steps else "less"


def _reach(quantity: Quantity, comparator: Comparator, kind: Kind, extreme: str) -> str:
    """An envelope reaches up to "3 kN" and "at least 200 users", and down to "-40 °C"."""
    if comparator.sign == "down to":
        return ">="
    if comparator.sign in ("up to", "<", "<="):
        return "<="
    is_cold = quantity.value < 0 or (kind.name == "temperature" and quantity.value == 0)
    return ">=" if is_cold or (extreme == ">=" and not comparator.sign) else "<="
