"""Whether two situations can hold at one time."""

from collections.abc import Set
from enum import Enum

from reqlint.language.lexicon.concepts import NAME_MARK, concept, lexicon
from reqlint.model.meaning import Condition, Situation

_MODES = ("mode", "state", "phase")
# Opposites that one thing can do at once.
_DUPLEX = ("send", "receive", "upload", "download", "read", "write", "import", "export", "input", "output")


class Fit(Enum):
    """How one situation stands to another."""

    SAME = "the same words, with thresholds that overlap"
    NARROWER = "the other's conditions, and more"
    WIDER = "some of the other's conditions"
    ALIKE = "mostly the same words"
    UNRELATED = "other words"
    APART = "cannot hold together"

    @property
    def coincides(self) -> bool:
        """Whether there is surely a time at which both hold."""
        return self in (Fit.SAME, Fit.NARROWER, Fit.WIDER)


def fit(situation: Situation, other: Situation, context: Set[str], others_context: Set[str]) -> Fit:
    """A context holds the rest of the sentence, where a condition may stand as an adjective or a noun."""
    if situation.conditions == other.conditions:
        return Fit.SAME
    # A condition that both have excludes nothing, though "A fails" and "B fails" are two sorts.
    own = [
        mine for mine in situation.conditions if not any(_is_same(mine, each) for each in other.conditions)
    ]
    others_own = [
        each for each in other.conditions if not any(_is_same(each, mine) for mine in situation.conditions)
    ]
    if any(_exclude(mine, theirs) for mine in own for theirs in others_own):
        return Fit.APART
    if _rules_out(situation, context, other, others_context) or _rules_out(
        other, others_context, situation, context
    ):
        return Fit.APART
    has_more = _adds_to(situation, other, others_context)
    has_less = _adds_to(other, situation, context)
    if has_more and has_less:
        shared = situation.words & other.words
        is_alike = shared and 2 * len(shared) >= min(len(situation.words), len(other.words))
        return Fit.ALIKE if is_alike else Fit.UNRELATED
    if has_more:
        return Fit.ALIKE if _replaces_a_word(situation, other, others_context) else Fit.NARROWER
    if has_less:
        return Fit.ALIKE if _replaces_a_word(other, situation, context) else Fit.WIDER
    return Fit.SAME


def _is_same(condition: Condition, other: Condition) -> bool:
    values, others = (
        [(limit.unit, limit.interval) for limit in each.thresholds] for each in (condition, other)
    )
    return condition[:3] == other[:3] and condition.is_before == other.is_before and values == others


def _rules_out(situation: Situation, context: Set[str], other: Situation, others_context: Set[str]) -> bool:
    """ "While the road is dry" rules out a sentence that has "on wet roads" among its other words."""
    return not other.conditions and lexicon().have_contrast(
        situation.words - others_context, others_context - context - situation.words
    )


def _adds_to(situation: Situation, other: Situation, others_context: Set[str]) -> bool:
    for condition in situation.conditions:
        if any(_is_double_negative(condition, theirs) for theirs in other.conditions):
            continue
        if condition.words - other.words - others_context:
            return True
        if condition.is_negated and not any(theirs.is_negated for theirs in other.conditions):
            return True
    units = {threshold.unit for threshold in other.thresholds}
    return any(threshold.unit not in units for threshold in situation.thresholds)


def _replaces_a_word(longer: Situation, shorter: Situation, shorter_context: Set[str]) -> bool:
    """ "Charging is complete" is not a case of "charging", as "fast charging" is."""
    return any(
        _said(theirs) and _said(theirs).issubset(mine.core) and not mine.has_alternatives
        for mine in longer.conditions
        if mine.core and mine.core[-1] in mine.words - shorter.words - shorter_context
        for theirs in shorter.conditions
    )


def _said(condition: Condition) -> frozenset[str]:
    return condition.words.intersection(condition.core)


def _have_contrast(condition: Condition, other: Condition) -> bool:
    mine, theirs = condition.words | condition.fillers, other.words | other.fillers
    return lexicon().have_contrast(mine - theirs, theirs - mine)


def _are_two_sorts(condition: Condition, other: Condition) -> bool:
    """ "Standard accounts" and "business accounts", or "the main door opens" and "the cargo door opens"."""
    if (
        not condition.core
        or condition.core[-1:] != other.core[-1:]
        or condition.core[-1] in condition.fillers
    ):
        return False
    mine, theirs = (each.words.intersection(each.core) for each in (condition, other))
    return bool(mine - other.words and theirs - condition.words)


def _is_double_negative(condition: Condition, other: Condition) -> bool:
    """ "Not closed" and "open"."""
    return (
        condition.is_negated != other.is_negated
        and not condition.words.isdisjoint(other.words)
        and _have_contrast(condition, other)
    )


def _exclude(condition: Condition, other: Condition) -> bool:
    if any(
        mine.unit == theirs.unit and not mine.interval.overlaps(theirs.interval)
        for mine in condition.thresholds
        for theirs in other.thresholds
    ):
        return condition.is_negated == other.is_negated
    if condition.is_before != other.is_before and not condition.words.isdisjoint(other.words):
        return True
    if condition.is_negated == other.is_negated:
        return _have_contrast(condition, other) or _are_two_sorts(condition, other)
    return not condition.words.isdisjoint(other.words) and not _have_contrast(condition, other)


def implies(situation: Situation, other: Situation) -> bool:
    """Whether the other surely holds whenever this one does."""
    if not other.words <= situation.words:
        return False
    if situation.signature == other.signature:
        return True
    return all(any(_is_same(mine, theirs) for mine in situation.conditions) for theirs in other.conditions)


def surely_exclude(situation: Situation, other: Situation) -> bool:
    """Whether they put one thing in two states. "A runs" and "B runs" are `Fit.APART`, yet may both hold."""
    return any(
        _exclude(mine, theirs) and _are_of_one_thing(mine, theirs)
        for mine in situation.conditions
        for theirs in other.conditions
        if not (mine.has_alternatives or theirs.has_alternatives)
    )


def exclusion_keys(situation: Situation) -> set[frozenset[str]]:
    """Two situations that surely exclude each other share one: they differ in one word at most."""
    keys = set()
    for condition in situation.conditions:
        said = condition.words | condition.fillers
        keys.update([condition.words, *(said - {word} for word in said)])
    return keys


def _are_of_one_thing(condition: Condition, other: Condition) -> bool:
    said, others_said = condition.words | condition.fillers, other.words | other.fillers
    if condition.is_negated != other.is_negated:
        return said == others_said and _is_same(condition._replace(is_negated=other.is_negated), other)
    if condition.is_negated:
        return False  # a door may be neither open nor closed
    if condition.thresholds or other.thresholds:
        kinds, others = ([limit.kind for limit in each.thresholds] for each in (condition, other))
        return condition.words == other.words and len(kinds) == 1 and kinds == others
    own, others_own = said - others_said, others_said - said
    return (
        _have_contrast(condition, other)
        and _is_state(own, condition)
        and _is_state(others_own, other)
        and not own | others_own <= set(map(concept, _DUPLEX))
    )


def _is_state(words: Set[str], condition: Condition) -> bool:
    """Whether one word is what the condition says of its subject, as "open" is and "inlet" is not."""
    if len(words) != 1:
        return False
    (word,), modes = words, set(map(concept, _MODES))
    if NAME_MARK in word:
        return word.partition(NAME_MARK)[0] in modes
    if condition.fillers - modes - words:
        return False  # "is fitted" or "is on" is what is said
    if word in condition.core:
        return modes.issuperset(condition.core[condition.core.index(word) + 1 :])
    return word in ("enable", "disable") or not modes.isdisjoint(condition.words | condition.fillers)
