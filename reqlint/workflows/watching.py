"""See when something changes that a site was made from."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from reqlint.model import Project, ReqlintError
from reqlint.report.site.theme import MKDOCS_FILE, load_theme
from reqlint.sources.config import CONFIG_FILE
from reqlint.sources.file_patterns import fixed_part
from reqlint.storage.trees import WorkTree

_Stamp = tuple[int, int] | None  # None for a missing file


class WatchedTree(WorkTree):
    """Watches each file that is asked for, such as a note's image, even if it is not there yet."""

    def __init__(self, root: Path) -> None:
        super().__init__(root)
        self._read: dict[Path, _Stamp] = {}
        self._places: list[Path] = []
        self._output: Path | None = None
        self._found: dict[Path, _Stamp] = {}

    def read(self, path: str, most: int | None = None) -> bytes | None:
        self._read.setdefault(self.root / path, _stamp(self.root / path))
        return super().read(path, most)

    def watch(self, project: Project, output: Path) -> None:
        """Also watch the places where the project's settings look for new files."""
        config = project.config
        reports = map(fixed_part, (*config.gate.results, *config.gate.measurements))
        names = [CONFIG_FILE, MKDOCS_FILE, ".reqlint", *config.sources, *config.gate.code, *reports]
        self._places, self._output = [self.root / name for name in names], output.resolve()
        with suppress(ReqlintError):  # the build says what is wrong with mkdocs.yml
            self._places += filter(None, [load_theme(self.root).pages_folder])
        self._found = self._look()

    def has_changed(self) -> bool:
        now = self._look()
        return now != self._found or any(
            (now.get(file) or _stamp(file)) != stamp for file, stamp in self._read.items()
        )

    def _look(self) -> dict[Path, _Stamp]:
        return {file: _stamp(file) for place in self._places for file in _files(place, self._output)}


def _stamp(file: Path) -> _Stamp:
    with suppress(OSError, ValueError):
        stat = file.stat()
        return stat.st_mtime_ns, stat.st_size
    return None


def _files(path: Path, output: Path | None) -> Iterator[Path]:
    yield from [] if path.is_dir() else [path]
    for parent, folders, names in os.walk(path):
        folders[:] = [name for name in folders if name[0] != "." and Path(parent, name).resolve() != output]
        yield from (Path(parent, name) for name in names if name[0] != ".")
