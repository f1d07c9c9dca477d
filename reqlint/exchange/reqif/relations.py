"""Links as relations, in the groups by which other tools tell which specifications they join."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from reqlint.exchange.cells import LINK_KEYS, join_list, label_of, link_keys, split_list, values_of
from reqlint.exchange.reading import Doubts
from reqlint.exchange.records import link_key
from reqlint.exchange.reqif.content import relation_kind, relations_of
from reqlint.exchange.reqif.objects import Answer, ObjectWriter
from reqlint.exchange.reqif.own_elements import OwnElements
from reqlint.exchange.reqif.tree import Element, Tree, find_all, identifier, nodes_of, refer, reference
from reqlint.exchange.reqif.values import name_of, read_values


class RelationWriter:
    """`ids` gives the requirement of each object that is known, in the file or not."""

    def __init__(
        self,
        tree: Tree,
        own: OwnElements,
        objects: ObjectWriter,
        answers: Mapping[str, Answer],
        ids: Mapping[str, str],
        own_types: Collection[str],
    ) -> None:
        self._tree = tree
        self._own = own
        self._objects = objects
        self._answers = answers
        self._existing = defaultdict(list)
        for source, kind, target, element in relations_of(tree):
            key = link_key(kind, own_types)
            link = (
                (ids.get(target), "parents", ids.get(source))
                if key == "children"
                else (ids.get(source), key, ids.get(target))
            )
            self._existing[link].append(element)
        self._their_types = {
            link_key(relation_kind(tree, identifier(kind)), own_types): kind
            for kind in reversed(find_all(tree.lists["SPEC-TYPES"], "SPEC-RELATION-TYPE"))
        }
        self._specifications = {
            reference(node, "OBJECT"): specification
            for specification in reversed(tree.lists["SPECIFICATIONS"])
            for node in nodes_of(specification)
        }

    def write(self, answer: Answer, date: str, doubts: Doubts) -> bool:
        """Whether a link that is written as an attribute changed. A relation needs both ends in the file."""
        id, values, is_changed = answer.requirement.id, values_of(answer.requirement), False
        for key in link_keys(values, answer.state.links):
            had, has = answer.state.links.get(key, ()), dict.fromkeys(values.get(key, ()))
            added = [
                target for target in has if target not in had and (id, key, target) not in self._existing
            ]
            for target in added:
                if target in self._answers:
                    self._add(answer, key, self._answers[target], date)
            dropped = [target for target in had if target not in has]
            for element in (each for target in dropped for each in self._existing.get((id, key, target), ())):
                self._tree.remove(element)
            leaving = [target for target in added if target not in self._answers]
            unrelated = [target for target in dropped if (id, key, target) not in self._existing]
            if leaving or unrelated:
                is_changed |= self._write_attribute(answer, key, leaving, unrelated, doubts)
        return is_changed

    def _write_attribute(
        self, answer: Answer, key: str, added: Collection[str], dropped: Collection[str], doubts: Doubts
    ) -> bool:
        definition = self._objects.definition(answer, key)
        cell = (
            "" if definition is None else read_values(self._tree, answer.element).get(name_of(definition), "")
        )
        listed = list(split_list(cell))
        for target in dropped:
            # The import may have put a prefix before the ID.
            if written := max((each for each in listed if target.endswith(each)), key=len, default=None):
                listed.remove(written)
            else:
                doubts.add(
                    "links that were removed here, and may still be in an attribute",
                    f"{answer.requirement.id} to {target}",
                )
        if is_changed := (*listed, *added) != split_list(cell):
            self._objects.write_cell(answer, key, join_list([*listed, *added]))
        return is_changed

    def _add(self, source: Answer, key: str, target: Answer, date: str) -> None:
        kind = self._their_types.get(key) if source.is_theirs or target.is_theirs else None
        if kind is None:
            kind = self._own_type(key)
        name = (source.requirement.id, key, target.requirement.id)
        relation = self._own.element(
            self._tree.lists["SPEC-RELATIONS"],
            "SPEC-RELATION",
            *name,
            date=date,
            TYPE=kind,
            SOURCE=source.element,
            TARGET=target.element,
        )
        lower, upper = (self._specifications.get(identifier(end.element)) for end in (source, target))
        if lower is not None and upper is not None:
            refer(self._group(lower, upper), "SPEC-RELATIONS", relation)

    def _own_type(self, key: str) -> Element:
        name = "Parent" if key == "parents" else key.removeprefix("links/")
        if key in LINK_KEYS:
            return self._own.type("SPEC-RELATION-TYPE", key, name)
        # The description tells a project that lacks the type that it is one. Tools may drop that, and then
        # a name such as "satisfies" would come back as a parent.
        label = label_of(key, {})
        kind = self._own.type("SPEC-RELATION-TYPE", key, label if link_key(name) else name)
        kind.set("DESC", label)
        return kind

    def _group(self, source: Element, target: Element) -> Element:
        ends = (identifier(source), identifier(target))
        for group in self._tree.lists["SPEC-RELATION-GROUPS"]:
            if (reference(group, "SOURCE-SPECIFICATION"), reference(group, "TARGET-SPECIFICATION")) == ends:
                return group
        return self._own.element(
            self._tree.lists["SPEC-RELATION-GROUPS"],
            "RELATION-GROUP",
            *ends,
            long_name=" to ".join(each.get("LONG-NAME") or identifier(each) for each in (source, target)),
            TYPE=self._own.type("RELATION-GROUP-TYPE", "Links"),
            SOURCE_SPECIFICATION=source,
            TARGET_SPECIFICATION=target,
        )


def drop_loose_ends(tree: Tree, removed: Collection[str]) -> None:
    """Take out the relations of removed objects, and what a group names that is not in the file."""
    for source, _, target, element in list(relations_of(tree)):
        if source in removed or target in removed:
            tree.remove(element)
    for group in list(tree.lists["SPEC-RELATION-GROUPS"]):
        for member in find_all(group, "SPEC-RELATIONS/*"):
            if (member.text or "").strip() not in tree.by_identifier:
                member.getparent().remove(member)
        if any(tree.target(group, f"{end}-SPECIFICATION") is None for end in ("SOURCE", "TARGET")):
            tree.remove(group)
