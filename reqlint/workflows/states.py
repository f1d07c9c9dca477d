"""A state of a project by its content, and what differs between two."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from reqlint.model import Document, Project
from reqlint.model.queries import Edit
from reqlint.model.variants import per_whole
from reqlint.storage.cache_folder import digest_of


class State(NamedTuple):
    # By path, the file's digest and its outline. That stays a text, since few are ever looked into.
    documents: Mapping[str, Sequence[str]]
    inputs: Mapping[str, str]  # their digests, by ID


@per_whole
def shared_context(project: Project) -> str:
    """What every result may rest on. The day is left out, since waivers are applied afterwards."""
    terms = [term._replace(definition="") for term in project.terms]
    return digest_of((project.config._replace(as_of=""), terms, project.products))


class Outlines:
    """The ID, the digest and the parents of each requirement in the latest version of each file."""

    def __init__(self) -> None:
        self._documents: dict[str, Sequence[str]] = {}

    def learn(self, state: State) -> None:
        self._documents = {**state.documents, **self._documents}

    def state_of(self, project: Project, inputs: Mapping[str, object]) -> State:
        known, self._documents = self._documents, {}
        for document in project.whole.documents:
            # The settings decide how a file is read.
            digest, earlier = document.digest + shared_context(project), known.get(document.path)
            self._documents[document.path] = (
                earlier if earlier and earlier[0] == digest else (digest, _outline(document))
            )
        return State(self._documents, {id: digest_of(each) for id, each in inputs.items()})


def _outline(document: Document) -> str:
    """A digest holds all that an analysis may see of a requirement. Its lines are no part of that."""
    head = digest_of(
        (document.path, document.kind, document.refines, document.fields, document.rules, document.applies)
    )
    return json.dumps(
        [(each.id, digest_of((head, each.content)), each.parents) for each in document.requirements]
    )


def edit_between(before: State, now: State) -> Edit:
    changed = {id for id, _ in before.inputs.items() ^ now.inputs.items()}
    former_parents: set[str] = set()
    for path in before.documents.keys() | now.documents.keys():
        old, new = (state.documents.get(path, ("", "[]")) for state in (before, now))
        if old[0] != new[0]:
            was, is_now = json.loads(old[1]), json.loads(new[1])
            own = _differing(was, is_now)
            changed |= own
            former_parents.update(parent for id, _, parents in was if id in own for parent in parents)
    return Edit(frozenset(changed), frozenset(former_parents))


def _differing(was: Sequence[Sequence[str]], is_now: Sequence[Sequence[str]]) -> set[str]:
    old, new = ([(id, digest) for id, digest, _ in each] for each in (was, is_now))
    kept = set(old) & set(new)
    # The order says which of two is reported, so a new one changes them all.
    is_in_order = [each for each in old if each in kept] == [each for each in new if each in kept]
    return {each[0] for each in (*old, *new) if not is_in_order or each not in kept}
