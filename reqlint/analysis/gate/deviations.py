"""Every waiver of a project, with the findings that it is written for."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from reqlint.analysis.gate.waiver_approvals import waiver_approval
from reqlint.analysis.gate.waivers import waiver_state
from reqlint.model import Finding, Project, Requirement
from reqlint.model.approvals import ApprovalStatus
from reqlint.model.waivers import WaiverState, WaiverTerms


class Deviation(NamedTuple):
    requirement: Requirement
    rule: str  # or group
    reason: str
    terms: WaiverTerms
    state: WaiverState
    approval: ApprovalStatus
    findings: tuple[Finding, ...]


def deviations(project: Project, findings: Iterable[Finding]) -> list[Deviation]:
    """In source order. `findings` are those of `check`."""
    by_waiver = defaultdict(list)
    for finding in findings:
        by_waiver[finding.id, finding.waiver_name].append(finding)
    return [
        Deviation(
            requirement,
            rule,
            reason,
            requirement.terms_of(rule),
            waiver_state(project, requirement, rule),
            waiver_approval(project, requirement, rule),
            tuple(by_waiver[id, rule]),
        )
        for id, requirement in project.requirements.items()
        for rule, reason in requirement.waive.items()
    ]
