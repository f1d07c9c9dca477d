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

    @property
    def in_words(self) -> str:
        """Such as "Waived: The old drive stays. (RFD-7; until 2027-03-31; for SN-1, SN-2)"."""
        terms = self.terms
        stated = (
            terms.reference,
            terms.until and f"until {terms.until}",
            f"for {', '.join(terms.articles)}" if terms.articles else "",
        )
        listed = "; ".join(filter(None, stated))
        return f"Waived: {self.reason.strip()}" + (f" ({listed})" if listed else "")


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
