"""A requirement's text as HTML, with its clauses, limits, terms and faults marked."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from html import escape
from itertools import pairwise

from markupsafe import Markup

from reqlint.analysis.numbers.guards import words_of
from reqlint.language.lexicon.glossary import project_glossary
from reqlint.model import Limit, Project, Span, Statement
from reqlint.model.meaning import Demand
from reqlint.report.site.addresses import term_address

_Layer = tuple[Span, str, str]  # where, the opening tag and the closing tag


def marked_sentence(
    project: Project, text: str, faults: Sequence[Span] = (), is_prose: bool = False
) -> Markup:
    statement = project.parse(text)
    layers = [] if is_prose else list(_grammar(statement))
    for found in project_glossary(project).find(statement.tokens):
        layers.append((found.span, f'<a class="rl-term" href="{term_address(found.term.term)}">', "</a>"))
    layers += ((span, '<span class="rl-fault">', "</span>") for span in dict.fromkeys(faults))
    return _nested(text, layers)


def marked_span(text: str, span: Span | None) -> Markup:
    return _nested(text, [(span, '<mark class="rl-limit">', "</mark>")] if span else [])


def limit_words(demand: Demand, limit: Limit) -> str:
    """Such as "within T_STOP (100 ms)", with the parameter's name only once."""
    name = limit.written.partition(" (")[0]
    return words_of(demand, limit).replace(f"{name} ({limit.written})", limit.written)


def limit_in_si(limit: Limit) -> str:
    low, high, is_above, is_below = limit.interval
    unit = "" if limit.unit == "1" else f" {limit.unit}"
    if low is not None and low == high:
        return f"= {_number(low)}{unit}"
    ends = ((">" if is_above else "≥", low), ("<" if is_below else "≤", high))
    return " and ".join(f"{sign} {_number(end)}{unit}" for sign, end in ends if end is not None)


def _number(value: Fraction) -> str:
    # A float would overflow on a value such as 1e400.
    rounded = Context(prec=6).divide(Decimal(value.numerator), Decimal(value.denominator)).normalize()
    return format(rounded, "f" if abs(rounded.adjusted()) < 7 else "e")


def _grammar(statement: Statement) -> Iterator[_Layer]:
    for clause in statement.clauses:
        yield clause.span, '<span class="rl-clause">', "</span>"
        yield clause.keyword.span, "<b>", "</b>"
    if statement.modal:
        yield statement.modal.span, "<b>", "</b>"
    for span in dict.fromkeys(limit.span for limit in statement.limits):
        yield span, '<mark class="rl-limit">', "</mark>"


def _nested(text: str, layers: Iterable[_Layer]) -> Markup:
    """Spans may overlap, and elements may not: one that crosses another's end is closed and opened again."""
    waiting = sorted(
        (layer for layer in layers if 0 <= layer[0].start < layer[0].end <= len(text)),
        key=lambda layer: (layer[0].start, -layer[0].end),
    )[::-1]
    cuts = sorted({0, len(text), *(end for span, _, _ in waiting for end in span)})
    html: list[str] = []
    opened: list[_Layer] = []
    for start, end in pairwise(cuts):
        while waiting and waiting[-1][0].start == start:
            opened.append(waiting.pop())
            html.append(opened[-1][1])
        html.append(escape(text[start:end], quote=False))
        outermost = next((depth for depth, layer in enumerate(opened) if layer[0].end == end), len(opened))
        html += (closing for _, _, closing in reversed(opened[outermost:]))
        opened[outermost:] = [layer for layer in opened[outermost:] if layer[0].end > end]
        html += (opening for _, opening, _ in opened[outermost:])
    return Markup("".join(html))
