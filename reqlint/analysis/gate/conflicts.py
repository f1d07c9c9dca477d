"""Each pair of requirements that conflict or say the same, once, whoever says so."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from reqlint.analysis.gate.deviations import Deviation
from reqlint.analysis.gate.waived import Waived
from reqlint.analysis.numbers.consistency import clashes
from reqlint.model import Basis, Project, Relation, RelationType
from reqlint.model.consistency import Clash, ClashKind

CONFLICTING = (RelationType.CONFLICTS, RelationType.CONTRADICTS)


class ConflictState(StrEnum):
    """The worst first."""

    CONFLICT = "conflict"
    LIKELY = "likely conflict"
    DUPLICATE = "duplicate"
    SUGGESTED = "suggested"


class Conflict(NamedTuple):
    requirement: str
    other: str
    state: ConflictState
    clashes: Sequence[Clash]  # what the rules found; more than one only if variants differ
    relations: Sequence[Relation]  # what people declared, or else what is suggested
    waivers: tuple[Deviation, ...]  # empty unless they accept all that the rules found


def conflicts(project: Project, relations: Iterable[Relation], waived: Waived) -> list[Conflict]:
    """A requirement that is retired, or demands nothing, conflicts with none."""
    found: dict[frozenset[str], tuple[list[Clash], list[Relation]]] = defaultdict(lambda: ([], []))
    for clash in clashes(project):
        found[frozenset(clash[:2])][0].append(clash)
    for each in relations:
        is_live = all(project.requirements[id].is_traced for id in each[:2])
        if each.type in CONFLICTING and each.basis is not Basis.RULE and is_live:
            found[frozenset(each[:2])][1].append(each)
    return [_conflict(*said, waived) for said in found.values()]


def _conflict(found: Sequence[Clash], relations: Sequence[Relation], waived: Waived) -> Conflict:
    declared = [each for each in relations if not each.basis.is_suggestion]
    states = {*map(_state, found), ConflictState.CONFLICT if declared else ConflictState.SUGGESTED}
    state = next(each for each in ConflictState if each in states)
    # A waiver of a repetition does not accept that a person declared a conflict.
    is_waivable = found and not (declared and found[0].kind is ClashKind.DUPLICATE)
    first = (found or declared or relations)[0]
    return Conflict(
        *first[:2],
        state,
        found,
        declared if found or declared else relations,
        waived.clash(found[0]) if is_waivable else (),
    )


def _state(clash: Clash) -> ConflictState:
    if clash.kind is ClashKind.DUPLICATE:
        return ConflictState.DUPLICATE
    return ConflictState.CONFLICT if clash.is_certain else ConflictState.LIKELY
