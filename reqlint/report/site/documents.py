"""The pages of the documents and the glossary, and their print view."""

from collections.abc import Iterator
from itertools import count

from reqlint.language.quantities.definitions import definitions_of
from reqlint.model import Document, DocumentKind, Requirement, Term
from reqlint.report.site.addresses import filtered, term_anchor
from reqlint.report.site.cards import Remark, card_of
from reqlint.report.site.facts import Facts
from reqlint.report.site.pages import Page
from reqlint.report.site.system_pages import suggested_terms, uses_address
from reqlint.report.site.variants import value_words

_LIST_PAGE = "documents"
_MOST_IN_MENU = 12
_MOST_REMARKS = 20
_MOST_SECTIONS = 150


def title_of(document: Document) -> str:
    # A file's name may hold bytes that are no text.
    return document.title or document.name.encode(errors="replace").decode()


def document_pages(facts: Facts) -> Iterator[Page]:
    """The first page of each document is in the menu, unless there are too many."""
    documents = facts.where.documents
    rows = [
        (
            title_of(each),
            facts.where.document(each),
            str(each.kind),
            len(each.requirements),
            _refined(facts, each),
        )
        for each in documents
    ]
    is_in_menu = len(documents) <= _MOST_IN_MENU
    if not is_in_menu:
        yield Page(_LIST_PAGE, "All documents", "documents", {"rows": rows})
    for document in documents:
        yield from sheets_of(facts, document)
    yield _glossary(facts)
    yield from facts.sources.pages()


def print_fragments(facts: Facts) -> list[tuple[str, str, list[str]]]:
    """For each document: its name in the print view's address, its title and the names of its fragments."""
    return [
        (sheets[0].name, title_of(document), [f"print-{sheet.name}" for sheet in sheets])
        for document in facts.where.documents
        if (sheets := facts.where.sheets[document.path])
    ]


def _refined(facts: Facts, document: Document) -> list[tuple[str, str]]:
    known = facts.project.documents_by_name
    return [
        (title_of(known[name]), facts.where.document(known[name]))
        for name in document.refines
        if name in known
    ]


def sheets_of(facts: Facts, document: Document) -> Iterator[Page]:
    is_in_menu = len(facts.where.documents) <= _MOST_IN_MENU
    sheets = facts.where.sheets[document.path]
    title = title_of(document)
    notes = {
        section.title: facts.notes.prepare(section.notes, document.path) for section in document.sections
    }
    headings = _headings(document, [each for sheet in sheets for each in sheet.requirements])
    loose = facts.loose_findings[document.path]
    head = {
        "title": title,
        "absent_from": facts.project.variant
        if document.applies and facts.project.variant not in document.applies
        else "",
        "is_reference": document.kind is DocumentKind.REFERENCE,
        "is_register": document.kind is DocumentKind.REGISTER,
        "register": filtered("registers", document=document.name),
        "count": sum(len(sheet.requirements) for sheet in sheets),
        "refines": _refined(facts, document),
        "table": filtered("table", document=document.name),
        "print": filtered("report", document=sheets[0].name),
        "matrix": filtered("clauses", document=document.name),
    }
    outline = {
        id: [
            (name, f"{facts.where.page_of.get(id, sheets[-1].name)}.html#rl-section-{at}")
            for at, name in found
        ]
        for id, found in headings.items()
    }
    is_outline_whole = len(outline) <= _MOST_SECTIONS
    for number, sheet in enumerate(sheets):
        is_first, is_last = number == 0, number == len(sheets) - 1
        ids = [each.id for each in sheet.requirements] + ([""] if is_last else [])
        context = {
            **head,
            "number": number + 1,
            "pager": [(near + 1, sheets[near].name) for near in _near(number, len(sheets))],
            "notes": facts.notes.prepare(document.notes, document.path) if is_first else None,
            "remarks": [Remark.of(each, facts.waived) for each in loose[:_MOST_REMARKS] if is_first],
            "outline": [
                entry for id in (outline if is_outline_whole else ids) for entry in outline.get(id, ())
            ],
            "headings": {
                id: [(at, name, notes.get(name)) for at, name in headings[id]] for id in ids if id in headings
            },
            "cards": [card_of(facts, each) for each in sheet.requirements],
        }
        frame = (sheets[0].name if number else "") if is_in_menu else _LIST_PAGE
        yield Page(sheet.name, title, "document", context, frame)
        yield Page(f"print-{sheet.name}", title, "print", context, is_fragment=True)


def _headings(document: Document, requirements: list[Requirement]) -> dict[str, list[tuple[int, str]]]:
    """The numbered sections that open before each ID, and under "" those after the last.

    A section without requirements stands where the document declares it among the others.
    """
    used = {each.section for each in requirements}
    empty_before: dict[str, list[str]] = {}
    waiting: list[str] = []
    for section in document.sections:
        if section.title in used:
            empty_before.setdefault(section.title, []).extend(waiting)
            waiting = []
        else:
            waiting.append(section.title)
    numbers = count(1)
    headings, current = {}, ""
    for requirement in requirements:
        if requirement.section != current:
            current = requirement.section
            titles = [*empty_before.pop(current, ()), current or "Other requirements"]
            headings[requirement.id] = [(next(numbers), title) for title in titles]
    headings[""] = [(next(numbers), title) for title in waiting]
    return headings


def _near(number: int, total: int) -> list[int]:
    """The pages to offer from this one: the ends, its neighbours, and steps of ten."""
    steps = (-100, -10, -3, -2, -1, 0, 1, 2, 3, 10, 100)
    near = {0, total - 1, *(number + step for step in steps if 0 <= number + step < total)}
    return sorted(near) if total > 1 else []


def _result(facts: Facts, term: Term) -> str | None:
    """What a formula comes to: None if it has no value, and nothing for any other term."""
    definitions = definitions_of(facts.project.vocabulary)
    if term.term in definitions.faults:
        return None
    measure = definitions.parameters.get(term.term)
    return measure.definition if measure and measure.definition != term.value else ""


def _glossary(facts: Facts) -> Page:
    terms = {term_anchor(term.term): term for term in reversed(facts.project.terms)}
    entries = [
        (
            anchor,
            term.term,
            term.aliases,
            term.definition,
            term.value,
            value_words(facts.project, term) or _result(facts, term),
            uses_address(term.term),
        )
        for anchor, term in sorted(terms.items(), key=lambda entry: (entry[0].casefold(), entry[0]))
    ]
    suggested = [
        (each.term, each.aliases, each.reason, uses_address(each.term)) for each in suggested_terms(facts)
    ]
    return Page("glossary", "Glossary", "glossary", {"entries": entries, "suggested": suggested})
