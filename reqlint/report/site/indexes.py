"""The data that the search, the tables and the graphs look requirements up in."""

import re
from collections.abc import Iterable, Iterator, Sequence

from reqlint.model import Project, Requirement
from reqlint.report.site.addresses import addresses, fragment, term_address
from reqlint.report.site.cards import field_text
from reqlint.report.site.documents import title_of
from reqlint.report.site.pages import Page
from reqlint.report.site.theme import Theme
from reqlint.report.site.variants import value_words

_HEADING = re.compile(r"^# +(.+)", re.MULTILINE)


def requirements_index(project: Project) -> list[object]:
    """For each page of a document: its name, the document's title and its requirements."""
    where = addresses(project)
    return [
        (sheet.name, title_of(document), index_rows(sheet.requirements))
        for document in where.documents
        for sheet in where.sheets[document.path]
    ]


def index_rows(requirements: Iterable[Requirement]) -> list[object]:
    return [(each.id, each.title, each.text, each.parents, _other_words(each)) for each in requirements]


def search_index(
    project: Project, pages: Sequence[Page], theme: Theme
) -> Iterator[tuple[str, str, str, str]]:
    """What the search finds besides requirements and parts: each an address, a title, a text and its kind."""
    for term in project.terms:
        aliases = f"Also: {', '.join(term.aliases)}." if term.aliases else ""
        value = value_words(project, term) or term.value
        meaning = " ".join(filter(None, (value and f"= {value}.", term.definition, aliases)))
        yield term_address(term.term), term.term, meaning, "Glossary"
    where = addresses(project)
    for document in where.documents:
        prose = " ".join([document.notes, *(f"{each.title} {each.notes}" for each in document.sections)])
        yield where.document(document), title_of(document), prose.strip(), "Document"
    for page in pages:
        if not page.frame and page.template not in ("document", "print"):
            yield page.path, page.title, "", "Page"
    for name, content in theme.files.items():
        if name.endswith(".md"):
            text = content.decode("utf-8-sig", "replace")
            heading = _HEADING.search(text)
            yield (
                _own_address(name),
                heading[1].strip() if heading else name,
                text[heading.end() if heading else 0 :],
                "Page",
            )


def _own_address(name: str) -> str:
    return fragment(re.sub(r"(^|/)README\.md$", r"\1index.md", name).removesuffix(".md"), safe="/") + ".html"


def _other_words(requirement: Requirement) -> str:
    values = (requirement.rationale, requirement.notes, requirement.tags, *requirement.fields.values())
    return " ".join(field_text(value) for value in values if value and value is not True)
