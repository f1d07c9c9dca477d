"""Decisions in words, for findings and for the site."""

from collections.abc import Iterator

from reqlint.model.approvals import ApprovalStatus, Decision


def named(decision: Decision) -> str:
    subject = f"the {decision.part} of {decision.id}" if decision.part else decision.id
    return f"the {'approval of' if decision.approves else 'objection to'} {subject} by {decision.by}"


def why_missing(status: ApprovalStatus) -> Iterator[str]:
    """What is wrong with the approvals that were given in the missing roles."""
    for each in status.decisions:
        by = each.decision.by
        if not (each.decision.approves and each.decision.role in status.missing):
            continue
        if each.is_lapsed:
            yield f"it has changed since {by} approved"
        elif each.flaw:
            yield f"that of {by} does not count, as {each.flaw}"
        else:
            yield f"{by} fills another role, and one person cannot fill two"
