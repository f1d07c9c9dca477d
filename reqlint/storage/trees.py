"""A project's files as they are on disk, in git's index or at a revision."""

import os
import posixpath
import re
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from hashlib import sha1
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, NamedTuple

from reqlint.model import ReqlintError
from reqlint.model.files import FileTree
from reqlint.storage.cache_folder import JsonCache, digest_of
from reqlint.storage.checkouts import absent_paths

if TYPE_CHECKING:
    from reqlint.storage.git import Git

_LINK, _SUBMODULE, _UNMERGED = "120000", "160000", "unmerged"
_MAX_LINKS = 40  # to follow in one path, as Linux has it
COARSEST_CLOCK = 2  # seconds
_PLAIN_NAME = re.compile(r"\w[\w.-]*")


class UnreadableFileError(ReqlintError):
    """A file is there, but cannot or must not be read."""


def leaves_project(path: str) -> bool:
    """Whether a path from the project's root, by its spelling alone, leads elsewhere."""
    normal = posixpath.normpath(path.replace("\\", "/"))
    return bool(PureWindowsPath(normal).anchor) or normal.split("/")[0] == ".." or "\0" in path


def is_inside(root: Path, path: str) -> bool:
    """Whether the path stays in the project when its links are followed. Git's own folder is outside."""
    if leaves_project(path):
        return False
    real, real_root = Path(os.path.realpath(root / path)), Path(os.path.realpath(root))
    return real.is_relative_to(real_root) and ".git" not in map(str.lower, real.relative_to(real_root).parts)


def outside_error(path: str) -> UnreadableFileError:
    return UnreadableFileError(f"{path} leads outside the project; put a copy in its place")


class WorkTree:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._inside_folders: dict[str, bool] = {}

    def list(self, folder: str) -> Sequence[str]:
        if not is_inside(self.root, folder):
            raise outside_error(folder)
        paths = []
        # Links to folders are not followed, as in git.
        for parent, folders, names in os.walk(self.root / folder, onerror=self._refuse_folder):
            folders[:] = [name for name in folders if not name.startswith(".")]
            prefix = _as_prefix(Path(parent).relative_to(self.root).as_posix())
            paths += [prefix + name for name in names if not name.startswith(".")]
        return sorted(paths)

    def read(self, path: str, most: int | None = None) -> bytes | None:
        file = self.root / path
        try:
            if not self._is_inside(path, file):
                raise outside_error(path)
            if not file.is_file():
                return None
            with file.open("rb") as stream:
                # Asking for more than there is would set that much memory aside.
                return stream.read(most if most and file.stat().st_size > most else None)
        except OSError as error:
            raise UnreadableFileError(f"{path} cannot be read: {error.strerror}") from None

    def version_of(self, folder: str) -> str:
        """Git and reqlint replace a file, and so touch its folder. Until then, its thousands are not read."""
        try:
            status = (self.root / folder).stat()
        except OSError:
            return _version([])
        cache, name = JsonCache(self.root, folder), f"folders/{digest_of(folder)}"
        touched = f"{status.st_ino}-{status.st_mtime_ns}"
        if not (version := cache.read(name, touched)):
            version = version_by_content(self, folder)
            # A clock may be too coarse to tell a later change from a very recent one.
            if cache.is_usable and time.time() - status.st_mtime > COARSEST_CLOCK:
                cache.write(name, version, touched)
        return str(version)

    def not_checked_out(self, folder: str) -> Sequence[str]:
        return _touching(folder, self._absent)

    @cached_property
    def _absent(self) -> Sequence[str]:
        return absent_paths(self.root)

    def _is_inside(self, path: str, file: Path) -> bool:
        """A folder may hold thousands of review stamps, so its links are followed only once."""
        folder, _, name = path.rpartition("/")
        if not folder or not _PLAIN_NAME.fullmatch(name) or "\0" in folder or file.is_symlink():
            return is_inside(self.root, path)
        if folder not in self._inside_folders:
            self._inside_folders[folder] = is_inside(self.root, folder)
        return self._inside_folders[folder]

    def _refuse_folder(self, error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            folder = os.path.relpath(error.filename, self.root)
            raise UnreadableFileError(f"the folder {folder} cannot be read: {error.strerror}")


class _Entry(NamedTuple):
    mode: str
    name: str  # of the object
    git: "Git"


class _GitTree:
    def __init__(self, root: Path, entries: dict[str, _Entry]) -> None:
        self.root = root
        self._entries = entries
        self._unmounted: set[str] = set()

    def list(self, folder: str) -> Sequence[str]:
        folder, real = _as_prefix(folder), _as_prefix(self._resolve(folder))
        # A submodule may have submodules of its own.
        while True:
            paths = [path for path in self._entries if path.startswith(real)]
            if not (inner := [path for path in paths if self._entries[path].mode == _SUBMODULE]):
                break
            for path in inner:
                self._mount(path)
        below = [path[len(real) :] for path in paths]
        return sorted(folder + path for path in below if "/." not in f"/{path}")

    def read(self, path: str, most: int | None = None) -> bytes | None:
        entry = self._entries.get(self._resolve(path))
        if entry and entry.mode == _UNMERGED:
            raise UnreadableFileError(f"{path} has a merge conflict; resolve it and `git add` the file")
        return entry.git.blob(entry.name, most) if entry and entry.mode != _SUBMODULE else None

    def version_of(self, folder: str) -> str:
        real = self._resolve(folder)
        return _version(
            (path, self._entries[real + path.removeprefix(folder)].name) for path in self.list(folder)
        )

    def not_checked_out(self, folder: str) -> Sequence[str]:
        self.list(folder)
        return _touching(self._resolve(folder), self._unmounted)

    def _resolve(self, path: str) -> str:
        """Follow the links in a path, among the tree's own entries."""
        real = path
        for _ in range(_MAX_LINKS):
            if leaves_project(real):
                raise outside_error(path)
            parts = posixpath.normpath(real).split("/")
            for count in range(1, len(parts) + 1):
                entry = self._entries.get(start := "/".join(parts[:count]))
                if entry and entry.mode == _SUBMODULE:
                    self._mount(start)
                elif entry and entry.mode == _LINK:
                    target = os.fsdecode(entry.git.blob(entry.name))
                    real = posixpath.join(posixpath.dirname(start), target, *parts[count:])
                    break
            else:
                return "/".join(parts)
        raise UnreadableFileError(f"{path} is a link that leads in a circle")

    def _mount(self, path: str) -> None:
        """Put a submodule's files in its place. One that is not checked out is empty, as on disk."""
        commit = self._entries.pop(path).name
        if is_inside(self.root, path) and (self.root / path / ".git").exists():
            git = _open_git(self.root / path, is_submodule=True)
            if not git.find_commit(commit):
                raise ReqlintError(
                    f"the submodule {path} lacks the commit {commit[:12]}; run `git fetch` in it"
                )
            self._entries |= {f"{path}/{below}": entry for below, entry in _entries_at(git, commit).items()}
        else:
            self._unmounted.add(f"{path}/")


class IndexTree(_GitTree):
    """What the next commit will hold. In a hook, that is the index which GIT_INDEX_FILE names."""

    def __init__(self, root: Path) -> None:
        git = _open_git(root)
        entries = {
            path: _Entry(mode if stage == "0" else _UNMERGED, name, git)
            for path, (mode, name, stage) in _records(git.run("ls-files", "--stage", "-z"))
        }
        super().__init__(root, entries)


class RevisionTree(_GitTree):
    """The files of a commit. Before the first commit, HEAD is empty and `commit` is None."""

    def __init__(self, root: Path, revision: str) -> None:
        git = _open_git(root)
        self.commit = git.find_commit(revision)
        if self.commit is None and (revision != "HEAD" or not git.ask("symbolic-ref", "HEAD")):
            self.commit = git.commit(revision)
        super().__init__(root, _entries_at(git, self.commit) if self.commit else {})


def version_by_content(files: FileTree, folder: str) -> str:
    return _version((path, _object_name(files.read(path) or b"")) for path in files.list(folder))


def _version(files: Iterable[tuple[str, str]]) -> str:
    return digest_of(" ".join(map(" ".join, files)).encode(errors="replace"))


def _object_name(content: bytes) -> str:
    """As git has it."""
    return sha1(b"blob %d\0%s" % (len(content), content), usedforsecurity=False).hexdigest()


def _touching(folder: str, paths: Collection[str]) -> list[str]:
    prefix = _as_prefix(folder)
    inside = (
        path for path in paths if f"{path}/".startswith(prefix) and "/." not in f"/{path[len(prefix) :]}"
    )
    return sorted({*inside, *(path for path in paths if path.endswith("/") and prefix.startswith(path))})


def _open_git(root: Path, *, is_submodule: bool = False) -> "Git":
    # A plain `lint` starts no process, and need not pay for importing subprocess.
    from reqlint.storage.git import Git

    return Git(root, is_submodule=is_submodule)


def _entries_at(git: "Git", commit: str) -> dict[str, _Entry]:
    records = _records(git.run("ls-tree", "-r", "-z", commit))
    return {path: _Entry(mode, name, git) for path, (mode, _, name) in records}


def _records(listing: str) -> Iterator[tuple[str, Sequence[str]]]:
    for record in listing.split("\0")[:-1]:
        attributes, _, path = record.partition("\t")
        yield path, attributes.split()


def _as_prefix(folder: str) -> str:
    normal = posixpath.normpath(folder)
    return "" if normal == "." else f"{normal}/"
