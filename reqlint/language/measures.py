"""Find the values in a sentence, each with its comparator and its place."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from reqlint.language.amounts import around_nominal, borrow_unit, read_amount
from reqlint.language.comparators import Comparator, read_comparator
from reqlint.language.names import is_code, is_name
from reqlint.language.numbers import NUMBER_WORDS
from reqlint.language.phrases import load_data
from reqlint.language.places import Place, find_place
from reqlint.language.quantities import CURRENCIES, TIME_WORDS, read_implied_quantity, read_quantity
from reqlint.language.scan import Amount, Scan
from reqlint.language.unit_table import unit_table
from reqlint.model import Span, Token, TokenKind
from reqlint.model.limits import Form
from reqlint.model.quantities import Quantity

_PERIODS = ("hourly", "daily", "nightly", "weekly", "monthly", "yearly", "annually")
_IMPLIED = TIME_WORDS | {"once", "twice", "thrice", *_PERIODS}
_OPENING_WORDS = NUMBER_WORDS | _IMPLIED
_PREFIX = re.compile(
    r"(?:(?:±|\+ ?/ ?[-−–]|\+[-−]|plus or minus|plus/minus) ?|(?<![\w%)°])[-−–+]"
    r"|\b(?:minus|plus|negative) |(?:(?<=from )|(?<=between ))[-−+] )?"
    rf"(?:(?:{'|'.join(map(re.escape, CURRENCIES))}) ?)?(?:(?<![\w.])\.)?$"
)
_LONGEST_PREFIX = 20
_SHARED_UNIT = re.compile(
    r"(?:,? (?:or|and)|,| ?[x×/]| by"
    r"|,? (?:and|but) (?:[a-z]+ ){0,2}(?:than|most|least|below|above|under|over)) ?(?=[-−+]?[0-9])"
)
_MOST_SHARING = 4
# More than anyone writes in a requirement; a pasted table must not hold up a commit.
_MOST_VALUES = 100


class Found(NamedTuple):
    amount: Amount
    comparator: Comparator
    place: Place
    is_alternative: bool = False  # one of "50 or 60 Hz", or of "100 x 50 x 20 mm"


def may_hold_value(tokens: tuple[Token, ...]) -> bool:
    return any(
        token.kind is TokenKind.NUMBER or token.lower.partition("-")[0] in _OPENING_WORDS for token in tokens
    )


def find_values(scan: Scan) -> Iterator[Found]:
    """From left to right. Names and quoted numbers are left out."""
    floor, end, count, names = 0, 0, 0, scan.lexicon.names
    is_after_name = False
    for index, token in enumerate(scan.tokens):
        is_opening = (
            token.kind is TokenKind.NUMBER
            or token.lower in _OPENING_WORDS
            or ("-" in token.lower and token.lower.partition("-")[0] in NUMBER_WORDS)
        )
        is_named = names is not None and not is_opening and names.match(scan.tokens, index) is not None
        if not (is_opening or is_named) or token.start < end or (token.is_quoted and not is_named):
            continue
        if (count := count + 1) > _MOST_VALUES:
            return
        if not (amount := _amount_at(scan, index, end)):
            continue
        amount, is_alternative = _with_shared_unit(scan, amount)
        first = scan.index_at(amount.span.start) - bool(amount.opener)
        comparator = read_comparator(scan, first, scan.index_at(amount.span.end), floor)
        if token.lower in _PERIODS:
            comparator = comparator._replace(fillers=("every",))
        if (
            comparator.sign == "within"
            and amount.form is Form.BARE
            and (tolerance := around_nominal(scan, amount))
        ):
            amount, comparator = tolerance, comparator._replace(stop=scan.index_at(tolerance.span.end))
        place = find_place(scan, amount, comparator, floor)
        # "pins 1 and 32" are both names.
        is_listed = (
            is_after_name
            and amount.quantities[0].unit is None
            and scan.index_at(end) + 2 >= index
            and scan.word(index - 1) in ("and", "or", ",")
        )
        is_after_name = is_listed or is_name(scan, amount, comparator, place)
        end = (
            amount.quantities[0].number.end if is_after_name and amount.form is Form.BARE else amount.span.end
        )
        if not is_after_name:
            floor = comparator.stop
            yield Found(amount, comparator, place, is_alternative)


def _amount_at(scan: Scan, index: int, end: int) -> Amount | None:
    token, text = scan.tokens[index], scan.text
    if token.lower in _IMPLIED:
        quantity = _period(scan, index) if token.lower in _PERIODS else read_implied_quantity(scan, index)
        return Amount(Form.BARE, (quantity,), quantity.span) if quantity else None
    start = token.start
    if (
        not scan.word(index - 1).isalpha()
        or scan.words[index - 1] in ("minus", "plus", "negative")
        or text[start - 2 : start - 1].isupper()
    ):
        prefix = _PREFIX.search(text, max(end, start - _LONGEST_PREFIX), start)
        start = prefix.start() if prefix else start
    is_continued = start - end <= 1 and end > 0 and text[start - 1] in "x×/"
    if token.kind is TokenKind.NUMBER and start == token.start and not is_continued and is_code(text, start):
        return None
    before = scan.word(scan.index_at(start) - 1)
    amount = read_amount(scan, start, before if before in ("between", "from") else "")
    if amount is None or token.kind is TokenKind.NUMBER or amount.definition:
        return amount
    # "three-phase" and "two-factor" are words.
    return (
        amount
        if amount.quantities[0].unit
        or (amount.span.end >= token.end and token.end <= amount.quantities[0].number.end)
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


def _with_shared_unit(scan: Scan, amount: Amount) -> tuple[Amount, bool]:
    """In "50 or 60 Hz" and "at least 2 and at most 5 V", the last value's unit serves all."""
    quantity = amount.quantities[0]
    if amount.form is not Form.BARE or quantity.unit or quantity.spelling not in ("", "x"):
        return amount, False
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
            return Amount(Form.BARE, (borrow_unit(bare, later),), bare.span), is_alternative
        end = later.number.end
    return amount, False
