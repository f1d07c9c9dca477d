"""File each requirement under its keys, and collect what clashes in each bucket."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from reqlint.analysis.numbers.consistency.buckets import Entry, behaviour_clashes, limit_clashes
from reqlint.analysis.numbers.consistency.index_entries import index_entries_of, keys_to_search
from reqlint.analysis.numbers.consistency.keys import behaviour_keys, limit_keys, text_key
from reqlint.analysis.numbers.consistency.limits import Claim
from reqlint.analysis.numbers.demands import demands_of
from reqlint.language.parser import parse_ahead
from reqlint.model import Basis, Project, Relation, RelationType, Requirement, Role, Span, per_project
from reqlint.model.consistency import Clash, ClashKind
from reqlint.model.variants import Reach, differs, for_variants, unless_all

_MOST_ANCESTORS = 100  # that are searched for a link between two requirements
_RELATIONS = {ClashKind.CONTRADICTION: RelationType.CONTRADICTS, ClashKind.DUPLICATE: RelationType.SIMILAR}


class ClashSearch(NamedTuple):
    clashes: Sequence[Clash]
    clashing_keys: set[str]  # of the buckets whose result a change of links or fields could alter


@per_project
def clashes(project: Project) -> Sequence[Clash]:
    """In source order of the later requirement, with one clash for each pair."""
    if project.variant:
        found = (
            each for each in clashes(project.whole) if project.variant in (each.variants or [project.variant])
        )
        return [each._replace(variants=()) for each in found]
    parse_ahead(project, project.requirements.values())
    index_entries = {id: index_entries_of(project, each) for id, each in project.requirements.items()}
    return search_clashes(project, index_entries, set().union(*index_entries.values())).clashes


@per_project
def clash_relations(project: Project) -> Sequence[Relation]:
    return [
        Relation(
            clash.requirement,
            clash.other,
            _RELATIONS.get(clash.kind, RelationType.CONFLICTS),
            Basis.RULE,
            rationale=clash.rationale + for_variants(clash.variants),
        )
        for clash in clashes(project)
    ]


def search_clashes(
    project: Project, index_entries: Mapping[str, Mapping[str, str]], keys: Set[str]
) -> ClashSearch:
    """Search the buckets with the given keys. `index_entries` has each requirement's, in source order.

    Two requirements can clash only in a bucket that both are in, and what a bucket gives depends on its
    members alone. Only the members of a bucket that may hold a clash are read.
    """
    live = keys_to_search(index_entries.values(), keys)
    found = _search(project, index_entries, live)
    return _search_variants(project, index_entries, live, found) if project.variants else found


def _search_variants(
    project: Project, index_entries: Mapping[str, Mapping[str, str]], live: Set[str], pooled: ClashSearch
) -> ClashSearch:
    """A bucket in which all variants together have no clash has none in one, unless values differ."""
    known, keys = project.requirements, set(pooled.clashing_keys)
    members = {id: own for id, own in index_entries.items() if not live.isdisjoint(own)}
    keys.update(
        key
        for id, own in members.items()
        if project.has_varying_values(known[id])
        for key in own
        if key in live
    )
    members = {id: own for id, own in members.items() if not keys.isdisjoint(own)}
    differing = {
        key for id, own in members.items() if differs(project, id, Reach.ANCESTORS) for key in own
    } & keys
    common = _search(next(iter(project.variants.values())), members, keys - differing)
    holders: dict[Clash, list[str]] = {each: list(project.variants) for each in common.clashes}
    pairs = {each[:2] for each in holders}
    for name, variant in project.variants.items():
        for clash in _search(variant, members, differing).clashes:
            if clash[:2] not in pairs:
                holders.setdefault(clash, []).append(name)
    order = {id: position for position, id in enumerate(members)}
    merged = (each._replace(variants=unless_all(project, names)) for each, names in holders.items())
    return ClashSearch(sorted(merged, key=lambda each: (order[each.requirement], order[each.other])), keys)


def _search(project: Project, index_entries: Mapping[str, Mapping[str, str]], live: Set[str]) -> ClashSearch:
    known = project.requirements
    members = [known[id] for id, own in index_entries.items() if id in known and not live.isdisjoint(own)]
    parse_ahead(project, members)
    index = _Index(live)
    for requirement in members:
        index.add(project, requirement)
    found: list[Clash] = []
    clashing_keys = set()
    for key, in_bucket in index.search(project):
        clashing_keys.add(key)
        found += in_bucket
    order = {name: position for position, name in enumerate(index_entries)} if found else {}
    found.sort(key=lambda clash: (order[clash.requirement], order[clash.other], not clash.is_certain, clash))
    by_pair: dict[tuple[str, str], Clash] = {}
    for clash in found:
        by_pair.setdefault(clash[:2], clash)
    independent = [
        clash for (one, two), clash in by_pair.items() if _are_independent(project, known[one], known[two])
    ]
    return ClashSearch(independent, clashing_keys)


class _Index:
    def __init__(self, keys: Set[str]) -> None:
        self.keys = keys
        self.texts: defaultdict[str, list[Requirement]] = defaultdict(list)
        self.behaviours: defaultdict[str, list[Entry]] = defaultdict(list)
        self.limits: defaultdict[str, list[tuple[Claim, str]]] = defaultdict(list)

    def add(self, project: Project, requirement: Requirement) -> None:
        if (key := text_key(requirement)) in self.keys:
            self.texts[key].append(requirement)
        series = requirement.id.rstrip("0123456789.")
        for position, demand in enumerate(demands_of(project, requirement)):
            if not demand.is_binding:
                continue
            for behaviour in demand.behaviours:
                for key in behaviour_keys(behaviour) & self.keys:
                    self.behaviours[key].append((behaviour, demand, requirement.id))
            for constraint in demand.constraints:
                if constraint.limit.role is not Role.CONDITION:
                    claim = Claim(constraint, demand, requirement.section, series, not position)
                    for key in limit_keys(constraint.parameter, claim.behaviour.head) & self.keys:
                        self.limits[key].append((claim, requirement.id))

    def search(self, project: Project) -> Iterator[tuple[str, list[Clash]]]:
        for key, group in self.texts.items():
            yield key, list(_duplicates(project, group))
        for key, limits in self.limits.items():
            if found := list(limit_clashes(limits)):
                yield key, found
        for key, demands in self.behaviours.items():
            if found := list(behaviour_clashes(demands)):
                yield key, found


def _duplicates(project: Project, group: Sequence[Requirement]) -> Iterator[Clash]:
    """Each repetition against the first. A child may repeat its parent, and so may each of its siblings."""
    # A heading, or a text that ends in a colon, is completed by what stands under it.
    if group[0].text.rstrip().endswith(":") or not project.statement(group[0]).modal:
        return
    names = {requirement.id for requirement in group}
    firsts: dict[object, Requirement] = {}
    for requirement in group:
        if names.isdisjoint(requirement.parents):
            rest = tuple(project.normative_fields(requirement).items()), frozenset(requirement.limits.items())
            first = firsts.setdefault(rest, requirement)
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
