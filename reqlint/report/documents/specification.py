"""The body of a specification: numbered sections, with their notes and requirements."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from reqlint.analysis.changes.differences import links_of
from reqlint.model import Document, DocumentKind, Project, Requirement, Status
from reqlint.model.classes import TextClass
from reqlint.report.documents.blocks import (
    Block,
    Heading,
    Paragraph,
    Run,
    Style,
    Text,
    Tone,
    paragraph,
    quiet,
    text_of,
)
from reqlint.report.documents.notes import NoteReader
from reqlint.report.documents.standings import demands, own_fields, waiver_lines
from reqlint.report.documents.subject import Subject, title_of
from reqlint.report.site.cards import field_title

_OWN_NUMBER = re.compile(r"(\d{1,3}(?:\.\d+)*|[A-Z](?:\.\d+)+)\.?\s")


def specification(subject: Subject) -> Iterator[Block]:
    has_several = len(subject.documents) > 1
    for document in subject.documents:
        notes = NoteReader(subject.project, document.path, subject.warn)
        sections = _sections(subject.project, document)
        # A second number would contradict the one that the author gave.
        own_numbers = [found[1] for title, _ in sections if (found := _OWN_NUMBER.match(title))]
        is_numbered = 2 * len(own_numbers) <= len(sections)
        if has_several or document.notes:
            yield Heading(
                title_of(document) if has_several else "Introduction", 1, has_several or is_numbered
            )
        yield from notes.blocks(document.notes)
        section_notes = {section.title: section.notes for section in document.sections}
        for at, (title, requirements) in enumerate(sections):
            if title or at or not has_several:
                is_register = document.kind is DocumentKind.REGISTER
                untitled = f"{'other ' * bool(at)}{'entries' if is_register else 'requirements'}".capitalize()
                depth = 0 if is_numbered else _depth(title, own_numbers)
                yield Heading(title or untitled, 1 + has_several + depth, is_numbered)
            yield from notes.blocks(section_notes.pop(title, ""))
            for requirement in requirements:
                yield from _requirement(subject.project, requirement)
                yield from notes.blocks(requirement.notes)


def _sections(project: Project, document: Document) -> list[tuple[str, list[Requirement]]]:
    """In the order of the file. One without requirements stands where it is declared among the others."""
    used = {each.section for each in document.requirements}
    # Those of other variants.
    emptied = {each.section for each in project.whole.documents_by_name[document.name].requirements} - used
    before: dict[str, list[str]] = {}
    waiting: list[str] = []
    for section in document.sections:
        if section.title in used:
            before[section.title], waiting = [*before.get(section.title, ()), *waiting], []
        elif section.notes or section.title not in emptied:
            waiting.append(section.title)
    sections: list[tuple[str, list[Requirement]]] = []
    for title, members in groupby(document.requirements, lambda each: each.section):
        sections += [*((each, []) for each in before.pop(title, ())), (title, list(members))]
    return sections + [(title, []) for title in waiting]


def _depth(title: str, numbers: Sequence[str]) -> int:
    return sum(
        title.startswith(f"{number}.") and title[len(number) + 1 :][:1].isdigit() for number in set(numbers)
    )


def _requirement(project: Project, requirement: Requirement) -> Iterator[Block]:
    details = list(_details(project, requirement))
    is_marked = requirement.status not in (None, Status.APPROVED)
    status = Run(f"  [{requirement.status}]" * is_marked, tone=Tone.OPEN)
    if requirement.text_class is TextClass.HEADER:
        words = " ".join(filter(None, (requirement.title, requirement.text)))
        yield paragraph(words, quiet(f"  {requirement.id}"), status, style=Style.SUBHEADING)
    else:
        title = requirement.title and f"  {requirement.title}"
        yield paragraph(requirement.id, title, status, style=Style.REQUIREMENT)
        yield from (Paragraph(text, Style.STATEMENT, bool(details)) for text in demands(project, requirement))
    yield from (Paragraph(text, Style.DETAIL) for text in details)


def _details(project: Project, requirement: Requirement) -> Iterator[Text]:
    if requirement.rationale:
        yield text_of(quiet("Rationale: "), requirement.rationale)
    attributes: list[tuple[Run, Run, str]] = [
        (quiet("  ·  "), quiet(f"{label}: "), value)
        for label, value in _attributes(project, requirement)
        if value
    ]
    if attributes:
        yield text_of(*(part for parts in attributes for part in parts))[1:]
    yield from waiver_lines(project, requirement.id)


def _attributes(project: Project, requirement: Requirement) -> Iterator[tuple[str, str]]:
    """A status of `approved` is called the author's, as it approves nothing."""
    links = [each for each in links_of(requirement) if each.type != "parent"]
    applies = requirement.applies or project.document_of(requirement).applies
    yield "Class", "information, no requirement" * (requirement.text_class is TextClass.INFO)
    yield "Applies to", "" if project.variant else ", ".join(applies)
    yield "Parents", ", ".join(requirement.parents)
    for kind, group in groupby(links, lambda each: each.type):
        yield field_title(kind), ", ".join(each.target for each in group)
    yield "Derived", "yes" * requirement.derived
    yield "Budget", "yes" if requirement.stated_budget is True else requirement.stated_budget or ""
    yield "Verification", ", ".join(requirement.methods)
    yield "Category", requirement.category or ""
    yield "Origin", requirement.origin
    yield from own_fields(project, requirement)
    yield "Tags", ", ".join(requirement.tags)
    yield "Author's status", "approved" * (requirement.status is Status.APPROVED)
