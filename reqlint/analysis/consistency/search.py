"""File each requirement under its keys, and collect what clashes in each bucket."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from reqlint.analysis.comparison.bounds import Bound
from reqlint.analysis.comparison.demands import Demand
from reqlint.analysis.comparison.readings import readings_of
from reqlint.analysis.consistency.buckets import Entry, demand_clashes, limit_clashes
from reqlint.analysis.consistency.keys import bound_keys, demand_keys, text_key
from reqlint.model import Basis, Project, Relation, RelationType, Requirement, Span, per_project
from reqlint.model.consistency import Clash, ClashKind

_MOST_ANCESTORS = 100  # that are searched for a link between two requirements
_RELATIONS = {ClashKind.CONTRADICTION: RelationType.CONTRADICTS, ClashKind.DUPLICATE: RelationType.SIMILAR}


@per_project
def clashes(project: Project) -> Sequence[Clash]:
    """In source order of the later requirement, with one clash for each pair."""
    return clashes_among(project, project.requirements.values())


@per_project
def clash_relations(project: Project) -> Sequence[Relation]:
    return [
        Relation(
            clash.requirement,
            clash.other,
            _RELATIONS.get(clash.kind, RelationType.CONFLICTS),
            Basis.RULE,
            rationale=clash.rationale,
        )
        for clash in clashes(project)
    ]


def clashes_among(project: Project, requirements: Iterable[Requirement]) -> list[Clash]:
    """The clashes within a subset, which is given in source order.

    A requirement's clashes are the project's if the subset has every one that shares a key with it.
    """
    checked = [requirement for requirement in requirements if requirement.demands_something]
    found = [*_conflicts(project, checked), *_duplicates(project, checked)]
    order = {requirement.id: position for position, requirement in enumerate(checked)}
    found.sort(key=lambda clash: (order[clash.requirement], order[clash.other], not clash.is_certain, clash))
    by_pair: dict[tuple[str, str], Clash] = {}
    for clash in found:
        by_pair.setdefault(clash[:2], clash)
    return [
        clash
        for clash in by_pair.values()
        if _are_independent(project, checked[order[clash.requirement]], checked[order[clash.other]])
    ]


def _conflicts(project: Project, requirements: Sequence[Requirement]) -> Iterator[Clash]:
    demands: defaultdict[str, list[Entry[Demand]]] = defaultdict(list)
    bounds: defaultdict[str, list[Entry[Bound]]] = defaultdict(list)
    for requirement in requirements:
        for reading in readings_of(project, requirement):
            if reading.field:
                continue
            for demand in reading.demands:
                for key in demand_keys(demand):
                    demands[key].append((demand, reading, requirement.id))
            for bound in reading.bounds:
                for key in bound_keys(bound):
                    bounds[key].append((bound, reading, requirement.id))
    for limits in bounds.values():
        if len(limits) > 1:
            yield from limit_clashes(limits)
    for behaviours in demands.values():
        if len(behaviours) > 1:
            yield from demand_clashes(behaviours)


def _duplicates(project: Project, requirements: Sequence[Requirement]) -> Iterator[Clash]:
    """Each repetition against the first. A child may repeat its parent, and so may each of its siblings."""
    by_text = defaultdict(list)
    for requirement in requirements:
        by_text[text_key(requirement)].append(requirement)
    for key, group in by_text.items():
        # A heading, or a text that ends in a colon, is completed by what stands under it.
        if len(group) == 1 or key.endswith(":") or not project.statement(group[0]).modal:
            continue
        names = {requirement.id for requirement in group}
        firsts: dict[object, Requirement] = {}
        for requirement in group:
            if names.isdisjoint(requirement.parents):
                first = firsts.setdefault(tuple(project.normative_fields(requirement).items()), requirement)
                if first is not requirement:
                    reason = f"{requirement.id} repeats {first.id} word for word"
                    spans = Span(0, len(requirement.text)), Span(0, len(first.text))
                    yield Clash(requirement.id, first.id, ClashKind.DUPLICATE, reason, *spans)


def _are_independent(project: Project, requirement: Requirement, other: Requirement) -> bool:
    """Compliance judges a descendant, and a declared variant is for another product."""
    return not any(
        two.id in one.links.get(RelationType.VARIANT, ()) or _descends(project, one, two)
        for one, two in ((requirement, other), (other, requirement))
    )


def _descends(project: Project, requirement: Requirement, ancestor: Requirement) -> bool:
    if not project.children_of(ancestor):
        return False
    pending, seen = [requirement], {requirement.id}
    while pending and len(seen) < _MOST_ANCESTORS:
        for parent in project.parents_of(pending.pop()):
            if parent.id == ancestor.id:
                return True
            if parent.id not in seen:
                seen.add(parent.id)
                pending.append(parent)
    return False
