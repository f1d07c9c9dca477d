"""Record that a suggestion is wrong, or that a clause does not apply. Each job returns the file's path."""

from reqlint.analysis.suggestions.addressing import requirements_addressing
from reqlint.model import Project, ReqlintError
from reqlint.model.suggestions import Dismissal, NotApplicable
from reqlint.sources.atomic import write_files
from reqlint.sources.decisions import dismissed_pairs, not_applicable_records, text_digest
from reqlint.sources.records import path_of, render_record
from reqlint.workflows.lookup import requirement_named


def dismiss_pair(project: Project, first: str, second: str, reason: str = "") -> str:
    """Nothing is suggested between the two, in either direction, until one of their texts changes."""
    if first == second:
        raise ReqlintError(f"{first} is named twice: name the two requirements of the suggestion")
    one, other = (requirement_named(project, id) for id in sorted((first, second)))
    record = Dismissal(one.id, other.id, text_digest(one), text_digest(other), reason.strip())
    return _save(project, record, dismissed_pairs(project).get(frozenset((first, second))))


def declare_not_applicable(project: Project, id: str, reason: str) -> str:
    """The clause counts as not applicable until its text changes."""
    clause = requirement_named(project, id)
    if not project.is_reference(clause):
        raise ReqlintError(
            f"{id} is no clause of a reference document: to withdraw it, set its status to retired"
        )
    if not reason.strip():
        raise ReqlintError(f"say why {id} does not apply, with --reason")
    if children := requirements_addressing(project, clause):
        raise ReqlintError(f"{children[0].id} addresses {id}: delete that link, if the clause does not apply")
    return _save(
        project,
        NotApplicable(id, text_digest(clause), reason.strip()),
        not_applicable_records(project).get(id),
    )


def undo_decision(project: Project, *ids: str) -> str:
    """Take back the dismissal of a pair, or the declaration that a clause does not apply."""
    record = (
        not_applicable_records(project).get(ids[0])
        if len(ids) == 1
        else dismissed_pairs(project).get(frozenset(ids))
    )
    if record is None:
        raise ReqlintError(f"no decision on {' and '.join(ids)} is in force")
    write_files(project.root, {path_of(record): None})
    return path_of(record)


def _save(
    project: Project, record: Dismissal | NotApplicable, earlier: Dismissal | NotApplicable | None
) -> str:
    # After a rename, the earlier decision has a file of another name.
    removed = {path_of(earlier): None} if earlier else {}
    write_files(project.root, {**removed, path_of(record): render_record(record)})
    return path_of(record)
