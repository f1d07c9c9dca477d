"""A project's files as they are on disk, in git's index or at a revision."""

import os
import posixpath
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from reqlint.model import ReqlintError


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

    def list(self, folder: str) -> Sequence[str]:
        if not is_inside(self.root, folder):
            raise outside_error(folder)
        paths = []
        # Links to folders are not followed, as in git.
        for parent, folders, names in os.walk(self.root / folder, onerror=self._refuse_folder):
            folders[:] = [name for name in folders if not name.startswith(".")]
            prefix = posixpath.normpath(Path(parent).relative_to(self.root).as_posix())
            paths += [name if prefix == "." else f"{prefix}/{name}" for name in names if name[0] != "."]
        return sorted(paths)

    def read(self, path: str) -> bytes | None:
        if not is_inside(self.root, path):
            raise outside_error(path)
        try:
            return (self.root / path).read_bytes() if (self.root / path).is_file() else None
        except OSError as error:
            raise UnreadableFileError(f"{path} cannot be read: {error.strerror}") from None

    def _refuse_folder(self, error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            folder = os.path.relpath(error.filename, self.root)
            raise UnreadableFileError(f"the folder {folder} cannot be read: {error.strerror}")
