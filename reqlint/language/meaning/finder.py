"""Find the values in a sentence, each with its comparator and its place."""

import re
from collections.abc import Container, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate

from reqlint.language.lexicon.lists import load_data, word_list
from reqlint.language.meaning.identifiers import is_code, is_name
from reqlint.language.meaning.places import find_place
from reqlint.language.meaning.value import Value
from reqlint.language.quantities.comparators import read_comparator
from reqlint.language.quantities.measures import PLUS_MINUS, around_nominal, borrow_unit, read_measure
from reqlint.language.quantities.numbers import NUMBER_WORDS, PART_WORDS
from reqlint.language.quantities.patterns import LazyPattern
from reqlint.language.quantities.quantities import (
    CURRENCIES,
    TIME_WORDS,
    read_implied_quantity,
    read_quantity,
)
from reqlint.language.quantities.remarks import after_remarks
from reqlint.language.quantities.scan import Definitions, Scan
from reqlint.language.quantities.unit_table import unit_table
from reqlint.language.quantities.unknowns import formula_around, placeholder_at
from reqlint.model import Span, Token, TokenKind
from reqlint.model.limits import Form
from reqlint.model.quantities import Measure, Quantity

_NUMBER = TokenKind.NUMBER
_PERIODS = ("hourly", "daily", "nightly", "weekly", "monthly", "yearly", "annually")
_IMPLIED = TIME_WORDS | {"once", "twice", "thrice", *_PERIODS}
_PLACEHOLDERS = frozenset({"tbd", "tbs", "x", "xx", "xxx", "y", "n", "?"})
_OPENING_WORDS = _PLACEHOLDERS | NUMBER_WORDS | _IMPLIED | frozenset(PART_WORDS)
_PREFIX = LazyPattern(
    rf"(?:{PLUS_MINUS} ?|(?<![\w%)°])[-−–+]"
    r"|\b(?:minus|plus|negative) )?"
    rf"(?:(?:{'|'.join(map(re.escape, CURRENCIES))}) ?)?(?:(?<![\w.])\.)?$"
)
_OPENERS = ("between", "from", "within")
_BEFORE_SIGNS = word_list("measure-words", "before-signs")
_LONGEST_PREFIX = 20
_SHARED_UNIT = LazyPattern(
    r"(?:,? (?:or|and)|,| ?[x×/*]| by"
    r"|,? (?:and|but) (?:[a-z]+ ){0,2}(?:than|most|least|below|above|under|over)) ?(?=[-−+]?[0-9])"
)
_MOST_SHARING = 4
_OPERATORS = frozenset({*"+-−*×·⋅/÷", "plus", "minus", "times"})
_BEFORE_FORMULAS = (
    _OPERATORS | word_list("measure-words", "before-symbols") | {"from", "for", "every", "in", "±"}
)


def find_openings(tokens: Sequence[Token], definitions: Definitions) -> list[int]:
    """The indexes at which a value may start."""
    indexes = [
        index
        for index, (kind, _, word, _, _, is_quoted) in enumerate(tokens)
        if (
            kind is _NUMBER
            or word in _OPENING_WORDS
            or ("-" in word and word.partition("-")[0] in NUMBER_WORDS)
        )
        and not is_quoted
    ]
    if definitions.names:
        names = (name.first for name in definitions.names.find(tokens) if not name.is_quoted)
        indexes = sorted({*indexes, *names, *_formula_openings(tokens, definitions.names.meanings)})
    return indexes


def _formula_openings(tokens: Sequence[Token], names: Container[str]) -> Iterator[int]:
    """At a name that may be misspelt, and at "T_MAX-T_MIN", which is one token."""
    for index, (_, text, _, _, _, is_quoted) in enumerate(tokens):
        if ("_" in text or "-" in text) and not is_quoted:
            is_operand = "_" in text and index + 1 < len(tokens) and tokens[index + 1].lower in _OPERATORS
            if is_operand or ("-" in text and ("_" in text or text.partition("-")[0] in names)):
                yield index


def find_values(scan: Scan, openings: Sequence[int], *, is_aside: bool = False) -> Iterator[Value]:
    """From left to right. Names and quoted numbers are left out."""
    sentence = scan.statement.sentence
    floor = max(scan.index_at(sentence.span.start), 0) if sentence and sentence.span.start else 0
    floor, end, is_after_name = min([floor, *openings[:1]]), 0, False
    for index in openings:
        if scan.tokens[index].start < end:
            continue
        if scan.words[index] in _PLACEHOLDERS and (span := placeholder_at(scan, index)):
            scan.unread.append(span)
        faults = len(scan.faults)
        measure = _bracketed_formula(scan, index, end)
        if not measure and len(scan.faults) == faults:
            measure = _measure_at(scan, index, end)
        if len(scan.faults) > faults:
            # The first is the whole formula, and any other a part that was tried after it.
            del scan.faults[faults + 1 :]
            start, end = scan.faults[faults].formula
            end = max(end, scan.faults[faults].span.end)
            scan.unread.append(Span(min(start, scan.tokens[index].start), end))
        if not measure:
            continue
        if span := formula_around(scan, measure.quantities[0], measure.span, end):
            scan.unread.append(span)
            end = span.end
            continue
        value = _value(scan, measure, floor, is_aside)
        # "pins 1 and 32" are both names.
        is_listed = (
            is_after_name and scan.word(index - 1) in ("and", "or", ",") and scan.index_at(end) + 2 >= index
        )
        is_after_name = (is_listed and value.quantity.unit is None) or is_name(value)
        end = value.quantity.number.end if is_after_name and value.is_single else value.extent.end
        if not is_after_name:
            floor = value.comparator.stop
            yield value


def _value(scan: Scan, measure: Measure, floor: int, is_aside: bool) -> Value:
    measure, is_alternative = _with_shared_unit(scan, measure)
    first, last = scan.index_at(measure.span.start), measure.quantities[measure.form is Form.RANGE]
    stop = scan.index_at(after_remarks(scan, measure.span.end, last))
    opening = first - (scan.word(first - 1) == measure.opener) - (scan.word(first - 1) == "[")
    comparator = read_comparator(scan, opening, stop, floor)
    if scan.word(first) in _PERIODS:
        comparator = comparator._replace(fillers=("every",))
    if (
        comparator.sign == "within"
        and measure.form is Form.BARE
        and (tolerance := around_nominal(scan, measure))
    ):
        measure, stop = tolerance, scan.index_at(tolerance.span.end)
        comparator = comparator._replace(stop=stop)
    end = scan.tokens[comparator.stop - 1].end
    if comparator.stop > stop:
        end = after_remarks(scan, end, last)
    place = find_place(scan, measure, comparator, floor, is_aside)
    return Value(scan, measure, comparator, place, first, stop, end, is_alternative)


def _bracketed_formula(scan: Scan, index: int, end: int) -> Measure | None:
    """As in "(T_RISE + T_FALL) / 2". A remark in brackets is read from within."""
    first = index
    while scan.word(first - 1) == "(" and scan.tokens[first - 1].start >= end:
        first -= 1
    for opening in range(first, min(index, first + 2)):
        start, faults = scan.tokens[opening].start, len(scan.faults)
        prefix = _PREFIX.search(scan.text, max(end, start - _LONGEST_PREFIX), start)
        before = scan.word(scan.index_at(start := prefix.start() if prefix else start) - 1)
        measure = read_measure(scan, start, before if before in _OPENERS else "")
        if len(scan.faults) > faults:
            return None
        if measure and (before in _BEFORE_FORMULAS or not _is_one_bracket(measure.span.of(scan.text))):
            return measure
    return None


def _is_one_bracket(text: str) -> bool:
    depths = list(accumulate((each == "(") - (each == ")") for each in text))
    return 0 not in depths[:-1]


def _measure_at(scan: Scan, index: int, end: int) -> Measure | None:
    token, text = scan.tokens[index], scan.text
    if token.lower in _IMPLIED:
        quantity = _period(scan, index) if token.lower in _PERIODS else read_implied_quantity(scan, index)
        return Measure(Form.BARE, (quantity,), quantity.span) if quantity else None
    start = token.start
    if token.lower in _PLACEHOLDERS and not scan.definitions.names:
        return None
    if token.lower in PART_WORDS:
        # "a quarter of an hour", but not "the third of a series"
        is_part = scan.word(index - 1) in ("a", "an", "every") and scan.word(index + 1) == "of"
        measure = read_measure(scan, start) if is_part else None
        return measure if measure and measure.quantities[0].unit else None
    if (
        not scan.word(index - 1).isalpha()
        or scan.words[index - 1] in ("minus", "plus", "negative")
        or text[start - 2 : start - 1].isupper()
    ):
        prefix = _PREFIX.search(text, max(end, start - _LONGEST_PREFIX), start)
        start = prefix.start() if prefix else start
    if scan.word(index - 1) in ("-", "−", "–", "+") and scan.word(index - 2) in _BEFORE_SIGNS:
        start = scan.tokens[index - 1].start
    is_continued = start - end <= 1 and end > 0 and text[start - 1] in "x×/"
    if token.kind is TokenKind.NUMBER and start == token.start and not is_continued and is_code(scan, index):
        return None
    opening = scan.index_at(start) - 1
    before = scan.word(opening - 2 * (scan.words[max(opening - 1, 0) : opening + 1] == ["at", "least"]))
    # "between altitudes of 0 m and 900 m"
    if before in ("of", ":") and "between" in scan.words[max(opening - 3, 0) : opening]:
        before = "between"
    measure = read_measure(scan, start, before if before in _OPENERS else "")
    if measure is None or token.kind is TokenKind.NUMBER or measure.definition:
        return measure
    # "three-phase" and "two-factor" are words.
    return (
        measure
        if measure.quantities[0].unit
        or (measure.span.end >= token.end and token.end <= measure.quantities[0].number.end)
        else None
    )


def _period(scan: Scan, index: int) -> Quantity | None:
    """ "shall report hourly", but not "the hourly report"."""
    if (
        scan.is_content(index + 1)
        or scan.word(index + 1) in (",", "and", "or")
        or scan.word(index - 1) in ("a", "the", "and", "or", ",")
    ):
        return None
    span = scan.tokens[index].span
    return Quantity(
        Fraction(1), unit_table().get(load_data("measure-words")["periods"][scan.words[index]]), span, span
    )


def _with_shared_unit(scan: Scan, measure: Measure) -> tuple[Measure, bool]:
    """In "50 or 60 Hz" and "at least 2 and at most 5 V", the last value's unit serves all."""
    quantity = measure.quantities[0]
    if (
        measure.form is not Form.BARE
        or quantity.unit
        or quantity.result
        or quantity.spelling not in ("", "x")
    ):
        return measure, False
    end, is_alternative = quantity.number.end, True
    for _ in range(_MOST_SHARING):
        link = _SHARED_UNIT.match(scan.text, end)
        if not link or not (later := read_quantity(scan, link.end())):
            break
        is_alternative = is_alternative and len(link[0].split()) < 2 + ("," in link[0])
        if later.spelling not in ("", "x") and not later.spelling.startswith("x"):
            bare = quantity._replace(
                spelling="", counted=(), span=Span(quantity.span.start, quantity.number.end)
            )
            return Measure(Form.BARE, (borrow_unit(bare, later),), bare.span), is_alternative
        end = later.number.end
    return measure, False
