"""Who has approved what, and what waits for whom: on a card, and in a table."""

from collections.abc import Iterator
from typing import NamedTuple

from reqlint.analysis.gate.approvals import approvals
from reqlint.analysis.gate.approvals.policy import approval_policy
from reqlint.analysis.gate.approvals.waiting import awaited
from reqlint.model import Project
from reqlint.model.approvals import ApprovalStatus, Weighed
from reqlint.report.site.listing import Column, listing, quoted
from reqlint.report.site.pages import Page
from reqlint.report.site.proof import Entry


class _Line(NamedTuple):
    state: str
    role: str
    person: str
    date: str = ""
    signature: str = ""
    remark: str = ""


def approval_entries(project: Project, id: str) -> list[Entry]:
    entries = []
    for line in _lines(project, approvals(project).get(id, ApprovalStatus())):
        words = f"by {line.person} on {line.date}, {line.signature}" if line.date else f"for {line.person}"
        entries.append(Entry(line.role, "", line.state, words, line.remark))
    return entries


def approvals_pages(project: Project) -> list[Page]:
    """None for a project without roles."""
    if not approval_policy(project).members:
        return []
    columns = [
        Column("state", "State", "state", is_filter=True),
        Column("id", "Requirement", "sentence"),
        Column("document", "Document", is_filter=True),
        Column("role", "Role", is_filter=True),
        Column("person", "Person", is_filter=True),
        Column("date", "Date", "date"),
        Column("signature", "Signature", "state", is_filter=True),
        Column("remark", "Remark"),
    ]
    rows = [
        (line.state, quoted(id), project.requirements[id].document, *line[1:])
        for id, status in approvals(project).items()
        for line in _lines(project, status)
    ]
    return [listing("approvals", "Approvals", "row", columns, rows)]


def _lines(project: Project, status: ApprovalStatus) -> Iterator[_Line]:
    yield from (_decided(status, each) for each in status.decisions)
    people = awaited(project, status)
    yield from (_Line("waiting", role, address) for role, address in people)
    if not people:
        yield from (_Line("waiting", role, "a further person") for role in status.missing)


def _decided(status: ApprovalStatus, weighed: Weighed) -> _Line:
    decision = weighed.decision
    remarks = [decision.reason, weighed.flaw, "the requirement has changed since" * weighed.is_lapsed]
    if not decision.approves:
        state = "objected"
    elif weighed.flaw:
        state = "not trusted" if weighed.is_forged else "not counted"
    elif weighed.is_lapsed:
        state = "lapsed"
    elif decision.role in status.missing:
        state = "not counted"
        remarks.append("one person cannot fill two roles")
    else:
        state = "approved"
    signature = "signed" if weighed.is_signed else "unconfirmed" if decision.signature else "unsigned"
    return _Line(
        state, decision.role, decision.by, decision.date, signature, "; ".join(filter(None, remarks))
    )
