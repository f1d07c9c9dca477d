"""Change an ID with its links, tags and records, as `reqlint rename` does."""

from lsprotocol import types as lsp

from reqlint.editor.client import Abilities
from reqlint.editor.cursor import Cursor
from reqlint.editor.trees import is_listed_in
from reqlint.editor.workspace_edits import workspace_edit
from reqlint.model import ReqlintError
from reqlint.model.reviews import FormerId
from reqlint.sources.records.store import FOLDERS
from reqlint.workflows.rename import plan_rename, remarks_on


def prepare_rename(cursor: Cursor) -> lsp.Range | None:
    return cursor.id.range if cursor.id else None


def rename(cursor: Cursor, abilities: Abilities, new: str) -> tuple[lsp.WorkspaceEdit | None, list[str]]:
    """The edit, and what is left for the author to see to."""
    if not cursor.id:
        return None, []
    for path, (obstacle, *_) in cursor.session.readable.obstacles.items():
        raise ReqlintError(f"{path} cannot be read whole: {obstacle.message}")
    project, old = cursor.session.with_evidence(), cursor.id.value.id
    edits, moved, renamed = plan_rename(project, old, new)
    contents, remarks = edits.preview(project.files), list(remarks_on(renamed, old, new))
    if not abilities.handles_files:
        # Without this record, only a link from outside is lost.
        contents = {
            path: each for path, each in contents.items() if not is_listed_in(path, FOLDERS[FormerId])
        }
        remarks.append(f"Permanent links to {old} will not follow, as this editor cannot add their record.")
    return workspace_edit(cursor.session, abilities, contents, moved), remarks
