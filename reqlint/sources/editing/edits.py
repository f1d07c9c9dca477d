from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from reqlint.model import Document, Fix, Location, Project, RelationType, ReqlintError, Requirement, Span
from reqlint.model.fields import FieldDeclaration, FieldType
from reqlint.model.files import FileTree
from reqlint.model.relations import LinkType
from reqlint.model.spelling import did_you_mean
from reqlint.sources.editing.editors import Change
from reqlint.sources.editing.file_edit import FileEdit
from reqlint.sources.editing.patches import fixed
from reqlint.sources.fields.written import Value, plain_field, with_terms, written_declaration, written_fields
from reqlint.storage.atomic import write_files
from reqlint.storage.cache_folder import digest_of
from reqlint.storage.locks import locked
from reqlint.storage.trees import WorkTree


class Edits:
    """Changes to a project's files, which `apply` makes all at once or not at all.

    IDs and spans are always those of the project as it was loaded. A document is given by its name or path.
    """

    def __init__(self, project: Project) -> None:
        self.project = project
        self._files: dict[str, FileEdit] = {}
        self._other_files: dict[str, bytes | None] = {}
        self._fixes: dict[str, list[Fix]] = defaultdict(list)
        self._renamed: dict[str, str] = {}
        self._new_ids: set[str] = set()

    def set_field(self, id: str, name: str, value: object) -> None:
        """The name is the one that a source uses. None, or an empty value, removes the field."""
        requirement = self._requirement(id)
        declaration = self.project.fields_of(self.project.document_of(requirement)).get(name)
        if declaration and declaration.type is FieldType.LIST and isinstance(value, str):
            value = [value]
        if name == "waive" and isinstance(value, Mapping):
            # A new reason must not take a waiver's expiry away.
            value = with_terms(value, requirement)
        written = plain_field(name, value)
        if written is None and name in ("id", "text"):
            raise ReqlintError(f"the {name} of {id} cannot be empty")
        self._changes(requirement)[name] = Change(name, written)

    def set_text(self, id: str, text: str) -> None:
        self._fixes.pop(id, None)
        self.set_field(id, "text", text)

    def replace_in_text(self, id: str, span: Span, replacement: str) -> None:
        requirement, fixes = self._requirement(id), self._fixes[id]
        if Fix(span, replacement) in fixes:
            return
        if any(span.start < fix.span.end and fix.span.start < span.end for fix in fixes):
            raise ReqlintError(f"two edits of the text of {id} overlap; make one after the other")
        fixes.append(Fix(span, replacement))
        self._changes(requirement)["text"] = Change(
            "text", plain_field("text", fixed(requirement.text, fixes)), fixes
        )

    def add_link(self, id: str, target: str, type: LinkType = RelationType.PARENT) -> None:
        requirement = self._requirement(id)
        if type is RelationType.PARENT:
            self.set_field(id, "parents", _with(self._current(requirement, "parents"), target))
        else:
            links = self._current(requirement, "links") or {}
            assert isinstance(links, Mapping)
            self.set_field(id, "links", {**links, type: _with(links.get(type), target)})

    def append_requirement(self, document: str, requirement: Requirement) -> None:
        self._claim(requirement.id)
        self._file(self._document(document).path).appended.append(written_fields(requirement))

    def declare_fields(self, document: str, fields: Mapping[str, FieldDeclaration]) -> None:
        declared = {name: written_declaration(declaration) for name, declaration in fields.items()}
        self._file(self._document(document).path).declared.update(declared)

    def set_refines(self, document: str, names: Sequence[str]) -> None:
        self._file(self._document(document).path).refines = [*names]

    def rename_id(self, old: str, new: str) -> None:
        """The parents and links that name it follow. Prose that mentions it stays as it is."""
        self._requirement(old)
        self._claim(new)
        self.set_field(old, "id", new)
        self._renamed[old] = new

    def rename_entry(self, entry: Requirement, new: str, linking: Iterable[Requirement]) -> None:
        """For one of two requirements with the same ID. Only the links of those that are given follow it."""
        self._claim(new)
        self._changes(entry)["id"] = Change("id", new)
        for requirement in linking:
            self._relink(requirement, {entry.id: new})

    def write_file(self, path: str, content: bytes | str) -> None:
        self._other_files[path] = content.encode() if isinstance(content, str) else content

    def remove_file(self, path: str) -> None:
        self._other_files[path] = None

    def preview(self, files: FileTree | None = None) -> dict[str, bytes | None]:
        """The new content of each file that would change, with None for one that would go.

        The files are those on disk, unless others are given.
        """
        if self._renamed:
            self._follow_renames()
        files = files or WorkTree(self.project.root)
        changed = {
            path: content for path, content in self._other_files.items() if content != files.read(path)
        }
        for path, edit in self._files.items():
            content, document = files.read(path), self.project.document_at(path)
            is_unchanged = content is not None and document and document.digest == digest_of(content)
            if content is None or not is_unchanged or path in self._other_files:
                raise ReqlintError(f"{path} has changed since it was read; run the command again")
            if (edited := edit.applied_to(content)) != content:
                changed[path] = edited
        return dict(sorted(changed.items()))

    def apply(self) -> list[str]:
        """Write the changes, and give the paths of the files that changed."""
        with locked(self.project.root):
            changed = self.preview()
            write_files(self.project.root, changed)
        return list(changed)

    def _follow_renames(self) -> None:
        for document in self.project.documents:
            for requirement in document.requirements:
                self._relink(requirement, self._renamed)
        for edit in self._files.values():
            for fields in edit.appended:
                fields |= {
                    name: _renamed(fields[name], self._renamed)
                    for name in ("parents", "links")
                    if name in fields
                }

    def _relink(self, requirement: Requirement, new_ids: Mapping[str, str]) -> None:
        for name in ("parents", "links"):
            old = self._current(requirement, name)
            if old and (new := _renamed(old, new_ids)) != old:
                self._changes(requirement)[name] = Change(name, new)

    def _claim(self, id: str) -> None:
        if id in self.project.requirements or id in self._new_ids:
            raise ReqlintError(f"the ID {id} is already in use; choose another")
        self._new_ids.add(id)

    def _requirement(self, id: str) -> Requirement:
        if id not in self.project.requirements:
            hint = did_you_mean(id, self.project.requirements) or "check the ID"
            raise ReqlintError(f'there is no requirement "{id}"; {hint}')
        return self.project.requirements[id]

    def _document(self, name: str) -> Document:
        if document := self.project.document_at(name) or self.project.documents_by_name.get(name):
            return document
        hint = did_you_mean(name, self.project.documents_by_name) or "check the name"
        raise ReqlintError(f'there is no document "{name}"; {hint}')

    def _file(self, path: str) -> FileEdit:
        if path not in self._files:
            self._files[path] = FileEdit(path, self.project.config)
        return self._files[path]

    @cached_property
    def _positions(self) -> Mapping[Location, int]:
        documents = self.project.documents
        return {
            entry.location: index
            for document in documents
            for index, entry in enumerate(document.requirements)
        }

    def _changes(self, requirement: Requirement) -> dict[str, Change]:
        return self._file(requirement.location.path).changes[self._positions[requirement.location]]

    def _current(self, requirement: Requirement, name: str) -> Value | None:
        """The parents or the links, with the edits so far."""
        edit = self._files.get(requirement.location.path)
        change = edit.changes.get(self._positions[requirement.location], {}).get(name) if edit else None
        return change.value if change else plain_field(name, getattr(requirement, name))


def _with(ids: Value | None, id: str) -> list[Value]:
    listed = list(ids) if isinstance(ids, list) else []
    return listed if id in listed else [*listed, id]


def _renamed(ids: Value, new_ids: Mapping[str, str]) -> Value:
    if isinstance(ids, Mapping):
        return {link: _renamed(targets, new_ids) for link, targets in ids.items()}
    if isinstance(ids, list):
        return [_renamed(id, new_ids) for id in ids]
    return new_ids.get(ids, ids) if isinstance(ids, str) else ids
