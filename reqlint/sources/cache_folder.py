"""The folder for results that can be made again. It may be missing, corrupt, read-only or in use."""

import os
from contextlib import suppress
from pathlib import Path

CACHE_FOLDER = ".reqlint-cache"


def read_cached(root: Path, name: str) -> bytes | None:
    """A cache file's content, or None. The caller treats content that it cannot read as None too."""
    with suppress(OSError):
        if path := _cache_path(root, name):
            return path.read_bytes()
    return None


def write_cached(root: Path, name: str, content: bytes) -> None:
    """Replace a cache file in one step, so that another run sees the old or the new. Failure is no fault."""
    path = _cache_path(root, name)
    if path is None:
        return
    partial = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError), (root / CACHE_FOLDER / ".gitignore").open("x") as ignore:
                ignore.write("*\n")
            partial.write_bytes(content)
            partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink(missing_ok=True)


def _cache_path(root: Path, name: str) -> Path | None:
    """None if the cache is switched off, or if a committed link would lead it elsewhere."""
    path = root.resolve() / CACHE_FOLDER / name
    if os.environ.get("REQLINT_NO_CACHE") or os.path.realpath(path) != str(path):
        return None
    return path
