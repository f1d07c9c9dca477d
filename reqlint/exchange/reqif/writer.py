"""ReqIF 1.2: the files that were imported with our changes, and our own documents beside them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from lxml import etree

from reqlint.exchange.cells import notes_digest
from reqlint.exchange.exports.layouts import declarations
from reqlint.exchange.exports.read_only import read_only_cells
from reqlint.exchange.reading import Doubts, some
from reqlint.exchange.reqif.content import cores_of
from reqlint.exchange.reqif.dates import Dates, written_date
from reqlint.exchange.reqif.enclosures import Enclosures
from reqlint.exchange.reqif.objects import Answer, ObjectWriter
from reqlint.exchange.reqif.originals import stored_originals
from reqlint.exchange.reqif.outline import OutlineWriter, drop_empty_places
from reqlint.exchange.reqif.own_elements import OwnElements
from reqlint.exchange.reqif.package import original_root, zipped
from reqlint.exchange.reqif.relations import RelationWriter, drop_loose_ends
from reqlint.exchange.reqif.states import STATE_ATTRIBUTE, STATE_EXTENSION, State
from reqlint.exchange.reqif.tree import Element, Tree, add, find_all, identifier, reference
from reqlint.exchange.reqif.values import moment_of, write_value
from reqlint.model import Document, Project, ReqlintError, Requirement
from reqlint.model.classes import TextClass


def render_reqif(
    project: Project, documents: Sequence[Document], doubts: Doubts, *, is_zipped: bool
) -> bytes:
    export = _Export(project, documents, doubts, is_zipped)
    export.write()
    xml, files = export.tree.render(), export.enclosures.files(export.tree)
    return zipped(xml, files) if is_zipped else xml


class _Export:
    def __init__(
        self, project: Project, documents: Sequence[Document], doubts: Doubts, is_zipped: bool
    ) -> None:
        self._project = project
        self._documents = documents
        self._doubts = doubts
        self._dates = {document.name: Dates(project, document) for document in documents}
        self._date = max((dates.of() for dates in self._dates.values()), default=written_date())
        stored = stored_originals(project)
        self._ids = {key: each.id for original in stored for key, each in original.objects.items()}
        homes = [(home, each) for each in stored if (home := each.home(project)) in self._dates]
        self._originals = [each for _, each in homes]
        self._at_home = dict(homes)
        self._roots = {each.name: original_root(project, each) for each in self._originals}
        self.tree = self._merged()
        self.enclosures = Enclosures(project, self._originals, doubts, is_zipped=is_zipped)
        self._own = OwnElements(project, self.tree, self._date)
        self._objects = ObjectWriter(
            self.tree, self._own, declarations(project, documents), self.enclosures, doubts
        )

    def _merged(self) -> Tree:
        tree = Tree(self._roots.values())
        claims = Counter(key for original in self._originals for key in original.objects)
        clashes = [key for key, count in claims.items() if count > 1]
        for original in self._originals:
            clashes += tree.absorb(self._roots[original.name], preferred=original.objects)
        if clashes:
            raise ReqlintError(
                f"the imported files of {some(self._roots)} use the same identifiers "
                f"({some(clashes, 3)}): export each with --document"
            )
        return tree

    def write(self) -> None:
        self._write_header()
        self._own.supply_missing_types()
        removed = self._remove_deleted()
        answers = dict(self._imported())
        for document in self._documents:
            answers |= dict(self._new(document, answers))
        changed = {id for id, answer in answers.items() if self._objects.write(answer)}
        for id, answer in answers.items():
            if self._objects.write_read_only(answer, read_only_cells(self._project, answer.requirement)):
                changed.add(id)
        for document in self._documents:
            self._write_outline(document, [answers[entry.id] for entry in document.requirements])
        ids = self._ids | {identifier(answer.element): id for id, answer in answers.items()}
        relations = RelationWriter(
            self.tree, self._own, self._objects, answers, ids, self._project.config.links
        )
        extension = None
        for id, answer in answers.items():
            dates, part = self._dates_of(answer.requirement), ("Requirement", id)
            is_changed = relations.write(answer, dates.of(*part), self._doubts) or id in changed
            if is_changed and not answer.is_new:
                for element in (answer.element, *([] if answer.core is None else [answer.core])):
                    element.set("LAST-CHANGE", dates.after(moment_of(element.get("LAST-CHANGE", "")), *part))
            extension = self._sign(answer, extension)
        drop_loose_ends(self.tree, removed)
        drop_empty_places(self.tree)

    def _dates_of(self, requirement: Requirement) -> Dates:
        """An imported requirement may have been moved to a document that is not exported."""
        if requirement.document not in self._dates:
            self._dates[requirement.document] = Dates(self._project, self._project.document_of(requirement))
        return self._dates[requirement.document]

    def _write_header(self) -> None:
        header = add(self.tree.header, "REQ-IF-HEADER", {"IDENTIFIER": self._own.identifier("header")})
        for name, text in {
            "CREATION-TIME": self._date,
            "REQ-IF-TOOL-ID": "reqlint",
            "REQ-IF-VERSION": "1.0",
            "SOURCE-TOOL-ID": "reqlint",
            "TITLE": self._project.config.title,
        }.items():
            add(header, name, text=text)

    def _remove_deleted(self) -> set[str]:
        removed = set()
        for key, each in (pair for original in self._originals for pair in original.objects.items()):
            if each.id not in self._project.requirements and key in self.tree.by_identifier:
                if each.is_theirs and each.id not in self._project.whole.requirements:
                    self._doubts.add("imported objects that were deleted here are left out", each.id)
                self.tree.remove(self.tree.by_identifier[key])
                removed.add(key)
        return removed

    def _imported(self) -> Iterator[tuple[str, Answer]]:
        cores, elements = cores_of(self.tree), self.tree.by_identifier
        for original in self._originals:
            for key, (id, state, is_theirs) in original.objects.items():
                if key in elements and (requirement := self._project.requirements.get(id)):
                    core = elements.get(cores.get(key, ""))
                    yield (
                        id,
                        Answer(
                            requirement, elements[key], state, original.attributes, core, False, is_theirs
                        ),
                    )

    def _new(self, document: Document, answers: Mapping[str, Answer]) -> Iterator[tuple[str, Answer]]:
        """Among another tool's objects, a new one is of the type that most of its like have."""
        is_theirs = self._their_specification(document) is not None
        known = [answers[entry.id] for entry in document.requirements if is_theirs and entry.id in answers]
        types = Counter((_is_header(each.requirement), reference(each.element, "TYPE")) for each in known)
        for entry in document.requirements:
            if entry.id in answers:
                continue
            ranked = sorted(types, key=lambda each: (each[0] != _is_header(entry), -types[each]))
            kind = self.tree.by_identifier.get(ranked[0][1]) if ranked else None
            attributes = original.attributes if (original := self._at_home.get(document.name)) else {}
            name = ("Requirement", entry.id)
            element = self._own.element(
                self.tree.lists["SPEC-OBJECTS"],
                "SPEC-OBJECT",
                *name,
                date=self._dates[document.name].of(*name)
                if kind is None
                else self._dates[document.name].after(None, *name),
                TYPE=self._own.type("SPEC-OBJECT-TYPE", "Requirement") if kind is None else kind,
            )
            yield entry.id, Answer(entry, element, attributes=attributes)

    def _their_specification(self, document: Document) -> Element | None:
        own = self._own.identifier("SPECIFICATION", document.name)
        original = self._at_home.get(document.name)
        listed = find_all(self._roots[original.name], ".//SPECIFICATION") if original else []
        keys = [key for key in map(identifier, listed) if key != own]
        return self.tree.by_identifier[keys[-1]] if keys else None

    def _write_outline(self, document: Document, answers: Sequence[Answer]) -> None:
        writer = OutlineWriter(self.tree, self._own, self.enclosures, document, self._dates[document.name])
        if (specification := self._their_specification(document)) is not None:
            writer.amend(specification, answers, self._doubts)
            if notes_digest(document) != self._at_home[document.name].notes:
                self._doubts.add(
                    "notes of the document or its sections go back as they came, for", document.name
                )
        elif self._own.find("SPECIFICATION", document.name) is not None or any(
            each.is_new for each in answers
        ):
            writer.write_own(answers)

    def _sign(self, answer: Answer, extension: Element | None) -> Element | None:
        """Note what the object says as it leaves, unless the original that is kept here has that."""
        state, kind = State.of(answer.requirement), self.tree.target(answer.element, "TYPE")
        signed = state.signed(self._project, identifier(answer.element))
        if not answer.is_theirs and kind is not None and self._own.is_own(kind):
            definition = self._own.definition(kind, STATE_ATTRIBUTE, STATE_ATTRIBUTE)
            write_value(self.tree, answer.element, definition, signed)
        elif state != answer.state:
            extension = add(self.tree.extensions, "REQ-IF-TOOL-EXTENSION") if extension is None else extension
            nsmap = {"reqlint": etree.QName(STATE_EXTENSION).namespace}
            note = etree.SubElement(extension, STATE_EXTENSION, {"OBJECT": identifier(answer.element)}, nsmap)
            note.text = signed
        return extension


def _is_header(requirement: Requirement) -> bool:
    return requirement.text_class is TextClass.HEADER
