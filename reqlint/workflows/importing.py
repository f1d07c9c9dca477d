"""Bring a file in as new sources, or as changes to those that are there."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from reqlint.analysis.knowledge.classes import classes
from reqlint.analysis.numbers.precedents.states import stamp_paths
from reqlint.exchange.administrative import fields_named, lapse_warnings, marked
from reqlint.exchange.attachments import all_notes
from reqlint.exchange.declared_limits import with_limits
from reqlint.exchange.declared_names import DeclaredNames
from reqlint.exchange.formats import read_file
from reqlint.exchange.identifiers import Identifiers
from reqlint.exchange.inferring import refined_documents
from reqlint.exchange.late_links import LateLinks
from reqlint.exchange.placing import Target, find_target, place, without_others
from reqlint.exchange.reading import LOSSLESS_FAULTS, Doubts, FileContent, ReadOptions
from reqlint.exchange.repairs import Settlement
from reqlint.exchange.updating import Update
from reqlint.model import Document, DocumentKind, Project, ReqlintError
from reqlint.model.classes import Classification
from reqlint.model.fields import RESERVED_FIELDS
from reqlint.workflows.rehearsal import rehearsal_of
from reqlint.workflows.workbook_answers import Answers, take_answers

_GUESS_EVERYTHING = ReadOptions()


class Imported(NamedTuple):
    reading: FileContent  # with the documents as they were written
    doubts: Sequence[str]
    paths: Sequence[str]  # of the files that were written, from the working folder
    # On an update:
    changed: Mapping[str, Sequence[str]]  # from an ID to its fields
    added: Sequence[str]
    vanished: Sequence[str]
    unchanged: int
    resolved: Sequence[tuple[str, str]] = ()  # links of earlier imports, from an ID to an ID
    originals: Sequence[str] = ()  # the copies from which an export starts
    attachments: int = 0
    answers: Answers = Answers()


def import_file(
    file: Path,
    output: Path | None = None,
    options: ReadOptions = _GUESS_EVERYTHING,
    *,
    update: bool = False,
    prefix: str = "",
    keep_links: bool = False,
    dry_run: bool = False,
    administrative: Sequence[str] = (),
    warn: Callable[[str], None] = lambda line: None,
) -> Imported:
    """Either every file is written or none is. Without `update`, no file is overwritten.

    `administrative` names columns. `warn` hears of reviews that would lapse, before anything is written.
    """
    target = find_target(output, update=update)
    project, doubts = target.project, Doubts()
    if update:
        _refuse_unreadable(target)
    elif target.is_file:
        _refuse_existing(target, str(target.path))
    if target.stands_alone:
        doubts.add("outside the source folders, so other commands will not read it", str(output))
    options = options._replace(project=project, is_update=update)
    names = DeclaredNames(project, is_update=update)
    reading = _read(file, options._replace(columns=names.mapped(options.columns)))
    documents = without_others(reading.documents, target, doubts) if update else reading.documents
    if not documents:
        raise ReqlintError(f"the requirements of {file} are all in other documents than {target.path}")
    documents = [names.checked(document) for document in documents]
    names.tell_undeclared(doubts)
    ids = Identifiers(project, target.documents if update else (), prefix, doubts, reading)
    documents = Settlement(project, ids, doubts, keep_links=keep_links).settle(
        [with_limits(each, reading, options, doubts) for each in place(documents, target, update=update)],
        _plain_fields(reading, options),
    )
    baseline, records = reading.baseline, {}
    if reading.exchange and not target.stands_alone:
        records = dict(reading.exchange.records(documents))
    if reading.exchange:
        documents, baseline = reading.exchange.reconciled(documents)

    found_classes = cache(lambda: _classes_as_exported(project, documents, options.embeddings))
    changes = Update(names.project_with_undeclared(), baseline, found_classes, doubts, reading.incidental)
    existing = [each for each in documents if update and project.document_at(each.path)]
    for document in documents:
        names.require_within_document(document)
    for document in existing:
        _refuse_products(project, document)
        changes.merge(document)
    new = [each for each in documents if not (update and project.document_at(each.path))]
    for document in new:
        _refuse_existing(target, document.path)
        changes.match(document)
    aliases = {alias: ids.renamed[id] for alias, id in reading.aliases.items() if id in ids.renamed}
    late = LateLinks(project, documents, aliases | ids.renamed)
    late.resolve(changes, doubts)
    refines = _infer_refines(project, () if reading.is_export else new, documents, late, doubts)
    unheeded = fields_named(administrative, documents, project, names.mapped(options.columns))
    for document in new:
        fields = {**document.fields, **marked(project.fields_of(document), unheeded)}
        changes.create(document._replace(refines=refines.pop(document.name, document.refines), fields=fields))
    homes = (project.requirements.get(entry.id) for document in documents for entry in document.requirements)
    for path in dict.fromkeys(
        [*(each.path for each in existing), *(each.location.path for each in homes if each)]
    ):
        changes.mark_administrative(path, unheeded)
    for name, above in refines.items():
        changes.edits.set_refines(name, above)
    attachments = reading.attachments if records else _linked(reading.attachments, documents)
    answers = _answers(target, reading, changes, doubts, update=update)
    for path, content in {**attachments, **records, **answers.files}.items():
        if content is None:
            changes.edits.remove_file(path)
        else:
            changes.edits.write_file(path, content)
    _warn_of_lapses(project, changes, warn)
    if not dry_run:
        changes.edits.apply()
    return Imported(
        reading._replace(documents=documents),
        [*reading.doubts, *doubts.lines()],
        [_shown(target, path) for path in changes.paths],
        changes.changed,
        changes.added,
        changes.vanished(),
        changes.unchanged,
        late.resolved,
        [_shown(target, path) for path, content in records.items() if content and path.endswith(".reqif")],
        len(attachments),
        answers,
    )


def _warn_of_lapses(project: Project, changes: Update, warn: Callable[[str], None]) -> None:
    ids = [id for id, names in changes.changed.items() if not RESERVED_FIELDS.issuperset(names)]
    if ids and stamp_paths(project):
        with rehearsal_of(project, changes.edits.preview()) as rehearsal:
            for line in lapse_warnings(project, rehearsal.project, ids):
                warn(line)


def _answers(
    target: Target, reading: FileContent, changes: Update, doubts: Doubts, *, update: bool
) -> Answers:
    project = target.project
    if reading.answers and update and not target.stands_alone:
        inside = {document.path for document in target.documents}
        skipped = {id for id, each in project.requirements.items() if each.location.path not in inside}
        return take_answers(project, reading.answers, reading.baseline, changes.edits.preview(), skipped)
    for row in reading.answers:
        if row.is_filled_in or row.has_new_verdict:
            what = "answers on the Compliance sheet are taken only by --update of the project's sources"
            doubts.add(what, f"row {row.number}")
    return Answers()


def _linked(attachments: Mapping[str, bytes], documents: Sequence[Document]) -> dict[str, bytes]:
    notes = "".join(map(all_notes, documents))
    return {path: content for path, content in attachments.items() if path in notes}


def _plain_fields(reading: FileContent, options: ReadOptions) -> set[str]:
    """The fields that the file or --map says are no parents."""
    if reading.is_export or "parents" in options.columns:
        return {name for document in reading.documents for name in document.fields}
    return {*reading.relation_fields, *(key.removeprefix("fields/") for key in options.columns)}


def _infer_refines(
    project: Project, new: Sequence[Document], imported: Sequence[Document], late: LateLinks, doubts: Doubts
) -> dict[str, tuple[str, ...]]:
    """By name, for new documents and for those whose parents have just arrived."""
    homes = {entry.id: each.name for each in (*imported, *project.documents) for entry in each.requirements}
    waiting = {homes[child] for child, _ in late.resolved}
    refines = {}
    for document in (*new, *(each for each in project.documents if each.name in waiting)):
        if not document.refines and (above := refined_documents(document, late.parents, homes, project)):
            refines[document.name] = above
            doubts.add("`refines` was set from the parents", f"{document.name} refines {' and '.join(above)}")
    return refines


def _refuse_products(project: Project, document: Document) -> None:
    existing = project.document_at(document.path)
    if existing and (document.products or existing.products or existing.terms):
        raise ReqlintError(f"--update changes only requirements: delete {existing.path}, and import again")


def _read(file: Path, options: ReadOptions) -> FileContent:
    if not options.finds_limits:
        columns = {f"fields/{key}" if key == "limits" else key: name for key, name in options.columns.items()}
        options = options._replace(columns=columns)
    reading = read_file(file, options)
    if not any(document.requirements or document.products for document in reading.documents):
        raise ReqlintError(f"{file} holds no requirements")
    is_evidence = any(document.products for document in reading.documents)
    if options.kind and is_evidence != (options.kind is DocumentKind.EVIDENCE):
        raise ReqlintError(f"{file} holds {'products' if is_evidence else 'requirements'}: leave out --kind")
    return reading._replace(
        documents=[document._replace(kind=options.kind or document.kind) for document in reading.documents]
    )


def _classes_as_exported(
    project: Project, documents: Sequence[Document], embeddings: bool
) -> Mapping[str, Classification]:
    """The file does not say whether its labels came from embeddings, so the closer of the two is taken."""
    stated = {
        entry.id: entry.text_class for each in documents for entry in each.requirements if entry.text_class
    }

    def differences(found: Mapping[str, Classification]) -> int:
        return sum(id in found and found[id].label is not label for id, label in stated.items())

    from_words = classes(project, embeddings=False)
    if not embeddings or not differences(from_words):
        return from_words
    return min(classes(project, embeddings=True), from_words, key=differences)


def _refuse_existing(target: Target, path: str) -> None:
    if os.path.lexists(target.project.root / path):
        raise ReqlintError(
            f"{_shown(target, path)} exists: add --update to change it, or choose another --output"
        )
    namesake = target.project.documents_by_name.get(Path(path).stem)
    if namesake and (namesake.requirements or namesake.terms or namesake.products):
        raise ReqlintError(
            f'{_shown(target, namesake.path)} is already the document "{namesake.name}": '
            "add --update to change it, or name another file with --output"
        )


def _refuse_unreadable(target: Target) -> None:
    """An entry that did not load would look new, and be written twice."""
    paths = {document.path for document in target.documents}
    for fault in target.project.faults:
        if fault.location.path in paths and fault.kind not in LOSSLESS_FAULTS:
            raise ReqlintError(f"{fault.location}: {fault.message}; mend it before an update")


def _shown(target: Target, path: str) -> str:
    full = target.project.root / path
    return str(full.relative_to(Path.cwd()) if full.is_relative_to(Path.cwd()) else full)
