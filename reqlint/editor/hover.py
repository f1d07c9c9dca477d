"""What an ID, a term or a number means."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from lsprotocol import types as lsp

from reqlint.analysis.gate.measurements import measurements_of
from reqlint.analysis.numbers.compliance.ancestors import ancestors_of
from reqlint.analysis.numbers.links import pairings_of
from reqlint.analysis.numbers.margins import paired_margin_words
from reqlint.analysis.numbers.pairing import Pairing
from reqlint.editor.cursor import Cursor
from reqlint.language.quantities.describing import format_interval
from reqlint.model import Limit, Project, Requirement, Role, Statement, Term
from reqlint.model.alignment import Likeness
from reqlint.model.measurements import MeasuredVerdict
from reqlint.model.variants import for_variants
from reqlint.report.measurements import judged_words

_MOST_LISTED = 10
_DIGITS = 6  # so that a value is shown as it was typed
_ROLES = {Role.LIMIT: "Limit", Role.ENVELOPE: "Envelope", Role.CONDITION: "Condition"}
_DOUBTS = {
    Likeness.LIKELY: "If they are one parameter, as is likely",
    Likeness.UNKNOWN: "If they are one parameter",
}
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|:(?=//)|(?<=www)\.|@|^[-+=]|(?<=^\d)[.)](?= )")


class _Paragraph(NamedTuple):
    lead: str
    rest: str = ""


class _Unit(NamedTuple):
    name: str
    factor: Fraction = Fraction(1)
    zero: Fraction = Fraction()


def hover(cursor: Cursor, *, in_markdown: bool) -> lsp.Hover | None:
    if cursor.id:
        paragraphs, range = list(_of_requirement(cursor.project, cursor.id.value)), cursor.id.range
    elif cursor.term:
        paragraphs, range = [*_of_term(cursor.term.value), *_of_limits(cursor)[0]], cursor.term.range
    elif (limits := _of_limits(cursor))[1]:
        paragraphs, range = limits[0], limits[1]
    else:
        return None
    if in_markdown:
        lines = [
            f"{f'**{_escaped(lead)}**' * bool(lead)} {_escaped(rest)}".strip() for lead, rest in paragraphs
        ]
        return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n".join(lines)), range)
    plain = "\n\n".join(" ".join(filter(None, each)) for each in paragraphs)
    return lsp.Hover(lsp.MarkupContent(lsp.MarkupKind.PlainText, plain), range)


def _of_requirement(project: Project, requirement: Requirement) -> Iterator[_Paragraph]:
    facts = ", ".join(filter(None, (requirement.document, requirement.status, *requirement.methods)))
    yield _Paragraph(requirement.id, f"{requirement.title} ({facts})".strip())
    yield _Paragraph("", requirement.text)
    children = [each.id for each in project.children_of(requirement)]
    for name, ids in (("Parents:", list(requirement.parents)), ("Children:", children)):
        if ids:
            more = f" and {len(ids) - _MOST_LISTED} more" if ids[_MOST_LISTED:] else ""
            yield _Paragraph(name, ", ".join(ids[:_MOST_LISTED]) + more)


def _of_term(term: Term) -> Iterator[_Paragraph]:
    values = [term.value, *(value + for_variants([name]) for name, value in term.values.items())]
    yield _Paragraph(term.term, f"= {listed}" if (listed := ", ".join(filter(None, values))) else "")
    if term.definition:
        yield _Paragraph("", term.definition)
    if term.aliases:
        yield _Paragraph("Aliases:", ", ".join(term.aliases))


def _of_limits(cursor: Cursor) -> tuple[list[_Paragraph], lsp.Range | None]:
    """What holds for only some of the requirement's variants names them."""
    whole, requirement, range = cursor.project, cursor.requirement, None
    # Of two with one ID, the links are the first one's.
    if requirement is None or whole.requirements[requirement.id] is not requirement:
        return [], None
    names = whole.variants_of(requirement) or [""]
    said: dict[_Paragraph, dict[str, None]] = defaultdict(dict)
    evidence = cursor.session.with_evidence()
    for name in names:
        project = whole.variants.get(name, whole)
        own = project.requirements[requirement.id]
        for limit in filter(cursor.is_on, project.statement(own).limits):
            range = cursor.session.range(own.locate(limit.span))
            measured = _measured(evidence.variants.get(name, evidence), own, limit)
            unit = _written_unit(project.statement(own), limit)
            for paragraph in (
                _reading(limit, unit),
                *_against_ancestors(project, own, limit, unit),
                *measured,
            ):
                said[paragraph][name] = None
    return [
        _Paragraph(lead, rest + for_variants(where if len(where) < len(names) else ()))
        for (lead, rest), where in said.items()
    ], range


def _written_unit(statement: Statement, limit: Limit) -> _Unit:
    """The author's, if it gives the author's number back. Else the one in which limits are compared."""
    measures = (*statement.measures, *statement.declared_measures)
    for quantity in (each for one in measures if limit.span.contains(one.span) for each in one.quantities):
        if (
            quantity.unit
            and quantity.unit.canonical == limit.unit
            and quantity.unit_span
            and not quantity.per
        ):
            for zero in (quantity.unit.offset or Fraction(), Fraction()):
                if quantity.value * quantity.unit.factor + zero in (*limit.interval[:2], limit.nominal):
                    return _Unit(quantity.spelling or limit.unit, quantity.unit.factor, zero)
    return _Unit(limit.unit)


def _values(limit: Limit, unit: _Unit) -> str:
    low, high = (None if end is None else (end - unit.zero) / unit.factor for end in limit.allowed[:2])
    return format_interval(
        limit.allowed._replace(min=low, max=high), unit.name, with_equals=True, fewest=_DIGITS
    )


def _reading(limit: Limit, unit: _Unit) -> _Paragraph:
    values = _values(limit, unit)
    doubt = "" if limit.is_sure else "; its role or direction is a guess"
    return _Paragraph(f"{_ROLES[limit.role]}:", f"{limit.parameter} {values}{doubt}".strip())


def _against_ancestors(
    project: Project, requirement: Requirement, limit: Limit, unit: _Unit
) -> Iterator[_Paragraph]:
    for reference in ancestors_of(project, requirement):
        is_parent = reference.id in requirement.parents
        for pairing in pairings_of(project, requirement, reference):
            # Only a direct link is evidence enough for a question.
            is_paired = is_parent or pairing.alignment.likeness > Likeness.UNKNOWN
            if is_paired and pairing.child.limit.span == limit.span and not pairing.child_demand.field:
                yield _Paragraph(
                    f"{'Parent' if is_parent else 'Ancestor'} {reference.id}:", _standing(pairing, unit)
                )


def _standing(pairing: Pairing, unit: _Unit) -> str:
    parent, doubt = pairing.parent.limit, _DOUBTS.get(pairing.alignment.likeness)
    child, words = pairing.child.limit, parent.span.of(pairing.parent_demand.text)
    is_alike = (parent.unit, parent.is_difference) == (child.unit, child.is_difference)
    values = _values(parent, unit if is_alike else _Unit(parent.unit))
    converted = "" if values.lstrip("<≤=≥> ") in words else f" ({values})"
    outcome = ": ".join(filter(None, (pairing.outcome.comparison.value, paired_margin_words(pairing))))
    subject = f"{doubt}, this" if doubt else "This"
    return f'"{words}"{converted}. {subject} {outcome}'


def _measured(project: Project, requirement: Requirement, limit: Limit) -> list[_Paragraph]:
    judged = [
        each
        for each in measurements_of(project, requirement)
        if each.counts and each.limit.span == limit.span
    ]
    worst_first = sorted(judged, key=lambda each: list(MeasuredVerdict).index(each.verdict))
    return [_Paragraph("Measured:", judged_words(each)) for each in worst_first[:_MOST_LISTED]]


def _escaped(text: str) -> str:
    """Users' text stays text: it loads no picture, and makes no link."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
