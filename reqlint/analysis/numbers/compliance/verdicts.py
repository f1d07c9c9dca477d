"""The verdict on each link."""

from collections.abc import Iterator, Mapping, Sequence

from reqlint.analysis.numbers.compliance.ancestors import breaches_of
from reqlint.analysis.numbers.compliance.breaches import find_breaches
from reqlint.analysis.numbers.compliance.conformance import conformance
from reqlint.analysis.numbers.compliance.reasons import proof
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.links import pairings_of
from reqlint.analysis.numbers.pairing import all_pairings
from reqlint.analysis.numbers.precedents.declared import declared_precedents
from reqlint.analysis.numbers.precedents.inputs import link_records
from reqlint.analysis.numbers.quotations import comparison
from reqlint.analysis.queries import results_of
from reqlint.language.parser import parse_ahead
from reqlint.model import Basis, Project, Requirement, per_project
from reqlint.model.compliance import Breach, Compliance, Verdict
from reqlint.model.queries import Query, Table
from reqlint.model.variants import Reach, distinct_variants, for_variants, per_whole, unless_all

_MOST_STEPS = 6  # about limits that were not paired
_WORST_FIRST = (Verdict.VIOLATES, Verdict.UNDECIDED, Verdict.CONFORMS)


@per_project
def compliance(project: Project) -> Sequence[Compliance]:
    """A verdict for each parent link, and one for each further ancestor that is violated."""
    found = (each for own in _unmerged(project).values() for each in own)
    if project.variant:
        return [each._replace(variants=()) for each in found if project.variant in each.variants]
    if not project.variants:
        return list(found)
    by_link: dict[tuple[str, str | None], list[Compliance]] = {}
    for each in found:
        by_link.setdefault(each[:2], []).append(each)
    return [_worst(project, each) for each in by_link.values()]


@per_whole
def _unmerged(project: Project) -> Mapping[str, tuple[Compliance, ...]]:
    """By ID. Each has the names of all the variants that it holds for."""
    return results_of(project, verdicts_query(project))


def verdicts_query(project: Project) -> Query[tuple[Compliance, ...]]:
    return Query(
        Table("verdicts", tuple[Compliance, ...], link_records(project)), Reach.SHARES, _in_each_variant
    )


def _in_each_variant(project: Project, requirements: Sequence[Requirement]) -> list[tuple[Compliance, ...]]:
    parse_ahead(project, requirements)
    return [
        tuple(
            verdict._replace(variants=names) if names else verdict
            for variant, names in distinct_variants(project, each, Reach.SHARES)
            for verdict in _verdicts_of(variant, variant.requirements[each.id])
        )
        if each.parents and each.demands_something
        else ()
        for each in requirements
    ]


def _verdicts_of(project: Project, requirement: Requirement) -> Iterator[Compliance]:
    breaches = breaches_of(project, requirement)
    for parent in project.parents_of(requirement):
        if not parent.in_register:
            yield _verdict(project, requirement, parent, breaches.get(parent.id, ()))
    for name, found in breaches.items():
        if name not in requirement.parents and any(breach.violates for breach in found):
            yield _verdict(project, requirement, project.requirements[name], found)


def _worst(project: Project, verdicts: Sequence[Compliance]) -> Compliance:
    """Of one pair's in several variants."""
    worst = min(verdicts, key=lambda each: _WORST_FIRST.index(each.verdict))
    names = unless_all(
        project, (name for each in verdicts if each.verdict is worst.verdict for name in each.variants)
    )
    is_general = all((each.verdict, each.rationale) == (worst.verdict, worst.rationale) for each in verdicts)
    return worst._replace(
        rationale=worst.rationale + ("" if is_general else for_variants(worst.variants)), variants=names
    )


def judge(project: Project, requirement: Requirement, reference: Requirement) -> Compliance:
    """The verdict on any requirement against any other, as if the two were linked."""
    if verdicts := [
        judge(variant, requirement, reference)._replace(variants=(name,))
        for name, variant in project.variants.items()
        if {requirement.id, reference.id} <= variant.requirements.keys()
    ]:
        return _worst(project, verdicts)
    breaches = find_breaches(project, requirement, reference)
    return _verdict(project, requirement, reference, breaches)


def _verdict(
    project: Project, requirement: Requirement, reference: Requirement, breaches: Sequence[Breach]
) -> Compliance:
    undecided = Compliance(requirement.id, reference.id, Verdict.UNDECIDED, Basis.RULE, "")
    if not reference.demands_something:
        return undecided._replace(rationale=f"{reference.id} is retired or demands nothing")
    if requirement.id == reference.id:
        return undecided._replace(rationale=f"{reference.id} is its own parent")
    children, parents = demands_of(project, requirement), demands_of(project, reference)
    pairings = pairings_of(project, requirement, reference)
    shown, declared = pairings, declared_precedents(project, requirement, reference)
    if declared or not pairings:
        parted = [each for each in all_pairings(children, parents, declared) if not each.alignment.likeness]
        shown = [
            *pairings,
            *(
                each
                for number, each in enumerate(parted)
                if each.is_declared or (not pairings and number < _MOST_STEPS)
            ),
        ]
    steps = tuple(map(proof, shown))
    if not breaches:
        return conformance(project, requirement, reference, pairings)._replace(steps=steps)
    ordered = tuple(sorted(breaches, key=lambda breach: -breach.ruling))
    reasons = [
        comparison(requirement.id, reference.id, each.says, each.reference_says, each.about)
        + (f", though {each.history}" if each.history else "")
        for each in ordered
    ]
    if not ordered[0].violates:
        reasons.append("The words do not settle whether that is a violation")
    return undecided._replace(
        verdict=Verdict.VIOLATES if ordered[0].violates else Verdict.UNDECIDED,
        rationale=". ".join(dict.fromkeys(reasons)),
        requirement_span=ordered[0].requirement_span,
        reference_span=ordered[0].reference_span,
        steps=steps,
        breaches=ordered,
    )
