"""File each requirement under its keys, and collect what clashes in each bucket."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from reqlint.analysis.numbers.consistency.buckets import Entry, behaviour_clashes, limit_clashes
from reqlint.analysis.numbers.consistency.index_entries import INDEX_ENTRIES, keys_to_search
from reqlint.analysis.numbers.consistency.keys import behaviour_keys, limit_keys, text_key
from reqlint.analysis.numbers.consistency.limits import Claim
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.queries import results_of
from reqlint.language.parser import parse_ahead
from reqlint.model import Basis, Project, Relation, RelationType, Requirement, Role, Span, per_project
from reqlint.model.consistency import Clash, ClashKind
from reqlint.model.queries import Table
from reqlint.model.variants import Reach, differs, for_variants, unless_all

_MOST_ANCESTORS = 100  # that are searched for a link between two requirements
_RELATIONS = {ClashKind.CONTRADICTION: RelationType.CONTRADICTS, ClashKind.DUPLICATE: RelationType.SIMILAR}


class _Bucket(NamedTuple):
    """One that may hold a clash. What it gives depends on its members alone."""

    members: tuple[str, ...]
    clashes: tuple[Clash, ...]  # whether or not the two are linked


_BUCKETS: Table[_Bucket] = Table("buckets", _Bucket)


@per_project
def clashes(project: Project) -> Sequence[Clash]:
    """In source order of the later requirement, with one clash for each pair."""
    if project.variant:
        own = (
            each for each in clashes(project.whole) if project.variant in (each.variants or [project.variant])
        )
        return [each._replace(variants=()) for each in own]
    found = [clash for bucket in _buckets(project).values() for clash in bucket.clashes]
    order = {id: position for position, id in enumerate(project.requirements)} if found else {}
    found.sort(key=lambda clash: (order[clash.requirement], order[clash.other], not clash.is_certain, clash))
    holders: dict[Clash, list[str]] = {}
    for variant in project.each_variant if found else ():
        known = variant.requirements
        by_pair: dict[tuple[str, str], Clash] = {}
        for clash in found:
            if not clash.variants or variant.variant in clash.variants:
                by_pair.setdefault(clash[:2], clash)
        for (one, two), clash in by_pair.items():
            if _are_independent(variant, known[one], known[two]):
                holders.setdefault(clash._replace(variants=()) if clash.variants else clash, []).append(
                    variant.variant
                )
    if not project.variants:
        return list(holders)
    merged = (each._replace(variants=unless_all(project, names)) for each, names in holders.items())
    return sorted(merged, key=lambda each: (order[each.requirement], order[each.other]))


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


def _buckets(project: Project) -> Mapping[str, _Bucket]:
    """By key. Two requirements can clash only in a bucket that both are in."""
    entries = results_of(project, INDEX_ENTRIES)
    if recalled := project.keeper and project.keeper.recall(project, _BUCKETS):
        earlier, (changed, _) = recalled
        if not changed:
            return earlier
        stale = {key for key, bucket in earlier.items() if not changed.isdisjoint(bucket.members)}
        stale.update(*(entries[id] for id in changed if id in entries))
        buckets = {key: bucket for key, bucket in earlier.items() if key not in stale}
    else:
        buckets, stale = {}, set().union(*entries.values())
    live = keys_to_search(entries.values(), stale)
    members: dict[str, list[str]] = {key: [] for key in live}
    ids = [id for id, own in entries.items() if not live.isdisjoint(own)] if live else []
    for id in ids:
        for key in live.intersection(entries[id]):
            members[key].append(id)
    found = _search(project, ids, live)
    if project.variants:
        found |= _search_variants(project, ids, members, found)
    buckets |= {key: _Bucket(tuple(members[key]), tuple(found.get(key, ()))) for key in sorted(live)}
    if project.keeper:
        project.keeper.keep(project, _BUCKETS, buckets)
    return buckets


def _search_variants(
    project: Project,
    ids: Sequence[str],
    members: Mapping[str, Sequence[str]],
    pooled: Mapping[str, list[Clash]],
) -> dict[str, list[Clash]]:
    """A bucket in which all variants together have no clash has none in one, unless values differ."""
    known = project.requirements
    found: dict[str, list[Clash]] = {
        key: []
        for key, own in members.items()
        if any(
            differs(project, id, Reach.OWN) and (pooled.get(key) or project.has_varying_values(known[id]))
            for id in own
        )
    }
    needed = {id for key in found for id in members[key]}
    for name, variant in project.variants.items():
        present = [id for id in ids if id in needed and id in variant.requirements]
        for key, in_bucket in _search(variant, present, found.keys()).items():
            found[key] += (each._replace(variants=(name,)) for each in in_bucket)
    return found


def _search(project: Project, ids: Sequence[str], keys: Set[str]) -> dict[str, list[Clash]]:
    """`ids` are the members of the buckets, in source order."""
    members = [project.requirements[id] for id in ids]
    parse_ahead(project, members)
    index = _Index(keys)
    for requirement in members:
        index.add(project, requirement)
    found: dict[str, list[Clash]] = {}
    for key, in_bucket in index.search(project):
        found.setdefault(key, []).extend(in_bucket)
    return found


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
