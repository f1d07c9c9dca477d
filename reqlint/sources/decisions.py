"""What people decided about suggestions: dismissed pairs, and clauses that do not apply.

Each decision holds a digest of the texts that it was made on, and lapses when one of them changes.
"""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar

from reqlint.model import Project, ReqlintError, Requirement, per_project
from reqlint.model.suggestions import Dismissal, NotApplicable
from reqlint.sources.records import read_records

Decision = TypeVar("Decision", Dismissal, NotApplicable)


def text_digest(requirement: Requirement) -> str:
    """Wrapping the text anew does not change it."""
    return hashlib.sha256(" ".join(requirement.text.split()).encode(errors="replace")).hexdigest()[:16]


@per_project
def dismissed_pairs(project: Project) -> Mapping[frozenset[str], Dismissal]:
    """The dismissals in force, by the IDs that the two requirements have today."""
    pairs = {}
    for record in _read(project, Dismissal):
        first = _current_id(project, record.id, record.digest)
        second = _current_id(project, record.reference, record.reference_digest)
        if first and second:
            pairs[frozenset((first, second))] = record
    return pairs


@per_project
def not_applicable_records(project: Project) -> Mapping[str, NotApplicable]:
    """The declarations in force, by the ID that the clause has today."""
    records = _read(project, NotApplicable)
    return {id: record for record in records if (id := _current_id(project, record.id, record.digest))}


@per_project
def not_applicable_clauses(project: Project) -> Mapping[str, str]:
    """From a clause's ID to the reason."""
    return {id: record.reason for id, record in not_applicable_records(project).items()}


def _current_id(project: Project, id: str, digest: str) -> str | None:
    if requirement := project.requirements.get(id):
        return id if text_digest(requirement) == digest else None
    # It was renamed, if just one requirement has its text.
    same_text = _ids_by_digest(project).get(digest, [])
    return same_text[0] if len(same_text) == 1 else None


@per_project
def _ids_by_digest(project: Project) -> Mapping[str, list[str]]:
    ids = defaultdict(list)
    for requirement in project.requirements.values():
        ids[text_digest(requirement)].append(requirement.id)
    return ids


def _read(project: Project, kind: type[Decision]) -> list[Decision]:
    records, unreadable = read_records(project.files, kind)
    for location, reason in unreadable:
        raise ReqlintError(f"{location.path} cannot be read: {reason}; restore it from git, or delete it")
    return records
