"""Every way in which a requirement departs from one that it answers to."""

from collections.abc import Iterator, Sequence

from reqlint.analysis.numbers.behaviours import opposition
from reqlint.analysis.numbers.behaviours.obligations import Obligation
from reqlint.analysis.numbers.budgets.claims import Whole
from reqlint.analysis.numbers.compliance.reasons import behaviour_breach, limit_breach
from reqlint.analysis.numbers.compliance.substitutions import substitutions
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.links import has_precedents, precedents_of
from reqlint.analysis.numbers.pairing import Pairing, might_breach, pair_limits
from reqlint.analysis.numbers.precedents.numbers import parted_numbers
from reqlint.analysis.numbers.precedents.states import accepted_states
from reqlint.analysis.numbers.precedents.versions import Version
from reqlint.language.lexicon.concepts import lexicon
from reqlint.model import Project, Requirement
from reqlint.model.alignment import Ruling
from reqlint.model.compliance import Breach, Departure
from reqlint.model.consistency import ClashKind
from reqlint.model.meaning import Behaviour, Demand


def find_breaches(
    project: Project, requirement: Requirement, reference: Requirement, *, is_direct: bool = True
) -> list[Breach]:
    """Only a direct link is evidence enough for a question, or for a swapped word."""
    children, parents = demands_of(project, requirement), demands_of(project, reference)
    has_records = has_precedents(project)
    precedents = precedents_of(project, requirement, reference) if has_records else {}
    found: list[Breach] = []
    if precedents or might_breach(children, parents):
        least = Ruling.QUESTION if is_direct else Ruling.WARNING
        found += [
            limit_breach(each, children, parents)
            for each in pair_limits(children, parents, precedents)
            if each.outcome.ruling >= least and not _is_stacked(reference, each)
        ]
    for state in accepted_states(project, requirement, reference) if has_records else ():
        reported = [each.requirement_span for each in found if each.requirement_span]
        found += [
            each
            for each in parted_numbers(Version(project, requirement), Version(project, reference), state)
            if not any(each.requirement_span and span.contains(each.requirement_span) for span in reported)
        ]
    for child in children:
        for parent in parents:
            for behaviour in child.behaviours:
                for parents_behaviour in parent.behaviours:
                    if _might_depart(behaviour, parents_behaviour):
                        found += _departures(
                            Obligation(behaviour, child), Obligation(parents_behaviour, parent), parents
                        )
    if is_direct and not found:
        for child in children:
            for parent in parents:
                found += substitutions(child, parent)
    return found


def _is_stacked(reference: Requirement, pairing: Pairing) -> bool:
    """A spacer of 10 mm ± 0.3 mm goes into a stack of 30 mm ± 0.5 mm, and need not be as high."""
    if not reference.sharing:
        return False
    whole = Whole(pairing.parent, pairing.parent_demand, reference.sharing.sum)
    is_the_whole = any(each.name == "same subject" for each in pairing.alignment.reasons)
    return whole.has_nominal and not is_the_whole


def _might_depart(behaviour: Behaviour, parent: Behaviour) -> bool:
    return (
        behaviour.is_contentious
        or parent.is_contentious
        or lexicon().are_opposed(behaviour.verb, parent.verb)
    )


def _departures(child: Obligation, parent: Obligation, parents: Sequence[Demand]) -> Iterator[Breach]:
    found = opposition(child, parent, are_linked=True)
    if found and not _is_also_the_parents(child.behaviour, parents):
        departure = Departure.CONTRADICTS if found.kind is ClashKind.CONTRADICTION else Departure.OPPOSES
        yield behaviour_breach(departure, child, parent, Ruling.ERROR if found.is_certain else Ruling.WARNING)


def _is_also_the_parents(behaviour: Behaviour, parents: Sequence[Demand]) -> bool:
    """A parent may demand both sides, as in "shall log events, but shall not log debug events"."""
    return any(
        (each.verb, each.is_forbidden, each.terms)
        == (behaviour.verb, behaviour.is_forbidden, behaviour.terms)
        and each.situation.signature == behaviour.situation.signature
        for parent in parents
        for each in parent.behaviours
    )
