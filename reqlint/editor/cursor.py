"""What stands at a position: an ID, a term or a number."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from lsprotocol import types as lsp

from reqlint.editor.session import Session
from reqlint.editor.tags import tags_in
from reqlint.language.lexicon.glossary import project_glossary
from reqlint.model import Limit, Location, Project, Requirement, Span, Term
from reqlint.sources.editing.patches import Position, end_of, start_of
from reqlint.sources.size_limits import MAX_ID_LENGTH

T = TypeVar("T")

# An ID may hold any sign, so each stretch between two of these is tried.
_ID_START, _ID_END = re.compile(r"(?<!\w)(?<!\w[-.])\S"), re.compile(r"\S(?![-.]?\w)")


class Found(NamedTuple, Generic[T]):
    value: T
    range: lsp.Range


class Cursor:
    def __init__(self, session: Session, project: Project, path: str, position: lsp.Position) -> None:
        self.session, self.project, self.path = session, project, path
        self.text = session.text(path)
        self.position = self.text.from_client(position)
        self.document = project.document_at(path)

    @cached_property
    def id(self) -> Found[Requirement] | None:
        """In a link, a tag or prose. An ID that is a bare number or word counts only in a link or a tag."""
        for location, id in self._known_ids():
            is_distinct = re.search(r"\d", id) and re.search(r"[^\W\d_]", id)
            if is_distinct or any(map(self._is_in, self._places_of(id))):
                return Found(self.project.requirements[id], self.text.range(location))
        return None

    @cached_property
    def requirement(self) -> Requirement | None:
        """The one in whose text or declared limits it is."""
        for each in self.document.requirements if self.document else ():
            declared = (each.locate_field(f"limits/{name}") for name in each.limits)
            if any(map(self._is_in, (each.locate(Span(0, len(each.text))), *declared))):
                return each
        return None

    @cached_property
    def term(self) -> Found[Term] | None:
        for term in self.document.terms if self.document else ():
            if self._is_in(term.location):
                return Found(term, self.session.range(term.location))
        if requirement := self.requirement:
            for match in project_glossary(self.project).find(self.project.statement(requirement).tokens):
                if self._is_in(location := requirement.locate(match.span)):
                    return Found(match.term, self.session.range(location))
        return None

    def is_on(self, limit: Limit) -> bool:
        return self.requirement is not None and self._is_in(self.requirement.locate(limit.span))

    @cached_property
    def _in_project(self) -> Position:
        return self.session.in_project(self.path, self.position)

    def _is_in(self, location: Location) -> bool:
        return location.path == self.path and start_of(location) <= self._in_project <= end_of(location)

    def _known_ids(self) -> Iterator[tuple[Location, str]]:
        """The longest first."""
        number, index = self.position[0], self.position[1] - 1
        line = self.text.line(number)
        starts = [each.start() for each in _ID_START.finditer(line, max(index - MAX_ID_LENGTH, 0), index + 1)]
        ends = [each.end() for each in _ID_END.finditer(line[: index + MAX_ID_LENGTH + 2], max(index - 1, 0))]
        spans = [
            (start, end) for start in starts for end in ends if line[start:end] in self.project.requirements
        ]
        for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
            yield Location(self.path, number, start + 1, number, end + 1), line[start:end]

    def _places_of(self, id: str) -> list[Location]:
        if not self.document:
            return [tag.location for tag in tags_in(self.session, self.path) if tag.id == id]
        links = [place for each in self.document.requirements for place in links_to(id, each)]
        return [self.project.requirements[id].location, *links]


def links_to(id: str, source: Requirement) -> list[Location]:
    places = (source.field_locations.get(f"{field}/{id}") for field in ("parents", "links"))
    return [place for place in places if place]
