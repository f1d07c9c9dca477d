"""Tell the numbers that name something from those that measure: "port 8443", "5G", "22:00", "Fig. 7"."""

import re

from reqlint.language.comparators import Comparator
from reqlint.language.kinds import kinds
from reqlint.language.places import Place
from reqlint.language.scan import Amount, Scan
from reqlint.language.vocabulary_lists import word_list
from reqlint.language.words import DETERMINERS, is_adverb, is_present_tense
from reqlint.model.limits import Form

_CODE = re.compile(
    r"[0-9]{1,2}:[0-9]{2}|[0-9]+(?:[-/][0-9]+){2}|0[0-9]|0[xXbo][0-9A-Fa-f]|[0-9]+(?:st|nd|rd|th)\b"
    r"|[0-9]{1,2}(?:\.[0-9]{2})? ?(?:[ap]\.?m\b|[AP]\.?M\b|o'clock)"
)
_LETTERS = frozenset("ABCDFHKST")


def is_code(text: str, start: int) -> bool:
    """A time of day, a date, an ordinal, or digits inside a longer name."""
    before = text[start - 1] if start else " "
    if (
        before in "#§_@\\["
        or before.isalnum()
        or (before in "-/:." and text[start - 2 : start - 1].isalnum())
    ):
        return True
    return _CODE.match(text, start) is not None


def is_name(scan: Scan, amount: Amount, comparator: Comparator, place: Place) -> bool:
    quantity, first = amount.quantities[0], scan.index_at(amount.span.start)
    previous = scan.word(first - 1)
    if amount.definition or (
        comparator.words and comparator.words[-1] not in ("over", "under", "before", "past", "inside")
    ):
        return False
    is_verb = place.clause is None and first - 1 <= place.first and place.action is not None
    is_labelled = (
        (scan.is_content(first - 1) or (previous == "." and first > 1)) and not is_verb and not amount.opener
    )
    if quantity.unit is not None and not quantity.counted:
        is_label = previous in word_list("measure-words", "labels") or (
            is_labelled and scan.tokens[first - 1].text[0].isupper()
        )
        return (
            (quantity.spelling in _LETTERS and is_label and not is_verb)
            or (quantity.spelling == "in" and is_labelled)
            or _is_resolution(amount, place)
        )
    if quantity.unit is not None:
        return False
    is_linked = bool(place.links) and previous == place.links[-1]
    is_measured = (
        is_linked
        or is_adverb(previous)
        or previous in ("ph", "mach")
        or (
            is_present_tense(previous)
            and previous not in kinds().nouns
            and place.clause is not None
            and bool(quantity.counted)
        )
    )
    return is_labelled and not is_measured


def is_attribute(scan: Scan, amount: Amount, comparator: Comparator) -> bool:
    """Whether a value describes the noun after it, as in "a 24 V output"."""
    stop = scan.index_at(amount.span.end)
    word = scan.word(stop)
    if amount.quantities[-1].counted or not scan.is_content(stop) or comparator.stop > stop:
        return False
    return not (
        word in word_list("measure-words", "trailers")
        or word in kinds().adjectives
        or is_adverb(word)
        or word.endswith("ed")
    )


def is_identifying(scan: Scan, comparator: Comparator, first: int) -> bool:
    """In "the 50 Hz timer" and "all 5 channels", the number picks things out and bounds nothing."""
    previous = scan.word(first - 1)
    if comparator.sign or "every" in comparator.fillers:
        return False
    return (previous in DETERMINERS and previous not in ("a", "an")) or (
        previous in ("first", "same", "other") and scan.word(first - 2) == "the"
    )


def _is_resolution(amount: Amount, place: Place) -> bool:
    """ "4K" and "8K" are hardly ever temperatures."""
    quantity = amount.quantities[0]
    return (
        quantity.spelling == "K"
        and amount.form is Form.BARE
        and quantity.span.end - quantity.number.end == 1
        and place.link != "to"
    )
