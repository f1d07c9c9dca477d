"""The passes and failures that people recorded, with their history."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from reqlint.analysis.gate.latest import BEFORE_ALL, are_latest
from reqlint.model import Project, Requirement, Verification, per_project
from reqlint.model.reviews import Meaning, RecordedResult
from reqlint.model.trace import Recorded, Unreadable
from reqlint.model.variants import is_evidence_for, per_whole
from reqlint.sources.records.meaning import differences, meaning_of, within_variant
from reqlint.sources.records.store import read_records


@per_whole
def stored_results(project: Project) -> tuple[list[RecordedResult], list[Unreadable]]:
    return read_records(project.files, RecordedResult)


@per_project
def recorded_results(project: Project) -> Mapping[str, tuple[Recorded, ...]]:
    """By the ID of each requirement that has any."""
    by_id = defaultdict(list)
    for record in sorted(
        stored_results(project)[0], key=lambda each: (each.date, each.sequence, each.article)
    ):
        if is_evidence_for(project, record.variant, is_failure=not record.passed):
            by_id[record.id].append(record)
    known = project.requirements
    return {id: _history(project, known[id], records) for id, records in by_id.items() if id in known}


def methods_of(requirement: Requirement) -> tuple[Verification, ...]:
    return requirement.methods or (Verification.TEST,)


def default_method(requirement: Requirement) -> str:
    """What a result that names no method is evidence for. Empty if that is open."""
    methods = methods_of(requirement)
    return methods[0] if len(methods) == 1 else Verification.TEST if Verification.TEST in methods else ""


def result_meaning(project: Project, requirement: Requirement, method: str) -> Meaning:
    """What a recorded result rests on. An inspection's does not stand once a test is asked for."""
    return {**meaning_of(project, requirement), "verification": str(method)}


def _history(
    project: Project, requirement: Requirement, records: Sequence[RecordedResult]
) -> tuple[Recorded, ...]:
    groups = defaultdict(list)
    for index, record in enumerate(records):
        groups[record.method, record.article.casefold(), record.variant].append(index)
    counts: dict[int, bool] = {}
    for indexes in groups.values():
        moments = [(records[at].date, records[at].sequence or BEFORE_ALL) for at in indexes]
        counts.update(zip(indexes, are_latest(moments), strict=True))
    meanings = {str(each): result_meaning(project, requirement, each) for each in methods_of(requirement)}

    def is_lapsed(record: RecordedResult) -> bool:
        judged = project.variants.get(record.variant, project)
        now = meanings.get(record.method)
        return now is None or bool(
            differences(*(within_variant(judged, each) for each in (record.meaning, now)))
        )

    return tuple(Recorded(record, counts[index], is_lapsed(record)) for index, record in enumerate(records))
