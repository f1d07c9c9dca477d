"""The part that each keyword plays in a requirement."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from reqlint.engines.keywords import KeywordReader
from reqlint.language.words import DETERMINERS, PREPOSITIONS, is_participle, is_verb, stem, word_set
from reqlint.model import Phrase, Statement, Token, TokenKind

_DESCRIBING = frozenset(map(stem, word_set("dependency-cues", "describing")))
_MEANS = word_set("dependency-cues", "means")
_INPUTS = word_set("dependency-cues", "inputs")
_ABSOLUTE = word_set("dependency-cues", "absolute")
_LEADING = frozenset(map(stem, word_set("dependency-cues", "leading")))


class Reading(NamedTuple):
    statement: Statement
    keywords: frozenset[str]
    subject: frozenset[str]
    head: str  # the subject's last keyword
    condition: frozenset[str]
    response: frozenset[str]
    verbs: frozenset[str]  # what is demanded
    forbidden: frozenset[str]  # the verbs that are negated
    produced: frozenset[str]  # the verbs and what they act on
    consumed: frozenset[str]  # what must be there already
    describes: bool
    is_absolute: bool
    means: int  # the number of signs that it names a technique


def read(statement: Statement, reader: KeywordReader) -> Reading:
    def keywords(phrases: Iterable[Phrase | None]) -> frozenset[str]:
        return frozenset(word for phrase in phrases if phrase for word in reader.keywords(phrase.text))

    actions = statement.actions
    verbs = {stem(action.verb.partition(" ")[0]): action.is_negated for action in actions}
    is_passive = bool(actions) and actions[0].is_passive
    subject = reader.keywords(_before_preposition(statement.subject))
    condition = keywords(clause.body for clause in statement.clauses)
    response = keywords(action.phrase for action in actions)
    objects = response if verbs.keys() & _LEADING else keywords(action.object for action in actions)
    tokens = statement.response.tokens if statement.response else ()
    return Reading(
        statement,
        keywords=frozenset(reader.keywords(statement.text)),
        subject=keywords([statement.subject]),
        head=subject[-1] if subject else "",
        condition=condition,
        response=response,
        verbs=frozenset(verb for verb, is_negated in verbs.items() if not is_negated),
        forbidden=frozenset(verb for verb, is_negated in verbs.items() if is_negated),
        produced=objects.union(verbs, subject if is_passive else ()),
        consumed=condition.union(reader.keywords(" ".join(_taken_as_given(tokens)))),
        describes=is_passive or bool(verbs.keys() & _DESCRIBING),
        is_absolute=any(token.lower in _ABSOLUTE for token in statement.tokens),
        means=_signs_of_means(tokens),
    )


def _before_preposition(phrase: Phrase | None) -> str:
    if phrase is None:
        return ""
    end = next((token.start for token in phrase.tokens[1:] if token.lower in PREPOSITIONS), phrase.span.end)
    return phrase.text[: end - phrase.span.start]


def _taken_as_given(tokens: tuple[Token, ...]) -> Iterable[str]:
    """What follows "using" or "from", and a participle with its noun: "the stored records"."""
    is_input = False
    for before, token in pairwise(tokens):
        is_input = is_input or before.lower in _INPUTS
        if (
            is_input
            or is_participle(token.lower)
            or (before is not tokens[0] and is_participle(before.lower))
        ):
            yield token.text


def _signs_of_means(tokens: tuple[Token, ...]) -> int:
    """ "By sampling", "through a relay", a purpose such as "to keep the", and a name such as "AES-256"."""
    pairs = list(pairwise(tokens))
    has_gerund = any(first.lower == "by" and second.lower.endswith("ing") for first, second in pairs)
    has_tool = any(
        first.lower in _MEANS and (second.lower in ("a", "an") or second.text[0].isupper())
        for first, second in pairs
    )
    has_purpose = any(
        first.lower == "to" and is_verb(second.lower) and second.lower not in DETERMINERS
        for first, second in pairs
    )
    has_name = any(
        token.kind is TokenKind.WORD and len(token.text) > 2 and not token.text.islower() for token in tokens
    )
    return 2 * has_gerund + has_tool + has_purpose + has_name
