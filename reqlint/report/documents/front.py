"""What stands before the contents: whether it is a draft, and who approved it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from reqlint.analysis.gate.approvals import approvals
from reqlint.analysis.gate.trace import traces
from reqlint.analysis.gate.waivers import day_of
from reqlint.model import Project, Requirement, Status
from reqlint.model.approvals import ApprovalStatus
from reqlint.model.reviews import BY_APPROVAL, ReviewState
from reqlint.report.documents.blocks import (
    Block,
    Cell,
    Heading,
    Identity,
    Style,
    Table,
    Tone,
    bold,
    named_values,
    paragraph,
    table_of,
    text_of,
)
from reqlint.report.documents.standings import deviations_of, state
from reqlint.report.documents.subject import Provenance, Subject
from reqlint.report.site.approvals import approval_entries
from reqlint.report.styles import counted

_MOST_NAMED = 10
_ROOM_TO_SIGN = "\u00a0" * 40 + "\n\u00a0"


def why_draft(project: Project, requirements: Sequence[Requirement], provenance: Provenance) -> list[str]:
    reasons = []
    if provenance.is_uncommitted:
        reasons.append("It is made from files that are not committed.")
    statuses = {each.id: approvals(project).get(each.id, ApprovalStatus()) for each in requirements}
    for words, ids in (
        ("Still a draft", [each.id for each in requirements if each.status is Status.DRAFT]),
        ("In review", [each.id for each in requirements if each.status is Status.IN_REVIEW]),
        ("Without a required approval", [id for id, status in statuses.items() if status.missing]),
        ("Objected to", [id for id, status in statuses.items() if status.objections]),
    ):
        if ids:
            reasons.append(f"{words}: {_some(ids)}.")
    return reasons


def status_section(
    subject: Subject, requirements: Sequence[Requirement], identity: Identity, reasons: Sequence[str]
) -> Iterator[Block]:
    """It repeats the title page, since a company's own may lack a place for any of this."""
    project = subject.project
    yield Heading("Document status", is_numbered=False)
    if reasons:
        yield paragraph(bold("This document is a draft. ", Tone.BAD), " ".join(reasons), style=Style.NOTICE)
    rows = [("Title", f"{identity.title}: {identity.type.lower()}"), *identity.labelled]
    if project.variants:
        rows.append(
            ("Variants", f"{', '.join(project.variants)}. One state for several of them is the worst.")
        )
    rows.append(("Sources", ", ".join(document.path for document in subject.documents)))
    if any(waiver.terms.until for each in requirements for waiver in deviations_of(project).get(each.id, ())):
        rows.append(("Waivers as of", day_of(project)))
    yield named_values(rows)


def approvals_section(project: Project, requirements: Sequence[Requirement]) -> Iterator[Block]:
    yield Heading("Approvals", is_numbered=False)
    statuses = {each.id: status for each in requirements if (status := approvals(project).get(each.id))}
    ids = [each.id for each in requirements if traces(project)[each.id].is_counted]
    if statuses:
        asked = [status for status in statuses.values() if status.roles]
        if asked:
            approved = sum(status.is_approved for status in asked)
            yield paragraph(
                f"Approved by every required role: {approved} of {counted(len(asked), 'requirement')}."
            )
        yield from table_of(_decision_rows(project, statuses, len({*ids, *statuses})))
    else:
        yield paragraph("No approval is recorded.")
        header = tuple(map(text_of, ("Role", "Name", "Date", "Signature")))
        blank = (text_of(_ROOM_TO_SIGN),)
        yield Table(
            header,
            tuple(((text_of(role),), blank, blank, blank) for role in ("Prepared", "Checked", "Approved")),
        )
    reviews = [traces(project)[id].review for id in ids]
    stamps = [each.stamp for each in reviews if each.stamp and each.state is ReviewState.REVIEWED]
    if any(each.stamp and each.stamp.by != BY_APPROVAL for each in reviews):
        people = Counter(each.by for each in stamps if each.by != BY_APPROVAL)
        by = ", ".join(f"{count} by {name}" for name, count in sorted(people.items()))
        yield paragraph(f"Reviewed as they now stand: {len(stamps)} of {len(ids)}", by and f" ({by})", ".")


def _decision_rows(
    project: Project, statuses: dict[str, ApprovalStatus], total: int
) -> Iterator[dict[str, Cell]]:
    """A row for all the requirements on which one person decided alike."""
    groups: dict[tuple[str, str, str, str, str], list[tuple[str, str]]] = defaultdict(list)
    for id, status in statuses.items():
        for each, entry in zip(status.decisions, approval_entries(project, id), strict=False):
            decision, signature = each.decision, "signed" if each.is_signed else "unsigned"
            groups[decision.role, entry.state, decision.by, signature, entry.remark].append(
                (id, decision.date)
            )
        for role in status.missing:
            groups[role, "waiting", "", "", ""].append((id, ""))
    for (role, word, person, signature, remark), members in sorted(groups.items()):
        ids, dates = zip(*members, strict=True)
        yield {
            "Role": role,
            "Decision": state(word),
            "Person": person,
            "Date": " to ".join(sorted({min(dates), max(dates)})),
            "Signature": signature,
            "Requirements": f"all {len(ids)}" if len(set(ids)) == total > 1 else _some(ids),
            "Remark": remark,
        }


def _some(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - _MOST_NAMED} more" if ids[_MOST_NAMED:] else ""
    return ", ".join(ids[:_MOST_NAMED]) + more
