"""The commit hook: what would this commit introduce?"""

from collections.abc import Sequence
from pathlib import Path

from reqlint.model import Finding, Project, ReqlintError
from reqlint.sources.git import Git
from reqlint.sources.loader import load_project
from reqlint.sources.trees import IndexTree, RevisionTree
from reqlint.workflows.lint import introduced, lint_project, source_paths


def lint_staged(root: Path, named: Sequence[Path] = ()) -> tuple[Project, list[Finding]]:
    """The project in git's index, and the findings that HEAD does not have.

    A file that is named but unchanged, as under `pre-commit run --all-files`, gives all of its findings.
    """
    project = load_project(root, IndexTree(root))
    findings = lint_project(project)
    if all(finding.waiver for finding in findings):
        return project, []
    git = Git(root)
    # A merge brings in the other branch's findings, which whoever merges did not write.
    revisions = ["HEAD", "MERGE_HEAD"] if git.find_commit("MERGE_HEAD") else ["HEAD"]
    new = introduced(findings, [each for revision in revisions for each in _findings_at(root, revision)])
    reported = {finding.fingerprint for finding in new}
    changed = git.run("diff", "--cached", "--name-only", "--relative", "--no-renames", "-z").split("\0")
    unchanged = source_paths(project, named).difference(changed)
    return project, [
        each for each in findings if each.fingerprint in reported or each.location.path in unchanged
    ]


def _findings_at(root: Path, revision: str) -> list[Finding]:
    try:
        return lint_project(load_project(root, RevisionTree(root, revision)))
    except ReqlintError:
        # This may be the commit that repairs the settings, and then nothing earlier is known.
        return []
