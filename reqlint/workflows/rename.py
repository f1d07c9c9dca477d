"""Change an ID in the sources, the records and the code, all or nothing."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.approvals.standing import stored_approvals
from reqlint.analysis.gate.declared_verdicts import stored_verdicts
from reqlint.analysis.gate.former_ids import stored_former_ids, successors
from reqlint.analysis.gate.ids_in_names import NameMatcher
from reqlint.analysis.gate.measurements.recorded import stored_values
from reqlint.analysis.gate.measurements.stated import stated_measurements
from reqlint.analysis.gate.recorded_results import stored_results
from reqlint.analysis.gate.reviews import stored_stamps
from reqlint.analysis.gate.test_reports import reports
from reqlint.analysis.gate.verification import tags
from reqlint.analysis.numbers.precedents.declared import stored_pairings
from reqlint.exchange.reqif.originals import renamed_in_originals
from reqlint.model import Project, ReqlintError, Requirement
from reqlint.model.measurements import Origin, Unjudged
from reqlint.model.reviews import FormerId
from reqlint.model.suggestions import Dismissal, NotApplicable
from reqlint.model.trace import Tag
from reqlint.report.styles import counted
from reqlint.sources.code.tags import rename_in_tags
from reqlint.sources.editing import Edits
from reqlint.sources.records.approvals import renamed_decision, renamed_stamp
from reqlint.sources.records.decisions import stored_decisions
from reqlint.sources.records.store import Record, path_of, render_record
from reqlint.workflows.lookup import require_sound, require_valid_id, require_whole, requirement_named


class Renamed(NamedTuple):
    records: int
    tags: int
    adopted_tags: int  # they named the new ID already, and now count for this requirement
    named_tests: list[str]  # and bench tables, which hold the old ID where only their author can change it
    displaced: str  # another requirement, to which permanent links with the new ID led until now


class Renaming(NamedTuple):
    edits: Edits
    moved: Mapping[str, str]  # the new path of each record that gets another
    renamed: Renamed


def rename_requirement(project: Project, old: str, new: str) -> Renamed:
    renaming = plan_rename(project, old, new)
    renaming.edits.apply()
    return renaming.renamed


def plan_rename(project: Project, old: str, new: str) -> Renaming:
    require_whole(project)
    requirement = requirement_named(project, old)
    require_sound(project, [requirement])
    require_free(project, requirement, new)
    edits = Edits(project)
    edits.rename_id(old, new)
    records, tagged = renamed_records(project, old, new), tags(project).get(old, ())
    carry_over(edits, records, tagged, new)
    _leave_former_id(edits, old, new)
    for path, content in renamed_in_originals(project, old, new):
        edits.write_file(path, content)
    displaced = successors(project).get(new, old)
    adopted = len(tags(project).get(new, ()))
    renamed = Renamed(
        len(records), len(tagged), adopted, tests_named(project, old), "" if displaced == old else displaced
    )
    paths = ((path_of(before), path_of(after)) for before, after in records)
    return Renaming(edits, {before: after for before, after in paths if before != after}, renamed)


def remarks_on(renamed: Renamed, old: str, new: str) -> Iterator[str]:
    """What is left for the author to see to."""
    if renamed.adopted_tags:
        tagged = counted(renamed.adopted_tags, "tag")
        yield f"{tagged} named {new} already; check that this requirement is the one meant."
    if renamed.displaced:
        yield f"{new} was once the ID of {renamed.displaced}; links to {new} no longer lead there."
    yield from (f"{name} names {old}; change that too." for name in renamed.named_tests)


def _leave_former_id(edits: Edits, old: str, new: str) -> None:
    """Each ID that the requirement has had leads to the new one, whatever it led to before."""
    stored = stored_former_ids(edits.project)[0]
    wanted = {
        each._replace(id=new) if each.id == old else each for each in stored if each.former not in (old, new)
    }
    wanted.add(FormerId(new, old))
    for record in sorted(set(stored) - wanted):
        edits.remove_file(path_of(record))
    for record in sorted(wanted - set(stored)):
        edits.write_file(path_of(record), render_record(record))


def require_free(project: Project, requirement: Requirement, new: str) -> None:
    if new in project.requirements or any(new in document.unread_ids for document in project.documents):
        raise ReqlintError(f"there is a requirement {new} already; `reqlint new` gives a free ID")
    require_valid_id(project, project.document_of(requirement), new)
    earlier: list[Record] = [
        *stored_stamps(project)[0],
        *stored_approvals(project)[0],
        *stored_results(project)[0],
        *stored_values(project)[0],
    ]
    for record in earlier:
        if record.id == new:
            raise ReqlintError(
                f"{new} was another requirement's ID, as {path_of(record)} shows; choose another"
            )


def carry_over(
    edits: Edits, records: Sequence[tuple[Record, Record]], tagged: Sequence[Tag], new: str
) -> None:
    for before, after in records:
        if path_of(before) != path_of(after):
            edits.remove_file(path_of(before))
        edits.write_file(path_of(after), render_record(after))
    for path in dict.fromkeys(tag.location.path for tag in tagged):
        in_file = [tag for tag in tagged if tag.location.path == path]
        edits.write_file(path, rename_in_tags(edits.project.files.read(path) or b"", in_file, new))


def tests_named(project: Project, id: str) -> list[str]:
    matcher = NameMatcher(project.requirements)
    named = [result.full_name for result in reports(project).results if id in matcher.ids_in(result)]
    rows = (
        each.measurement if isinstance(each, Unjudged) else each
        for each in stated_measurements(project).get(id, ())
    )
    measuring = (each.reference if each.origin is Origin.TEST else each.location.path for each in rows)
    return list(dict.fromkeys([*named, *measuring]))


def renamed_records(project: Project, old: str, new: str) -> list[tuple[Record, Record]]:
    """Each record that names the ID, as it is and as it will be."""
    return [(before, after) for before, after in _renamed_records(project, old, new) if before != after]


def _renamed_records(project: Project, old: str, new: str) -> Iterator[tuple[Record, Record]]:
    def renamed(id: str) -> str:
        return new if id == old else id

    for stored in (
        stored_stamps,
        stored_verdicts,
        stored_pairings,
        stored_results,
        stored_values,
        stored_approvals,
        stored_former_ids,
    ):
        for record in stored(project)[1]:
            raise ReqlintError(f"{record.location.path} cannot be read, as {record.cause}; mend that first")
    for stamp in stored_stamps(project)[0]:
        yield stamp, renamed_stamp(stamp, renamed)
    for decision in stored_approvals(project)[0]:
        yield decision, renamed_decision(decision, renamed)
    for verdict in stored_verdicts(project)[0]:
        yield verdict, verdict._replace(id=renamed(verdict.id), reference=renamed(verdict.reference))
    for pairing in stored_pairings(project)[0]:
        yield pairing, pairing._replace(id=renamed(pairing.id), reference=renamed(pairing.reference))
    for result in stored_results(project)[0]:
        yield result, result._replace(id=renamed(result.id))
    for value in stored_values(project)[0]:
        yield value, value._replace(id=renamed(value.id))
    for clause in stored_decisions(project, NotApplicable):
        yield clause, clause._replace(id=renamed(clause.id))
    for pair in stored_decisions(project, Dismissal):
        ends = [(renamed(pair.id), pair.wording), (renamed(pair.reference), pair.reference_wording)]
        first, second = sorted(ends, key=lambda end: end[0])
        yield pair, Dismissal(first[0], pair.by, pair.date, first[1], *second, pair.reason)
