"""The projects that an editor has open, and which file belongs to which."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from lsprotocol import types as lsp
from pygls.uris import to_fs_path

from reqlint.editor.session import Buffer, Session
from reqlint.editor.text import Text
from reqlint.sources.loader import find_root, is_root


class Sessions:
    def __init__(self) -> None:
        self.encoding = "utf-16"
        self.folders: set[Path] = set()
        self._sessions: dict[Path, Session] = {}
        self._buffers: dict[Path, Buffer] = {}  # also those outside any project, since one may be started
        self._homes: dict[Path, tuple[Session, str]] = {}

    def __iter__(self) -> Iterator[Session]:
        return iter(self._sessions.values())

    def home_of(self, uri: str) -> tuple[Session, str] | None:
        """The file's project, and its path in that."""
        if not (file := path_of(uri)):
            return None
        if file in self._homes:
            return self._homes[file]
        session = self._sessions.get(root) if (root := _root_around(file.parent)) else None
        return (session, file.relative_to(session.root).as_posix()) if session else None

    def open(self, document: lsp.TextDocumentItem) -> None:
        if file := path_of(document.uri):
            self._buffers[file] = Buffer(document.uri, document.version, Text(document.text, self.encoding))
            self._pass_on(file)
            self.look_at_disk()

    def change(self, params: lsp.DidChangeTextDocumentParams) -> None:
        if (file := path_of(params.text_document.uri)) and file in self._buffers:
            uri, _, text = self._buffers[file]
            for change in params.content_changes:
                text = text.changed(change)
            self._buffers[file] = Buffer(uri, params.text_document.version, text)
            self._pass_on(file)

    def close(self, uri: str) -> None:
        if (file := path_of(uri)) and self._buffers.pop(file, None):
            self._pass_on(file)
            self.look_at_disk()

    def look_at_disk(self) -> None:
        """A project below a folder is found when one of its files is opened, and stays with that folder."""
        roots = {file: _root_around(file.parent) for file in self._buffers}
        below = [root for root in self._sessions if any(map(root.is_relative_to, self.folders))]
        wanted = {*roots.values(), *map(_root_around, (*self.folders, *below))}
        self._sessions = {
            root: self._sessions.get(root) or Session(root, self.encoding)
            for root in sorted(filter(None, wanted))
        }
        earlier = self._homes
        self._homes = {
            file: (self._sessions[root], file.relative_to(root).as_posix())
            for file, root in roots.items()
            if root
        }
        for _, (session, path) in earlier.items() - self._homes.items():
            session.set_buffer(path, None)
        for file, _ in self._homes.items() - earlier.items():
            self._pass_on(file)
        for session in self:
            try:
                session.look_at_disk()
            except Exception:
                logging.exception("%s could not be looked at", session.root)

    def _pass_on(self, file: Path) -> None:
        if file in self._homes:
            session, path = self._homes[file]
            session.set_buffer(path, self._buffers.get(file))


def path_of(uri: str) -> Path | None:
    """None for what is no file, such as an untitled buffer or a side of a diff."""
    return Path(path) if (path := to_fs_path(uri)) else None


def _root_around(folder: Path) -> Path | None:
    with suppress(OSError, ValueError):
        if is_root(root := find_root(folder)):
            return root
    return None
