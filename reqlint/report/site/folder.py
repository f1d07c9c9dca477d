"""The output folder: whose it is, and how it changes without ever being half written."""

import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from reqlint.model import ReqlintError

MARKER = ".reqlint-site"
_STAGING = ".reqlint-staging-"


class SiteFolder:
    """Hidden entries at its top, such as `.gitignore` or `.git`, are the user's and stay."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise ReqlintError(f"{path} is a file: move it, or name another folder with --output")
        self.path = path
        self._present = dict(_entries(path))
        if self._present and not (path / MARKER).is_file():
            raise ReqlintError(
                f"{path} holds files that reqlint did not write, such as {min(self._present)}: "
                "empty it, or name another folder with --output"
            )

    def read(self, name: str) -> bytes | None:
        """What the last build left under this name. A link is never followed."""
        with suppress(OSError):
            if self._present.get(name):
                return (self.path / name).read_bytes()
        return None

    def replace(self, files: Iterable[tuple[str, bytes | None]]) -> None:
        """Make these files the whole site. None stands for a file that is right as it is."""
        self.path.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=self.path))
        try:
            kept: set[str] = set()
            staged: dict[str, Path] = {}
            for name, content in files:
                if content is None or content == self.read(name):
                    kept.add(name)
                else:
                    staged[name] = staging / str(len(staged))
                    staged[name].write_bytes(content)
            (staging / MARKER).write_text("reqlint wrote this folder, and replaces what it holds.\n")
            with _uninterrupted():
                (staging / MARKER).replace(self.path / MARKER)
                self._move_in(staged, kept)
        finally:
            shutil.rmtree(staging, ignore_errors=True)

    def _move_in(self, staged: dict[str, Path], kept: set[str]) -> None:
        """Everything is on the disk by now, so this only renames."""
        for name in self._present.keys() - kept - staged.keys():
            (self.path / name).unlink(missing_ok=True)
            with suppress(OSError):
                os.removedirs((self.path / name).parent)
        for name, source in staged.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            source.replace(self.path / name)


def _entries(root: Path) -> Iterator[tuple[str, bool]]:
    """Every file and link below the root, and whether it is a plain file."""
    folders = [""] if root.is_dir() else []
    while folders:
        folder = folders.pop()
        with os.scandir(root / folder) as entries:
            for entry in entries:
                if not folder and entry.name.startswith("."):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(f"{folder}{entry.name}/")
                else:
                    yield folder + entry.name, entry.is_file(follow_symlinks=False)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C until the block is done."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    received: list[int] = []
    previous = {
        number: signal.signal(number, lambda number, _frame: received.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0])
