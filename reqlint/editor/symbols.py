"""A document's outline, and the search for a requirement or a term in all projects."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from lsprotocol import types as lsp

from reqlint.editor.session import Session
from reqlint.model import Document, Location, Span
from reqlint.sources.editing.patches import end_of, start_of

_MOST_FOUND = 500


class _Symbol(NamedTuple):
    name: str
    detail: str
    kind: lsp.SymbolKind
    location: Location  # of the name
    parts: tuple[Location, ...] = ()


def outline(session: Session, document: Document) -> list[lsp.DocumentSymbol]:
    return [
        lsp.DocumentSymbol(
            name=each.name,
            detail=each.detail,
            kind=each.kind,
            range=session.range(_around((each.location, *each.parts))),
            selection_range=session.range(each.location),
        )
        for each in _symbols(document)
    ]


def flat_outline(session: Session, document: Document) -> list[lsp.SymbolInformation]:
    return [_information(session, document, each) for each in _symbols(document)]


def search(sessions: Iterable[Session], query: str) -> list[lsp.SymbolInformation]:
    """Those that have every word of the query in their name or their detail."""
    words = query.casefold().split()
    found = (
        _information(session, document, each)
        for session in sessions
        for document in (session.project.documents if session.project else ())
        for each in _symbols(document)
        if all(word in f"{each.name} {each.detail}".casefold() for word in words)
    )
    return list(islice(found, _MOST_FOUND))


def _symbols(document: Document) -> Iterator[_Symbol]:
    for each in document.requirements:
        parts = (each.locate(Span(0, len(each.text))), *each.field_locations.values())
        yield _Symbol(
            each.id, " ".join((each.title or each.text).split()), lsp.SymbolKind.Object, each.location, parts
        )
    for term in document.terms:
        kind = lsp.SymbolKind.Constant if term.value or term.values else lsp.SymbolKind.String
        yield _Symbol(term.term, term.value, kind, term.location)
    for product in document.products:
        yield _Symbol(product.name, "", lsp.SymbolKind.Struct, product.location)


def _information(session: Session, document: Document, symbol: _Symbol) -> lsp.SymbolInformation:
    """A client filters by the name alone, so that holds the detail too."""
    return lsp.SymbolInformation(
        name=": ".join(filter(None, (symbol.name, symbol.detail))),
        kind=symbol.kind,
        location=session.location(symbol.location),
        container_name=document.name,
    )


def _around(parts: tuple[Location, ...]) -> Location:
    return Location(parts[0].path, *min(map(start_of, parts)), *max(map(end_of, parts)))
