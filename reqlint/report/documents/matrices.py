"""The trace matrix and the verification matrix: a row for each requirement."""

from collections.abc import Callable, Iterator, Sequence

from reqlint.analysis.changes.differences import links_of
from reqlint.analysis.gate.covering import covers_of, is_counted
from reqlint.analysis.gate.figures import figures
from reqlint.analysis.gate.recorded_results import methods_of
from reqlint.analysis.gate.registers import is_verified_by_covers
from reqlint.analysis.gate.standings import why_uncounted
from reqlint.analysis.gate.trace import is_accepted_uncovered, traces
from reqlint.model import Document, Project, Requirement
from reqlint.model.compliance import Verdict
from reqlint.model.trace import Figure, VerificationState
from reqlint.model.variants import for_variants
from reqlint.report.documents.blocks import (
    Block,
    Cell,
    Heading,
    Line,
    Run,
    Text,
    Tone,
    bold,
    paragraph,
    quiet,
    table_of,
    text_of,
)
from reqlint.report.documents.standings import (
    approval_lines,
    evidence_lines,
    gate_standings,
    identifier,
    state,
    verdicts_against,
    waiver_lines,
    wording,
)
from reqlint.report.documents.subject import Subject, title_of
from reqlint.report.site.cards import field_title
from reqlint.sources.records.decisions import not_applicable_clauses


def trace_matrix(subject: Subject) -> Iterator[Block]:
    yield from summary(subject, ("linked", "covered", "decided", "reviewed"))
    yield from _tables(subject, _trace_row)


def verification_matrix(subject: Subject) -> Iterator[Block]:
    yield from summary(subject, ("verified",))
    yield from _tables(subject, _verification_row)


def summary(subject: Subject, names: Sequence[str]) -> Iterator[Block]:
    """The figures of `check`, which has them for each variant."""
    yield Heading("Summary")
    yield from table_of(
        {"Document": title_of(document), "Variant": part.variant}
        | {
            field_title(each.name): _figure(each)
            for each in figures(part)[document.name]
            if each.name in names
        }
        | ({"Failed": _failures(part, document)} if "verified" in names else {})
        for document in subject.documents
        for part in subject.project.each_variant
        if document.name in figures(part)
    )
    yield paragraph("Drafts and retired requirements are in no figure. A waived failure is still a failure.")
    yield from map(paragraph, subject.provenance.evidence)


def _figure(figure: Figure) -> Cell:
    count = f"{figure.met} of {figure.total} ({figure.percent} %)" if figure.total else ""
    return (
        [count, bold(f"below the minimum of {figure.minimum:g} %", Tone.BAD)]
        if figure.is_below_minimum
        else count
    )


def _failures(project: Project, document: Document) -> Cell:
    own = (each for each in project.documents_by_name[document.name].requirements if is_counted(each))
    count = sum(traces(project)[each.id].verification.state is VerificationState.FAILED for each in own)
    return bold(str(count), Tone.BAD) if count else ""


def _tables(subject: Subject, row_of: Callable[[Project, Requirement], dict[str, Cell]]) -> Iterator[Block]:
    project = subject.project
    for document in subject.documents:
        if shown := [each for each in document.requirements if each.is_traced or each.is_retired]:
            yield Heading(title_of(document))
            noun = (
                "Entry"
                if shown[0].in_register
                else "Clause"
                if project.is_reference(shown[0])
                else "Requirement"
            )
            yield from table_of(
                {"ID": identifier(project, each), noun: wording(project, each), **row_of(project, each)}
                for each in shown
            )


def _trace_row(project: Project, requirement: Requirement) -> dict[str, Cell]:
    id, trace = requirement.id, traces(project)[requirement.id]
    standing = gate_standings(project)[id]
    links = [each for each in links_of(requirement) if each.type != "parent"]
    covers = covers_of(project, requirement)
    excuse = not_applicable_clauses(project).get(id)
    return {
        "Parents": [
            *(
                line
                for parent in dict.fromkeys(requirement.parents)
                for line in _parent_lines(project, requirement, parent)
            ),
            quiet("derived" * requirement.derived),
        ],
        "Other links": [text_of(quiet(f"{kind} "), *_target(project, target)) for kind, target in links],
        "Covered by": [
            tuple(run for each in covers for run in (Run(", "), *_target(project, each.requirement.id)))[1:]
        ],
        "Code and tests": [
            *dict.fromkeys(
                " ".join(filter(None, (tag.location.path, tag.definition.name))) for tag in trace.tags
            )
        ],
        "State": [
            *(map(state, standing[:3]) if trace.is_counted else [quiet("not counted")]),
            text_of(bold("not applicable"), f": {excuse}") if excuse is not None else "",
        ],
        "Approvals and waivers": [*approval_lines(project, id), *waiver_lines(project, id)],
    }


def _target(project: Project, id: str) -> Text:
    if id not in project.requirements:
        return text_of(
            id,
            " ",
            quiet("(other variant)") if id in project.whole.requirements else bold("missing", Tone.BAD),
        )
    target = project.requirements[id]
    return text_of(id, "" if is_counted(target) else quiet(f" ({why_uncounted(target)})"))


def _parent_lines(project: Project, requirement: Requirement, parent: str) -> Iterator[Line]:
    verdicts = [
        each for each in verdicts_against(project).get(parent, ()) if each.requirement == requirement.id
    ]
    is_suspect = any(link.target == parent for link in traces(project)[requirement.id].review.suspect_links)
    name = (*_target(project, parent), *(text_of(" ", state("suspect")) if is_suspect else ()))
    for each in verdicts:
        reason = f": {each.rationale}" * (each.verdict is Verdict.VIOLATES)
        yield (*name, *text_of(" ", state(each.verdict), for_variants(each.variants), reason))
    if not verdicts:
        yield name


def _verification_row(project: Project, requirement: Requirement) -> dict[str, Cell]:
    id, trace = requirement.id, traces(project)[requirement.id]
    is_by_covers = is_verified_by_covers(project, requirement)
    covers = [each.requirement for each in covers_of(project, requirement)] if is_by_covers else []
    result: list[Line] = [state(trace.verification.state), trace.verification.reason]
    if not trace.is_counted:
        result = [quiet("not counted")]
    elif is_accepted_uncovered(project, requirement):
        result = [bold("accepted, with nothing to cover it", Tone.OPEN)]
    return {
        "Method": [] if is_by_covers else [str(each) for each in methods_of(requirement)],
        "Evidence": [*(_verified_line(project, each) for each in covers), *evidence_lines(project, id)],
        "Result": [*result, *waiver_lines(project, id)],
    }


def _verified_line(project: Project, requirement: Requirement) -> Text:
    if not is_counted(requirement):
        return _target(project, requirement.id)
    return text_of(requirement.id, " ", state(traces(project)[requirement.id].verification.state))
