"""The part that each keyword plays in a requirement."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from reqlint.analysis.comparison.lexicon import concept, lexicon
from reqlint.engines.keywords import KeywordReader
from reqlint.language.phrases import PhraseTable, load_data
from reqlint.language.words import (
    DETERMINERS,
    PREPOSITIONS,
    base_verb,
    is_participle,
    is_verb,
    stem,
    word_set,
)
from reqlint.model import Action, Statement, Token, TokenKind

_DESCRIBING, _PRODUCING, _AIMS, _LEADING = (
    frozenset(map(stem, word_set("dependency-cues", name)))
    for name in ("describing", "producing", "aims", "leading")
)
_MEANS, _INPUTS = (word_set("dependency-cues", name) for name in ("means", "inputs"))
_ABSOLUTE = PhraseTable.of(load_data("dependency-cues")["absolute"])
_NOUN_PHRASE_ENDS = PREPOSITIONS - {"of"} | {"that", "which"}


class Deed(NamedTuple):
    """A verb that is demanded or forbidden, and what it acts on."""

    verb: str
    concept: str  # the same for its synonyms
    object: frozenset[str]
    is_negated: bool
    produces: bool


class Reading(NamedTuple):
    statement: Statement
    keywords: frozenset[str]
    topic: frozenset[str]  # the keywords, less those of limits and the name of the system
    numbers: frozenset[str]
    subject: frozenset[str]
    head: str  # the noun that the subject is about
    condition: frozenset[str]
    response: frozenset[str]
    deeds: tuple[Deed, ...]
    verbs: frozenset[str]
    given: frozenset[str]  # what must be there already
    is_about_system: bool
    forbids: bool
    is_passive: bool
    describes: bool  # it says what its subject is like
    is_by_component: bool  # its subject acts, and is neither the system nor a user
    absolute: bool  # it overrides every condition
    means: int  # the number of signs that it names a technique; below 0 for a bare aim


def read(statement: Statement, reader: KeywordReader, is_about_system: bool) -> Reading:
    def keywords(tokens: Iterable[Token]) -> tuple[str, ...]:
        return reader.keywords(" ".join(token.text for token in tokens))

    actions = statement.actions
    subject = statement.subject.tokens if statement.subject else ()
    response = statement.response.tokens if statement.response else ()
    deeds = [_deed(statement, index, reader) for index in range(len(actions))]
    in_limits = reader.keywords(" ".join(limit.span.of(statement.text) for limit in statement.limits))
    every = frozenset(reader.keywords(statement.text))
    condition = frozenset(keywords(token for clause in statement.clauses for token in clause.body.tokens))
    verbs = frozenset(deed.verb for deed in deeds)
    names = keywords(takewhile(lambda token: token.lower not in PREPOSITIONS, subject))
    is_passive = any(action.is_passive for action in actions[:1])
    return Reading(
        statement,
        keywords=every,
        topic=every.difference(in_limits, keywords(subject) if is_about_system else ()),
        numbers=frozenset(token.text for token in statement.tokens if token.kind is TokenKind.NUMBER),
        subject=frozenset(keywords(subject)),
        head=names[-1] if names else "",
        condition=condition,
        response=frozenset(keywords(token for action in actions for token in action.phrase.tokens)),
        deeds=tuple(deeds),
        verbs=verbs,
        given=condition.union(keywords(_taken_as_given(response))) - (verbs - condition),
        is_about_system=is_about_system,
        forbids=any(deed.is_negated for deed in deeds),
        is_passive=is_passive,
        describes=not is_about_system
        and not (is_passive and condition)
        and (is_passive or not verbs.isdisjoint(_DESCRIBING)),
        is_by_component=not (
            is_about_system or is_passive or "be" in verbs or any(action.is_capability for action in actions)
        ),
        absolute=any(_ABSOLUTE.find(statement.tokens)) or statement.text.lower().startswith("only "),
        means=_signs_of_means(response) if verbs.isdisjoint(_AIMS) else -1,
    )


def _deed(statement: Statement, index: int, reader: KeywordReader) -> Deed:
    action = statement.actions[index]
    verb, acted_on = _real_verb(action, statement.subject.tokens if statement.subject else ())
    first_word = stem(verb.partition(" ")[0])
    limits = [limit for limit in statement.limits if limit.action == index]
    # "Shall not exceed 2 kg" forbids no action, and to keep a value in a range is not to store it.
    is_negated = action.is_negated and not any(limit.takes_negation for limit in limits)
    produces = (
        first_word in _PRODUCING and not is_negated and not (limits and first_word in lexicon().keepers)
    )
    keywords = reader.keywords(" ".join(token.text for token in acted_on))
    return Deed(first_word, concept(verb), frozenset(keywords), is_negated, produces)


def _real_verb(action: Action, subject: Sequence[Token]) -> tuple[str, Sequence[Token]]:
    """The verb and what it acts on. That of "provide a means to reset the timer" is "reset"."""
    tokens = action.phrase.tokens
    if action.is_passive:
        return action.verb, _noun_phrase(subject)
    if stem(action.verb) in _LEADING:
        for index, (before, token) in enumerate(pairwise(tokens), 1):
            is_infinitive = before.lower == "to" or (
                action.verb == "let" and index > 1 and before.lower not in DETERMINERS
            )
            is_gerund = token.lower.endswith("ing") and (before.lower == "for" or index == 1)
            if (is_infinitive and is_verb(token.lower)) or (is_gerund and index + 1 < len(tokens)):
                return base_verb(token.lower), _noun_phrase(tokens[index + 1 :])
    return action.verb, _noun_phrase(action.object.tokens if action.object else ())


def _noun_phrase(tokens: Sequence[Token]) -> list[Token]:
    """Up to a preposition, and without numbers and the units after them."""
    phrase = list(takewhile(lambda token: token.lower not in _NOUN_PHRASE_ENDS, tokens))
    numbers = {index for index, token in enumerate(phrase) if token.kind is TokenKind.NUMBER}
    return [token for index, token in enumerate(phrase) if index not in numbers and index - 1 not in numbers]


def _taken_as_given(tokens: Sequence[Token]) -> Iterator[Token]:
    """What follows "using" or "from", and a participle such as that of "the stored records"."""
    is_input = False
    for before, token in pairwise(tokens):
        is_input = is_input or before.lower in _INPUTS
        if is_input or is_participle(token.lower):
            yield token


def _signs_of_means(tokens: Sequence[Token]) -> int:
    """Such as "by sampling", "through a relay", a purpose after "to", and a name such as "AES-256"."""
    pairs = [(first.lower, second) for first, second in pairwise(tokens)]
    has_gerund = any(first == "by" and second.lower.endswith("ing") for first, second in pairs)
    has_tool = any(
        first in _MEANS and second.lower not in DETERMINERS - {"a", "an"} for first, second in pairs
    )
    has_purpose = any(first == "to" and is_verb(second.lower) for first, second in pairs)
    has_name = any(
        token.kind is TokenKind.WORD and len(token.text) > 2 and not token.text.islower() for token in tokens
    )
    return 2 * has_gerund + has_tool + has_purpose + has_name
