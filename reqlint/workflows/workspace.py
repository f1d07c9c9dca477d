"""The one owner of results. It keeps them from one state of a project to the next, in memory or on disk."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from types import GenericAlias
from typing import Any, NamedTuple, TypeVar

from reqlint.model import Config, Project
from reqlint.model.files import FileTree
from reqlint.model.queries import Edit, Table
from reqlint.sources.document_cache import ReadFile, ReadFiles, read_documents
from reqlint.sources.loader import load_project
from reqlint.storage.cache_folder import JsonCache, digest_of
from reqlint.storage.json_values import restore
from reqlint.workflows.states import Outlines, State, edit_between, shared_context

T = TypeVar("T")

_LEAST_TO_WRITE = 0.01  # of the requirements


class _Kept(NamedTuple):
    context: str
    state: State
    results: Mapping[str, Any]


class Workspace:
    """Give it each state of a project in turn. What their analyses share is then worked out once."""

    def __init__(self, root: Path, *, on_disk: bool = True) -> None:
        """`on_disk` shares the results with other runs. Without it, none is taken from the disk either."""
        self.root = root
        self._is_on_disk = on_disk
        self._tables: dict[str, _Kept] = {}
        self._written: dict[str, _Kept] = {}  # as the disk has them
        self._outlines = Outlines()
        self._read = ReadFiles()
        self._last: Project | None = None

    def load(self, files: FileTree | None = None, *, as_of: str = "") -> Project:
        """The files on disk, unless others are given. Only those that differ from the last state are read."""
        project = self.adopt(load_project(self.root, files, self._read, as_of=as_of))
        self._read.forget_all_but(project.documents)
        self._read.is_kept_on_disk = self._is_on_disk
        return project

    def leave_disk(self) -> None:
        """From now on, results are kept in memory alone."""
        self._is_on_disk, self._disk = False, None
        self._written.clear()

    def read_aside(self, contents: Mapping[str, bytes], config: Config) -> dict[str, ReadFile]:
        """Other versions of some files, which do not take the place of those in the cache on disk."""
        was_kept, self._read.is_kept_on_disk = self._read.is_kept_on_disk, False
        read = read_documents(self.root, contents, config, self._read)
        self._read.is_kept_on_disk = was_kept
        return read

    def adopt(self, project: Project) -> Project:
        """The same project, whose analyses ask this workspace before they work anything out."""
        # A folder that holds no project must not get a cache.
        if not project.requirements:
            return project
        self._last = whole = project.whole.kept_by(self, self._last)
        return whole.variants[project.variant] if project.variant else whole

    def recall(self, project: Project, table: Table[T]) -> tuple[Mapping[str, T], Edit] | None:
        name, context = _name(project, table), _context(project, table)
        kept = self._tables.get(name) or self._from_disk(name, context, table)
        if kept is None or kept.context != context:
            return None
        self._tables[name] = kept
        self._outlines.learn(kept.state)
        return kept.results, edit_between(kept.state, self._outlines.state_of(project, table.inputs))

    def keep(self, project: Project, table: Table[T], results: Mapping[str, T]) -> None:
        name, context = _name(project, table), _context(project, table)
        self._tables[name] = kept = _Kept(context, self._outlines.state_of(project, table.inputs), results)
        if self._disk and self._disk.is_usable and _is_worth_writing(project, self._written.get(name), kept):
            self._disk.write(name, (kept.state, results), context)
            self._written[name] = kept

    @cached_property
    def _disk(self) -> JsonCache | None:
        return JsonCache(self.root, "workspace") if self._is_on_disk else None

    def _from_disk(self, name: str, context: str, table: Table[Any]) -> _Kept | None:
        if not (stored := self._disk and self._disk.read(name, context)):
            return None
        kind: Any = GenericAlias(Mapping, (str, table.kind))
        self._written[name] = _Kept(context, State(*stored[0]), restore(kind, stored[1]))
        return self._written[name]


def in_workspace(project: Project) -> Project:
    """As it is if it has a workspace, and else with the one on its disk."""
    return project if project.keeper else Workspace(project.root).adopt(project)


def _is_worth_writing(project: Project, written: _Kept | None, now: _Kept) -> bool:
    """An older table stays true of its state. A few results are quicker to work out than all to write."""
    if written is None or written.context != now.context:
        return True
    new = sum(result is not written.results.get(key) for key, result in now.results.items())
    changed = len(edit_between(written.state, now.state).changed)
    return max(new, changed) >= _LEAST_TO_WRITE * len(project.requirements)


def _name(project: Project, table: Table[Any]) -> str:
    return f"{table.name}-{digest_of(project.variant)}" if project.variant else table.name


def _context(project: Project, table: Table[Any]) -> str:
    return digest_of((shared_context(project), table.context))
