"""One project, with the text that the editor has of its files."""

import datetime
import logging
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types as lsp
from pygls.uris import from_fs_path

from reqlint.editor.readable import BAD_SETTINGS, Readable, ReadableTexts, is_source_of
from reqlint.editor.text import Shift, Text
from reqlint.editor.trees import Overlay, RememberedTree
from reqlint.language.parser import parse_statement
from reqlint.model import Config, Finding, Location, Project, ReqlintError, Severity
from reqlint.model.errors import SettingsError
from reqlint.model.files import FileTree
from reqlint.sources.config import CONFIG_FILE
from reqlint.sources.documents import is_source
from reqlint.sources.editing.patches import Position
from reqlint.storage.trees import UnreadableFileError, WorkTree
from reqlint.workflows.file_findings import FileFindings
from reqlint.workflows.workspace import Workspace

_RECORDS = ".reqlint/"


class Buffer(NamedTuple):
    uri: str  # as the client spells it
    version: int
    text: Text


class Session:
    def __init__(self, root: Path, encoding: str) -> None:
        self.root, self.encoding = root, encoding
        self.buffers: dict[str, Buffer] = {}  # by path
        self.project: Project | None = None  # as last checked
        self.findings: Mapping[str, Sequence[Finding]] = {}  # by path, at their places in `project`
        self.readable = Readable({}, {})
        self.is_due = True  # something has changed that the project rests on
        self.is_all_due = False  # and so does each of its results
        self.is_touched = False  # the client may not have all diagnostics
        self.cold_seconds = 0.0
        self._disk = RememberedTree(root)
        self._workspace, self._by_file = Workspace(root, on_disk=False), FileFindings()
        self._readable_texts = ReadableTexts(self._workspace, self._disk)
        self._day = ""
        self._removed: set[str] = set()  # open files that went from the disk while they had nothing unsaved
        self._texts: dict[str, Text] = {}  # of files that are not open
        self._shifts: dict[str, Shift] = {}

    def set_buffer(self, path: str, buffer: Buffer | None) -> None:
        if buffer:
            self.buffers[path] = buffer
        else:
            self.buffers.pop(path, None)
        self._removed.discard(path)
        self.is_touched = True
        project = self.project
        if (
            not project
            or path == CONFIG_FILE
            or path.startswith(_RECORDS)
            or is_source_of(path, project.config)
        ):
            document = project.document_at(path) if project else None
            self.is_due = True
            self.is_all_due |= path == CONFIG_FILE or bool(document and (document.terms or document.products))

    def look_at_disk(self) -> None:
        """An editor keeps a file open that a branch switch has removed, and its IDs may now be another's."""
        saved = [path for path in self.buffers if is_source(path) and self._is_saved(path)]
        if self._disk.refresh():
            self.is_due, self._texts = True, {}
            self._removed = {path for path in (*saved, *self._removed) if _read(self._disk, path) is None}
        self.is_due |= self._day != _today()

    def check(self) -> None:
        """Bring the findings up to date. What stops that becomes a finding on the settings."""
        if not self.is_due:
            return
        started, self._day, self._shifts = time.perf_counter(), _today(), {}
        self.is_due, self.is_all_due, self.is_touched = False, False, True
        try:
            self.readable = self._readable_texts.of(self.unsaved())
            self.project = self.with_contents(self.readable.stand_ins)
            self.findings = self._by_file.of(self.project, self._day)
            self.cold_seconds = self.cold_seconds or time.perf_counter() - started
        except SettingsError as error:
            self._give_up(error.cause, error.location)
        except ReqlintError as error:
            self._give_up(str(error))
        except Exception as error:
            logging.exception("%s could not be checked", self.root)
            self._give_up(f"reqlint failed with {error!r}; the server's log has the details")

    def _give_up(self, message: str, location: Location = Location(CONFIG_FILE)) -> None:  # noqa: B008
        self.project, self.findings = None, {}
        self.readable = Readable(
            {}, {CONFIG_FILE: [Finding(BAD_SETTINGS, Severity.ERROR, message, location)]}
        )

    def unsaved(self) -> dict[str, bytes]:
        return {
            path: buffer.text.content.encode(errors="replace")
            for path, buffer in self.buffers.items()
            if path not in self._removed
        }

    def with_contents(self, contents: Mapping[str, bytes]) -> Project:
        """The project, if some of its files had other content."""
        return self._workspace.load(Overlay(self._disk, {**self.unsaved(), **contents}))

    def with_evidence(self, config: Config | None = None) -> Project:
        """The project with its code, tables and reports as they are now. Those are too many to follow."""
        assert self.project
        files = Overlay(WorkTree(self.root), {**self.unsaved(), **self.readable.stand_ins})
        project = self.project
        return Project(
            self.root, files, config or project.config, project.documents, project.faults, parse_statement
        )

    def uri(self, path: str) -> str:
        return self.buffers[path].uri if path in self.buffers else str(from_fs_path(str(self.root / path)))

    def text(self, path: str) -> Text:
        """As the client has it, or would on opening it."""
        if path in self.buffers:
            return self.buffers[path].text
        if not (self.project and self.project.document_at(path)):
            return self._decoded(_read(WorkTree(self.root), path))
        if path not in self._texts:
            self._texts[path] = self._decoded(_read(self._disk, path))
        return self._texts[path]

    def present(self, location: Location) -> Location:
        """Where a place of the project is in the file's present text."""
        path = location.path
        if path not in self.readable.stand_ins:
            return location
        if path not in self._shifts:
            self._shifts[path] = Shift(self._decoded(self.readable.stand_ins[path]), self.text(path))
        return self._shifts[path].location(location)

    def in_project(self, path: str, position: Position) -> Position:
        """The reverse of `present`."""
        if path not in self.readable.stand_ins:
            return position
        return Shift(self.text(path), self._decoded(self.readable.stand_ins[path])).position(position)

    def range(self, location: Location) -> lsp.Range:
        return self.text(location.path).range(self.present(location))

    def location(self, location: Location) -> lsp.Location:
        return lsp.Location(self.uri(location.path), self.range(location))

    def _is_saved(self, path: str) -> bool:
        content = _read(self._disk, path)
        return content is not None and self._decoded(content).lines == self.buffers[path].text.lines

    def _decoded(self, content: bytes | None) -> Text:
        return Text((content or b"").decode("utf-8-sig", "replace"), self.encoding)


def _read(files: FileTree, path: str) -> bytes | None:
    try:
        return files.read(path)
    except UnreadableFileError:
        return None


def _today() -> str:
    return datetime.date.today().isoformat()
