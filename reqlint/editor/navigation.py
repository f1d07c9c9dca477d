"""From an ID or a term to where it is defined, and to where it is used."""

from collections.abc import Iterator

from lsprotocol import types as lsp

from reqlint.analysis.gate.measurements import measurements_of
from reqlint.analysis.gate.verification import tags, verifications
from reqlint.editor.cursor import Cursor, links_to
from reqlint.language.lexicon.glossary import project_glossary
from reqlint.model import Location, Project, Requirement, Term


def definition(cursor: Cursor) -> lsp.Location | None:
    found = cursor.id or cursor.term
    return cursor.session.location(found.value.location) if found else None


def references(cursor: Cursor, *, with_definition: bool) -> list[lsp.Location] | None:
    if cursor.id:
        defined, uses = cursor.id.value.location, _uses_of_id(cursor.session.with_evidence(), cursor.id.value)
    elif cursor.term:
        defined, uses = cursor.term.value.location, _uses_of_term(cursor.project, cursor.term.value)
    else:
        return None
    return [cursor.session.location(each) for each in dict.fromkeys([*[defined] * with_definition, *uses])]


def _uses_of_id(project: Project, requirement: Requirement) -> Iterator[Location]:
    """Its children and other links, its tags, its tests' results and its measured values."""
    for document in project.documents:
        for each in document.requirements:
            yield from links_to(requirement.id, each)
    yield from (tag.location for tag in tags(project).get(requirement.id, ()))
    yield from (result.location for result in verifications(project)[requirement.id].results)
    yield from (each.measurement.location for each in measurements_of(project, requirement))


def _uses_of_term(project: Project, term: Term) -> Iterator[Location]:
    glossary = project_glossary(project)
    for requirement in project.requirements.values():
        for match in glossary.find(project.statement(requirement).tokens):
            if match.term.term == term.term:
                yield requirement.locate(match.span)
