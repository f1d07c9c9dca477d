"""Which limits below a budget are shares of it, and why the others are not."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from reqlint.analysis.numbers.alignment import align
from reqlint.analysis.numbers.alignment.evidence import sentence_of
from reqlint.analysis.numbers.alignment.looks import DIFFERENCES
from reqlint.analysis.numbers.occasions import fit, surely_exclude
from reqlint.language.meaning.conditions import read_conditions
from reqlint.model import Limit, Project, Requirement, Role
from reqlint.model.budgets import Share, Unstated
from reqlint.model.limits import Form
from reqlint.model.meaning import ALWAYS, NO_WORDS, Constraint, Demand, Situation
from reqlint.model.sharing import Summation
from reqlint.model.syntax import Pattern

# Each part has names, verbs and a subject of its own, so only this evidence keeps a limit out of a budget.
_NO_SHARE = frozenset(
    {"other dimension", "other kind", "error and value", "other reference", "other flow", "mass and load",
     "counts other things"}
)  # fmt: skip
# Jitter, drift and a part's tolerance all go into one error.
_NO_SHARE_OF_ERROR = _NO_SHARE - {"other kind", "error and value"}
_OTHER_ASPECT = frozenset({"aspect", "contrast", "distant contrast"})


class Whole(NamedTuple):
    """A limit that is shared."""

    constraint: Constraint
    demand: Demand
    sum: Summation

    @property
    def is_error(self) -> bool:
        """Whether it bounds how far a value is off, and not the value."""
        limit = self.constraint.limit
        is_band = self.sum is Summation.RSS and _is_band(limit, self.sum)
        return is_band or limit.form is Form.DEVIATION or limit.kind in DIFFERENCES

    @property
    def is_band(self) -> bool:
        return self.is_error and _is_band(self.constraint.limit, self.sum)

    @property
    def has_nominal(self) -> bool:
        return self.is_band and self.constraint.limit.form is not Form.DEVIATION

    @property
    def amount(self) -> Fraction | None:
        limit = self.constraint.limit
        return _half_width(limit) if self.is_band else limit.interval.max

    @property
    def can_be_shared(self) -> bool:
        """Decibels do not add up. Nor do temperatures and periods, though their errors do."""
        limit = self.constraint.limit
        is_period = self.constraint.parameter.kind == "rate" and not limit.counted
        adds_up = not limit.unit.startswith("dB") and (self.is_error or not (limit.unit == "K" or is_period))
        return adds_up and limit.role is Role.LIMIT and (self.amount or 0) > 0


class Claim(NamedTuple):
    share: Share
    situation: Situation  # in which it applies; ALWAYS if that is whenever the budget does
    is_modal: bool  # it is for a mode or an option, and not for an event
    may_be_elsewhen: bool  # the budget has a condition of its own, in other words
    is_strict: bool  # "less than"
    part: object  # equal for the cases of one part that a requirement lists; None for a step


def claims_below(
    project: Project, requirement: Requirement, whole: Whole
) -> tuple[list[Claim], list[Unstated]]:
    """On each path down, the first descendant that states a share stands for all below it."""
    claims: list[Claim] = []
    silent: dict[str, str] = {}
    seen, pending = {requirement.id}, [requirement]
    while pending:
        current = pending.pop()
        if current is not requirement:
            own, reason = _claims_of(project, current, whole)
            claims += own
            if own:
                continue
            silent[current.id] = reason
        below = [each for each in project.children_of(current) if each.demands_something]
        pending += (each for each in reversed(below) if each.id not in seen)
        seen.update(each.id for each in below)
    return claims, _unstated(project, requirement, claims, silent)


def _unstated(
    project: Project, requirement: Requirement, claims: Sequence[Claim], silent: dict[str, str]
) -> list[Unstated]:
    """The top of each branch that has no share at all."""
    above_shares, pending = {requirement.id}, [claim.share.requirement for claim in claims]
    while pending:
        parents = project.requirements[pending.pop()].parents
        reached = [id for id in parents if id in silent and id not in above_shares]
        above_shares.update(reached)
        pending += reached
    return [
        Unstated(id, reason)
        for id, reason in silent.items()
        if id not in above_shares and not above_shares.isdisjoint(project.requirements[id].parents)
    ]


def _claims_of(project: Project, child: Requirement, whole: Whole) -> tuple[list[Claim], str]:
    """With the reason, in case there is none."""
    statement = project.statement(child)
    claims: list[Claim] = []
    reasons = [f'"{span.of(child.wording)}" was not understood' for span in statement.unread]
    for demand in statement.demands:
        largest: dict[int | None, Claim] = {}
        for part in demand.constraints:
            if part.limit.unit != whole.constraint.limit.unit or part.limit.role is Role.CONDITION:
                continue
            claim = _claim(child, demand, part, whole)
            if isinstance(claim, str):
                reasons.insert(0, f"{part.limit.written} is no share: {claim}")
                continue
            # Two steps in one sentence take their times in turn; two masses are cases of one part.
            step = part.behaviour if part.parameter.is_timing else None
            if step not in largest or claim.share.amount > largest[step].share.amount:
                largest[step] = claim
        claims += largest.values()
    # What a part says of the budget's own mode settles what it takes in that mode.
    settled = {claim.part for claim in claims if not claim.may_be_elsewhen} - {None}
    claims = [claim for claim in claims if not (claim.may_be_elsewhen and claim.part in settled)]
    limits = (limit.written for limit in statement.limits if limit.role is not Role.CONDITION)
    reasons += (f"{written} is of another dimension" for written in limits)
    return claims, reasons[0] if reasons else "it states no limit"


def _claim(child: Requirement, demand: Demand, part: Constraint, whole: Whole) -> Claim | str:
    """Or why the limit is no share."""
    parameter, limit, theirs = part.parameter, part.limit, whole.constraint.parameter
    is_band = whole.is_error and _is_band(limit, whole.sum)
    amount = _half_width(limit) if is_band else limit.allowed.max
    if limit.role is not Role.LIMIT:
        return "it is a value to cope with"
    if amount is None:
        return "it is no upper limit"
    if whole.is_error and not is_band and limit.kind not in DIFFERENCES:
        return "the budget is of an error, and this is neither an error nor a ± tolerance"
    evidence = {each.name: each for each in align(parameter, theirs).reasons}
    against = _NO_SHARE_OF_ERROR if whole.is_error else _NO_SHARE
    # The payload's mass is a share, but a peak power is none of the average.
    if parameter.dimension not in ("s", "kg") and not whole.is_error:
        against |= _OTHER_ASPECT
    if parting := next((each for name, each in evidence.items() if name in against), None):
        return sentence_of(parting)
    is_step = parameter.dimension == "s"
    if is_step and parameter.kind == "duration" != theirs.kind and parameter.verb and not whole.is_error:
        return "it says how long a thing lasts, which is no step of a response"
    situation = _modes_of(demand) if is_step else parameter.situation
    budgets_situation = _modes_of(whole.demand) if is_step else theirs.situation
    if surely_exclude(situation, budgets_situation):
        return "its condition and the budget's exclude each other"
    is_always = situation.signature == budgets_situation.signature or (
        situation.words <= budgets_situation.words and not situation.thresholds
    )
    coincides = is_always or not budgets_situation.conditions
    coincides = coincides or fit(situation, budgets_situation, NO_WORDS, NO_WORDS).coincides
    subject = parameter.subject
    count = subject.parts if subject.is_one_of_several and not parameter.is_timing else 1
    written = f"{count} × {limit.written}" if count > 1 else limit.written
    centre = Fraction() if whole.is_error else None
    if is_band and limit.form is not Form.DEVIATION:
        centre = (limit.interval.max or 0) - amount
    return Claim(
        Share(child.id, amount * count, written, limit.span, count, centre),
        ALWAYS if is_always else situation,
        demand.is_modal,
        not coincides,
        limit.interval.max_exclusive,
        None if is_step else (child.id, subject, parameter.topic),
    )


def _modes_of(demand: Demand) -> Situation:
    """Without its events: each step of a response has a trigger of its own, and they follow one another."""
    modes = [clause for clause in demand.clauses if clause.kind in (Pattern.STATE, Pattern.OPTIONAL)]
    if len(modes) == len(demand.clauses):
        return demand.situation if modes else ALWAYS
    thresholds = demand.situation.thresholds
    spans = [limit.span for limit in thresholds]
    return Situation.of(
        [
            condition
            for clause in modes
            for condition in read_conditions(
                clause.body.tokens, thresholds, spans, is_negated=clause.is_exception
            )
        ]
    )


def _is_band(limit: Limit, summation: Summation) -> bool:
    forms = (Form.TOLERANCE, Form.DEVIATION, *([Form.RANGE] if summation is Summation.RSS else []))
    return limit.form in forms and limit.interval.min is not None and limit.interval.max is not None


def _half_width(limit: Limit) -> Fraction:
    """An uneven tolerance counts as the even one of the same width, as in a stack-up."""
    low, high = limit.interval.min, limit.interval.max
    assert low is not None and high is not None
    # Around no stated value, the far side is how wrong it may be.
    return max(-low, high) if limit.form is Form.DEVIATION else (high - low) / 2
