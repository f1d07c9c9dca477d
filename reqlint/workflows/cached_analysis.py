"""Analyse again only the requirements that an edit touches, and take the others' results from the cache."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from reqlint.analysis.gate.family_cache import cached_digests, records_by_id
from reqlint.analysis.knowledge.classes import classes
from reqlint.analysis.knowledge.elements import extractions
from reqlint.analysis.numbers.compliance import compliance
from reqlint.analysis.suggestions.corpus import subject_spans
from reqlint.engines.classifier.default import context_of, is_plain_requirement
from reqlint.language.parser import parse_ahead
from reqlint.model import Project, Span
from reqlint.model.classes import Classification
from reqlint.model.compliance import Compliance
from reqlint.model.elements import Extraction
from reqlint.model.faults import FaultKind
from reqlint.storage.cache_folder import JsonCache, digest_of
from reqlint.storage.json_values import restore

_CACHE_FILE = "analyses"


class _Analysed(NamedTuple):
    """What follows from one requirement, its ancestors, and the other shares of their budgets."""

    digest: str
    verdicts: tuple[Compliance, ...]
    extraction: Extraction
    subject: Span | None
    is_plain: bool


class _Snapshot(NamedTuple):
    files: Mapping[str, str] = {}  # their digests
    requirements: Mapping[str, _Analysed] = {}
    class_context: float | None = None  # None with embeddings: a model may change under its name
    classes: Mapping[str, Classification] = {}
    records: Mapping[str, str] = {}  # their digests, by ID


def recall_analyses(project: Project, *, embeddings: bool) -> Mapping[str, Classification]:
    """Leave the verdicts, elements and subjects in the project's memo, and return the classes."""
    glossaries = [document.digest for document in project.documents if document.terms]
    cache = JsonCache(project.root, [project.config, glossaries])
    # On a cycle, a verdict may depend on where the walk began. The cache knows a requirement by its ID.
    is_tangled = any(fault.kind in (FaultKind.CYCLE, FaultKind.DUPLICATE_ID) for fault in project.faults)
    if is_tangled or project.variant or not cache.is_usable:
        return classes(project, embeddings=embeddings)

    before = restore(_Snapshot, cache.read(_CACHE_FILE) or [{}, {}, None, {}, {}])
    files = {document.path: document.digest for document in project.documents}
    digests = dict(_digests(project, before))
    changed = [id for id, each in before.requirements.items() if each.digest != digests.get(id)]
    changed += (id for id in digests if id not in before.requirements)
    records = records_by_id(project)
    changed += (id for id in {*records, *before.records} if records.get(id) != before.records.get(id))
    # The verdict on a share depends on all the others, and so also on one that has left.
    former = [each.reference for id in changed for each in _verdicts_before(before, id) if each.reference]
    stale = project.with_descendants([*changed, *_budgets_above(project, [*changed, *former])])
    part = _with_ancestors(project, stale | project.with_descendants(_budgets_above(project, stale)))
    parse_ahead(project, part.requirements.values())
    fresh = _analysed(part, digests)
    now = {id: fresh[id] if id in stale else before.requirements[id] for id in project.requirements}
    context = None if embeddings else _class_context(project, now)
    if context is None or context != before.class_context:
        found = classes(project, embeddings=embeddings)
    else:
        known = {**before.classes, **classes(part, embeddings=False, context=context)}
        found = {id: known[id] for id, each in project.requirements.items() if not each.in_register}
    if (files, context, records) != (before.files, before.class_context, before.records):
        cache.write(_CACHE_FILE, _Snapshot(files, now, context, found, records))

    project.remember(cached_digests, digests)
    project.remember(compliance, [verdict for each in now.values() for verdict in each.verdicts])
    project.remember(extractions, {id: each.extraction for id, each in now.items()})
    project.remember(subject_spans, {id: each.subject for id, each in now.items()})
    return found


def _verdicts_before(before: _Snapshot, id: str) -> tuple[Compliance, ...]:
    return before.requirements[id].verdicts if id in before.requirements else ()


def _budgets_above(project: Project, ids: Iterable[str]) -> list[str]:
    known = project.requirements
    return [id for id in project.with_ancestors(ids) if id in known and known[id].budget]


def _class_context(project: Project, analysed: Mapping[str, _Analysed]) -> float:
    """All that one text's class takes from the others."""
    undeclared = (
        each for each in project.requirements.values() if each.text_class is None and not each.in_register
    )
    return context_of(list({each.text: analysed[each.id].is_plain for each in undeclared}.values()))


def _digests(project: Project, before: _Snapshot) -> Iterator[tuple[str, str]]:
    """Of all that an analysis may see of each requirement. Its lines are no part of that."""
    for document in project.documents:
        if before.files.get(document.path) == document.digest:
            yield from ((each.id, before.requirements[each.id].digest) for each in document.requirements)
            continue
        head = digest_of((document.kind, document.applies, document.fields))
        yield from ((each.id, digest_of((head, each.content))) for each in document.requirements)


def _with_ancestors(project: Project, ids: Iterable[str]) -> Project:
    """The part of the project that is enough to analyse these requirements."""
    known = project.requirements
    needed = project.with_ancestors(ids)
    if needed.issuperset(known):
        return project
    return project.part(needed)


def _analysed(project: Project, digests: Mapping[str, str]) -> dict[str, _Analysed]:
    verdicts: dict[str, list[Compliance]] = {id: [] for id in project.requirements}
    for verdict in compliance(project):
        verdicts[verdict.requirement].append(verdict)
    elements, subjects = extractions(project), subject_spans(project)
    return {
        id: _Analysed(
            digests[id],
            tuple(verdicts[id]),
            elements[id],
            subjects[id],
            is_plain_requirement(project.statement(each)),
        )
        for id, each in project.requirements.items()
    }
