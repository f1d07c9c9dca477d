"""Applies a new revision, or a reviewer's workbook, to the requirements that the project has."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from reqlint.analysis.gate.former_ids import successors
from reqlint.exchange.administrative import marked
from reqlint.exchange.cells import as_cell, digest, is_link, values_of
from reqlint.exchange.names import plain
from reqlint.exchange.reading import Baseline, Doubts
from reqlint.exchange.repairs import converted, holds
from reqlint.model import Document, DocumentKind, Project, Requirement, Section, Status
from reqlint.model.classes import Classification
from reqlint.model.fields import FieldDeclaration
from reqlint.model.relations import link_type
from reqlint.sources.editing import Edits
from reqlint.sources.writing import render_document


class Update:
    """Collects the edits and what to report about them. `classes` gives the classifier's labels, by ID."""

    def __init__(
        self,
        project: Project,
        baseline: Baseline,
        classes: Callable[[], Mapping[str, Classification]],
        doubts: Doubts,
        incidental: tuple[str, ...] = (),
    ) -> None:
        self.edits = Edits(project)
        self.paths: dict[str, None] = {}
        self.changed: dict[str, list[str]] = {}
        self.added: list[str] = []
        self.unchanged = 0
        self._project = project
        self._baseline = baseline
        self._classes = classes
        self._doubts = doubts
        self._incidental = incidental
        self._seen: set[str] = set()
        self._merged: set[str] = set()
        self._declared = {each.path: dict(project.fields_of(each)) for each in project.documents}

    def create(self, document: Document) -> None:
        new = [entry for entry in document.requirements if entry.id not in self._project.requirements]
        self.edits.write_file(document.path, render_document(document._replace(requirements=tuple(new))))
        self.paths[document.path] = None
        self.added += [entry.id for entry in new]

    def merge(self, document: Document) -> None:
        self._merged.add(document.path)
        self._compare_notes(document)
        self._compare_head(document)
        self.match(document)
        for entry in document.requirements:
            if entry.id in self._project.requirements:
                continue
            if entry.id in self._baseline:
                if now := successors(self._project).get(entry.id):
                    what = "renamed here since the export, so its edits are not taken; export it again"
                    self._doubts.add(what, f"{entry.id} (now {now})")
                else:
                    self._doubts.add("deleted here since the export, and not brought back", entry.id)
                continue
            fields = {name: self._fitted(document, document.path, entry, name) for name in entry.fields}
            fields = {name: value for name, value in fields.items() if value is not None}
            self.edits.append_requirement(document.path, entry._replace(fields=fields))
            self.paths[document.path] = None
            self.added.append(entry.id)

    def mark_administrative(self, path: str, names: set[str]) -> None:
        if fields := marked(self._declared[path], names):
            self.edits.declare_fields(path, fields)
            self.paths[path] = None

    def vanished(self) -> list[str]:
        """Not those that were retired, or written here after the export."""
        return [
            entry.id
            for entry in self._project.requirements.values()
            if entry.location.path in self._merged and entry.id not in self._seen and not entry.is_retired
            if not self._baseline or entry.id in self._baseline
        ]

    def _compare_notes(self, document: Document) -> None:
        """Notes have no IDs to match by, so a difference is only pointed out."""
        local = self._project.documents_by_name[document.name]
        ours = {section.title: section.notes for section in (Section("", local.notes), *local.sections)}
        for title, notes in (Section("", document.notes), *document.sections):
            if " ".join(notes.split()) not in " ".join(ours.get(title, "").split()):
                self._doubts.add(
                    "the file has other notes, which were not taken, for", title or document.name
                )

    def _compare_head(self, document: Document) -> None:
        """These decide how all of a document is judged, so a cell does not change them."""
        local = self._project.documents_by_name[document.name]
        if document.applies and set(document.applies) != set(local.applies):
            self._doubts.add("the file has another `applies`, which was not taken, for", document.name)
        if document.kind is DocumentKind.REGISTER and local.kind is not document.kind:
            self._doubts.add("the file has `kind: register`, which was not taken, for", document.name)

    def match(self, document: Document) -> None:
        """Change the requirements that the project has already."""
        for entry in document.requirements:
            self._seen.add(entry.id)
            if local := self._project.requirements.get(entry.id):
                self._change(local, self._with_terms_kept(local, _with_status_kept(local, entry)), document)

    def _with_terms_kept(self, local: Requirement, incoming: Requirement) -> Requirement:
        """A bare reason must not make a waiver hold for ever."""
        kept = {
            rule: terms
            for rule, terms in local.waiver_terms.items()
            if rule in incoming.waive and rule not in incoming.waiver_terms
        }
        if not kept or digest(as_cell(values_of(incoming)["waive"])) == self._baseline.get(local.id, {}).get(
            "waive"
        ):
            return incoming
        self._doubts.add("terms of waivers that the file lacks were kept", local.id)
        return incoming._replace(waiver_terms={**incoming.waiver_terms, **kept})

    def _change(self, local: Requirement, incoming: Requirement, document: Document) -> None:
        links = dict(local.links)
        names = []
        differences = dict(self._differences(local, incoming))
        if all(key in self._incidental for key in differences):
            differences.clear()
        for key, value in differences.items():
            group, name = key.split("/", 1) if "/" in key else ("", key)
            if group == "links":
                links[link_type(name)] = value
            elif group == "fields" and name in incoming.fields:
                if (fitted := self._fitted(document, local.location.path, incoming, name)) is None:
                    continue
                self.edits.set_field(local.id, name, fitted)
            elif key == "text":
                self.edits.set_text(local.id, value)
            else:
                self.edits.set_field(local.id, name, value)
            names.append(name)
        if "status" in names and "source_status" in local.fields.keys() - incoming.fields.keys():
            self.edits.set_field(local.id, "source_status", None)
        if links != local.links:
            self.edits.set_field(local.id, "links", {kind: ids for kind, ids in links.items() if ids} or None)
        if names:
            self.changed[local.id] = names
            self.paths[local.location.path] = None
        else:
            self.unchanged += 1

    def _fitted(self, document: Document, path: str, entry: Requirement, name: str) -> Any:
        """A field's value as the file at `path` declares it, or None if the declaration rules it out."""
        declared = self._declared[path]
        if name not in declared:
            declared[name] = self._project.fields_of(document)[name]
            self.edits.declare_fields(path, {name: declared[name]})
        offered = document.fields.get(name, FieldDeclaration()).values
        is_open = declared[name].values and name not in self._project.config.fields
        if offered and is_open and not holds(declared[name], entry.fields[name]):
            # The other tool's enumeration has grown.
            declared[name] = declared[name]._replace(
                values=tuple(dict.fromkeys(declared[name].values + offered))
            )
            self.edits.declare_fields(path, {name: declared[name]})
        if holds(declared[name], entry.fields[name]):
            return converted(entry.fields[name], declared[name])
        what = "values that do not fit their field's declaration were not taken"
        self._doubts.add(what, f'{name} "{as_cell(entry.fields[name])}" of {entry.id}')
        return None

    def _differences(self, local: Requirement, incoming: Requirement) -> Iterator[tuple[str, Any]]:
        """With a baseline, the cells that were edited since the export; without, all that the file states."""
        ours, theirs, baseline = values_of(local), values_of(incoming), self._baseline.get(local.id, {})
        for key in dict.fromkeys([*theirs, *baseline]):
            old, new = ours.get(key), theirs.get(key)
            old_digest, new_digest = digest(as_cell(old)), digest(as_cell(new))
            if new_digest in (old_digest, baseline.get(key)):
                continue
            if key in ("verification", "applies") and set(old or ()) == set(new or ()):
                continue
            if baseline.get(key) == old_digest:
                yield key, new
            elif is_link(key) and (unseen := self._outside_variant(local, key, baseline.get(key))):
                if set(merged := tuple(dict.fromkeys([*(new or ()), *unseen]))) != set(old or ()):
                    yield key, merged
            elif is_link(key):
                # Whether the other side dropped a link or never had it cannot be told, so ours stay.
                if (merged := tuple(dict.fromkeys([*(old or ()), *(new or ())]))) != (old or ()):
                    yield key, merged
                for target in merged:
                    if target not in (new or ()):
                        self._doubts.add("links that the file lacks were kept", f"{local.id} to {target}")
            elif key == "elements" and new and not baseline.get(key):
                yield key, {**(old or {}), **new}
            elif key in baseline:
                self._doubts.add("changed on both sides, and left as it is here", f"{key} of {local.id}")
            elif key != "class" or old or not self._is_found_class(incoming):
                yield key, new

    def _outside_variant(self, local: Requirement, key: str, exported: str | None) -> list[str]:
        """The targets that the cell did not show, if it was exported for one variant."""
        for variant in self._project.variants.values() if exported is not None else ():
            if seen := variant.requirements.get(local.id):
                shown = values_of(seen).get(key, ())
                if digest(as_cell(shown)) == exported:
                    return [target for target in values_of(local).get(key, ()) if target not in shown]
        return []

    def _is_found_class(self, incoming: Requirement) -> bool:
        """A table of objects shows the classifier's label, which is no correction when it comes back."""
        found = self._classes().get(incoming.id)
        return found is not None and found.label is incoming.text_class


def _with_status_kept(local: Requirement, incoming: Requirement) -> Requirement:
    """Earlier releases read "In review" as a draft. The same word in a new revision is no change."""
    word = local.fields.get("source_status", "")
    was_read_so = local.status is Status.DRAFT and plain(str(word)) == plain(Status.IN_REVIEW)
    if was_read_so and incoming.status is Status.IN_REVIEW and "source_status" not in incoming.fields:
        return incoming._replace(status=local.status, fields={**incoming.fields, "source_status": word})
    return incoming
