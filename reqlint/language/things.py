"""The names of the things in a noun phrase: "two pumps and the tank that feeds them" has two."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from reqlint.language.kinds import kinds
from reqlint.language.measuring.units import read_unit
from reqlint.language.outline import ASIDE, QUOTED, Outline
from reqlint.language.words import (
    AUXILIARIES,
    DETERMINERS,
    FUNCTION_WORDS,
    MODALS,
    NUMBER_WORDS,
    PREPOSITIONS,
    PRONOUNS,
    SUBORDINATORS,
    is_adverb,
    is_participle,
    is_plain_verb,
    is_verb,
    word_set,
)

_BEFORE_NAME = DETERMINERS | word_set("elements", "quantifiers") | {ASIDE, ":", "-", "his", "her", "our"}
_AFTER_NAME = FUNCTION_WORDS | {ASIDE, ".", "-", "/", "etc"}
_PARTITIVES = word_set("elements", "partitives")
_POSTPOSITIVES = word_set("elements", "postpositives")
_LINKING_PARTICIPLES = word_set("elements", "linking-participles")
_COMPOUNDS = word_set("elements", "compounds")
_PEOPLE = word_set("elements", "people")
_WHOLES = word_set("elements", "wholes")
_MEASURING = word_set("elements", "measuring")
_COMPARING = frozenset(
    {"at", "least", "most", "up", "to", "no", "not", "more", "less", "fewer", "than", "exactly"}
)
_OPENING = _BEFORE_NAME | _PARTITIVES | _COMPARING | NUMBER_WORDS | {"minimum", "maximum", "total"}
_JOINERS = frozenset({",", "and", "or", ";", "nor", "&"})
_ENDERS = (PREPOSITIONS | SUBORDINATORS | AUXILIARIES | MODALS | {":", "—", "–", "then", "but", "not"}) - {
    "of",
    "can",
}
_PLACES = frozenset({"in", "inside", "at", "on", "within", "for"})
_SCALES = frozenset({"level", "range", "rate", "rating", "limit"})


class Range(NamedTuple):
    first: int
    stop: int


class Thing(NamedTuple):
    name: str
    count: str = ""  # "at least two"


class Owned(NamedTuple):
    """ "The frame of the module" and "the module's frame" have the owner "module"."""

    owners: tuple[str, ...]
    attributes: tuple[str, ...] = ()


def things(outline: Outline, first: int, stop: int) -> list[Thing]:
    """Those that the range opens with."""
    return listed_things(outline, first, phrase_stop(outline, first, stop))


def listed_things(outline: Outline, first: int, stop: int) -> list[Thing]:
    """things := thing (("," | "and" | "or") thing)*"""
    if _JOINERS.isdisjoint(outline.words[first:stop]):
        return [thing] if (thing := _thing(outline, first, stop)) else []
    return [thing for part in _conjuncts(outline, first, stop) if (thing := _thing(outline, *part))]


def names(outline: Outline, first: int, stop: int) -> tuple[str, ...]:
    return tuple([thing.name for thing in things(outline, first, stop)])


def owned(outline: Outline, first: int, stop: int, *, is_measured: bool) -> Owned:
    """owned := attribute "of" owner | owner "'s" attribute | owner

    What is measured may also be "the noise in the cabin" or "the cabin noise".
    """
    words, end = outline.words, phrase_stop(outline, first, stop)
    start = _name_start(outline, first, end)[0]
    link = _owner_link(outline, start, stop if is_measured else end)
    if link and (owners := names(outline, link + 1, stop)):
        is_plain = phrase_stop(outline, start, link) == link
        return Owned(
            owners, names(outline, start, link) if is_plain else (outline.exactly(start, link).text,)
        )
    for index in range(start, end - 1):
        if owner := _possessor(outline, start, index):
            return Owned((owner,), names(outline, index + 1, end))
    if is_measured and names_parameter(words[start:end]):
        is_placed = outline.word(end) in _PLACES and outline.word(end + 1) in DETERMINERS
        split = _parameter_start(words, start, end)
        if split and not _is_capitalised(outline, split, start):
            return Owned(names(outline, start, split), names(outline, split, end))
        if is_placed and (owners := names(outline, end + 1, stop)):
            return Owned(owners, names(outline, start, end))
    return Owned(names(outline, first, stop))


def names_parameter(words: list[str]) -> bool:
    """Whether a name in lower case ends in a noun for something measurable."""
    senses = kinds().senses
    return any(senses(" ".join(words[-size:])) for size in (1, 2, 3)) or (
        len(words) > 1 and words[-1] in _SCALES
    )


def phrase_stop(outline: Outline, first: int, stop: int) -> int:
    """Where a list of names ends: at a preposition other than "of", a clause or a participle."""
    words = outline.words
    start = _name_start(outline, first, stop)[0]
    for index in range(start, stop):
        word = words[index]
        if word in _ENDERS:
            if not _is_inside_name(outline, index, start):
                return index
        elif word == "of":
            if _opens_value(outline, index + 1) or _is_gerund(outline, index + 1):
                return index
        elif (
            index > start
            and (_may_follow_noun(word) or words[index - 1] in _JOINERS)
            and _follows_noun(outline, index, stop)
        ):
            return index
    return stop


def _is_inside_name(outline: Outline, index: int, start: int) -> bool:
    """In "a power on reset" or "the mean time between failures", and in "and at least two fans"."""
    words = outline.words
    if words[index] in _COMPARING and index > start:
        opening = index
        while words[opening - 1] in _COMPARING and opening > start:
            opening -= 1
        if words[opening - 1] in _JOINERS and _name_start(outline, opening, len(words))[1]:
            return True
    if _is_capitalised(outline, index, start):
        return True
    pair = (outline.word(index - 1), words[index])
    if pair in (("time", "between"), ("power", "on"), ("built", "in"), ("power", "up"), ("start", "up")):
        return True
    return pair == ("time", "to") and outline.word(index + 1) in ("repair", "failure", "first")


def _is_capitalised(outline: Outline, index: int, first: int) -> bool:
    """Whether the word goes on with a proper name, as in "Start Up"."""
    tokens = outline.tokens
    return (
        index > first
        and tokens[index].text.istitle()
        and tokens[index - 1].text.istitle()
        and outline.is_word(index)
    )


@lru_cache(1 << 16)
def _may_follow_noun(word: str) -> bool:
    return (
        word in FUNCTION_WORDS
        or word in _POSTPOSITIVES
        or word.endswith("ing")
        or is_participle(word)
        or is_adverb(word)
    )


def _follows_noun(outline: Outline, index: int, stop: int) -> bool:
    words = outline.words
    word, before = words[index], words[index - 1]
    if before in FUNCTION_WORDS or before in _JOINERS:
        return before in _JOINERS and (_is_gerund(outline, index) or _opens_demand(outline, index))
    if word in DETERMINERS or word in PRONOUNS:
        return before != "/" and outline.word(index + 1) != "/"
    following = words[index + 1] if index + 1 < stop else ""
    ends_there = following in ("", ASIDE) or following in FUNCTION_WORDS or following in _JOINERS
    if word.endswith("ing"):
        is_verbal = following in DETERMINERS or following == "that" or outline.is_number(index + 1)
        return is_verbal or word in _LINKING_PARTICIPLES or (_is_plural(before) and ends_there)
    if word.endswith(("ed", "wn", "en")) or word in ("sent", "made", "held", "kept", "built"):
        return is_participle(word) and (ends_there or _is_plural(before))
    if word in _POSTPOSITIVES:
        return ends_there and (following not in _JOINERS or _is_plural(before))
    return is_adverb(word) and (ends_there or _is_plural(before) or following.endswith("ing"))


def _opens_demand(outline: Outline, index: int) -> bool:
    """In "lock a mutex and become its owner"."""
    word, following = outline.words[index], outline.word(index + 1)
    takes_object = following in DETERMINERS or (
        outline.is_word(index + 1) and outline.tokens[index + 1].text.isupper()
    )
    return (is_plain_verb(word) and following not in _JOINERS) or (
        is_verb(word) and takes_object and outline.tokens[index].text.islower()
    )


def _is_gerund(outline: Outline, index: int) -> bool:
    word = outline.word(index)
    return word == "being" or (word.endswith("ing") and outline.word(index + 1) in DETERMINERS)


def _opens_value(outline: Outline, index: int) -> bool:
    word = outline.word(index)
    return (
        outline.is_number(index)
        or word in _COMPARING
        or word in ("±", "+/-", "-", "between", "<", ">", "≤", "≥")
    )


def _is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is", "'s", "’s")) and len(word) > 3


def _conjuncts(outline: Outline, first: int, stop: int) -> Iterator[Range]:
    words = outline.words
    joints = [index for index in range(first, stop) if words[index] in _JOINERS and _is_joint(outline, index)]

    parts = [Range(a + 1, b) for a, b in zip([first - 1, *joints], [*joints, stop], strict=True) if a + 1 < b]
    start = None
    for number, part in enumerate(parts):
        start = part.first if start is None else start
        if not _shares_noun(outline, parts[number : number + 4], is_listed=number > 0):
            yield Range(start, part.stop)
            start = None


def _is_joint(outline: Outline, index: int) -> bool:
    """Not in "a bitwise AND operation", "and/or" or "two or more"."""
    is_operator = outline.tokens[index].text.isupper() and not outline.text.isupper()
    is_count = outline.words[index] == "or" and outline.word(index + 1) in ("more", "fewer")
    return not (is_operator or is_count or "/" in (outline.word(index - 1), outline.word(index + 1)))


def _shares_noun(outline: Outline, parts: list[Range], *, is_listed: bool) -> bool:
    """Whether the first part only describes a later one's noun, as in "the audible and visual alarms"."""
    words, (own, *later) = outline.words, parts
    if not later or own.stop - _name_start(outline, *own)[0] != 1:
        return False
    word = words[own.stop - 1]
    if _is_plural(word) or outline.tokens[own.stop - 1].text.isupper() or word == QUOTED:
        return False
    for part in later:
        if _name_start(outline, *part)[0] != part.first or "of" in words[part.first : part.first + 2]:
            return False
        if part.stop - part.first > 1:
            if words[part.stop - 1] in _WHOLES:
                return True
            is_pair = part is later[0] and words[own.stop] != "," and not is_listed
            return is_pair and not (
                names_parameter([word]) and names_parameter(words[part.first : part.stop])
            )
    return False


def _name_start(outline: Outline, first: int, stop: int) -> tuple[int, str]:
    """Where the name begins, after determiners and a count, and that count."""
    words, count = outline.words, ""
    while first < stop:
        word, end = words[first], first
        if word in ("the", "a", "an"):
            first += 1
            continue
        if word not in _OPENING and not word[0].isdigit():
            break
        if word in ("minimum", "maximum", "total") and outline.word(first + 1) == "of":
            end += 2
        while end < stop and words[end] in _COMPARING:
            end += 1
        if word in _PARTITIVES and outline.word(first + 1) == "of" and first + 2 < stop:
            first += 2
        elif outline.word(end + 2) == "of" and is_measure(outline, end) and end + 3 < stop:
            count, first = outline.exactly(first, end + 2).text, end + 3  # "4 MB of memory"
        elif end + 1 < stop and _is_count(outline, end):
            end += 3 if words[end + 1] == "or" and outline.word(end + 2) in ("more", "fewer") else 1
            count = outline.exactly(first, end).text
            end += outline.word(end) in ("more", "further")
            first = end + (outline.word(end) == "of")
        elif word in _BEFORE_NAME and (first + 1 < stop or word in FUNCTION_WORDS or word == ASIDE):
            first += 1
        else:
            break
    return first, count


def _is_count(outline: Outline, index: int) -> bool:
    """In "4 pumps", but not in "a 24 V supply" or "a 32-bit word"."""
    if outline.words[index] in NUMBER_WORDS:
        return True
    if (
        not outline.is_number(index)
        or outline.word(index - 1) in ("a", "an")
        or not outline.is_word(index + 1)
    ):
        return False
    return outline.tokens[index + 1].start > outline.tokens[index].end and not is_measure(outline, index)


def is_measure(outline: Outline, index: int) -> bool:
    """Whether a number with a unit stands there."""
    if not outline.is_number(index) or index + 1 >= len(outline.tokens):
        return False
    return read_unit(outline.text, outline.tokens[index + 1].start, {}) is not None


def _thing(outline: Outline, first: int, stop: int) -> Thing | None:
    words, tokens = outline.words, outline.tokens
    first, count = _name_start(outline, first, stop)
    while first < stop and words[stop - 1] in _AFTER_NAME and not _is_capitalised(outline, stop - 1, first):
        stop -= 1
    if first >= stop or words[first] in PRONOUNS or words[first] == "of":
        return None
    if (stop - first == 1 and _is_no_noun(words[first])) or (
        stop - first == 2 and is_measure(outline, first)
    ):
        return None
    name = outline.text[tokens[first].start : tokens[stop - 1].end]
    for index in range(stop - 1, first, -1) if ASIDE in words[first:stop] else ():
        if words[index] == ASIDE:
            offset = tokens[first].start
            name = name[: tokens[index - 1].end - offset] + name[tokens[index].end - offset :]
    return Thing(" ".join(name.split()), count)


def _is_no_noun(word: str) -> bool:
    return (
        is_adverb(word)
        or word in _POSTPOSITIVES
        or (word.endswith("ed") and is_participle(word) and len(word) > 5)
    )


def _owner_link(outline: Outline, first: int, stop: int) -> int | None:
    """The "of" before an owner. One that a determiner follows wins: "the loss of power of the drive"."""
    words = outline.words
    # In "the distance from the edge of the bay", the bay has the edge and not the distance.
    other = next((index for index in range(first, stop) if words[index] in _ENDERS), stop)
    stop = next(
        (index for index in range(other, stop) if words[index] in DETERMINERS and words[index - 1] != "of"),
        stop,
    )
    links = [
        index
        for index in range(first + 1, stop - 1)
        if words[index] == "of"
        and f"{words[index - 1]}-{words[index + 1]}" not in _COMPOUNDS
        and not _opens_value(outline, index + 1)
    ]
    return next((index for index in links if words[index + 1] in DETERMINERS), links[-1] if links else None)


def _possessor(outline: Outline, first: int, index: int) -> str:
    word = outline.words[index]
    if word.endswith(("'s", "’s")):
        if word[:-2] not in _PEOPLE:
            return outline.exactly(first, index + 1).text[:-2]
    elif word in ("'", "’") and index > first and outline.words[index - 1].removesuffix("s") not in _PEOPLE:
        return outline.exactly(first, index).text
    return ""


def _parameter_start(words: list[str], first: int, stop: int) -> int | None:
    """Where the parameter begins in "cabin noise level", if an owner stands before it."""
    senses = kinds().senses
    if not _JOINERS.isdisjoint(words[first:stop]):
        return None
    last = (
        stop - (words[stop - 1] in _SCALES and not senses(" ".join(words[stop - 2 : stop])))
        if first < stop
        else first
    )
    start = next(
        (index for index in range(max(first, last - 3), last) if senses(" ".join(words[index:last]))), None
    )
    if start is None:
        return None
    while start > first and (words[start - 1] in _MEASURING or words[start - 1].endswith(("ing", "ed"))):
        start -= 1
    return start if start > first else None
