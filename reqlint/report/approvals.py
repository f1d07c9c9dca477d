"""Approvals as JSON."""

from reqlint.analysis.gate.approvals import approvals
from reqlint.analysis.gate.approvals.policy import approval_policy
from reqlint.analysis.gate.approvals.waiting import awaited
from reqlint.model import Project
from reqlint.model.approvals import Weighed
from reqlint.report.json_report import Json


def approvals_json(project: Project) -> Json:
    """The key `approvals`, or nothing for a project without roles."""
    if not approval_policy(project).members:
        return {}
    listed = [
        {
            "id": id,
            "approved": status.is_approved,
            "roles": list(status.roles),
            "missing": list(status.missing),
            "waiting_for": [{"role": role, "by": address} for role, address in awaited(project, status)],
            "decisions": [decision_json(each) for each in status.decisions],
        }
        for id, status in approvals(project).items()
    ]
    return {"approvals": listed}


def decision_json(weighed: Weighed) -> Json:
    decision = weighed.decision
    return {
        "decision": "approved" if decision.approves else "objected",
        "role": decision.role,
        "by": decision.by,
        "date": decision.date,
        "reason": decision.reason or None,
        "signed": weighed.is_signed,
        "lapsed": weighed.is_lapsed,
        "flaw": weighed.flaw or None,
    }
