from collections.abc import Sequence
from typing import Protocol


class FileTree(Protocol):
    """A project's files as they are on disk, in git's index or at a revision.

    Paths start at the project's root and use forward slashes. None leads outside the project.
    """

    def list(self, folder: str) -> Sequence[str]:
        """Every file below the folder, sorted. Hidden files and folders below it are left out."""

    def read(self, path: str, most: int | None = None) -> bytes | None:
        """The file's content, cut after `most` bytes if that is given, or None if there is no such file."""

    def version_of(self, folder: str) -> str:
        """Changes when a file in a flat folder comes, goes or is replaced. It is the same in any tree."""

    def not_checked_out(self, folder: str) -> Sequence[str]:
        """What git has in or around the folder but this tree lacks. A submodule's path ends with "/"."""
