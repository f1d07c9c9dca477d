"""An incoming ReqIF file beside what was exchanged before: whose change is whose, and what to keep of it."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from reqlint.exchange.attachments import as_written_in
from reqlint.exchange.cells import cells_of, digest, link_keys, notes_digest, values_of
from reqlint.exchange.reading import Baseline
from reqlint.exchange.records import link_key
from reqlint.exchange.reqif.content import relation_kind
from reqlint.exchange.reqif.labels import SIDE_FIELDS, holds
from reqlint.exchange.reqif.originals import Counterpart, Original, stored_originals
from reqlint.exchange.reqif.package import Package, original_root
from reqlint.exchange.reqif.parts import ELSEWHERE, Parts, carry_over
from reqlint.exchange.reqif.states import (
    STATE_EXTENSION,
    State,
    object_identifier,
    own_identifier,
    signed_state,
)
from reqlint.exchange.reqif.tree import Tree, find_all, identifier
from reqlint.exchange.reqif.values import DELETED, name_of
from reqlint.exchange.reqif.xhtml import embedded, file_name
from reqlint.model import Document, Project, Requirement
from reqlint.model.relations import link_type

_NO_PROJECT_ID = "with no project_id in the settings, the file is taken for this project's own export"


class Receipt:
    """An entry's `location` is its object's identifier, until the entry is written."""

    def __init__(
        self, package: Package, files: Mapping[str, str], project: Project, *, is_update: bool
    ) -> None:
        self._tree, self._header = package.tree, package.header
        self._files = files
        self._project = project
        self._is_update = is_update
        self._originals = stored_originals(project)
        live = [each for each in self._originals if each.home(project)]
        self._earlier = [
            each
            for each in live
            if is_update and not self._tree.by_identifier.keys().isdisjoint(each.objects)
        ]
        self._counterparts = {
            key: each for original in self._earlier for key, each in original.objects.items()
        }
        self._states = {each.id: each.state for each in self._counterparts.values()}
        self._keys: Mapping[str, Mapping[str, str]] = {}
        self.ids = {object_identifier(project, id): id for id in project.requirements}
        self.ids |= {key: each.id for original in live for key, each in original.objects.items()}
        self.matched = {self.ids[key] for key in self._tree.by_identifier if is_update and key in self.ids}
        self.remarks: list[str] = []

    def earlier_attributes(self, identifiers: Iterable[str]) -> Mapping[str, str]:
        keys = set(identifiers)
        return next((each.attributes for each in self._earlier if not keys.isdisjoint(each.objects)), {})

    def learn(
        self, signed: Mapping[str, str], ids: Mapping[str, str], keys: Mapping[str, Mapping[str, str]]
    ) -> None:
        """By object, its state attribute and its ID; by specification, the key of each attribute."""
        self._keys = keys
        extended: dict[str, str] = {}
        for element in [each for each in self._tree.extensions if each.find(STATE_EXTENSION) is not None]:
            extended |= {each.get("OBJECT"): each.text or "" for each in element}
            self._tree.extensions.remove(element)
        for key, id in ids.items() if self._is_update else ():
            # The attribute of an object that another reqlint project sent holds that project's state.
            is_theirs = key in self._counterparts and self._counterparts[key].is_theirs
            written = ("" if is_theirs else signed.get(key)) or extended.get(key, "")
            if state := signed_state(written, self._project, key):
                self._states[id] = state
                self.matched.add(id)
                if not self._project.config.project_id:
                    self.remarks = [_NO_PROJECT_ID]

    @property
    def shared(self) -> Collection[str]:
        return self._states.keys() | self.matched if self._states else ()

    def reconciled(self, documents: Sequence[Document]) -> tuple[list[Document], Baseline]:
        """The documents with both sides' changes of links, and each cell's digest at the last exchange."""
        stated, related = self._stated_keys(), self._related_keys()
        present = {entry.id for document in documents for entry in document.requirements}
        linked = {id for state in self._states.values() for ids in state.links.values() for id in ids}
        visible = dict.fromkeys(related, present) | dict.fromkeys(stated, linked)
        baseline: dict[str, Mapping[str, str]] = {id: {} for id in self._states}

        def merged(entry: Requirement) -> Requirement:
            local, state = self._project.requirements.get(entry.id), self._states.get(entry.id)
            if not local or not state:
                return entry
            ours = cells_of(local)
            keys = [*values_of(entry), *(key for key in state.cells if key in stated)]
            # The links are merged here, so the update is to take them as if only the file had changed them.
            links = {key: digest(ours.get(key, "")) for key in link_keys(ours, keys)}
            baseline[entry.id] = {key: state.cells.get(key, "") for key in keys} | links
            return _with_merged_links(entry, local, state, visible)

        documents = [as_written_in(self._project, document) for document in documents]
        documents = [each._replace(requirements=tuple(map(merged, each.requirements))) for each in documents]
        return documents, baseline

    def _stated_keys(self) -> set[str]:
        """Those that the file has an attribute for. One that it leaves out altogether was not emptied."""
        imported = {key: name for original in self._earlier for key, name in original.attributes.items()}
        labels = set(map(name_of, find_all(self._tree.lists["SPEC-TYPES"], "*/SPEC-ATTRIBUTES/*")))
        keys = {key for state in self._states.values() for key in (*state.cells, *state.links)}
        held = {
            key for key in keys if any(holds(each, SIDE_FIELDS.get(key, key), imported) for each in labels)
        }
        return held | {"status"} if DELETED in labels else held

    def _related_keys(self) -> set[str]:
        """Those that the file has a type of relation for."""
        kinds = find_all(self._tree.lists["SPEC-TYPES"], "SPEC-RELATION-TYPE")
        keys = (
            link_key(relation_kind(self._tree, identifier(kind)), self._project.config.links)
            for kind in kinds
        )
        return {"parents" if key == "children" else key for key in keys if key}

    def records(self, documents: Sequence[Document]) -> dict[str, bytes | None]:
        """The files that keep each document's part of the original, with None for those that it replaces."""
        documents = [as_written_in(self._project, each) for each in documents if each.requirements]
        homes = dict.fromkeys(self.ids if self._is_update else (), ELSEWHERE)
        homes |= {entry.location.path: each.name for each in documents for entry in each.requirements}
        parts = Parts(self._tree, homes, documents[0].name if documents else ELSEWHERE)
        files: dict[str, bytes | None] = {}
        kept: dict[str, bytes | None] = {}
        for document in documents:
            ids = {entry.id for entry in document.requirements}
            replaced = [each for each in self._originals if self._is_replaced(each, document.name, ids)]
            is_known = ids <= self.matched
            if self._header == own_identifier(self._project, "header") and is_known and not replaced:
                continue
            files |= {path: None for each in replaced for path in (each.path, each.xml_path)}
            tree = parts.of(document.name)
            original = self._with_left_out(self._original(document, tree), tree, replaced)
            # A document that was renamed leaves its original under the old name.
            while original.path in kept or any(
                each.path == original.path and each not in replaced for each in self._originals
            ):
                original = original._replace(name=f"{original.name}-2")
            kept |= {original.path: original.render(), original.xml_path: tree.render()}
        return files | kept

    def _is_replaced(self, original: Original, name: str, ids: Collection[str]) -> bool:
        """One whose requirements were deleted would claim them again when they come back."""
        if home := original.home(self._project):
            return home == name
        return any(each.id in ids for each in original.objects.values())

    def _original(self, document: Document, tree: Tree) -> Original:
        objects = {}
        for entry in document.requirements:
            before = self._counterparts.get(entry.location.path)
            is_theirs = before.is_theirs if before else entry.id not in self.matched
            objects[entry.location.path] = Counterpart(entry.id, State.of(entry), is_theirs)
        specifications = [key for key in self._keys if not key or key in tree.by_identifier]
        attributes = {key: name for each in specifications for name, key in self._keys[each].items()}
        elsewhere = set(map(file_name, embedded(self._tree.root))) - set(map(file_name, embedded(tree.root)))
        files = {name: path for name, path in self._files.items() if name not in elsewhere}
        return Original(document.name, objects, attributes, files, notes_digest(document))

    def _with_left_out(self, new: Original, tree: Tree, earlier: Sequence[Original]) -> Original:
        """A partial delivery leaves out objects that must still go back as themselves."""
        for original in earlier:
            ids = self._project.requirements.keys() - {each.id for each in new.objects.values()}
            sent = self._tree.by_identifier
            if left := {
                key: each for key, each in original.objects.items() if key not in sent and each.id in ids
            }:
                carry_over(tree, original_root(self._project, original), left)
                new = new._replace(
                    objects={**new.objects, **left},
                    attributes={**original.attributes, **new.attributes},
                    files={**original.files, **new.files},
                )
        return new


def _with_merged_links(
    theirs: Requirement, ours: Requirement, state: State, visible: Mapping[str, Collection[str]]
) -> Requirement:
    """`visible` has, by key, the targets that the file would show a link to if there were one."""
    our_values, their_values, links = values_of(ours), values_of(theirs), {}
    for key in link_keys(our_values, their_values):
        had, has = state.links.get(key, ()), their_values.get(key, ())
        dropped = {id for id in had if id in visible.get(key, ()) and id not in has}
        kept = [id for id in our_values.get(key, ()) if id not in dropped]
        links[key] = tuple(dict.fromkeys([*kept, *(id for id in has if id not in had)]))
    parents = links.pop("parents")
    others = {link_type(key.partition("/")[2]): ids for key, ids in links.items() if ids}
    return theirs._replace(parents=parents, links=others)
