"""Analyse a project and publish it as a site."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from reqlint.analysis.changes.measured import with_measurements
from reqlint.analysis.changes.requirement_changes import changes
from reqlint.model import Project, ReqlintError
from reqlint.model.results import Results
from reqlint.report.site.contents import plan_site
from reqlint.report.site.facts import Edition
from reqlint.report.site.folder import SiteFolder
from reqlint.report.site.numbers_page import numbers_query
from reqlint.report.site.publishing import write_mkdocs_project, write_site
from reqlint.report.site.theme import Theme, load_theme
from reqlint.storage.trees import is_inside
from reqlint.workflows.analyze import SENTENCE_QUERIES, analyze_project
from reqlint.workflows.lookup import require_whole
from reqlint.workflows.preparing import prepare_gate
from reqlint.workflows.provenance import commit_of
from reqlint.workflows.revisions import project_at
from reqlint.workflows.workspace import in_workspace


class Built(NamedTuple):
    results: Results
    folder: Path
    warnings: tuple[str, ...]  # what MkDocs said of the team's own pages and settings
    edition: Edition
    frames: Mapping[str, bytes]


def build_site(
    project: Project,
    *,
    output: Path | None = None,
    base: str | None = None,
    as_markdown: bool = False,
    analyze: Callable[[Project], Results] = analyze_project,
) -> Built:
    """With `base`, the site shows what changed since that revision.

    With `as_markdown`, the folder gets the pages and a `mkdocs.yml` in place of the finished site.
    """
    theme = load_theme(project.root)
    project = in_workspace(project)
    folder = SiteFolder(output or _default_folder(project.root, theme))
    edition_of = _editions(project, base)
    prepare_gate(project, *SENTENCE_QUERIES, *([] if project.config.variants else [numbers_query(project)]))
    results = analyze(project)
    variants = [(_of_variant(results, each), edition_of(each)) for each in project.variants.values()]
    edition = edition_of(project)
    site = plan_site(results, edition, theme, variants)
    warnings: list[str] = []
    frames: Mapping[str, bytes] = {}
    if as_markdown:
        write_mkdocs_project(project, site, theme, folder)
    else:
        frames = write_site(project, site, theme, folder, warnings.append)
    return Built(results, folder.path, tuple(warnings), edition, frames)


def _of_variant(results: Results, variant: Project) -> Results:
    # It brings NumPy, which other builds leave to a worker.
    from reqlint.workflows.variant_results import results_of_variant

    return results_of_variant(results, variant)


def _default_folder(root: Path, theme: Theme) -> Path:
    if "site_dir" in theme.settings:
        return root / str(theme.settings["site_dir"])
    if not is_inside(root, "site"):
        raise ReqlintError("site is a link that leads outside the project: name the folder with --output")
    return root / "site"


def _editions(project: Project, base: str | None) -> Callable[[Project], Edition]:
    """For the project and for each of its variants."""
    edition = Edition(*commit_of(project))
    if base is None:
        return lambda _: edition
    before = project_at(project.root, base)
    # The requirements of a file that cannot be read would seem to be added or removed.
    require_whole(before, f"at {base}, ")
    require_whole(project)

    def with_changes(now: Project) -> Edition:
        then = before.variants.get(now.variant, before)
        return edition._replace(base=base, changes=with_measurements(then, now, changes(then, now)))

    return with_changes
