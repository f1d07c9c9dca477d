"""Find a project and read it whole."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from reqlint.language.parser import parse_statement
from reqlint.model import Config, Document, Location, Project, ReqlintError
from reqlint.model.faults import Fault, FaultKind
from reqlint.model.files import FileTree
from reqlint.sources.config import CONFIG_FILE, read_config
from reqlint.sources.cross_checks import cross_check
from reqlint.sources.document_cache import ReadFile, ReadFiles, read_documents
from reqlint.sources.documents import is_source
from reqlint.sources.fields.document_reader import document_name
from reqlint.sources.size_limits import MAX_FILE_BYTES
from reqlint.storage.locks import locked
from reqlint.storage.trees import UnreadableFileError, WorkTree

_RECORDS = ".reqlint"


def find_root(start: Path) -> Path:
    """The nearest folder, up to the top of the repository, with settings or the usual source folder."""
    start = start.absolute()
    for folder in (start, *start.parents):
        if is_root(folder):
            return folder
        if (folder / ".git").exists():
            break
    return start


def is_root(folder: Path) -> bool:
    return (folder / CONFIG_FILE).is_file() or (folder / Config().sources[0]).is_dir()


def load_project(
    root: Path, files: FileTree | None = None, earlier: ReadFiles | None = None, *, as_of: str = ""
) -> Project:
    """Only bad settings raise: what is wrong in a source is among the project's faults."""
    files = files or WorkTree(root)
    settings = files.read(CONFIG_FILE, MAX_FILE_BYTES + 1)
    if settings is None and files.read("reqlint.yaml") is not None:
        raise ReqlintError(f"the settings in reqlint.yaml are not read; rename the file to {CONFIG_FILE}")
    if settings is None and files.not_checked_out(CONFIG_FILE):
        raise ReqlintError(f"{CONFIG_FILE} is not checked out; {checkout_advice(CONFIG_FILE)}")
    config = read_config(settings)
    with _collector_paused():
        read = _read_sources(root, files, config, earlier)
        documents = [each.document for each in read]
        faults = [fault for each in read for fault in each.faults]
        faults += _not_checked_out(files, config)
        faults += cross_check(documents, faults, config)
    return Project(root, files, config._replace(as_of=as_of), documents, faults, parse_statement)


@contextmanager
def project_to_edit(start: Path) -> Iterator[Project]:
    """The project around a folder, which no other command edits meanwhile."""
    from reqlint.storage.atomic import undo_interrupted

    root = find_root(start)
    with locked(root):
        undo_interrupted(root)
        yield load_project(root)


def _read_sources(root: Path, files: FileTree, config: Config, earlier: ReadFiles | None) -> list[ReadFile]:
    paths = source_paths(files, config)
    contents, read = {}, {}
    for path in paths:
        try:
            if (content := files.read(path, MAX_FILE_BYTES + 1)) is None:
                raise UnreadableFileError(f"{path} is no file, or a link that leads nowhere")
            contents[path] = content
        except UnreadableFileError as error:
            fault = Fault(FaultKind.UNREADABLE_FILE, Location(path), str(error))
            read[path] = ReadFile(Document(document_name(path), path), (fault,))
    read |= read_documents(root, contents, config, earlier)
    return [read[path] for path in paths]


def _not_checked_out(files: FileTree, config: Config) -> Iterator[Fault]:
    for folder in (*config.sources, _RECORDS):
        absent = files.not_checked_out(folder)
        submodules = [path for path in absent if path.endswith("/")]
        sparse = [
            path for path in absent if is_source(path) or (folder == _RECORDS and path not in submodules)
        ]
        for path in (*submodules, *sparse[:1]):
            more = f" and {len(sparse) - 1} more" if path in sparse and sparse[1:] else ""
            name = f"the submodule {path[:-1]}" if path in submodules else path + more
            message = f"{name} {'are' if more else 'is'} not checked out"
            yield Fault(FaultKind.NOT_CHECKED_OUT, Location(path.rstrip("/")), message, checkout_advice(path))


def checkout_advice(path: str) -> str:
    if path.endswith("/"):
        return "run `git submodule update --init --recursive`"
    return "widen the sparse checkout with `git sparse-checkout add`"


def source_paths(files: FileTree, config: Config) -> list[str]:
    """The documents in the source folders, and those that the settings name one by one."""
    paths: list[str] = []
    for source in config.sources:
        listed = files.list(source)
        paths += [source] if not listed and is_source(source) else filter(is_source, listed)
    return [path for path in dict.fromkeys(paths) if path != CONFIG_FILE]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes many objects and no cycles, so collecting would only double its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
