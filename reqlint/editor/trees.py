"""The files that a server sees: the disk as it was last looked at, with unsaved text laid over it."""

import os
import posixpath
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from reqlint.model.files import FileTree
from reqlint.sources.size_limits import MAX_FILE_BYTES
from reqlint.storage.trees import COARSEST_CLOCK, UnreadableFileError, WorkTree, version_by_content

T = TypeVar("T")


class _Refusal(NamedTuple):
    message: str


class _Read(NamedTuple):
    status: tuple[int, ...] | None  # None if the file is too new for it to show the next change
    content: bytes | _Refusal | None


class RememberedTree:
    """Each answer stays the same until `refresh`, so that a keystroke costs no look at the disk."""

    def __init__(self, root: Path) -> None:
        self._root, self._disk = root, WorkTree(root)
        self._read: dict[str, _Read] = {}
        self._listed: dict[str, Sequence[str] | _Refusal] = {}
        self._versions: dict[str, str] = {}
        self._absent: dict[str, Sequence[str]] = {}

    def list(self, folder: str) -> Sequence[str]:
        if folder not in self._listed:
            self._listed[folder] = _attempt(self._disk.list, folder)
        return _accepted(self._listed[folder])

    def read(self, path: str, most: int | None = None) -> bytes | None:
        if path not in self._read:
            self._read[path] = self._from_disk(path)
        content = _accepted(self._read[path].content)
        return content and content[:most]

    def version_of(self, folder: str) -> str:
        if folder not in self._versions:
            self._versions[folder] = version_by_content(self, folder)
        return self._versions[folder]

    def not_checked_out(self, folder: str) -> Sequence[str]:
        if folder not in self._absent:
            self._absent[folder] = self._disk.not_checked_out(folder)
        return self._absent[folder]

    def refresh(self) -> bool:
        """Look again at all that was asked for, and say whether any of it has changed."""
        self._disk = WorkTree(self._root)
        listed = {folder: _attempt(self._disk.list, folder) for folder in self._listed}
        has_changed, self._listed = listed != self._listed, listed
        for path, known in self._read.items():
            if known.status is None or known.status != self._status(path):
                self._read[path] = self._from_disk(path)
                has_changed |= self._read[path].content != known.content
        if has_changed:
            self._versions, self._absent = {}, {}
        return has_changed

    def _from_disk(self, path: str) -> _Read:
        return _Read(self._status(path), _attempt(lambda at: self._disk.read(at, MAX_FILE_BYTES + 1), path))

    def _status(self, path: str) -> tuple[int, ...] | None:
        try:
            status = os.stat(f"{self._root}/{path}")  # noqa: PTH116 - a Path doubles the time of thousands
        except (OSError, ValueError):
            return ()
        if abs(time.time() - status.st_mtime) <= COARSEST_CLOCK:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class Overlay:
    """Another tree, in which some files have other content, or are new."""

    def __init__(self, below: FileTree, contents: Mapping[str, bytes]) -> None:
        self._below, self._contents = below, contents

    def list(self, folder: str) -> Sequence[str]:
        listed, own = self._below.list(folder), self._own_in(folder)
        return sorted({*listed, *own}) if own else listed

    def read(self, path: str, most: int | None = None) -> bytes | None:
        return self._contents[path][:most] if path in self._contents else self._below.read(path, most)

    def version_of(self, folder: str) -> str:
        return version_by_content(self, folder) if self._own_in(folder) else self._below.version_of(folder)

    def not_checked_out(self, folder: str) -> Sequence[str]:
        return self._below.not_checked_out(folder)

    def _own_in(self, folder: str) -> Sequence[str]:
        return [path for path in self._contents if is_listed_in(path, folder)]


def is_listed_in(path: str, folder: str) -> bool:
    """Whether a tree that has the file gives it for the folder."""
    prefix = "" if (normal := posixpath.normpath(folder)) == "." else f"{normal}/"
    return path.startswith(prefix) and "/." not in f"/{path[len(prefix) :]}"


def is_named_by(path: str, entries: Sequence[str]) -> bool:
    """Whether the files and folders of a setting, such as `sources`, take in the file."""
    return any(path == posixpath.normpath(entry) or is_listed_in(path, entry) for entry in entries)


def _attempt(look: Callable[[str], T], path: str) -> T | _Refusal:
    try:
        return look(path)
    except UnreadableFileError as error:
        return _Refusal(str(error))


def _accepted(answer: T | _Refusal) -> T:
    if isinstance(answer, _Refusal):
        raise UnreadableFileError(answer.message)
    return answer
