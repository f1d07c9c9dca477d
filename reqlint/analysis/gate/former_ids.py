"""The IDs that requirements had before `rename`, so that a link in a ticket still leads to them."""

from collections.abc import Mapping

from reqlint.model import Project
from reqlint.model.reviews import FormerId
from reqlint.model.trace import Unreadable
from reqlint.model.variants import per_whole
from reqlint.sources.records.store import read_records


@per_whole
def stored_former_ids(project: Project) -> tuple[list[FormerId], list[Unreadable]]:
    return read_records(project.files, FormerId)


@per_whole
def successors(project: Project) -> Mapping[str, str]:
    """From each former ID that no requirement has now, to the last ID of the one that had it."""
    known = project.requirements
    # After a merge, two records may claim one former ID. The one whose requirement exists wins.
    records = sorted(stored_former_ids(project)[0], key=lambda record: record.id in known)
    return {record.former: record.id for record in records if record.former not in known}
