"""The menu: one entry for the pages that answer one question, and none for a page with nothing to show."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from reqlint.report.site.pages import MenuSection, Page

_INDEX = "all-pages"
# What the templates list. A page that has some of these, and all of them empty, only says how to fill it.
_LISTED = ("table", "graph", "entries", "suggested")


class Entry(NamedTuple):
    label: str  # for several pages; one alone keeps its own title
    pages: Sequence[Page]  # its tabs


def alone(*pages: Page) -> list[Entry]:
    return [Entry("", [page]) for page in pages]


def empty_pages(pages: Iterable[Page]) -> set[str]:
    listed = ((page, [page.context[key] for key in _LISTED if key in page.context]) for page in pages)
    return {page.name for page, contents in listed if contents and not any(contents)}


def pages_of(sections: Mapping[str, Sequence[Entry]]) -> list[Page]:
    return [page for entries in sections.values() for entry in entries for page in entry.pages]


def arranged(
    sections: Mapping[str, Sequence[Entry]], left_out: Collection[str]
) -> tuple[list[MenuSection], list[Page]]:
    """The menu, and all pages, each with the tabs of its entry."""
    menu = []
    pages: list[Page] = []
    for title, entries in sections.items():
        listed, unlisted = [], []
        for label, fellows in entries:
            framed = [page for page in fellows if _has_own_frame(page)]
            shown = [page for page in framed if page.name not in left_out]
            listed += [(page.name, label if len(shown) > 1 else page.title) for page in shown[:1]]
            unlisted += [page.name for page in framed if not shown or page is not shown[0]]
            pages += _with_tabs(fellows, left_out)
        menu.append(MenuSection(title, listed, unlisted))
    menu.insert(1, MenuSection("", [(_INDEX, "All pages")]))
    return menu, [*pages, _index(pages, left_out)]


def _has_own_frame(page: Page) -> bool:
    return not (page.frame or page.is_fragment)


def _with_tabs(fellows: Sequence[Page], left_out: Collection[str]) -> Iterator[Page]:
    for page in fellows:
        tabs = [(each.name, each.title) for each in fellows if each is page or each.name not in left_out]
        yield page._replace(tabs=tabs) if len(tabs) > 1 else page


def _index(pages: Sequence[Page], left_out: Collection[str]) -> Page:
    titles = {page.name: page.title for page in pages if _has_own_frame(page) and page.template != "document"}
    return Page(_INDEX, "All pages", _INDEX, {"titles": titles, "left_out": sorted(left_out)})
