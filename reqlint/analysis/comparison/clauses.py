"""The parts of a sentence that say when it applies."""

from collections.abc import Sequence
from typing import NamedTuple

from reqlint.language.words import PREPOSITIONS
from reqlint.model import Limit, Phrase, Role, Statement


class ConditionPart(NamedTuple):
    keyword: str
    body: Phrase
    is_exception: bool


def condition_parts(statement: Statement, limits: Sequence[Limit]) -> list[ConditionPart]:
    parts = [
        ConditionPart(clause.keyword.tokens[0].lower, clause.body, clause.is_exception)
        for clause in statement.clauses
        if not (clause.is_trailing and _holds_a_demand(clause.body, limits))
    ]
    sentence, subject = statement.sentence, statement.subject
    if sentence and subject and sentence.tokens[0].lower in PREPOSITIONS:
        # An opening that is no clause, such as "Inside towns,", still says where it applies.
        stop = min(
            [subject.tokens[0].start, *[clause.keyword.tokens[0].start for clause in statement.clauses]]
        )
        if tokens := tuple(token for token in sentence.tokens if token.start < stop):
            parts.append(ConditionPart("", Phrase.of(statement.text, tokens), False))
    return parts


def _holds_a_demand(body: Phrase, limits: Sequence[Limit]) -> bool:
    """ "After no more than 15 minutes" only looks like a condition."""
    start, end = body.span
    return any(start <= limit.span.start < end for limit in limits if limit.role is not Role.CONDITION)
