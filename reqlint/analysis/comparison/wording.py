"""A phrase as groups of concepts, so that two wordings of one thing compare equal."""

import re
from collections.abc import Iterable, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from reqlint.analysis.comparison.lexicon import NAME_MARK, concept, lexicon, synonyms
from reqlint.language.words import FUNCTION_WORDS, NUMBER_WORDS, PREPOSITIONS, SUBORDINATORS, stem
from reqlint.model import Span, Token, TokenKind

_PLACES = frozenset({"inside", "outside"})
_OPENERS = (PREPOSITIONS | SUBORDINATORS | {"and", "or", ",", ";", "("}) - _PLACES
_NEGATORS = frozenset({"without", "not", "excluding", "except"})
_NUMBERED = re.compile(r"([a-z]+)-?([0-9][\w-]*)")


class Group(NamedTuple):
    """The words after a preposition, up to the next: "on | the platform side"."""

    opener: str  # empty for the first group of a phrase
    words: tuple[str, ...]


def groups_of(tokens: Sequence[Token], values: Sequence[Span] = ()) -> list[Group]:
    """The groups of the tokens outside the values. Those with no word of weight are left out."""
    groups: list[Group] = []
    opener, noun, is_negated, taken = "", "", False, -1
    words: list[str] = []
    phrase_starts = lexicon().phrase_starts
    for index, token in enumerate(tokens):
        if index == taken or (values and _lies_in(token, values)):
            noun = ""
            continue
        lower = token.lower
        if noun and _is_name(token):
            if noun not in lexicon().references:
                words.append(f"{noun}{NAME_MARK}{lower}")
            noun = ""
        elif token.kind is TokenKind.NUMBER:
            # In "the 50 Hz option" and "at 05:00", the number is a name too.
            following = tokens[index + 1].lower if index + 1 < len(tokens) else ""
            words.append(f"{following}{NAME_MARK}{lower}")
        elif lower in _OPENERS:
            if words:
                groups.append(Group(opener, tuple(words)))
            is_negated = lower in _NEGATORS or (is_negated and lower in ("of", "for", "or"))
            opener, noun, words = lower, "", []
        elif (
            lower in _PLACES
            and index + 1 < len(tokens)
            and tokens[index + 1].lower in ("the", "a", "an", "of")
        ):
            if words:
                groups.append(Group(opener, tuple(words)))
            # "Inside the cabin" is where "in the cabin" is.
            opener, noun, words = "in", "", ["outdoor"] if lower == "outside" else []
        elif lower == "not":
            noun, is_negated = "", True
        elif token.kind is TokenKind.WORD:
            found = word_concepts(lower)
            if stem(lower) in phrase_starts and (phrase := _phrase_at(tokens, index)):
                found, taken = (phrase,), index + 1
            words += [f"non-{word}" for word in found] if is_negated else found
            noun = found[-1] if found else ""
    if words:
        groups.append(Group(opener, tuple(words)))
    return groups


def words_in(groups: Iterable[Group]) -> frozenset[str]:
    return frozenset([word for group in groups for word in group.words])


@lru_cache(1 << 16)
def word_concepts(word: str) -> tuple[str, ...]:
    """None for a word without weight, and two for one such as "heart-rate"."""
    if word in _PLACES or word == "first":
        return (concept(word),)
    if word in FUNCTION_WORDS or word in NUMBER_WORDS or stem(word) in lexicon().fillers:
        return ()
    if concept(word) in lexicon().choices:
        return (concept(word),)
    if numbered := _NUMBERED.fullmatch(word):
        return (f"{numbered[1]}{NAME_MARK}{numbered[2]}",)
    is_known = (
        stem(word) in synonyms() or concept(word) in lexicon().values or concept(word) in lexicon().contrasts
    )
    if "-" in word and not is_known and not word.startswith(("non-", "de-", "re-", "un-")):
        return tuple(found for part in word.split("-") for found in word_concepts(part))
    return (concept(word),)


def have_rival_groups(
    groups: Sequence[Group], others: Sequence[Group], own: Set[str], others_own: Set[str]
) -> bool:
    """Whether each fills one place with words that the other lacks: "in hover" and "in cruise"."""
    if not own or not others_own:
        return False
    differing = [other for other in _telling(others) if not others_own.isdisjoint(other.words)]
    return any(
        _are_rivals(group, other, own, others_own)
        for group in _telling(groups)
        if not own.isdisjoint(group.words)
        for other in differing
    )


def _telling(groups: Sequence[Group]) -> list[Group]:
    """An "of" far into a phrase belongs to whatever noun is before it, and fills no place of the verb."""
    return [group for index, group in enumerate(groups) if group.opener != "of" or index < 2]


def _are_rivals(group: Group, other: Group, own: Set[str], others_own: Set[str]) -> bool:
    if group.words[-1] == other.words[-1]:
        return True
    is_same_place = group.opener == other.opener and group.opener in PREPOSITIONS
    return is_same_place and own >= set(group.words) and others_own >= set(other.words)


def _lies_in(token: Token, spans: Sequence[Span]) -> bool:
    start = token.start
    for span in spans:  # noqa: SIM110, since this runs for every token and `any` takes three times as long
        if span.start <= start < span.end:
            return True
    return False


def _is_name(token: Token) -> bool:
    return token.kind is TokenKind.NUMBER or (len(token.text) == 1 and token.text.isupper())


def _phrase_at(tokens: Sequence[Token], index: int) -> str | None:
    if index + 1 == len(tokens):
        return None
    following = [token.lower for token in tokens[index + 1 : index + 3]]
    if following == ["up", "to"]:
        return None
    return synonyms().get(f"{stem(tokens[index].lower)} {following[0]}")
