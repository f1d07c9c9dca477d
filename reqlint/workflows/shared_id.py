"""Part two requirements that two branches gave one ID, each with its own links, tags and records.

What one revision has under the ID stays. Whatever else names the ID came with the other requirement.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.former_ids import stored_former_ids
from reqlint.analysis.gate.verification import tags
from reqlint.exchange.reqif.originals import renamed_in_originals
from reqlint.model import Project, ReqlintError, Requirement
from reqlint.model.trace import Tag
from reqlint.sources.editing import Edits
from reqlint.sources.records.meaning import plain
from reqlint.sources.records.store import path_of
from reqlint.workflows.lookup import require_whole
from reqlint.workflows.rename import carry_over, renamed_records, require_free, tests_named
from reqlint.workflows.revisions import project_at


class Parted(NamedTuple):
    requirement: Requirement  # the one that has the new ID, as it was
    linking: list[Requirement]
    tags: list[Tag]
    records: int
    named_tests: list[str]  # they have the old ID in their names, and may be of either


def part_shared_id(project: Project, old: str, new: str, revision: str) -> Parted:
    require_whole(project)
    keeper = project_at(project.root, revision)
    require_whole(keeper, f"at {revision}, ")
    both = _entries(project, old)
    if len(both) != 2:
        raise ReqlintError(f"--keep parts two requirements with one ID, but {len(both)} have the ID {old}")
    if len(_entries(keeper, old)) != 1:
        raise ReqlintError(f"{revision} must have just one {old}; name one of the branches before the merge")
    (leaving,) = (
        each for each in both if each is not _counterpart(project, keeper.requirements[old], revision)
    )
    require_free(project, leaving, new)

    staying = [_counterpart(project, each, revision) for each in _linking(keeper, old)]
    linking = [each for each in _linking(project, old) if each not in staying]
    tagged = _added_tags(tags(project).get(old, ()), tags(keeper).get(old, ()), revision)
    former = [(each, each._replace(id=new)) for each in stored_former_ids(project)[0] if each.id == old]
    records = [
        (before, after)
        for before, after in [*renamed_records(project, old, new), *former]
        if project.files.read(path_of(before)) != keeper.files.read(path_of(before))
    ]
    edits = Edits(project)
    edits.rename_entry(leaving, new, linking)
    carry_over(edits, records, tagged, new)
    for path, content in renamed_in_originals(project, old, new):
        if project.files.read(path) != keeper.files.read(path):
            edits.write_file(path, content)
    edits.apply()
    return Parted(leaving, linking, tagged, len(records), tests_named(project, old))


def _entries(project: Project, id: str) -> list[Requirement]:
    return [each for document in project.documents for each in document.requirements if each.id == id]


def _linking(project: Project, id: str) -> list[Requirement]:
    return [
        each
        for document in project.documents
        for each in document.requirements
        if id in each.parents or any(id in targets for targets in each.links.values())
    ]


def _counterpart(project: Project, earlier: Requirement, revision: str) -> Requirement:
    """The branches may share more IDs than one, and the other may have been renamed already."""
    entries = _entries(project, earlier.id)
    everywhere = (each for document in project.documents for each in document.requirements)
    alike = [each for each in entries or everywhere if plain(each.text) == plain(earlier.text)]
    beside = [each for each in alike or entries if each.document == earlier.document]
    for found in (entries, alike, beside):
        if len(found) == 1:
            return found[0]
    raise ReqlintError(
        f"cannot tell which requirement is the {earlier.id} of {revision}; give it that text again"
    )


def _added_tags(present: Sequence[Tag], kept: Sequence[Tag], revision: str) -> list[Tag]:
    def place(tag: Tag) -> Hashable:
        return tag.location.path, tag.definition.scope, tag.definition.name

    left = Counter(map(place, kept))
    added = []
    for tag in present:
        left[place(tag)] -= 1
        added += [tag] * (left[place(tag)] < 0)
    lost = [tag for tag in kept if left[place(tag)] > 0]
    if lost and added:
        raise ReqlintError(
            f"the tag that {revision} has at {lost[0].location} has moved, so it cannot be told from the "
            "other branch's; move it back, and run this again"
        )
    return added
