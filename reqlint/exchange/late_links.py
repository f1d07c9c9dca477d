"""Links that an earlier import could not resolve, whose targets may have arrived since."""

from collections.abc import Iterator, Mapping, Sequence

from reqlint.exchange.cells import as_cell, split_list
from reqlint.exchange.reading import Doubts
from reqlint.exchange.updating import Update
from reqlint.model import Document, Project, RelationType, Requirement
from reqlint.model.fields import UNRESOLVED
from reqlint.model.relations import link_type


class LateLinks:
    """`renamed` gives the ID that an entry has here, by the one that another tool's links call it."""

    def __init__(self, project: Project, documents: Sequence[Document], renamed: Mapping[str, str]) -> None:
        self._project = project
        self._renamed = renamed
        self._incoming = {entry.id: entry for document in documents for entry in document.requirements}
        self.parents = {id: entry.parents for id, entry in project.requirements.items()}
        for id, entry in self._incoming.items():
            self.parents[id] = tuple(dict.fromkeys([*self.parents.get(id, ()), *entry.parents]))
        self.resolved: list[tuple[str, str]] = []

    def resolve(self, update: Update, doubts: Doubts) -> None:
        for entry in self._project.requirements.values():
            noted = split_list(as_cell(entry.fields.get(UNRESOLVED)))
            if not noted or UNRESOLVED in update.changed.get(entry.id, ()):
                continue
            left = tuple(self._left(entry, noted, update))
            if left != noted:
                update.edits.set_field(entry.id, UNRESOLVED, left or None)
                update.paths[entry.location.path] = None
            for link in left if entry.id not in self._incoming else ():
                what = f"links of earlier imports are still in the field {UNRESOLVED}"
                doubts.add(what, f"{entry.id} to {link.partition(' ')[2] or link}")

    def _left(self, entry: Requirement, noted: Sequence[str], update: Update) -> Iterator[str]:
        for link in noted:
            kind, _, written = link.partition(" ")
            names = (written, "-".join(written.split()), self._renamed.get(written, ""))
            target = next((name for name in names if name in self.parents), None)
            is_known = kind in set(RelationType) or kind in self._project.config.links
            if not is_known or not target or not self._admits(entry.id, kind, target):
                yield link
            else:
                update.edits.add_link(entry.id, target, link_type(kind))
                self.resolved.append((entry.id, target))

    def _admits(self, child: str, kind: str, target: str) -> bool:
        if kind != RelationType.PARENT:
            return True
        above, pending = set(), [target]
        while pending:
            if (id := pending.pop()) not in above:
                above.add(id)
                pending += self.parents.get(id, ())
        if child in above:
            return False
        self.parents[child] += (target,)
        return True
