from collections.abc import Iterator

from reqlint.model import Finding, Location, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.sources.config import CONFIG_FILE


@project_rule("trace/bad-approval", default=Severity.ERROR, gate_only=True)
def bad_approval(project: Project, context: RuleContext) -> Iterator[Finding]:
    """An approval or an objection is forged, edited or damaged, or signatures cannot be checked.

    Under `--base`, this also covers a deleted objection, a new approval that does not count by the
    base's roles and keys, and a field that is changed and made administrative at once. Such a
    finding is never old, and cannot be waived.
    """
    from reqlint.analysis.gate.approvals.policy import approval_policy
    from reqlint.analysis.gate.approvals.standing import standing_decisions, stored_approvals
    from reqlint.analysis.gate.approvals.words import named
    from reqlint.sources.records.store import path_of

    for record in stored_approvals(project)[1]:
        yield context.finding(
            record.location,
            f"this decision has been edited or damaged: {record.cause}",
            hint="restore it from git; only `reqlint review --as` writes such a file",
        )
    standing = standing_decisions(project)
    if standing.obstacle and approval_policy(project).needs_signatures:
        yield context.finding(Location(CONFIG_FILE), f"no approval counts as signed: {standing.obstacle}")
    for each in (each for found in standing.decisions.values() for each in found if each.is_forged):
        yield context.finding(
            project.requirements[each.decision.id].location,
            f"{named(each.decision)} cannot be trusted: {each.flaw}",
            id=each.decision.id,
            hint=f"have {each.decision.by} decide again; the record is {path_of(each.decision)}",
        )
