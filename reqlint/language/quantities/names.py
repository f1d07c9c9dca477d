"""Find a named parameter at a place in a text."""

from reqlint.language.quantities.patterns import LazyPattern
from reqlint.language.quantities.scan import Scan
from reqlint.model import Span
from reqlint.model.quantities import Measure

WORD = LazyPattern(r"[^\W\d]\w*")


def name_at(scan: Scan, start: int) -> tuple[str, Span] | None:
    """As the glossary spells it, and where it stands."""
    names = scan.definitions.names
    found = names.match(scan.tokens, scan.index_at(start)) if names else None
    if not names or not found or found.span.start != start:
        return None
    if (written := found.span.of(scan.text)) in names.meanings:
        return written, found.span
    # "T_MAX" and "t_max" may be different things, while a term may open a sentence.
    return (found.meaning, found.span) if found.meaning[1:].islower() else None


def name_in_formula(scan: Scan, start: int) -> tuple[str, Span] | None:
    """Also within "T_MAX-T_MIN", which is one token."""
    if found := name_at(scan, start):
        return found
    names, word = scan.definitions.names, WORD.match(scan.text, start)
    return (word[0], Span(*word.span())) if names and word and word[0] in names.meanings else None


def value_of_name(scan: Scan, name: str, span: Span) -> Measure | None:
    """As if it were written in the name's place."""
    if not (measure := scan.definitions.parameters.get(name)):
        return None
    moved = (each._replace(span=span, number=span, unit_span=None, result="") for each in measure.quantities)
    return measure._replace(quantities=tuple(moved), span=span)
