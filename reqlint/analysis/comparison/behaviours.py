"""Whether two demands rule each other out, apart from their numbers."""

from collections.abc import Iterator
from typing import NamedTuple

from reqlint.analysis.comparison.demands import Demand
from reqlint.analysis.comparison.lexicon import concept, lexicon
from reqlint.analysis.comparison.readings import Reading
from reqlint.analysis.comparison.situations import Fit, Situation, fit
from reqlint.analysis.comparison.wording import Group, groups_of, have_rival_groups
from reqlint.language.words import PREPOSITIONS
from reqlint.model.consistency import ClashKind

_ONLY = frozenset({"only", "exclusively", "solely"})
_TOTAL = _ONLY | {"all", "every", "always", "default"}
_SEQUENCE = frozenset({"after", "before", "then", "until", "afterwards", "prior", "subsequently"})
_LONG_PROHIBITION = 5  # words, from which a quarter of them may be put differently


class Side(NamedTuple):
    demand: Demand
    reading: Reading


class Opposition(NamedTuple):
    kind: ClashKind
    is_certain: bool = False


def opposition(side: Side, other: Side, *, are_linked: bool) -> Opposition | None:
    """Linked requirements may name different subjects, since one is a part of the other."""
    demand, others = side.demand, other.demand
    if not are_linked and not _have_one_actor(demand, others):
        return None
    if demand.is_forbidden != others.is_forbidden:
        prohibition, duty = (side, other) if demand.is_forbidden else (other, side)
        return _contradiction(prohibition, duty, are_linked)
    if demand.is_forbidden:
        return None
    if lexicon().are_opposed(demand.verb, others.verb):
        return Opposition(ClashKind.OPPOSED) if _are_opposed(side, other, are_linked) else None
    if _outside_its_condition(side, other) or _outside_its_condition(other, side):
        return Opposition(ClashKind.CONTRADICTION)
    if _have_exclusive_values(side, other) or _excludes(side, other) or _excludes(other, side):
        return Opposition(ClashKind.VALUES)
    return None


def occasion(side: Side, other: Side, situation: Situation | None = None) -> Fit:
    context, others_context = (each.reading.context - {each.demand.verb} for each in (side, other))
    return fit(situation or side.demand.situation, other.demand.situation, context, others_context)


def _have_one_actor(demand: Demand, other: Demand) -> bool:
    return demand.actor == other.actor or not demand.actor or not other.actor or (
        demand.actor | demand.target == other.actor | other.target
    )


def _own(side: Side, other: Side) -> frozenset[str]:
    return side.demand.terms - other.reading.words


def _concern_different_things(side: Side, other: Side) -> bool:
    mine, theirs = (each.demand.terms | each.demand.actor for each in (side, other))
    return lexicon().have_contrast(mine - theirs, theirs - mine) or have_rival_groups(
        side.demand.groups, other.demand.groups, mine - theirs, theirs - mine
    )


def _do_the_same(demand: Demand, other: Demand) -> bool:
    enablers = lexicon().enablers
    return (
        demand.verb == other.verb
        or (demand.verb in enablers and (other.verb in demand.terms or other.verb in enablers))
        or (other.verb in enablers and demand.verb in other.terms)
    )


def _contradiction(prohibition: Side, duty: Side, are_linked: bool) -> Opposition | None:
    forbidden, demanded = prohibition.demand, duty.demand
    if not _do_the_same(forbidden, demanded) and not _passes_on(forbidden, demanded):
        return None
    if forbidden.limits or _concern_different_things(prohibition, duty):
        return None
    missing = _own(prohibition, duty)
    is_reworded = are_linked and _is_rewording(forbidden, missing, _own(duty, prohibition))
    if missing and not is_reworded:
        return None
    if not forbidden.terms and demanded.target and demanded.verb not in lexicon().enablers:
        # "Shall not start" is about the subject, and "shall start the pump" about something else.
        if not demanded.target & forbidden.actor and not (are_linked and forbidden.situation.conditions):
            return None
    if forbidden.head and demanded.head and forbidden.head not in demanded.terms | {demanded.verb} and not is_reworded:
        return None
    when = occasion(prohibition, duty)
    if not when.coincides and not (when is Fit.ALIKE and are_linked):
        return None
    if when is not Fit.SAME and when is not Fit.WIDER and _is_proviso(prohibition, duty, are_linked):
        return None
    is_same = forbidden.stem == demanded.stem and forbidden.terms == demanded.terms
    return Opposition(ClashKind.CONTRADICTION, is_certain=is_same and when is Fit.SAME)


def _passes_on(forbidden: Demand, demanded: Demand) -> bool:
    """To send a thing to someone is to disclose it to them."""
    return {forbidden.verb, demanded.verb} == {concept("disclose"), concept("send")} or (
        forbidden.verb == concept("disclose") and demanded.verb in (concept("display"), "include", "provide")
    )


def _is_rewording(forbidden: Demand, missing: frozenset[str], added: frozenset[str]) -> bool:
    """Whether the prohibition's few other words only say the same at more length."""
    if any(word.startswith("non-") for word in missing):
        return False
    if len(forbidden.terms) >= _LONG_PROHIBITION and 4 * len(missing) <= len(forbidden.terms):
        return True
    return len(missing) == 1 and len(forbidden.target - missing) >= 2 and not added and missing <= forbidden.target


def _is_proviso(prohibition: Side, duty: Side, are_linked: bool) -> bool:
    """ "Shall not start unless the hatch is shut" says when to start, and leaves "shall start" standing."""
    if any(clause.is_exception for clause in prohibition.reading.statement.clauses):
        return True
    is_total = any(token.lower in _TOTAL or token.lower == "each" for token in duty.demand.tokens)
    return not (is_total or duty.demand.is_state or duty.demand.situation.conditions) and (
        are_linked or duty.demand.action.is_capability
    )


def _outside_its_condition(restricted: Side, duty: Side) -> bool:
    """ "Only while the door is closed" forbids the same while it is open."""
    demand = restricted.demand
    if not demand.is_exclusive or len(demand.situation.conditions) != 1 or demand.situation.thresholds:
        return False
    if not any("only" in clause.keyword.text.lower() for clause in restricted.reading.statement.clauses):
        return False
    condition = demand.situation.conditions[0]
    otherwise = Situation.of([condition._replace(is_negated=not condition.is_negated)])
    return (
        _do_the_same(demand, duty.demand)
        and not _own(restricted, duty)
        and occasion(restricted, duty) is Fit.APART
        and occasion(restricted, duty, otherwise) in (Fit.SAME, Fit.WIDER)
    )


def _are_opposed(side: Side, other: Side, are_linked: bool) -> bool:
    demand, others = side.demand, other.demand
    if any(each.verb == others.verb and each.target == demand.target for each in side.reading.demands):
        return False
    if any(each.verb == demand.verb and each.target == others.target for each in other.reading.demands):
        return False
    if _concern_different_things(side, other) or not _have_one_target(side, other, are_linked):
        return False
    if _is_later(side, other) or _is_later(other, side):
        return False
    when = occasion(side, other)
    if when is Fit.ALIKE:
        return are_linked and _share_most(demand.situation, others.situation)
    if not when.coincides:
        return False
    if when is Fit.SAME and (demand.situation.conditions or others.situation.conditions):
        return True
    if demand.situation.conditions and others.situation.conditions:
        return True
    # With no condition, "shall open" and "shall close" are two things that a valve can do.
    always = [each for each in (demand, others) if not each.situation.conditions]
    if any(each.action.is_capability or each.limits for each in (demand, others)):
        return False
    if all(each.is_state for each in always):
        return True
    is_exact = not _own(side, other) or not _own(other, side)
    return when is Fit.SAME and is_exact and (are_linked or _are_standing(demand, others))


def _share_most(situation: Situation, other: Situation) -> bool:
    return len(situation.words & other.words) > len(situation.words ^ other.words)


def _are_standing(demand: Demand, other: Demand) -> bool:
    """Whether both speak of every case: "accept all orders", "be locked"."""
    return demand.terms == other.terms and all(
        each.is_state or each.action.is_passive or any(token.lower in _TOTAL for token in each.tokens)
        for each in (demand, other)
    )


def _is_later(side: Side, other: Side) -> bool:
    """Whether one response follows the other: "close the valve after 5 s"."""
    if any(limit.unit == "s" and limit.interval.min is not None for limit in side.demand.limits):
        return True
    words, others = ({token.lower for token in each.demand.tokens} & _SEQUENCE for each in (side, other))
    return bool(words - others) and not side.demand.limits


def _have_one_target(side: Side, other: Side, are_linked: bool) -> bool:
    demand, others = side.demand, other.demand
    mine, theirs = demand.target or demand.actor, others.target or others.actor
    if not are_linked:
        is_same = mine == theirs or demand.actor | mine == others.actor | theirs
        is_nested = demand.head == others.head and bool(demand.head) and (mine < theirs or theirs < mine)
        return (is_same or is_nested) and not (_own(side, other) and _own(other, side))
    if mine.isdisjoint(theirs):
        return False
    if demand.head and others.head and demand.head not in theirs and others.head not in mine:
        return False
    return mine <= other.reading.words or theirs <= side.reading.words


def _values(demand: Demand) -> Iterator[tuple[str, str]]:
    """Each property that the demand gives a value, with the value: "be red", but not "have a red lamp"."""
    words = lexicon()
    is_total = any(token.lower in _TOTAL for token in demand.tokens) or "default" in demand.actor
    if not is_total and (demand.action.is_capability or demand.stem in ("support", "accept", "allow", "offer")):
        return
    for group in demand.groups:
        for index, word in enumerate(group.words):
            name = words.values.get(word) or (is_total and words.choices.get(word))
            rest = group.words[index + 1 :]
            if name and all(each in words.property_words or each in words.values for each in rest):
                yield name, word


def _have_exclusive_values(side: Side, other: Side) -> bool:
    words = lexicon()
    mine, theirs = set(_values(side.demand)), set(_values(other.demand))
    if not mine or not theirs:
        return False
    properties = {name for name, _ in mine - theirs} & {name for name, _ in theirs - mine}
    if not properties or not occasion(side, other).coincides:
        return False
    if side.demand.verb != other.demand.verb and side.demand.target - words.values.keys() != other.demand.target - words.values.keys():
        if not side.demand.is_carried and not other.demand.is_carried:
            return False
    own, others_own = (
        {word for word in _own(one, two) if word not in words.values and word not in words.choices}
        - words.property_words
        for one, two in ((side, other), (other, side))
    )
    if own and others_own:
        return False
    # With more words, "the label red" may be one of several, while "in red, on the panel" is the same thing.
    return own.isdisjoint(side.demand.target) and others_own.isdisjoint(other.demand.target)


def _excludes(restricted: Side, other: Side) -> bool:
    """Whether "in UTC only" leaves no room for what the other puts in the same place."""
    demand, others = restricted.demand, other.demand
    allowed = _only_group(restricted) if demand.is_exclusive else None
    if allowed is None or demand.verb != others.verb or not occasion(restricted, other).coincides:
        return False
    own, others_own = _own(restricted, other), _own(other, restricted)
    if not own or not own <= set(allowed.words):
        return False
    return any(_competes(allowed, group, own, others_own) for group in others.groups)


def _only_group(side: Side) -> Group | None:
    demand = side.demand
    for index, token in enumerate(demand.tokens):
        if token.lower in _ONLY:
            following, preceding = groups_of(demand.tokens[index + 1 :]), groups_of(demand.tokens[:index])
            return following[0] if following else preceding[-1] if preceding else None
    is_before_verb = side.reading.statement.text[: demand.span.start].rstrip().endswith(tuple(_ONLY))
    return demand.groups[-1] if is_before_verb and demand.groups else None


def _competes(allowed: Group, group: Group, own: frozenset[str], others_own: frozenset[str]) -> bool:
    words = lexicon()
    rivals = others_own.intersection(group.words)
    if not rivals:
        return False
    if words.have_contrast(own, rivals):
        return True
    properties, others = (
        {words.values.get(word) or words.choices.get(word) for word in each} - {None} for each in (own, rivals)
    )
    if properties:
        return not properties.isdisjoint(others)
    if allowed.opener in PREPOSITIONS:
        means = {"by", "in", "with", "via", "using", "through", "over"}
        return allowed.opener == group.opener or {allowed.opener, group.opener} <= means
    return allowed.opener == group.opener and (allowed.words[-1] == group.words[-1] or rivals == set(group.words))
