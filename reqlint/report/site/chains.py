"""The limits below one limit, level by level, each with its state and its reasons."""

import shlex
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from reqlint.analysis.gate.declared_verdicts import declared_verdicts
from reqlint.analysis.numbers.comparison import compare, is_within
from reqlint.analysis.numbers.compliance.reasons import choice_of, proof
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.guards import Answer, AnsweredLimit, answered_limits
from reqlint.analysis.numbers.links import pairings_of
from reqlint.analysis.numbers.margins import (
    paired_margin_words,
    rounded,
)
from reqlint.analysis.numbers.pairing import Pairing, constraints_of
from reqlint.model import Interval, Limit, Project, Requirement, Span, Status
from reqlint.model.alignment import Likeness, Ruling
from reqlint.model.budgets import Budget
from reqlint.report.site.sentences import limit_words
from reqlint.report.site.states import verdict_reason

_MOST_DEPTH = 5  # each deeper level has a row of its own on the page


class Step(NamedTuple):
    """One limit of a chain."""

    id: str
    span: Span | None
    depth: int
    limit: Limit
    words: str
    state: str
    is_sure: bool
    margin: str = ""  # to the limit one level up
    reasons: tuple[str, ...] = ()
    command: str = ""  # that confirms an unsure pairing
    author: str = ""  # of a person's pairing
    parts: int = 1
    offset: Fraction | None = None  # for a share of a budget: what the shares before it take
    budget: str = ""  # for a total: the ID of the requirement that it is held against


def chain_of(project: Project, top: AnsweredLimit) -> list[Step]:
    return list(_Walk(project, top).below(top, 0))


class _Walk:
    def __init__(self, project: Project, top: AnsweredLimit) -> None:
        self._project, self._top = project, top
        self._seen = {(top.requirement.id, top.limit)}

    def below(self, above: AnsweredLimit, depth: int) -> Iterator[Step]:
        if depth > _MOST_DEPTH:
            return
        if above.budget and above.budget.shares:
            yield _total(above.limit, above.budget, depth)
            yield from self._shares(above.budget, depth)
        # Of a long list the first few are shown, so those that need a look come first.
        for answer in sorted(above.answers, key=_urgency):
            child, pairing = answer
            is_aside = depth and not answer.is_sure and pairing.outcome.ruling < Ruling.WARNING
            if is_aside or (child.id, pairing.child.limit) in self._seen:
                continue
            self._seen.add((child.id, pairing.child.limit))
            yield self._step(answer, above.requirement, depth)
            if answer.guards and self._project.children_of(child):
                own = answered_limits(self._project, child).get(pairing.indexes[0])
                yield from self.below(own, depth + 1) if own else ()

    def _shares(self, budget: Budget, depth: int) -> Iterator[Step]:
        # Shares of different modes are never taken together, so they are not drawn end to end.
        is_sum = sum(share.amount for share in budget.shares) == budget.total
        taken = Fraction()
        for share in budget.shares:
            for part in answered_limits(
                self._project, self._project.requirements[share.requirement]
            ).values():
                limit, identity = part.limit, (share.requirement, part.limit)
                if (limit.span, limit.allowed.max) != (share.span, share.amount / share.count):
                    continue
                yield Step(
                    id=share.requirement,
                    span=part.demand.in_text(share.span),
                    depth=depth,
                    limit=limit,
                    words=share.written,
                    state="share",
                    is_sure=part.requirement.status is not Status.DRAFT,
                    margin=f"{rounded(100 * share.amount / budget.amount)} % of the budget",
                    parts=share.count,
                    offset=taken,
                )
                if identity not in self._seen:
                    self._seen.add(identity)
                    for step in self.below(part, depth + 1):
                        offset = taken + (step.offset or 0) * share.count
                        yield step._replace(parts=step.parts * share.count, offset=offset)
                break
            taken += share.amount * is_sum

    def _step(self, answer: Answer, reference: Requirement, depth: int) -> Step:
        child, pairing = answer
        if depth and (graver := self._breach_of_top(answer)):
            pairing, reference = graver, self._top.requirement
        demand, limit, parts = pairing.child_demand, pairing.child.limit, pairing.alignment.parts
        state, reasons = _state(pairing, child, reference), [proof(pairing)]
        if reference.id not in child.parents:
            reasons.append(f"It answers to {reference.id} through {', '.join(child.parents)}.")
        if declared := declared_verdicts(self._project).get((child.id, reference.id)):
            reasons.append(verdict_reason(declared))
            # The verdict is on the two requirements, so it says nothing against a number that is in order.
            if state not in ("conforms", "unpaired"):
                state = str(declared.verdict)
        if child.status is Status.DRAFT:
            reasons.append("A draft guards nothing.")
        margin = "" if state == "unpaired" else paired_margin_words(pairing)
        # The band is the top limit's, so a line that disagrees with it says which limit it is held against.
        is_puzzling = depth and (state == "violates" or compare(limit, self._top.limit).is_breach)
        return Step(
            id=child.id,
            span=demand.in_text(limit.span),
            depth=depth,
            limit=limit,
            words=f"{parts} × " * (parts > 1) + limit_words(demand, limit),
            state=state,
            is_sure=answer.guards,
            margin=f"{margin} ({reference.id})" if margin and is_puzzling else margin,
            reasons=tuple(reasons),
            command="" if answer.is_sure else _command(self._project, child, reference, pairing),
            author=pairing.precedent.evidence.words[0] if pairing.precedent and pairing.is_declared else "",
            parts=parts or 1,
        )

    def _breach_of_top(self, answer: Answer) -> Pairing | None:
        """A grandchild may keep to a parent that breaks the limit, and so break it too."""
        limit, top = answer.pairing.child.limit, self._top
        if answer.pairing.outcome.ruling >= Ruling.WARNING or is_within(limit, top.limit):
            return None
        for each in pairings_of(self._project, answer.requirement, top.requirement):
            if (each.child.limit, each.parent.limit) == (
                limit,
                top.limit,
            ) and each.outcome.ruling >= Ruling.WARNING:
                return each
        return None


def _total(limit: Limit, budget: Budget, depth: int) -> Step:
    return Step(
        id="",
        span=None,
        depth=depth,
        limit=limit._replace(interval=Interval(None, budget.total), is_one_sided=False),
        words=budget.total_written,
        state=budget.state.value,
        is_sure=True,
        margin=f"{budget.margin_written} {'beyond' if budget.is_overrun else 'margin'}",
        reasons=(f"The total may not be all, since {budget.gap}.",) if budget.gap else (),
        budget=budget.requirement,
        offset=Fraction(),
    )


def _state(pairing: Pairing, child: Requirement, reference: Requirement) -> str:
    ruling = pairing.outcome.ruling
    if ruling >= Ruling.WARNING:
        return "violates"
    # The gate asks its questions on direct links alone.
    if ruling is Ruling.QUESTION and reference.id in child.parents:
        return "question"
    if ruling is Ruling.CONFORMS:
        return "conforms"
    return "undecided" if pairing.alignment.likeness is Likeness.SAME else "unpaired"


def _urgency(answer: Answer) -> tuple[int, int]:
    pairing = answer.pairing
    return -max(pairing.outcome.ruling, Ruling.UNDECIDED), Likeness.SAME - pairing.alignment.likeness


def _command(project: Project, child: Requirement, reference: Requirement, pairing: Pairing) -> str:
    command = ["reqlint", "review", child.id, "--against", reference.id, "--same"]
    sides = demands_of(project, child), demands_of(project, reference)
    for option, demands, words in zip(
        ("--limit", "--parent-limit"), sides, choice_of(pairing, *sides), strict=True
    ):
        if len(constraints_of(demands)) > 1:
            command += [option, words]
    return shlex.join(command)
