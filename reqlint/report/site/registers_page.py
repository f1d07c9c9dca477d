"""Is every hazard mitigated by a verified requirement?"""

from collections.abc import Iterator, Sequence

from reqlint.analysis.gate.covering import covers_of
from reqlint.analysis.gate.figures import figures
from reqlint.analysis.gate.waived import waiver_words
from reqlint.model import Document, DocumentKind, Requirement
from reqlint.report.site.addresses import filtered
from reqlint.report.site.cards import field_text, field_title
from reqlint.report.site.documents import title_of
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing, quoted
from reqlint.report.site.pages import Page

_MOST_SHOWN_FIELDS = 3


def registers_pages(facts: Facts) -> Iterator[Page]:
    """One page for all the registers, and none for a project that has none."""
    registers = [each for each in facts.where.documents if each.kind is DocumentKind.REGISTER]
    if not registers:
        return
    entries = [each for each in facts.where.requirements.values() if each.in_register]
    custom = list(dict.fromkeys(name for each in entries for name in each.fields))
    has_several = len(registers) > 1
    columns = [
        Column("id", "Entry", "sentence"),
        Column("document", "Register", is_filter=has_several, is_hidden=True),
        *(
            Column(
                f"field.{name.replace(',', ' ')}", field_title(name), is_hidden=number >= _MOST_SHOWN_FIELDS
            )
            for number, name in enumerate(custom)
        ),
        Column("covers", "Covered by", "links"),
        Column("reviews", "Their reviews", "links"),
        Column("reviewed", "Reviewed", "state", is_filter=True, is_hidden=True),
        Column("covered", "Covered", "state", is_filter=True),
        Column("verified", "Verified", "state", is_filter=True),
        Column("reason", "Why", "reason"),
    ]
    rows = (_row(facts, each, custom) for each in entries)
    answers = [_answer(facts, each) for each in registers]
    yield listing("registers", "Registers", "item", columns, rows, answers=answers)


def _row(facts: Facts, entry: Requirement, custom: Sequence[str]) -> Sequence[object]:
    standing = facts.standings[entry.id]
    covers = [each.requirement for each in covers_of(facts.project, entry)]
    # Only those that count have a review beside them.
    covers.sort(key=lambda each: not facts.traces[each.id].is_counted)
    return (
        quoted(entry.id),
        entry.document,
        *(field_text(entry.fields.get(name, "")) for name in custom),
        [(each.id, facts.cover_state(each)) for each in covers],
        [(each.id, state) for each in covers if (state := facts.standings[each.id].reviewed)],
        standing.reviewed,
        standing.covered,
        standing.verified,
        ["; ".join(waiver_words(facts.waived.gap(entry.id))) or _reason(facts, entry)],
    )


def _reason(facts: Facts, entry: Requirement) -> str:
    trace = facts.traces[entry.id]
    return trace.verification.reason if trace.is_counted else f"not counted ({facts.cover_state(entry)})"


def _answer(facts: Facts, register: Document) -> tuple[str, str, list[str]]:
    counts = [
        f"{figure.met} of {figure.total} {figure.name}"
        for figure in figures(facts.project).get(register.name, ())
        if figure.name in ("covered", "verified") and figure.total
    ]
    return title_of(register), filtered("registers", document=register.name), counts
