"""The files that a setting names."""

import re
from fnmatch import fnmatchcase
from itertools import takewhile
from pathlib import PurePosixPath

from reqlint.model.files import FileTree


def matching(files: FileTree, pattern: str, endings: tuple[str, ...]) -> list[str]:
    """A file, or those with an ending below a folder or that a pattern matches. `*` also crosses folders."""
    parts = PurePosixPath(pattern).parts
    fixed = tuple(takewhile(lambda part: not re.search(r"[*?]", part), parts))
    start = str(PurePosixPath(*fixed))
    if fixed == parts and files.read(start) is not None:
        return [start]
    wanted = "/".join(parts).replace("[", "[[]").replace("**/", "*")
    return [
        path
        for path in files.list(start)
        if path.lower().endswith(endings)
        and (fixed == parts or fnmatchcase(path, wanted) or fnmatchcase(path, f"{wanted}/*"))
    ]
