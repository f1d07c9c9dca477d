"""The states of a link that someone accepted: a review stamp, or the commit that a change starts from."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from reqlint.analysis.numbers.precedents.versions import Version, version_of
from reqlint.model import Project, Requirement, per_project
from reqlint.model.reviews import Meaning, Stamp
from reqlint.model.variants import per_whole
from reqlint.sources.records.meaning import differences, meaning_of
from reqlint.sources.records.store import FOLDERS, read_record

_VALUE = re.compile(r"[-+−]?\d[\d.,]* ?[^\s.,;]*")  # a number and its unit


class AcceptedState(NamedTuple):
    name: str  # "at HEAD", "at the review of 2025-03-01"
    child: Version
    parent: Version


class Base(NamedTuple):
    """An earlier state of the whole project."""

    name: str
    project: Project
    former_ids: Mapping[str, str]  # by the present ID

    @classmethod
    def of(cls, name: str, earlier: Project, project: Project) -> "Base":
        """A requirement is known under a new ID by its words, even if its numbers changed too."""
        gone, come = (_by_words(one, other) for one, other in ((earlier, project), (project, earlier)))
        former = {
            come[words][0]: ids[0] for words, ids in gone.items() if len(ids) == len(come.get(words, ())) == 1
        }
        return cls(name, earlier, former)


def _by_words(project: Project, other: Project) -> dict[str, list[str]]:
    """The IDs that the other lacks."""
    found: dict[str, list[str]] = {}
    for id in project.requirements.keys() - other.requirements.keys():
        found.setdefault(" ".join(_VALUE.sub("#", project.requirements[id].text).split()), []).append(id)
    return found


@per_project
def base_of(project: Project) -> Base | None:
    """None, unless a job that compares two states has given one."""
    if project.variant and (base := base_of(project.whole)):
        return base._replace(project=base.project.variants.get(project.variant, base.project))
    return None


def with_base(project: Project, base: Base) -> Project:
    given: Base | None = base
    return project.assuming(base_of, given)


def accepted_states(
    project: Project, requirement: Requirement, reference: Requirement
) -> Iterator[AcceptedState]:
    """Those in which the two were linked, and since which one of them has changed."""
    if (stamp := stamp_named(project, requirement.id)) and (seen := _seen(project, stamp, reference)):
        pairs = (requirement, stamp.meaning), (reference, seen)
        if any(differences(meaning, meaning_of(project, each)) for each, meaning in pairs):
            child, parent = (version_of(project, each, meaning) for each, meaning in pairs)
            yield AcceptedState(
                f"at the review of {stamp.date}" if stamp.date else "at its approval", child, parent
            )
    if base := base_of(project):
        earlier = base.project
        was, parent_was = (
            earlier.requirements.get(base.former_ids.get(each.id, each.id))
            for each in (requirement, reference)
        )
        if was and parent_was and was.demands_something and parent_was.demands_something:
            is_changed = _has_changed(earlier, was, project, requirement) or _has_changed(
                earlier, parent_was, project, reference
            )
            if is_changed and parent_was.id in earlier.with_ancestors([was.id]):
                yield AcceptedState(base.name, Version(earlier, was), Version(earlier, parent_was))


def moved_since(project: Project, base: Base) -> set[str]:
    """The requirements that have changed, with all below them."""
    earlier, known = base.project, {id(document) for document in base.project.documents}
    is_alike = earlier.vocabulary == project.vocabulary
    return project.with_descendants(
        each.id
        for document in project.documents
        if not (is_alike and id(document) in known)
        for each in document.requirements
        if (was := earlier.requirements.get(base.former_ids.get(each.id, each.id)))
        and _has_changed(earlier, was, project, each)
    )


def _has_changed(earlier: Project, was: Requirement, project: Project, requirement: Requirement) -> bool:
    """In what gives it its numbers."""
    if (was.text, was.fields, was.limits) != (requirement.text, requirement.fields, requirement.limits):
        return True
    return earlier.vocabulary != project.vocabulary and meaning_of(earlier, was) != meaning_of(
        project, requirement
    )


def _seen(project: Project, stamp: Stamp, reference: Requirement) -> Meaning | None:
    """A stamp holds the parents alone. A further ancestor is in the stamps of those between."""
    stamps, entered = [stamp], {stamp.id}
    for each in stamps:
        parents = each.attributes.get("link parent", "").split()
        if reference.id in parents:
            return each.links.get(reference.id)
        stamps += filter(None, (stamp_named(project, id) for id in parents if id not in entered))
        entered.update(parents)
    return None


@per_whole
def stamp_paths(project: Project) -> frozenset[str]:
    return frozenset(project.files.list(FOLDERS[Stamp]))


@per_whole
def _read_stamps(project: Project) -> dict[str, Stamp | None]:
    return {}


def stamp_named(project: Project, id: str) -> Stamp | None:
    """Read on first use, since `lint` looks at few of a project's thousands."""
    if not stamp_paths(project):
        return None
    known = _read_stamps(project)
    if id not in known:
        known[id] = read_record(project.files, Stamp, id)
    return known[id]
