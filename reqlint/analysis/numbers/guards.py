"""The limits below a limit that are paired with it. A sure pair guards it, since the gate sees an edit."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from reqlint.analysis.numbers.budgets import budgets_of
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.links import pairings_of
from reqlint.analysis.numbers.pairing import Pairing, constraints_of
from reqlint.model import Limit, Project, Requirement, Role, Status, per_project
from reqlint.model.alignment import Comparison, Likeness
from reqlint.model.budgets import Budget
from reqlint.model.meaning import Demand
from reqlint.model.variants import Reach, twin

# A chain of thousands would be quadratic, so the search ends below this many levels that have numbers.
_MOST_LEVELS = 6


class Answer(NamedTuple):
    """A descendant's limit that is, or may be, the same parameter."""

    requirement: Requirement
    pairing: Pairing

    @property
    def is_sure(self) -> bool:
        return self.pairing.alignment.likeness is Likeness.SAME

    @property
    def guards(self) -> bool:
        return self.is_sure and self.requirement.status is not Status.DRAFT


class AnsweredLimit(NamedTuple):
    requirement: Requirement
    demand: Demand
    limit: Limit
    answers: list[Answer]  # nearest first, and on each path none below one that guards
    budget: Budget | None
    has_share: bool  # of the budget, from a requirement that is no draft

    @property
    def is_guarded(self) -> bool:
        return self.has_share or any(answer.guards for answer in self.answers)


@per_project
def _known(project: Project) -> dict[str, Mapping[int, AnsweredLimit]]:
    return {}


def answered_limits(project: Project, requirement: Requirement) -> Mapping[int, AnsweredLimit]:
    """One for each limit and envelope of the requirement, by the index that a pairing has for it."""
    project = twin(project, requirement.id, Reach.FAMILY)
    known = _known(project)
    if requirement.id not in known:
        known[requirement.id] = limits = {
            index: _unanswered(project, requirement, demand, constraint.limit)
            for index, (constraint, demand) in enumerate(constraints_of(demands_of(project, requirement)))
            if constraint.limit.role is not Role.CONDITION
        }
        if limits:
            _gather_answers(project, requirement, limits)
    return known[requirement.id]


def words_of(demand: Demand, limit: Limit) -> str:
    """With the value of a named parameter."""
    words = " ".join(limit.span.of(demand.text).split())
    return words if any(map(str.isdigit, words)) or limit.written in words else f"{words} ({limit.written})"


def _unanswered(project: Project, requirement: Requirement, demand: Demand, limit: Limit) -> AnsweredLimit:
    identity = (limit.span, limit.written, limit.unit)
    budget = next(
        (
            each
            for each in budgets_of(project, requirement)
            if (each.span, each.written, each.unit) == identity
        ),
        None,
    )
    sharers = (project.requirements[share.requirement] for share in (budget.shares if budget else ()))
    has_share = any(each.status is not Status.DRAFT for each in sharers)
    # Errors cannot be laid along the axis of the value that they lie around.
    drawn = None if budget and budget.has_nominal else budget
    return AnsweredLimit(requirement, demand, limit, [], drawn, has_share)


def _gather_answers(project: Project, requirement: Requirement, limits: Mapping[int, AnsweredLimit]) -> None:
    everything = frozenset(limits)
    # Two paths may reach one descendant, each in search of other limits.
    sought_at = {requirement.id: everything}
    queue = deque((child, everything, 0) for child in project.children_of(requirement))
    while queue:
        descendant, sought, levels = queue.popleft()
        sought -= sought_at.get(descendant.id, frozenset())
        if not sought or levels >= _MOST_LEVELS:
            continue
        sought_at[descendant.id] = sought.union(sought_at.get(descendant.id, ()))
        if descendant.demands_something and any(each.constraints for each in demands_of(project, descendant)):
            levels += 1
            guarded = set()
            for pairing in pairings_of(project, descendant, requirement):
                at = pairing.indexes[1]
                if at in sought and _is_answer(pairing, requirement.id in descendant.parents):
                    limits[at].answers.append(answer := Answer(descendant, pairing))
                    if answer.guards:
                        guarded.add(at)
            sought -= guarded
        queue.extend((child, sought, levels) for child in project.children_of(descendant))


def _is_answer(pairing: Pairing, is_direct: bool) -> bool:
    """Only a direct link is reason enough to set two numbers side by side that no word joins."""
    least = Likeness.UNKNOWN if is_direct else Likeness.LIKELY
    return pairing.alignment.likeness >= least and pairing.outcome.comparison is not Comparison.INCOMPARABLE
