"""What people decided about suggestions: dismissed pairs, and clauses that do not apply.

Each decision holds the words that it was made on, and lapses when they change.
"""

from collections.abc import Mapping
from typing import TypeVar

from reqlint.model import Project, ReqlintError
from reqlint.model.reviews import Meaning
from reqlint.model.suggestions import Dismissal, NotApplicable
from reqlint.model.variants import per_whole
from reqlint.sources.records.meaning import differences, meaning_of, wording_of
from reqlint.sources.records.store import read_records

Decision = TypeVar("Decision", Dismissal, NotApplicable)


@per_whole
def dismissed_pairs(project: Project) -> Mapping[frozenset[str], Dismissal]:
    """The dismissals in force, by their two IDs."""

    def is_unchanged(id: str, wording: Meaning) -> bool:
        requirement = project.requirements.get(id)
        return bool(requirement and not differences(wording, wording_of(project, requirement)))

    return {
        frozenset((record.id, record.reference)): record
        for record in stored_decisions(project, Dismissal)
        if is_unchanged(record.id, record.wording)
        and is_unchanged(record.reference, record.reference_wording)
    }


@per_whole
def not_applicable_clauses(project: Project) -> Mapping[str, str]:
    """From the ID of each clause whose declaration is in force to the reason."""
    return {
        record.id: record.reason
        for record in stored_decisions(project, NotApplicable)
        if (clause := project.requirements.get(record.id))
        and project.is_reference(clause)
        and not differences(record.meaning, meaning_of(project, clause))
    }


def stored_decisions(project: Project, kind: type[Decision]) -> list[Decision]:
    """In force or lapsed."""
    records, unreadable = read_records(project.files, kind)
    for location, reason in unreadable:
        raise ReqlintError(f"{location.path} cannot be read: {reason}; restore it from git, or delete it")
    return records
