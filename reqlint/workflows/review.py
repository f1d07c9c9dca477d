"""Put a reviewer's name to requirements, to a verdict or to a result."""

import datetime
import getpass
import os
from collections.abc import Sequence

from reqlint.analysis.reviews import reviews, stamp_of
from reqlint.analysis.substance import meaning_of
from reqlint.model import Project, ReqlintError, Requirement
from reqlint.model.compliance import Verdict
from reqlint.model.reviews import DeclaredVerdict, RecordedResult, Review, ReviewState
from reqlint.sources.editing import Edits
from reqlint.sources.git import Git
from reqlint.sources.records import Record, path_of, render_record
from reqlint.workflows.lookup import require_sound, require_whole


def stamp_requirements(
    project: Project, requirements: list[Requirement], by: str | None = None
) -> dict[str, Review]:
    """Stamp those that are not reviewed as they stand, and return by ID how each of them stood before."""
    require_whole(project)
    require_sound(project, requirements)
    due = {
        each.id: each for each in requirements if reviews(project)[each.id].state is not ReviewState.REVIEWED
    }
    if due:
        signature = _signature(project, by)
        _save(project, [stamp_of(project, requirement, *signature) for requirement in due.values()])
    return {id: reviews(project)[id] for id in due}


def declare_verdict(
    project: Project,
    requirement: Requirement,
    reference: Requirement,
    verdict: Verdict,
    reason: str,
    by: str | None = None,
) -> None:
    if requirement.id == reference.id:
        raise ReqlintError(f"{requirement.id} cannot be judged against itself; name its parent")
    if verdict not in (Verdict.CONFORMS, Verdict.VIOLATES) or not reason.strip():
        raise ReqlintError("a verdict is conforms or violates, and needs a reason")
    for each in (requirement, reference):
        if each.is_retired:
            raise ReqlintError(f"{each.id} is retired, so a verdict on it would not count")
    require_sound(project, [requirement, reference])
    declared = DeclaredVerdict(
        requirement.id,
        *_signature(project, by),
        meaning_of(project, requirement),
        reference.id,
        meaning_of(project, reference),
        verdict,
        reason.strip(),
    )
    _save(project, [declared])


def record_results(
    project: Project, requirements: list[Requirement], passed: bool, reference: str, by: str | None = None
) -> None:
    if not reference.strip():
        raise ReqlintError("a result needs a reference: the report that an auditor would ask for")
    require_sound(project, requirements)
    signature = _signature(project, by)
    results = [
        RecordedResult(each.id, *signature, meaning_of(project, each), passed, reference.strip())
        for each in requirements
    ]
    _save(project, results)


def _signature(project: Project, by: str | None) -> tuple[str, str]:
    """The reviewer's name, by default the one that a commit would have, and today's date."""
    name = by or os.environ.get("GIT_AUTHOR_NAME") or Git(project.root).ask("config", "user.name")
    return name or getpass.getuser(), datetime.date.today().isoformat()


def _save(project: Project, records: Sequence[Record]) -> None:
    edits = Edits(project)
    for record in records:
        edits.write_file(path_of(record), render_record(record))
    edits.apply()
