"""The last text of each file that could be read, to stand in while the present one is half typed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from reqlint.editor.trees import Overlay, is_named_by
from reqlint.language.parser import parse_statement
from reqlint.model import Config, Finding, Project, Severity
from reqlint.model.errors import SettingsError
from reqlint.model.faults import Fault
from reqlint.model.files import FileTree
from reqlint.rules.settings import check_rule_settings
from reqlint.sources.config import CONFIG_FILE, read_config
from reqlint.sources.documents import is_source
from reqlint.storage.trees import UnreadableFileError
from reqlint.workflows.workspace import Workspace

BAD_SETTINGS = "settings"  # stands where a rule's name would


class Readable(NamedTuple):
    stand_ins: Mapping[str, bytes]  # by path
    obstacles: Mapping[str, list[Finding]]  # why the present text of each cannot be read


class ReadableTexts:
    def __init__(self, workspace: Workspace, disk: FileTree) -> None:
        self._workspace, self._disk = workspace, disk
        self._sources: dict[str, bytes] = {}
        self._settings: tuple[bytes, Config] | None = None

    def of(self, unsaved: Mapping[str, bytes]) -> Readable:
        """Raises if the settings cannot be followed, and never could."""
        stand_ins, obstacles = {}, {}
        try:
            config = self._follow(Overlay(self._disk, unsaved))
        except SettingsError as error:
            if self._settings is None:
                with suppress(SettingsError):
                    self._follow(self._disk)
            if self._settings is None:
                raise
            stand_ins[CONFIG_FILE], config = self._settings
            obstacles[CONFIG_FILE] = [Finding(BAD_SETTINGS, Severity.ERROR, error.cause, error.location)]
        earlier, self._sources = self._sources, {}
        for path, content in unsaved.items():
            if not is_source_of(path, config):
                continue
            if not (faults := self._hiding_faults(path, content, config)):
                self._sources[path] = content
            elif (last := earlier.get(path) or next(self._saved(path, config), None)) is not None:
                self._sources[path] = stand_ins[path] = last
                obstacles[path] = list(map(_finding, faults))
        return Readable(stand_ins, obstacles)

    def _follow(self, files: FileTree) -> Config:
        content = files.read(CONFIG_FILE) or b""
        if self._settings is None or self._settings[0] != content:
            config = read_config(content)
            check_rule_settings(Project(self._workspace.root, files, config, (), (), parse_statement))
            self._settings = content, config
        return self._settings[1]

    def _saved(self, path: str, config: Config) -> Iterator[bytes]:
        with suppress(UnreadableFileError):
            if (content := self._disk.read(path)) and not self._hiding_faults(path, content, config):
                yield content

    def _hiding_faults(self, path: str, content: bytes, config: Config) -> list[Fault]:
        """Its errors, if they hide what it holds. A slip in the key `requirements` does, in valid YAML."""
        document, faults = self._workspace.read_aside({path: content}, config)[path]
        errors = [fault for fault in faults if not fault.kind.is_slip]
        is_void = not (document.requirements or document.terms or document.products)
        return errors if is_void or any(fault.kind.hides_requirements for fault in errors) else []


def is_source_of(path: str, config: Config) -> bool:
    return path != CONFIG_FILE and is_source(path) and is_named_by(path, config.sources)


def _finding(fault: Fault) -> Finding:
    rule = f"structure/{fault.kind}"
    return Finding(rule, Severity.ERROR, fault.message, fault.location, marks=fault.marks, hint=fault.hint)
