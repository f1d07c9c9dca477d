"""The pages of the documents that were just saved, ahead of the rest of the site."""

from reqlint.model import Project
from reqlint.report.site.documents import sheets_of
from reqlint.report.site.facts import Facts
from reqlint.report.site.frames import fill_frame
from reqlint.report.site.rendering import Renderer
from reqlint.workflows.analyze import analyze_again
from reqlint.workflows.build import Built

_LEAST_REQUIREMENTS = 500  # with fewer, the whole site is as quick
_MOST_DOCUMENTS = 3


def preview_pages(project: Project, built: Built) -> dict[str, bytes]:
    """By path. Their states are the project's; the menu, suggestions and classes are the last build's.

    There are none after a change that could move a card.
    """
    earlier = built.results.project
    if len(project.requirements) < _LEAST_REQUIREMENTS or _layout(project) != _layout(earlier):
        return {}
    saved = [
        now for now, was in zip(project.documents, earlier.documents, strict=True) if now.digest != was.digest
    ]
    if not 0 < len(saved) <= _MOST_DOCUMENTS or not all(each.requirements for each in saved):
        return {}
    facts, renderer = Facts(analyze_again(project, built.results), built.edition), Renderer(project)
    pages = (page for each in saved for page in sheets_of(facts, each) if not page.is_fragment)
    return {page.path: fill_frame(built.frames, page, renderer.render(page)) for page in pages}


def _layout(project: Project) -> object:
    documents = (
        (each.path, each.kind, each.title, [(entry.id, entry.section) for entry in each.requirements])
        for each in project.documents
    )
    return project.config, list(documents)
