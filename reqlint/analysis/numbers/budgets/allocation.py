"""Each budget with its shares, their total and what follows from that."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction

from reqlint.analysis.numbers.budgets.claims import Claim, Whole, claims_below
from reqlint.analysis.numbers.budgets.coincidence import exclusions_among, sure_cases
from reqlint.analysis.numbers.budgets.reserves import read_reserve
from reqlint.analysis.numbers.budgets.sums import (
    costliest,
    excess,
    total_of,
    weights_of,
    written_in,
    written_margin,
    written_total,
)
from reqlint.model import Project, Requirement, Statement, per_project
from reqlint.model.budgets import Budget, Exclusions, Notation, Share, Unstated
from reqlint.model.variants import Reach, distinct_variants, twin, unless_all

_MOST_NAMED = 5  # requirements in one sentence


@per_project
def budgets(project: Project) -> Sequence[Budget]:
    """Every budget, in source order, and once for each set of variants in which it comes to the same."""
    return [
        budget._replace(variants=unless_all(project, names)) if names else budget
        for requirement in project.requirements.values()
        if requirement.budget
        for variant, names in distinct_variants(project, requirement, Reach.DESCENDANTS)
        for budget in budgets_of(variant, requirement)
    ]


@per_project
def _known(project: Project) -> dict[str, Sequence[Budget]]:
    return {}


@per_project
def _known_shares(project: Project) -> dict[str, Mapping[str, Sequence[tuple[Budget, Share]]]]:
    return {}


def budgets_of(project: Project, requirement: Requirement) -> Sequence[Budget]:
    """One for each upper limit of the requirement, if it has `budget`."""
    if not requirement.budget:
        return ()
    project = twin(project, requirement.id, Reach.DESCENDANTS)
    known = _known(project)
    if requirement.id not in known:
        known[requirement.id] = [
            _budget(project, requirement, each) for each in _wholes(project, requirement)
        ]
    return known[requirement.id]


def shares_of(project: Project, requirement: Requirement) -> Mapping[str, Sequence[tuple[Budget, Share]]]:
    """What each descendant takes of the requirement's budgets, by its ID."""
    known = _known_shares(project)
    if requirement.id not in known:
        shares: defaultdict[str, list[tuple[Budget, Share]]] = defaultdict(list)
        for budget in budgets_of(project, requirement):
            for share in budget.shares:
                shares[share.requirement].append((budget, share))
        known[requirement.id] = shares
    return known[requirement.id]


def reserve_flaw(project: Project, requirement: Requirement) -> str:
    """Why its reserve cannot be kept. Empty if it can, or if there is none."""
    wholes = list(_wholes(project, requirement))
    if not wholes or not requirement.sharing or not requirement.sharing.reserve:
        return ""
    if (reserve := read_reserve(project, requirement.sharing.reserve)) is None:
        return "is neither a percentage nor an amount"
    flaw = f"is not of the dimension of {' or '.join(each.constraint.limit.written for each in wholes)}"
    for whole in wholes:
        amount, limit = whole.amount or Fraction(), whole.constraint.limit
        if (kept := reserve.of(amount, limit.unit)) is not None:
            if kept >= amount:
                return f"leaves nothing of {limit.written}"
            flaw = ""
    return flaw


def _wholes(project: Project, requirement: Requirement) -> Iterator[Whole]:
    if requirement.sharing and requirement.demands_something:
        for demand in project.statement(requirement).demands:
            wholes = (Whole(constraint, demand, requirement.sharing.sum) for constraint in demand.constraints)
            yield from (whole for whole in wholes if whole.can_be_shared)


def _budget(project: Project, requirement: Requirement, whole: Whole) -> Budget:
    limit, amount = whole.constraint.limit, whole.amount
    assert amount is not None and requirement.sharing
    flaw = reserve_flaw(project, requirement)
    stated = requirement.sharing.reserve and not flaw and read_reserve(project, requirement.sharing.reserve)
    reserve = (stated and stated.of(amount, limit.unit)) or Fraction()
    available, notation = amount - reserve, _notation(whole, project.statement(requirement))
    claims, unstated = claims_below(project, requirement, whole)
    exclusions = exclusions_among(project, claims)
    weights = weights_of((claim.share for claim in claims), whole.sum)

    def overruns(indexes: Collection[int]) -> bool:
        beyond = excess((claims[index].share for index in indexes), available, whole.sum)
        can_be_reached = not any(claims[index].is_strict for index in indexes)
        return beyond > 0 or (beyond == 0 and limit.interval.max_exclusive and can_be_reached and not reserve)

    counted = costliest(weights, exclusions)
    total = total_of((claims[index].share for index in counted), whole.sum)
    cases = (
        costliest({index: weights[index] for index in case}, exclusions)
        for case in (sure_cases(claims, exclusions) if overruns(counted) else ())
    )
    surest = max(filter(overruns, cases), key=lambda case: sum(map(weights.__getitem__, case)), default=())
    return Budget(
        requirement=requirement.id,
        parameter=limit.parameter,
        unit=limit.unit,
        amount=amount,
        written=limit.written,
        span=limit.span,
        notation=notation,
        sum=whole.sum,
        reserve=reserve,
        reserve_written=written_in(notation._replace(prefix=""), reserve) if reserve else "",
        shares=tuple(_shares(claims, counted, exclusions)),
        exclusions=exclusions,
        unstated=tuple(unstated),
        total=total,
        total_written=written_total(notation, total, available, whole.sum),
        margin_written=written_margin(notation, available - total, whole.sum),
        is_overrun=overruns(counted),
        sure_overrun=tuple(claims[index].share for index in sorted(surest)),
        gap=f"its reserve {flaw}" if flaw else _gap(claims, unstated),
        has_nominal=whole.has_nominal,
    )


def _shares(claims: Sequence[Claim], counted: frozenset[int], exclusions: Exclusions) -> Iterator[Share]:
    for index, claim in enumerate(claims):
        rivals = [] if index in counted else sorted(exclusions[index] & counted)
        names = [f"{claims[each].share.written} in {claims[each].share.requirement}" for each in rivals]
        reason = f"it never applies together with {_listed(names)}" if names else ""
        yield claim.share._replace(why_not_counted=reason)


def _gap(claims: Sequence[Claim], unstated: Sequence[Unstated]) -> str:
    if unstated:
        return (
            f"{_listed([each.requirement for each in unstated])} state{'s' * (len(unstated) == 1)} no share"
        )
    return "" if claims else "it has no children"


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _notation(whole: Whole, statement: Statement) -> Notation:
    limit, prefix = whole.constraint.limit, "±" * whole.is_band
    measures = (*statement.measures, *statement.declared_measures)
    quantities = next(each.quantities for each in measures if each.span == limit.span)
    # A tolerance may be in a finer unit than its nominal value.
    for quantity in reversed(quantities) if whole.is_band else quantities[:1]:
        if quantity.unit and quantity.spelling and quantity.unit.canonical == limit.unit:
            return Notation(quantity.spelling, quantity.unit.factor, prefix)
    return Notation(" ".join(quantities[0].counted) if limit.unit == "1" else limit.unit, prefix=prefix)
