"""The table of all waivers."""

from collections.abc import Iterator, Sequence

from reqlint.analysis.gate.deviations import Deviation, deviations
from reqlint.analysis.gate.waivers import day_of
from reqlint.model import Project
from reqlint.model.approvals import ApprovalStatus
from reqlint.model.variants import for_variants
from reqlint.model.waivers import WaiverState
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing
from reqlint.report.site.pages import Page

_COLUMNS = (
    Column("state", "State", "state", is_filter=True),
    Column("id", "ID", "id"),
    Column("rule", "Rule", is_filter=True),
    Column("finding", "Finding", "list"),
    Column("reason", "Reason"),
    Column("reference", "Reference"),
    Column("until", "Until", "date"),
    Column("articles", "Articles", "list", is_filter=True),
    Column("approval", "Approval", "list"),
    Column("document", "Document", is_filter=True, is_hidden=True),
)


def deviations_pages(facts: Facts) -> list[Page]:
    """None for a project without a waiver. Those that do not hold come first."""
    found = deviations(facts.project, facts.results.findings)
    if not found:
        return []
    found.sort(key=lambda each: each.state is WaiverState.IN_FORCE)
    # Without an expiry, the site must be the same on any day.
    day = day_of(facts.project) if any(each.terms.until for each in found) else ""
    rows = (_row(facts.project, each) for each in found)
    return [listing("deviations", "Deviations", "waiver", _COLUMNS, rows, day=day)]


def _row(project: Project, deviation: Deviation) -> Sequence[object]:
    # What one variant does not need, another may.
    is_unused = not (deviation.findings or project.variant) and deviation.state is WaiverState.IN_FORCE
    return (
        "unused" if is_unused else deviation.state.replace("-", " "),
        deviation.requirement.id,
        deviation.rule,
        [each.message + for_variants(each.variants) for each in deviation.findings],
        deviation.reason,
        deviation.terms.reference,
        deviation.terms.until,
        deviation.terms.articles,
        list(_approval_lines(deviation.approval)),
        deviation.requirement.document,
    )


def _approval_lines(status: ApprovalStatus) -> Iterator[str]:
    for each in status.decisions:
        decision = each.decision
        verb = "approved" if decision.approves else "objected to"
        remarks = [
            "signed" if each.is_signed else "unsigned",
            decision.reason,
            "changed since" * each.is_lapsed,
            each.flaw and f"not counted, as {each.flaw}",
        ]
        how = "; ".join(filter(None, remarks))
        yield f"{decision.role}: {verb} by {decision.by} on {decision.date} ({how})"
    yield from (f"{role}: missing" for role in status.missing)
