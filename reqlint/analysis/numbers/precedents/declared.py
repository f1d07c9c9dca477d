"""The pairings that people declared. Each holds for as long as its two limits can be found."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.pairing import Precedent, Precedents, constraints_of
from reqlint.analysis.numbers.precedents.versions import successors, version_of
from reqlint.model import Project, Requirement
from reqlint.model.alignment import Evidence, Likeness
from reqlint.model.meaning import Constraint, Demand
from reqlint.model.reviews import DeclaredPairing, Keep, Meaning, Place
from reqlint.model.trace import Unreadable
from reqlint.model.variants import per_whole
from reqlint.sources.records.store import read_records


@per_whole
def stored_pairings(project: Project) -> tuple[list[DeclaredPairing], list[Unreadable]]:
    return read_records(project.files, DeclaredPairing)


@per_whole
def pairings_by_child(project: Project) -> Mapping[str, Sequence[DeclaredPairing]]:
    by_child = defaultdict(list)
    # Of two answers that met in a merge, "the same" comes last and so holds: it is the one that checks.
    for record in sorted(stored_pairings(project)[0], key=lambda record: record.is_same):
        by_child[record.id].append(record)
    return dict(by_child)


def declared_precedents(project: Project, requirement: Requirement, reference: Requirement) -> Precedents:
    return {
        indexes: _precedent(record)
        for record in pairings_by_child(project).get(requirement.id, ())
        if record.reference == reference.id and (indexes := paired_indexes(project, record))
    }


def _precedent(record: DeclaredPairing) -> Precedent:
    author = f"{record.by} ({record.date})"
    reason = f": {record.reason}" if record.reason else ""
    if not record.is_same:
        return Precedent(Likeness.DIFFERENT, Evidence("declared different", (author, reason)))
    keep = Keep(record.keep) if record.keep else None
    return Precedent(Likeness.SAME, Evidence("declared the same", (author, reason)), keep)


def paired_indexes(project: Project, record: DeclaredPairing) -> tuple[int, int] | None:
    """Of its two limits among the present ones. None if the pairing has lapsed."""
    child = _follow(project, record.id, record.meaning, record.limit)
    parent = _follow(project, record.reference, record.reference_meaning, record.reference_limit)
    return None if child is None or parent is None else (child, parent)


def _follow(project: Project, id: str, meaning: Meaning, place: Place) -> int | None:
    if (requirement := project.requirements.get(id)) is None:
        return None
    earlier = version_of(project, requirement, meaning).demands
    index = index_at(earlier, place)
    return None if index is None else successors(earlier, demands_of(project, requirement)).get(index)


def index_at(demands: Sequence[Demand], place: Place) -> int | None:
    return next((index for index, each in enumerate(constraints_of(demands)) if _is_at(*each, place)), None)


def place_of(constraint: Constraint, demand: Demand) -> Place:
    """By the text up to the first digit of its value, however far a later parser takes it to reach."""
    limit = constraint.limit
    # A record does not keep the order of declared limits, so only the name finds one again.
    if name := constraint.parameter.declared_name:
        return {"name": name, "written": limit.written}
    words = limit.span.of(demand.text)
    first = next((index for index, character in enumerate(words) if character.isdigit()), len(words) - 1)
    return {
        "field": demand.field,
        "opening": demand.text[: limit.span.start + first + 1],
        "written": limit.written,
    }


def _is_at(constraint: Constraint, demand: Demand, place: Place) -> bool:
    if "name" in place:
        return constraint.parameter.declared_name == place["name"]
    (start, end), opening = constraint.limit.span, place.get("opening", "")
    return (
        demand.field == place.get("field") and demand.text.startswith(opening) and start < len(opening) <= end
    )
