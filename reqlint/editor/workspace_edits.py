"""New contents of files as edits for the client to make. The server writes none of them."""

from collections.abc import Mapping

from lsprotocol import types as lsp

from reqlint.editor.client import Abilities
from reqlint.editor.session import Session
from reqlint.editor.text import Text
from reqlint.model import ReqlintError

Contents = Mapping[str, bytes | None]  # by path, as `Edits.preview` gives them


def workspace_edit(
    session: Session, abilities: Abilities, contents: Contents, moved: Mapping[str, str] | None = None
) -> lsp.WorkspaceEdit:
    """A file that moves is edited first, so that no step deletes what only an unsaved buffer has."""
    moved = moved or {}
    origins = {new: old for old, new in moved.items()}
    edits = {
        (origin := origins.get(path, path)): session.text(origin).edits_to(_text(session, origin, content))
        for path, content in contents.items()
        if content is not None
    }
    created = [path for path in edits if path not in session.buffers and not (session.root / path).exists()]
    deleted = [path for path, content in contents.items() if content is None and path not in moved]
    if (moved or created or deleted) and not abilities.handles_files:
        raise ReqlintError("records must be moved, which this editor does not offer; run `reqlint rename`")
    if not abilities.takes_document_changes:
        return lsp.WorkspaceEdit(changes={session.uri(path): each for path, each in edits.items()})
    return lsp.WorkspaceEdit(
        document_changes=[
            *(lsp.CreateFile(session.uri(path)) for path in created),
            *(lsp.TextDocumentEdit(_identifier(session, path), each) for path, each in edits.items()),
            *(lsp.RenameFile(session.uri(old), session.uri(new)) for old, new in moved.items()),
            *(lsp.DeleteFile(session.uri(path)) for path in deleted),
        ]
    )


def _identifier(session: Session, path: str) -> lsp.OptionalVersionedTextDocumentIdentifier:
    version = session.buffers[path].version if path in session.buffers else None
    return lsp.OptionalVersionedTextDocumentIdentifier(session.uri(path), version)


def _text(session: Session, path: str, content: bytes) -> Text:
    try:
        return Text(content.decode(), session.encoding)
    except UnicodeDecodeError:
        raise ReqlintError(f"{path} must change too, and is not UTF-8 text; run `reqlint rename`") from None
