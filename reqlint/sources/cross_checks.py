"""The faults that only show when all documents are seen together."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from reqlint.model import Config, Document, Location, Mark, Requirement, Term
from reqlint.model.faults import Fault, FaultKind
from reqlint.model.spelling import did_you_mean
from reqlint.sources.config import CONFIG_FILE
from reqlint.sources.ids.cycles import find_cycles
from reqlint.sources.ids.nearest import NearestId

_DOCUMENT_NAMES = "a document's name is its file's name without the folder and the ending"


def cross_check(documents: Sequence[Document], faults: Sequence[Fault], config: Config) -> list[Fault]:
    """`faults` are those that the files have each on its own."""
    found: list[Fault] = []
    by_id: dict[str, Requirement] = {}
    for document in documents:
        for requirement in document.requirements:
            if (first := by_id.setdefault(requirement.id, requirement)) is not requirement:
                found.append(_duplicate_id(requirement, first))
    found += _duplicate_documents(documents)
    found += _duplicate_terms(documents)
    found += _unknown_documents(documents, config)
    found += _unknown_ids(documents, by_id)
    found += _cycles(by_id)
    # A file that is broken is itself the reason why nothing was read.
    if not by_id and all(fault.kind.is_slip for fault in faults):
        found.append(_no_requirements(documents, config))
    elif len(config.sources) > 1:
        found += _empty_folders(documents, config)
    return found


def _duplicate_id(requirement: Requirement, first: Requirement) -> Fault:
    paths = " and ".join(dict.fromkeys((first.location.path, requirement.location.path)))
    return Fault(
        FaultKind.DUPLICATE_ID,
        requirement.location,
        f"the ID {requirement.id} is used twice, in {paths}",
        f"give one another ID; after a merge, run `reqlint rename {requirement.id} NEW --keep BRANCH`",
        requirement.id,
        marks=(Mark(first.location, "first used here"),),
    )


def _duplicate_documents(documents: Sequence[Document]) -> Iterator[Fault]:
    """Pages of prose may share a name, as each folder's README does, unless a document refines it."""
    refined = {name for document in documents for name in document.refines}
    by_name: dict[str, Document] = {}
    for document in documents:
        if not (document.requirements or document.terms or document.products or document.name in refined):
            continue
        if (first := by_name.setdefault(document.name, document)) is not document:
            message = f'{first.path} and {document.path} are both the document "{document.name}"'
            yield Fault(FaultKind.DUPLICATE_DOCUMENT, Location(document.path), message, "rename one file")


def _duplicate_terms(documents: Sequence[Document]) -> Iterator[Fault]:
    by_name: dict[str, Term] = {}
    for term in (term for document in documents for term in document.terms):
        if (first := by_name.setdefault(term.term, term)) is not term:
            message, marks = f'"{term.term}" is defined twice', (Mark(first.location, "first defined here"),)
            yield Fault(FaultKind.DUPLICATE_TERM, term.location, message, "keep one", marks=marks)


def _unknown_documents(documents: Sequence[Document], config: Config) -> Iterator[Fault]:
    names = dict.fromkeys(document.name for document in documents)
    for name in config.ids:
        if documents and name not in names:
            message = f'`ids` has a pattern for "{name}", but there is no such document'
            hint = did_you_mean(name, names) or _DOCUMENT_NAMES
            yield Fault(FaultKind.UNKNOWN_DOCUMENT, Location(CONFIG_FILE), message, hint)
    for document in documents:
        for position, name in enumerate(document.refines):
            if name not in names:
                hint = did_you_mean(name[:100], names) if position < 20 else ""
                yield Fault(
                    FaultKind.UNKNOWN_DOCUMENT,
                    document.locate_field(f"refines/{name}"),
                    f'{document.name} refines "{name}", but there is no such document',
                    hint or _DOCUMENT_NAMES,
                )


def _unknown_ids(documents: Sequence[Document], by_id: Mapping[str, Requirement]) -> Iterator[Fault]:
    unread = {id for document in documents for id in document.unread_ids}
    nearest = NearestId(by_id)
    known = set(by_id)
    for requirement in chain.from_iterable(document.requirements for document in documents):
        if not requirement.links and known.issuperset(requirement.parents):
            continue
        targets = [("parents", parent) for parent in requirement.parents if parent not in by_id]
        targets += [("links", id) for ids in requirement.links.values() for id in ids if id not in by_id]
        for field, target in dict.fromkeys(targets):
            if target not in unread:
                link = "has the parent" if field == "parents" else "links to"
                yield Fault(
                    FaultKind.UNKNOWN_ID,
                    requirement.locate_field(f"{field}/{target}"),
                    f'{requirement.id} {link} "{target}", but there is no such requirement',
                    nearest.hint(target, requirement),
                    requirement.id,
                    (target,),
                )


def _cycles(by_id: Mapping[str, Requirement]) -> Iterator[Fault]:
    for ring in find_cycles({id: requirement.parents for id, requirement in by_id.items()}):
        first, parent = ring[0], ring[1 % len(ring)]
        shown = ring if len(ring) <= 20 else [*ring[:19], f"{len(ring) - 19:,} more"]
        yield Fault(
            FaultKind.CYCLE,
            by_id[first].locate_field(f"parents/{parent}"),
            f"parents form a cycle: {' -> '.join([*shown, first])}"
            if ring[1:]
            else f"{first} is its own parent",
            "delete the link that points downwards" if ring[1:] else "name the requirement that it refines",
            first,
            tuple(ring[1:]),
        )


def _empty_folders(documents: Sequence[Document], config: Config) -> Iterator[Fault]:
    """One misspelt folder among several would leave its documents unchecked while the rest pass."""
    for folder in config.sources:
        if folder != "." and not any(f"{document.path}/".startswith(f"{folder}/") for document in documents):
            message, hint = f"there are no documents in {folder}", "correct it under `sources`, or delete it"
            yield Fault(FaultKind.NO_REQUIREMENTS, Location(CONFIG_FILE), message, hint)


def _no_requirements(documents: Sequence[Document], config: Config) -> Fault:
    folders = ", ".join(config.sources) or "the source folders"
    if documents:
        hint = 'in YAML, list them under "requirements:"; in Markdown, head each with "## SYS-1: Title"'
    else:
        hint = "`reqlint init` starts a project, and `sources` in reqlint.yml names other folders"
    path = documents[0].path if documents else next(iter(config.sources), ".")
    return Fault(FaultKind.NO_REQUIREMENTS, Location(path), f"there are no requirements in {folders}", hint)
