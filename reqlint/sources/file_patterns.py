"""The files that a setting names."""

import re
from fnmatch import fnmatchcase
from itertools import takewhile
from pathlib import PurePosixPath

from reqlint.model.files import FileTree


def fixed_part(pattern: str) -> str:
    """The file or folder that holds all that a pattern can match."""
    parts = PurePosixPath(pattern).parts
    return str(PurePosixPath(*takewhile(lambda part: not re.search(r"[*?]", part), parts)))


def matching(files: FileTree, pattern: str, endings: tuple[str, ...]) -> list[str]:
    """A file, or those with an ending below a folder or that a pattern matches. `*` also crosses folders."""
    start = fixed_part(pattern)
    if start == str(PurePosixPath(pattern)) and files.read(start) is not None:
        return [start]
    return [path for path in files.list(start) if is_match(path, pattern, endings)]


def is_match(path: str, pattern: str, endings: tuple[str, ...]) -> bool:
    whole = "/".join(PurePosixPath(pattern).parts)
    if path == whole:
        return bool(path)
    wanted = whole.replace("[", "[[]").replace("**/", "*")
    return path.lower().endswith(endings) and (
        not whole or fnmatchcase(path, wanted) or fnmatchcase(path, f"{wanted}/*")
    )
