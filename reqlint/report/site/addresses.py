"""Which page each document and requirement is on."""

import re
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import quote, urlencode

from reqlint.model import Document, DocumentKind, Project, Requirement, per_project

# A page of this many cards still opens at once. A document a little longer is not cut.
_PER_PAGE = 100
_LONGEST_PAGE = 150


class Sheet(NamedTuple):
    """One page of a document."""

    name: str
    requirements: Sequence[Requirement]


class Addresses:
    def __init__(self, project: Project) -> None:
        self.levels = _levels(project)  # by the document's name
        # From the top of the chain down, and other people's documents last.
        self.documents = sorted(
            filter(_has_page, project.documents),
            key=lambda document: (document.kind is DocumentKind.REFERENCE, self.levels[document.name]),
        )
        self.requirements: dict[str, Requirement] = {}  # by ID, in that order
        self.sheets: dict[str, list[Sheet]] = {}  # by the document's path
        self.page_of: dict[str, str] = {}  # by ID
        names: set[str] = set()
        for document in self.documents:
            # Of two requirements with one ID, the first has the card and the second a finding.
            own = [each for each in document.requirements if project.requirements[each.id] is each]
            names.add(name := unused_name(f"doc-{slug(document.name)}", names, document.path))
            self.sheets[document.path] = list(_sheets(name, own))
            self.requirements.update((each.id, each) for each in own)
            for sheet in self.sheets[document.path]:
                self.page_of.update((each.id, sheet.name) for each in sheet.requirements)
        self._cards = {id: f"{page}.html#{fragment(id)}" for id, page in self.page_of.items()}

    def card(self, id: str) -> str:
        """The address of a requirement's card, or nothing for an unknown ID."""
        return self._cards.get(id, "")

    def document(self, document: Document) -> str:
        if sheets := self.sheets.get(document.path):
            return f"{sheets[0].name}.html"
        return "glossary.html" if document.kind is DocumentKind.GLOSSARY else "evidence.html"


@per_project
def addresses(project: Project) -> Addresses:
    return Addresses(project)


def term_address(term: str) -> str:
    return f"glossary.html#{fragment(term_anchor(term))}"


def term_anchor(term: str) -> str:
    return "term-" + "_".join(term.split())


def filtered(page: str, **filters: str | Sequence[str]) -> str:
    """The address of a table with only the rows that have these values."""
    return f"{page}.html?{urlencode(filters, doseq=True, errors='replace')}"


def fragment(text: str, safe: str = "") -> str:
    return quote(text, safe=safe, errors="replace")


def slug(text: str) -> str:
    """A name that is safe in a file name and an address, on a file system that ignores case too."""
    return re.sub("[^a-z0-9]+", "-", text.lower()).strip("-")[:60] or _digest(text)


def unused_name(name: str, taken: Container[str], path: str) -> str:
    return f"{name}-{_digest(path)}" if name in taken else name


def _levels(project: Project) -> dict[str, int]:
    """How many documents stand above each. Those on a cycle of `refines` count as the top."""
    known = project.documents_by_name
    levels = dict.fromkeys(known, 0)
    above = {name: [each for each in document.refines if each in known] for name, document in known.items()}
    with suppress(CycleError):
        for name in TopologicalSorter(above).static_order():
            levels[name] = max((levels[each] + 1 for each in above[name]), default=0)
    return levels


def _has_page(document: Document) -> bool:
    is_text = document.kind in (DocumentKind.REQUIREMENTS, DocumentKind.REFERENCE, DocumentKind.REGISTER)
    return is_text or bool(document.requirements)


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:8]


def _sheets(name: str, requirements: Sequence[Requirement]) -> Iterator[Sheet]:
    if len(requirements) <= _LONGEST_PAGE:
        yield Sheet(name, requirements)
        return
    for number, start in enumerate(range(0, len(requirements), _PER_PAGE), 1):
        yield Sheet(f"{name}_{number}" if start else name, requirements[start : start + _PER_PAGE])
