"""Whether a requirement that breaks nothing has earned `conforms`: it must meet all that is asked."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reqlint.analysis.numbers.behaviours.obligations import Obligation, occasion
from reqlint.analysis.numbers.budgets import budgets_of, shares_of
from reqlint.analysis.numbers.compliance.hedges import hedge
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.occasions import Fit, fit
from reqlint.analysis.numbers.pairing import Pairing
from reqlint.analysis.numbers.quotations import about, comparison, quote, says
from reqlint.model import Basis, Limit, Project, Requirement, Role, Span
from reqlint.model.alignment import Comparison, Likeness, Ruling
from reqlint.model.budgets import BudgetState
from reqlint.model.compliance import Compliance, Verdict
from reqlint.model.meaning import NO_WORDS, Constraint, Demand, Situation

# They change what a demand says, though they are no concept.
_SMALL_WORDS = frozenset({"all", "every", "each", "only", "before", "after", "without", "no", "immediately"})


class _Point(NamedTuple):
    """One thing that the reference asks for."""

    is_met: bool
    reason: str
    requirement_span: Span | None = None
    reference_span: Span | None = None


def conformance(
    project: Project, requirement: Requirement, reference: Requirement, pairings: Sequence[Pairing]
) -> Compliance:
    points = sorted(_points(project, requirement, reference, pairings), key=lambda point: not point.is_met)
    marked = next((point for point in points if point.requirement_span), points[0])
    return Compliance(
        requirement.id,
        reference.id,
        Verdict.CONFORMS if points[-1].is_met else Verdict.UNDECIDED,
        Basis.RULE,
        ". ".join(dict.fromkeys(point.reason for point in points)),
        marked.requirement_span,
        marked.reference_span,
    )


def _points(
    project: Project, requirement: Requirement, reference: Requirement, pairings: Sequence[Pairing]
) -> Iterator[_Point]:
    names = requirement.id, reference.id
    children, parents = demands_of(project, requirement), demands_of(project, reference)
    for each in (requirement, reference):
        unread = [span.of(each.wording) for span in project.statement(each).unread]
        for text in project.normative_fields(each).values():
            unread += [span.of(text) for span in project.parse(text).unread]
        for words in unread:
            yield _Point(False, f'"{words}" in {each.id} was not understood, and so not compared')
    if not any(parent.constraints for parent in parents) and _texts(children) == _texts(parents) != []:
        yield _Point(not reference.budget, f"{requirement.id} repeats {reference.id} word for word")
        return
    if not parents or not all(parent.behaviours for parent in parents):
        yield _Point(False, f"{reference.id} has a text that no rule can compare")
    for parent in parents:
        for constraint in parent.constraints:
            if constraint.limit.role is not Role.CONDITION:
                share = _share_point(project, requirement, reference, constraint.limit)
                yield share or _limit_point(names, constraint, parent, pairings)
            elif not constraint.limit.is_sure and not _is_repeated(constraint, pairings):
                # It may be a limit that was taken for a condition.
                yield _Point(
                    False, f'"{constraint.limit.written}" in {reference.id} is not in {requirement.id}'
                )
        for behaviour in parent.behaviours:
            if not behaviour.limits:
                yield _behaviour_point(names, children, Obligation(behaviour, parent))


def _is_repeated(condition: Constraint, pairings: Sequence[Pairing]) -> bool:
    return any(each.parent is condition and each.outcome.comparison is Comparison.WITHIN for each in pairings)


def _texts(demands: Sequence[Demand]) -> list[list[str]]:
    return [demand.text.split() for demand in demands]


def _share_point(
    project: Project, requirement: Requirement, reference: Requirement, limit: Limit
) -> _Point | None:
    for budget, share in shares_of(project, reference).get(requirement.id, ()) if reference.budget else ():
        if budget.span == limit.span:
            reason = (
                f"{requirement.id} takes {share.written} of the {budget.allowance} in {reference.id}, "
                f"whose shares {budget.adding} to {budget.total_written}"
            )
            if budget.state is BudgetState.MAY_BE_OVERRUN:
                reason += " if they apply at one time"
            elif budget.state is BudgetState.INCOMPLETE:
                reason += f", but {budget.gap}"
            elif budget.has_nominal:
                reason += ", but only tolerances are added, and not nominal values"
            is_met = budget.state is BudgetState.WITHIN and not budget.has_nominal
            return _Point(is_met, reason, share.span, budget.span)
    # A limit that was not counted has not been held against what the others leave.
    for budget in budgets_of(project, reference):
        if budget.span == limit.span:
            reason = f"{requirement.id} has no share of the {budget.written} in {reference.id}"
            return _Point(False, reason, None, budget.span)
    return None


def _limit_point(
    names: tuple[str, str], constraint: Constraint, demand: Demand, pairings: Sequence[Pairing]
) -> _Point:
    (child, parent), limit = names, constraint.limit
    own = [pairing for pairing in pairings if pairing.parent is constraint]
    topic = about(limit, demand)
    if not own:
        reason = f"{parent} {says(limit)} {topic}, and {child} has no limit that clearly bounds the same"
        return _Point(False, reason, None, demand.in_text(limit.span))
    worst = max(own, key=lambda pairing: pairing.outcome.ruling)
    reason = comparison(child, parent, says(worst.child.limit, worst.alignment.parts), says(limit), topic)
    doubt = _doubt(worst)
    spans = worst.child_demand.in_text(worst.child.limit.span), demand.in_text(limit.span)
    return _Point(not doubt, f"{reason}, but {doubt}" if doubt else reason, *spans)


def _doubt(pairing: Pairing) -> str:
    """Why a limit that is not broken is not yet met."""
    mine, theirs = pairing.child.parameter, pairing.parent.parameter
    child = Obligation(pairing.child_demand.behaviours[pairing.child.behaviour], pairing.child_demand)
    parent = Obligation(pairing.parent_demand.behaviours[pairing.parent.behaviour], pairing.parent_demand)
    if pairing.outcome.comparison is not Comparison.WITHIN:
        return f"that {pairing.outcome.comparison.value}"
    if pairing.alignment.likeness < Likeness.SAME or not (pairing.is_declared or theirs.topic <= mine.words):
        return "the two may not bound the same thing"
    if (
        pairing.outcome.ruling is not Ruling.CONFORMS
        or child.behaviour.is_forbidden
        or parent.behaviour.is_forbidden
    ):
        return "the direction of a limit is not clear"
    if words := hedge(child, parent):
        return f'"{words}" weakens the demand'
    if _choices(child) != _choices(parent):
        return 'their "and" and "or" differ'
    if len({_window(pairing.child.limit), _window(pairing.parent.limit)} - {""}) > 1:
        return "they are taken over other spans of time"
    # A part's mass has a longer name than the whole's, but "error logs" are only some of the logs.
    narrower = NO_WORDS if mine.kind == "duration" else mine.name
    has_further_words = not mine.topic - narrower - {mine.verb} <= theirs.words or mine.per != theirs.per
    if has_further_words and not pairing.is_declared:
        return "further words may narrow it"
    if pairing.child.limit.role is Role.ENVELOPE and len(child.behaviour.limits) > len(
        parent.behaviour.limits
    ):
        return "a further value, such as a duration, may narrow it"
    when = fit(mine.situation, theirs.situation, mine.context, theirs.context)
    return "" if _applies_whenever(when, mine.situation, theirs.situation) else "their conditions differ"


def _window(limit: Limit) -> str:
    """Of "1 h per month". That is the same share as 12 h per year, and yet another demand."""
    return limit.written.partition(" per ")[2] if limit.unit == "1" and not limit.counted else ""


def _choices(one: Obligation) -> tuple[bool, int, int]:
    """Where an "or" leaves a choice: between actions, among the things acted on, and in the subject."""
    things, subjects = (
        sum(group.opener == "or" for group in groups)
        for groups in (one.behaviour.groups, one.demand.subject.groups)
    )
    return one.behaviour.is_alternative, things, subjects


def _applies_whenever(when: Fit, situation: Situation, parents: Situation) -> bool:
    if situation.conditions and not parents.conditions:
        return False
    # "When A" is wider than "when A and B", but narrower than "when A or B".
    has_alternatives = situation.has_alternatives, parents.has_alternatives
    if situation.conditions and any(has_alternatives) and not (when is Fit.SAME and all(has_alternatives)):
        return False
    thresholds = {(limit.unit, limit.interval) for limit in parents.thresholds}
    return when in (Fit.SAME, Fit.WIDER) and all(
        (each.unit, each.interval) in thresholds for each in situation.thresholds
    )


def _behaviour_point(names: tuple[str, str], children: Sequence[Demand], parent: Obligation) -> _Point:
    span = parent.demand.in_text(parent.behaviour.span)
    for demand in children:
        for behaviour in demand.behaviours:
            if _restates(Obligation(behaviour, demand), parent):
                reason = comparison(*names, quote(behaviour, demand), quote(*parent))
                return _Point(True, reason, demand.in_text(behaviour.span), span)
    return _Point(False, f"{names[1]} {quote(*parent)}, and no rule can tell whether {names[0]} meets that")


def _restates(child: Obligation, parent: Obligation) -> bool:
    behaviour, parents = child.behaviour, parent.behaviour
    if (behaviour.verb, behaviour.is_forbidden, behaviour.is_exclusive) != (
        parents.verb,
        parents.is_forbidden,
        parents.is_exclusive,
    ):
        return False
    if (
        _choices(child) != _choices(parent)
        or hedge(child, parent)
        or child.own(parent)
        or not _places(parent) <= _places(child)
    ):
        return False
    # More words narrow what is forbidden, and may narrow what is acted on.
    if parents.target != behaviour.target or (
        behaviour.is_forbidden and (behaviour.terms != parents.terms or behaviour.limits)
    ):
        return False
    if not parents.target and not parents.actor <= behaviour.actor:
        return False
    when = occasion(child, parent)
    return _applies_whenever(when, behaviour.situation, parents.situation) and (
        when is Fit.SAME or not parents.is_exclusive
    )


def _places(one: Obligation) -> set[object]:
    """Each group with its preposition, so that "from A to B" differs from "from B to A"."""
    words = (token.lower for token in one.behaviour.tokens)
    return {*one.behaviour.groups, *(word for word in words if word in _SMALL_WORDS or word[0].isdigit())}
