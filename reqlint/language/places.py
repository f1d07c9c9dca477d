"""Where a value stands in its sentence: its clause or action, and the words that lead up to it."""

from typing import NamedTuple

from reqlint.language.comparators import Comparator
from reqlint.language.scan import Amount, Scan
from reqlint.language.vocabulary_lists import word_list
from reqlint.language.words import MODALS, is_verb

_PREPOSITIONAL = frozenset({"on", "upon", "after", "in", "during"})
# A value is tied to the words near it, and a sentence may be of any length.
_LONGEST_LOOK_BACK = 30


class Place(NamedTuple):
    action: int | None
    clause: int | None
    verb: str  # of the action, without its particle
    first: int  # index of the first token of the clause's body, or of the verb
    lead: int  # index after the last word before the links
    links: tuple[str, ...]  # the words that join that word to the value: "shall", "be", "kept", "at"
    is_negated: bool = False
    is_in_subject: bool = False

    @property
    def link(self) -> str:
        return self.links[-1] if self.links else ""


def find_place(scan: Scan, amount: Amount, comparator: Comparator, floor: int) -> Place:
    statement, offset = scan.statement, amount.span.start
    lead, links = comparator.first, word_list("measure-words", "links")
    while lead > floor and (scan.words[lead - 1] in links or scan.words[lead - 1] in MODALS):
        lead -= 1
    joining = tuple(scan.words[lead : comparator.first])
    while joining and joining[-1] in ("a", "the", ",", "("):
        joining = joining[:-1]

    action = max(
        (n for n, each in enumerate(statement.actions) if each.phrase.tokens[0].start <= offset), default=0
    )
    verb, first, is_negated = "", 0, False
    if statement.actions:
        current = statement.actions[action]
        verb, is_negated = current.verb.partition(" ")[0], current.is_negated
        first = min(scan.index_at(current.phrase.tokens[0].start), comparator.first)
    # A verb that could be a noun gets no action of its own: "use 8 W and start within 20 s".
    has_own_verb = (
        lead - 2 >= max(floor, first)
        and scan.words[lead - 2] in ("and", ",")
        and is_verb(scan.words[lead - 1])
    )
    if has_own_verb:
        verb, first = scan.words[lead - 1], lead - 1

    for number, clause in enumerate(statement.clauses):
        if clause.keyword.tokens[0].start <= offset < clause.body.tokens[-1].end:
            is_loose = clause.keyword.tokens[-1].lower in _PREPOSITIONAL
            if not (
                clause.is_trailing
                and (has_own_verb or _returns_to_action(scan, comparator, joining, is_loose))
            ):
                body = max(scan.index_at(clause.body.tokens[0].start), comparator.first - _LONGEST_LOOK_BACK)
                return Place(None, number, verb, body, lead, joining)
    subject = statement.subject
    is_in_subject = subject is not None and subject.tokens[0].start <= offset < subject.tokens[-1].end
    first = max(first, comparator.first - _LONGEST_LOOK_BACK)
    return Place(
        action if statement.actions else None, None, verb, first, lead, joining, is_negated, is_in_subject
    )


def _returns_to_action(scan: Scan, comparator: Comparator, links: tuple[str, ...], is_loose: bool) -> bool:
    """In "stop when the door opens, within 2 s" and "run in standby for at least 8 h"."""
    if scan.word(comparator.first - 1) == ",":
        return comparator.sign == "within" or comparator.negation is not None
    if not is_loose or links[-1:] == ("of",):
        return False
    return bool(links) or comparator.sign in ("within", "<=", ">=") or "every" in comparator.fillers
