"""Record a person's word that two limits on a link are one parameter, or two."""

from collections.abc import Collection, Sequence

from reqlint.analysis.numbers.choosing import limits_named, listed
from reqlint.analysis.numbers.links import precedents_of
from reqlint.analysis.numbers.pairing import Pairing, all_pairings, constraints_of, pair_limits
from reqlint.analysis.numbers.precedents.declared import (
    declared_precedents,
    paired_indexes,
    pairings_by_child,
    place_of,
)
from reqlint.analysis.numbers.precedents.versions import version_of
from reqlint.model import Limit, Project, ReqlintError, Requirement
from reqlint.model.alignment import Ruling
from reqlint.model.meaning import Demand
from reqlint.model.reviews import DeclaredPairing, Keep
from reqlint.sources.editing import Edits
from reqlint.sources.records.meaning import meaning_of, plain
from reqlint.sources.records.store import path_of, render_record
from reqlint.workflows.lookup import require_sound, require_whole
from reqlint.workflows.signing import signature


def declare_pairing(
    project: Project,
    requirement: Requirement,
    reference: Requirement,
    *,
    is_same: bool,
    limit: str | None = None,
    parent_limit: str | None = None,
    indexes: tuple[int, int] | None = None,
    keep: Keep | None = None,
    reason: str = "",
    by: str | None = None,
) -> Pairing:
    """`limit` and `parent_limit` are words of the two limits, for which a pairing's `indexes` may stand.

    Returns the pair as it now stands.
    """
    _require_link(project, requirement, reference)
    if keep and not is_same:
        raise ReqlintError("--keep says how two limits compare, so it goes with --same")
    # An earlier answer may have been given since the project was read.
    project = project.afresh()
    meanings = meaning_of(project, requirement), meaning_of(project, reference)
    children, parents = (
        version_of(project, each, meaning).demands
        for each, meaning in zip((requirement, reference), meanings, strict=True)
    )
    own = indexes[:1] if indexes else _named(requirement, children, limit, "--limit")
    theirs = indexes[1:] if indexes else _named(reference, parents, parent_limit, "--parent-limit")
    candidates = [
        each
        for each in all_pairings(children, parents)
        if each.indexes[0] in own and each.indexes[1] in theirs
    ]
    precedents = precedents_of(project, requirement, reference)
    asked = [
        each.indexes
        for each in pair_limits(children, parents, precedents)
        if each.outcome.ruling >= Ruling.QUESTION
    ]
    chosen = _only(requirement, reference, candidates, asked)
    record = DeclaredPairing(
        requirement.id,
        *signature(project, by),
        meanings[0],
        place_of(chosen.child, chosen.child_demand),
        reference.id,
        meanings[1],
        place_of(chosen.parent, chosen.parent_demand),
        is_same,
        keep or "",
        plain(reason),
    )
    _save(project, record, chosen.indexes)
    now = declared_precedents(project.afresh(), requirement, reference)
    return next(each for each in all_pairings(children, parents, now) if each.indexes == chosen.indexes)


def _require_link(project: Project, requirement: Requirement, reference: Requirement) -> None:
    require_whole(project)
    require_sound(project, [requirement, reference])
    for each in (requirement, reference):
        if not each.demands_something:
            raise ReqlintError(f"{each.id} is retired or demands nothing, so a pairing would not count")
    if reference.id not in project.with_ancestors([requirement.id]) - {requirement.id}:
        raise ReqlintError(f"{reference.id} is no parent or ancestor of {requirement.id}")


def _named(requirement: Requirement, demands: Sequence[Demand], words: str | None, option: str) -> list[int]:
    limits = [constraint.limit for constraint, _ in constraints_of(demands)]
    if not limits:
        raise ReqlintError(f"no limit is read in {requirement.id}; give its value in the field `limits`")
    if words is None:
        return list(range(len(limits)))
    if found := limits_named(demands, words):
        return found
    raise ReqlintError(f'{option} "{words}" fits no limit of {requirement.id}, which has {listed(limits)}')


def _only(
    requirement: Requirement,
    reference: Requirement,
    candidates: Sequence[Pairing],
    asked: Sequence[tuple[int, int]],
) -> Pairing:
    """Of several pairs, the one that a finding is about needs no naming."""
    if not candidates:
        raise ReqlintError(f"these limits of {requirement.id} and {reference.id} have different dimensions")
    open_ones = [each for each in candidates if each.indexes in asked]
    if len(candidates) == 1 or len(open_ones) == 1:
        return (open_ones or candidates)[0]
    sides = (
        ("--limit", requirement, {each.indexes[0]: each.child.limit for each in candidates}),
        ("--parent-limit", reference, {each.indexes[1]: each.parent.limit for each in candidates}),
    )
    choices = [
        f"{each.id} has {listed(limits.values())}: choose with {option}{_advice(limits.values())}"
        for option, each, limits in sides
        if len(limits) > 1
    ]
    raise ReqlintError(f"several limits fit. {'. '.join(choices)}")


def _advice(limits: Collection[Limit]) -> str:
    is_repeated = len({limit.written for limit in limits}) < len(limits)
    return ", and add some of the words before the value" if is_repeated else ""


def _save(project: Project, record: DeclaredPairing, indexes: tuple[int, int]) -> None:
    """It replaces an earlier answer about the pair, and those on the link that have lapsed."""
    edits = Edits(project)
    for earlier in pairings_by_child(project).get(record.id, ()):
        is_replaced = earlier.reference == record.reference and paired_indexes(project, earlier) in (
            indexes,
            None,
        )
        if is_replaced and path_of(earlier) != path_of(record):
            edits.remove_file(path_of(earlier))
    edits.write_file(path_of(record), render_record(record))
    edits.apply()
