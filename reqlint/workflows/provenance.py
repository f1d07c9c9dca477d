"""Which commit a project is, and which evidence belongs to that commit."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from reqlint.analysis.gate.test_reports import report_files
from reqlint.model import Project, ReqlintError
from reqlint.model.files import FileTree
from reqlint.report.documents.subject import Provenance
from reqlint.sources.config import CONFIG_FILE
from reqlint.sources.file_patterns import fixed_part, is_match, matching
from reqlint.sources.loader import load_project
from reqlint.sources.tables.bench import TABLE_ENDINGS
from reqlint.storage.git import Git
from reqlint.storage.trees import RevisionTree, WorkTree
from reqlint.workflows.revisions import project_at

_REPORT_ENDINGS = (".xml",)


def commit_of(project: Project) -> tuple[str, bool]:
    """The commit, and whether the sources differ from it. Nothing outside git, or without git."""
    if isinstance(project.files, RevisionTree):
        return project.files.commit or "", False
    git = Git(project.root)
    with suppress(ReqlintError):
        if commit := git.find_commit("HEAD"):
            paths = [*project.config.sources, *project.config.gate.code, CONFIG_FILE, ".reqlint"]
            changed = git.run("--literal-pathspecs", "status", "--porcelain", "--", *paths)
            return commit, bool(changed) or _have_tables_changed(project, git)
    return "", False


def _have_tables_changed(project: Project, git: Git) -> bool:
    """Git is asked about the pattern's folder, so that a deleted table is seen too."""
    for pattern in project.config.gate.measurements:
        for listing in (
            ("diff", "--name-only", "--no-renames", "--relative", "HEAD"),
            ("ls-files", "--others", "--exclude-standard"),
        ):
            paths = git.run("--literal-pathspecs", *listing, "-z", "--", fixed_part(pattern))
            if any(is_match(path, pattern, TABLE_ENDINGS) for path in paths.split("\0")):
                return True
    return False


class Snapshot:
    """The files on disk or a revision, with only the test reports that can be of it."""

    def __init__(self, root: Path, revision: str | None, as_of: str = "") -> None:
        self.revision, self._disk = revision, WorkTree(root)
        self.project = (
            project_at(root, revision, as_of=as_of) if revision else load_project(root, as_of=as_of)
        )
        self.is_on_disk = not revision or _is_checked_out(self.project, commit_of(self.project)[0])
        self.project.config = self.project.config._replace(has_only_committed_reports=not self.is_on_disk)
        self._report_files = report_files(self.project)

    @cached_property
    def provenance(self) -> Provenance:
        commit, is_changed = commit_of(self.project)
        if is_changed or not commit:
            return Provenance(commit, is_uncommitted=True, evidence=tuple(self._remarks()))
        git = Git(self.project.root)
        tags = git.run("tag", "--points-at", commit, "--no-column", "--sort=version:refname").split()
        tag = self.revision if self.revision in tags else tags[-1] if tags else ""
        date = git.run("log", "-1", "--no-show-signature", "--format=%cs", commit, "--").strip()
        return Provenance(commit, tag or "", date, evidence=tuple(self._remarks()))

    def evidence_files(self) -> dict[str, bytes]:
        """By path: the test reports and the bench's tables that count."""
        return {
            path: files.read(path) or b""
            for files, paths in (
                (self._report_files, self._reports_in(self._report_files)),
                (self.project.files, self._tables_in(self.project.files)),
            )
            for path in paths
        }

    def left_out(self) -> Iterator[str]:
        """Sentences on the evidence on disk that does not count."""
        name, committed = self.revision, self.project.files
        if not self.is_on_disk and not self._are_committed(self._disk):
            yield (
                f"The test reports in the working folder are left out, as its files differ from {name}. "
                f"For them to count, check out {name} and run the tests."
            )
        if name and (later := {*self._tables_in(self._disk)} - {*self._tables_in(committed)}):
            yield f"Measurements that {name} does not hold are left out: {', '.join(sorted(later))}."

    def _remarks(self) -> Iterator[str]:
        """For the reader of a matrix."""
        if not self.project.config.gate.results:
            return
        paths = ", ".join(self._reports_in(self._report_files))
        if not paths:
            which = "this revision" if self.revision else "these files"
            yield f"There is no test report of {which}, so no test counts as run."
        elif self.revision and self._are_committed(self._report_files):
            yield f"The test reports are those that are committed in this revision: {paths}."
        else:
            place = "the working folder" + ", where this revision was checked out" * bool(self.revision)
            yield f"The test reports are from {place}: {paths}. They do not say which code they ran on."

    def _are_committed(self, files: FileTree) -> bool:
        return all(files.read(path) == self.project.files.read(path) for path in self._reports_in(files))

    def _reports_in(self, files: FileTree) -> list[str]:
        return _matching(files, self.project.config.gate.results, _REPORT_ENDINGS)

    def _tables_in(self, files: FileTree) -> list[str]:
        return _matching(files, self.project.config.gate.measurements, TABLE_ENDINGS)


def _matching(files: FileTree, patterns: tuple[str, ...], endings: tuple[str, ...]) -> list[str]:
    return sorted({path for pattern in patterns for path in matching(files, pattern, endings)})


def _is_checked_out(project: Project, commit: str) -> bool:
    """Any file of the repository may be code under test. A run of the tests changes only their reports."""
    if not commit:
        return False
    git, gate = Git(project.root), project.config.gate
    prefix = git.run("rev-parse", "--show-prefix").rstrip("\n")
    listing = git.run("diff", "--name-only", "--no-renames", "--no-relative", "-z", commit, "--")
    changed = [path.removeprefix(prefix) for path in listing.split("\0")]
    if gate.code:
        changed += git.run(
            "--literal-pathspecs", "ls-files", "--others", "--exclude-standard", "-z", "--", *gate.code
        ).split("\0")
    return all(
        any(is_match(path, each, _REPORT_ENDINGS) for each in gate.results) for path in changed if path
    )
