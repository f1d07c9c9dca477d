"""Makes what was read fit to be a source: sound IDs, links that lead somewhere, fields that are declared."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import TypeVar

from reqlint.exchange.cells import as_cell, split_list
from reqlint.exchange.identifiers import Identifiers
from reqlint.exchange.inferring import with_parent_column
from reqlint.exchange.names import plain
from reqlint.exchange.reading import Doubts
from reqlint.exchange.records import SECTION_JOINT, field_value
from reqlint.model import Document, DocumentKind, Project, RelationType, ReqlintError, Requirement, Section
from reqlint.model.fields import UNRESOLVED, FieldDeclaration, FieldType, FieldValue
from reqlint.sources.fields.custom import FORMS, fits
from reqlint.sources.ids.cycles import find_cycles
from reqlint.sources.size_limits import MAX_TEXT_LENGTH

T = TypeVar("T")


def merge(documents: Sequence[Document], name: str) -> Document:
    """One document, with a section for each of several."""
    if len(documents) == 1:
        return documents[0]._replace(name=name)
    registers = [each.name for each in documents if each.kind is DocumentKind.REGISTER]
    if 0 < len(registers) < len(documents):
        raise ReqlintError(
            f'the register "{registers[0]}" cannot share a file with requirements: give --output a folder'
        )
    sections: list[Section] = []
    requirements: list[Requirement] = []
    for document in documents:
        title = document.title or document.name
        sections += [Section(title, document.notes)]
        sections += [
            section._replace(title=title + SECTION_JOINT + section.title) for section in document.sections
        ]
        requirements += [
            entry._replace(
                section=SECTION_JOINT.join(filter(None, (title, entry.section))),
                applies=entry.applies or document.applies,
            )
            for entry in document.requirements
        ]
    return Document(
        name,
        kind=documents[0].kind,
        sections=tuple({section.title: section for section in sections}.values()),
        fields={field: declared for document in documents for field, declared in document.fields.items()},
        requirements=tuple(requirements),
        products=tuple(product for document in documents for product in document.products),
    )


class Settlement:
    def __init__(self, project: Project, ids: Identifiers, doubts: Doubts, *, keep_links: bool) -> None:
        self.project = project
        self.ids = ids
        self.doubts = doubts
        self.keep_links = keep_links

    def settle(self, documents: Sequence[Document], plain_fields: Set[str]) -> list[Document]:
        """`plain_fields` are known to hold no parents."""
        documents = self.ids.give(documents)
        known = {
            *self.project.requirements,
            *(entry.id for document in documents for entry in document.requirements),
        }
        documents = [
            with_parent_column(
                document,
                {*plain_fields, *self._inherited(document)},
                lambda target: self._resolve(target, known),
                self.doubts,
            )
            for document in documents
        ]
        documents = [
            document._replace(
                requirements=tuple(
                    self._link(_shortened(entry, self.doubts), known) for entry in document.requirements
                )
            )
            for document in documents
        ]
        names = {*self.project.documents_by_name, *(document.name for document in documents)}
        return [self._declare(self._refine(document, names)) for document in self._without_cycles(documents)]

    def _resolve(self, target: str, known: set[str]) -> list[str]:
        """The IDs that a link names: one, several between spaces, or none that exists."""
        for parts in ([target], ["-".join(target.split())], target.split()):
            ids = [self.ids.renamed.get(part, part) for part in parts]
            if all(id in known for id in ids):
                return ids
        return []

    def _link(self, entry: Requirement, known: set[str]) -> Requirement:
        links, unresolved = {}, []
        for kind, targets in {RelationType.PARENT: entry.parents, **entry.links}.items():
            resolved = {target: self._resolve(target, known) for target in targets}
            if self.keep_links:
                resolved = {target: ids or ["-".join(target.split())] for target, ids in resolved.items()}
            if ids := tuple(dict.fromkeys(id for found in resolved.values() for id in found)):
                links[kind] = ids
            unresolved += [(kind, target) for target, found in resolved.items() if not found]
        what = f"links to unknown IDs are in the field {UNRESOLVED} (--keep-links keeps them as links)"
        for _, target in unresolved:
            self.doubts.add(what, target)
        parents = links.pop(RelationType.PARENT, ())
        return _noted(
            entry._replace(parents=parents, links=links), [f"{kind} {id}" for kind, id in unresolved]
        )

    def _without_cycles(self, documents: Sequence[Document]) -> list[Document]:
        entries = {entry.id: entry for document in documents for entry in document.requirements}
        what = f"parents that close a cycle are in the field {UNRESOLVED}"
        while closing := list(self._closing_links(entries)):
            for child, parent in closing:
                self.doubts.add(what, f"{child} to {parent}")
                others = tuple(other for other in entries[child].parents if other != parent)
                entries[child] = _noted(entries[child]._replace(parents=others), [f"parent {parent}"])
        return [
            document._replace(requirements=tuple(entries[entry.id] for entry in document.requirements))
            for document in documents
        ]

    def _closing_links(self, entries: Mapping[str, Requirement]) -> Iterator[tuple[str, str]]:
        """One new link of each cycle. Parents tend to come first, so it is the link of the earliest child."""
        local = {id: entry.parents for id, entry in self.project.requirements.items()}
        parents = local | {id: (*entry.parents, *local.get(id, ())) for id, entry in entries.items()}
        position = {id: index for index, id in enumerate(entries)}
        for ring in find_cycles(parents):
            links = zip(ring, [*ring[1:], ring[0]], strict=True)
            if new := [(child, parent) for child, parent in links if parent not in local.get(child, ())]:
                yield min(new, key=lambda link: position[link[0]])

    def _refine(self, document: Document, names: set[str]) -> Document:
        kept = tuple(
            name for name in document.refines if name != document.name and (name in names or self.keep_links)
        )
        for name in document.refines:
            if name not in kept:
                self.doubts.add(
                    "documents that are refined are not in the project, so `refines` omits them", name
                )
        return document._replace(refines=kept)

    def _inherited(self, document: Document) -> Mapping[str, FieldDeclaration]:
        existing = self.project.document_at(document.path)
        return self.project.fields_of(existing) if existing else self.project.config.fields

    def _declare(self, document: Document) -> Document:
        """The project's declaration of a field serves if the values fit it; else the file's, else text."""
        inherited = self._inherited(document)
        document = _spelled_as(document, inherited)
        values = defaultdict(list)
        for entry in document.requirements:
            for name, value in entry.fields.items():
                values[name].append(value)
        offered = {UNRESOLVED: FieldDeclaration(FieldType.LIST), **document.fields}
        chosen = {}
        for name, used in values.items():
            candidates = [known[name] for known in (inherited, offered) if name in known]
            fitting = (field for field in candidates if all(holds(field, value) for value in used))
            chosen[name] = next(fitting, FieldDeclaration())
        requirements = tuple(
            entry._replace(
                fields={name: converted(value, chosen[name]) for name, value in entry.fields.items()}
            )
            for entry in document.requirements
        )
        own = {name: field for name, field in chosen.items() if field != self.project.config.fields.get(name)}
        unused = {name: field for name, field in document.fields.items() if name not in chosen}
        return document._replace(fields=own | unused, requirements=requirements)


def _spelled_as(document: Document, declared: Mapping[str, FieldDeclaration]) -> Document:
    """The column "Safety level" fills the project's field `SafetyLevel`."""
    spellings = {plain(name): name for name in declared if name not in document.fields}
    names = {name: spellings.pop(plain(name), name) for name in document.fields if name not in declared}

    def respelled(fields: Mapping[str, T]) -> dict[str, T]:
        return {names.get(name, name): value for name, value in fields.items()}

    return document._replace(
        fields=respelled(document.fields),
        requirements=tuple(entry._replace(fields=respelled(entry.fields)) for entry in document.requirements),
    )


def holds(field: FieldDeclaration, value: FieldValue) -> bool:
    typed = converted(value, field)
    if field.type is FieldType.BOOLEAN:
        return isinstance(typed, bool)
    if field.type in FORMS:
        return fits(str(typed), field.type)
    if field.values or field.type is FieldType.CHOICE:
        return set(typed if isinstance(typed, tuple) else [typed]) <= set(field.values)
    return True


def converted(value: FieldValue, field: FieldDeclaration) -> FieldValue:
    return field_value(as_cell(value), field)


def _noted(entry: Requirement, links: Sequence[str]) -> Requirement:
    if not links:
        return entry
    earlier = as_cell(entry.fields.get(UNRESOLVED))
    return entry._replace(fields={**entry.fields, UNRESOLVED: (*split_list(earlier), *links)})


def _shortened(entry: Requirement, doubts: Doubts) -> Requirement:
    if len(entry.text) <= MAX_TEXT_LENGTH:
        return entry
    doubts.add("texts that are too long for a statement go on in the notes", entry.id)
    end = entry.text.rfind(" ", 1, MAX_TEXT_LENGTH) + 1 or MAX_TEXT_LENGTH
    return entry._replace(text=entry.text[:end].strip(), notes=f"{entry.text[end:]}\n\n{entry.notes}".strip())
