"""The commit hook: what would this commit introduce?"""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from reqlint.analysis.numbers.precedents.states import Base
from reqlint.language.parser import parse_statement
from reqlint.model import Config, Document, Finding, Project, ReqlintError
from reqlint.sources import loader
from reqlint.sources.config import CONFIG_FILE, read_config
from reqlint.sources.documents import is_source
from reqlint.sources.loader import load_project
from reqlint.sources.size_limits import MAX_FILE_BYTES
from reqlint.storage.git import Git
from reqlint.storage.trees import IndexTree, RevisionTree, UnreadableFileError
from reqlint.workflows.lint import introduced, lint_project, source_paths, substance_of, unread_changes
from reqlint.workflows.workspace import Workspace


def lint_staged(root: Path, named: Sequence[Path] = (), *, as_of: str = "") -> tuple[Project, list[Finding]]:
    """The project in git's index, and the findings that HEAD does not have.

    A file that is named but unchanged, as under `pre-commit run --all-files`, gives all of its findings.
    """
    index, git = IndexTree(root), Git(root)
    changed = git.run("diff", "--cached", "--name-only", "--relative", "--no-renames", "-z").split("\0")
    workspace, tree_at = Workspace(root), cache(partial(RevisionTree, root))
    # These come first, while the cache may still hold them.
    has_sources = CONFIG_FILE not in changed and any(map(is_source, changed))
    replaced = _replaced_documents(workspace, tree_at("HEAD"), index, set(changed)) if has_sources else []
    project = workspace.load(index, as_of=as_of)
    _require_project(project)
    # A merge brings in the other branch's findings and edits, which whoever merges did not write.
    merged = git.merged_commits()
    findings = lint_project(project, None if merged else _head(project, replaced, set(changed)))
    if all(finding.waiver for finding in findings):
        return project, []
    new = findings
    for revision in ("HEAD", *merged):
        new = _new_since(workspace, tree_at(revision), project, new)
    reported = {finding.fingerprint for finding in new}
    reported |= {finding.fingerprint for finding in findings if finding.rule == "structure/no-requirements"}
    unchanged = source_paths(project, named).difference(changed)
    return project, [
        each for each in findings if each.fingerprint in reported or each.location.path in unchanged
    ]


def _replaced_documents(
    workspace: Workspace, head: RevisionTree, index: IndexTree, changed: set[str]
) -> list[Document]:
    """Those that the commit changes, as they are at HEAD. The hook must be quick, so no other is read."""
    config = read_config(index.read(CONFIG_FILE, MAX_FILE_BYTES + 1))
    paths = changed.intersection(loader.source_paths(head, config))
    contents = {}
    for path in sorted(paths):
        with suppress(UnreadableFileError):
            contents[path] = head.read(path, MAX_FILE_BYTES + 1) or b""
    return [each.document for each in workspace.read_aside(contents, config).values()]


def _head(project: Project, replaced: Sequence[Document], changed: set[str]) -> Base | None:
    if CONFIG_FILE in changed:
        try:
            earlier = load_project(project.root, RevisionTree(project.root, "HEAD"))
        except ReqlintError:
            return None
    elif replaced:
        kept = [document for document in project.documents if document.path not in changed]
        earlier = Project(
            project.root, project.files, project.config, [*kept, *replaced], (), parse_statement
        )
    else:
        return None
    return Base.of("at HEAD", earlier, project)


def _require_project(project: Project) -> None:
    """A hook runs at the top of the repository, and the project may lie below."""
    if project.documents or project.files.read(CONFIG_FILE) is not None:
        return
    signs = (
        re.match(rf"(.+?)/(?:{CONFIG_FILE}$|{Config().sources[0]}/)", path)
        for path in project.files.list(".")
    )
    if folder := next((sign[1] for sign in signs if sign), None):
        raise ReqlintError(f"the project is not here but in {folder}; `reqlint init` there installs its hook")


def _new_since(
    workspace: Workspace, files: RevisionTree, project: Project, findings: list[Finding]
) -> list[Finding]:
    try:
        earlier = workspace.load(files, as_of=project.config.as_of)
        earlier_findings = lint_project(earlier)
    except ReqlintError:
        # This may be the commit that repairs the settings, and then nothing earlier is known.
        return findings
    unread = unread_changes(project, earlier)
    new = introduced(
        findings, (each for each in earlier_findings if (each.rule, each.location.path) not in unread)
    )
    if not new or earlier.requirements.keys() <= project.requirements.keys():
        return new
    # A fingerprint holds the ID, but a renamed requirement's findings are as old as they were.
    from reqlint.analysis.changes.requirement_changes import renamed_ids

    renamed = renamed_ids(earlier, project)
    moved = (each for each in earlier_findings if not renamed.keys().isdisjoint((each.id, *each.related)))
    said = {substance_of(each, renamed) for each in moved if each.waiver or not each.waiver_name}
    return [each for each in new if substance_of(each, {}) not in said]
