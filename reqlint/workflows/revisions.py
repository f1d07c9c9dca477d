"""A project as it was, read from git's objects with no checkout."""

from pathlib import Path

from reqlint.analysis.changes.measured import with_measurements
from reqlint.analysis.changes.requirement_changes import changes
from reqlint.model import Project, ReqlintError
from reqlint.model.change import Change
from reqlint.sources.loader import load_project
from reqlint.storage.git import Git
from reqlint.storage.trees import RevisionTree
from reqlint.workflows.lookup import require_whole, variant_named


def project_at(root: Path, revision: str, *, as_of: str = "") -> Project:
    files = RevisionTree(root, revision)
    try:
        return load_project(root, files, as_of=as_of)
    except ReqlintError as error:
        raise ReqlintError(f"at {revision}, {error}") from None


def changes_between(root: Path, old: str, new: str | None = None, variant: str | None = None) -> list[Change]:
    """With one revision, up to the files on disk. "A..B" and "A...B" mean what they do to `git diff`."""
    if new is None and ".." in old:
        old, dots, new = old.partition("..." if "..." in old else "..")
        old, new = old or "HEAD", new or "HEAD"
        if dots == "...":
            old = Git(root).merge_base(old, new)
    before = project_at(root, old)
    after = load_project(root) if new is None else project_at(root, new)
    # The requirements of a file that cannot be read would seem to be removed or added.
    require_whole(before, f"at {old}, ")
    require_whole(after, f"at {new}, " if new else "")
    if not before.requirements and not after.requirements:
        raise ReqlintError(f"there are no requirements in {', '.join(after.config.sources)} to compare")
    after = variant_named(after, variant)
    before = before.variants.get(after.variant, before)
    return with_measurements(before, after, changes(before, after))
