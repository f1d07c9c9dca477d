"""Record that a suggestion is wrong, or that a clause does not apply. Each job returns the file's path."""

from reqlint.analysis.gate.clauses import answers_to
from reqlint.model import Project, ReqlintError
from reqlint.model.suggestions import Dismissal, NotApplicable
from reqlint.sources.records.decisions import stored_decisions
from reqlint.sources.records.meaning import meaning_of, wording_of
from reqlint.sources.records.store import path_of
from reqlint.storage.atomic import write_files
from reqlint.workflows.lookup import require_sound, require_whole, requirement_named
from reqlint.workflows.signing import save_records, signature


def dismiss_pair(project: Project, first: str, second: str, reason: str = "", by: str | None = None) -> str:
    """Nothing is suggested between the two, in either direction, until one of their texts changes."""
    if first == second:
        raise ReqlintError(f"{first} is named twice: name the two requirements of the suggestion")
    one, other = (requirement_named(project, id) for id in sorted((first, second)))
    record = Dismissal(
        one.id,
        *signature(project, by),
        wording_of(project, one),
        other.id,
        wording_of(project, other),
        reason.strip(),
    )
    save_records(project, [record])
    return path_of(record)


def declare_not_applicable(project: Project, id: str, reason: str, by: str | None = None) -> str:
    """The clause counts as not applicable until it changes."""
    clause = requirement_named(project, id)
    if not project.is_reference(clause):
        raise ReqlintError(
            f"{id} is no clause of a reference document: to withdraw it, set its status to retired"
        )
    if not reason.strip():
        raise ReqlintError(f"say why {id} does not apply, with --reason")
    if children := answers_to(project, clause):
        raise ReqlintError(f"{children[0].id} addresses {id}: delete that link, if the clause does not apply")
    require_whole(project)
    require_sound(project, [clause])
    record = NotApplicable(id, *signature(project, by), meaning_of(project, clause), reason.strip())
    save_records(project, [record])
    return path_of(record)


def undo_decision(project: Project, *ids: str) -> str:
    """Take back the dismissal of a pair, or the declaration that a clause does not apply."""
    if len(ids) == 1:
        paths = [path_of(each) for each in stored_decisions(project, NotApplicable) if each.id == ids[0]]
    else:
        pairs = stored_decisions(project, Dismissal)
        paths = [path_of(each) for each in pairs if {each.id, each.reference} == set(ids)]
    if not paths:
        raise ReqlintError(f"no decision on {' and '.join(ids)} is recorded")
    write_files(project.root, dict.fromkeys(paths))
    return paths[0]
