"""The Python API: load a project, lint it, analyse it."""

from datetime import date
from os import PathLike
from pathlib import Path

from reqlint.model import Finding, Project, ReqlintError, Requirement, Severity
from reqlint.model.fields import FieldType
from reqlint.model.results import Results
from reqlint.sources.fields.custom import FORMS, fits
from reqlint.sources.loader import load_project
from reqlint.storage.trees import RevisionTree
from reqlint.workflows.lint import lint_project
from reqlint.workflows.lookup import variant_named

__all__ = [
    "Finding", "Project", "ReqlintError", "Requirement", "Results", "Severity", "analyze", "lint", "load",
]  # fmt: skip


def load(
    root: str | PathLike[str] = ".",
    *,
    revision: str | None = None,
    variant: str | None = None,
    as_of: date | str | None = None,
) -> Project:
    """Read the project in a folder, as it is on disk or at a git revision, and whole or one variant of it.

    The expiry of its waivers is judged on the day `as_of`, by default today.
    Bad settings raise a ReqlintError. A fault in a source does not: `lint` reports it.
    """
    folder = Path(root).absolute()
    if not folder.is_dir():
        raise ReqlintError(f"{root} is no folder")
    # A `datetime` is a date too.
    day = as_of.isoformat()[:10] if isinstance(as_of, date) else as_of or ""
    if day and not fits(day, FieldType.DATE):
        raise ReqlintError(f'as_of must be {FORMS[FieldType.DATE][1]}, not "{day}"')
    project = load_project(folder, None if revision is None else RevisionTree(folder, revision), as_of=day)
    return variant_named(project, variant)


def lint(project: Project) -> list[Finding]:
    """The findings of `reqlint lint` that are not waived, in source order."""
    return [finding for finding in lint_project(project) if not finding.waiver]


def analyze(project: Project, *, embeddings: bool = True) -> Results:
    """The results of `reqlint analyze`. With `embeddings`, they are used if the `ml` extra is installed."""
    # NumPy and SciPy are slow to import, and `lint` needs neither.
    from reqlint.workflows.analyze import analyze_project

    return analyze_project(project, embeddings=embeddings)
