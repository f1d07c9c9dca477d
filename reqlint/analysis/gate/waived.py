"""Which violations, conflicts and gaps the gate has accepted, and under which waivers."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from reqlint.analysis.gate.deviations import Deviation, deviations
from reqlint.model import Finding, Project
from reqlint.model.compliance import Compliance, Verdict
from reqlint.model.consistency import Clash, ClashKind

_VIOLATIONS = frozenset(
    {
        "compliance/changed-threshold",
        "compliance/contradicts-parent",
        "compliance/exceeds-parent",
        "compliance/narrower-envelope",
        "compliance/opposes-parent",
        "compliance/possible-violation",
        "trace/declared-violation",
    }
)
_GAPS = frozenset({"trace/no-child", "trace/no-code"})
_FAILURES = frozenset({"trace/failed-measurement", "trace/failed-result", "trace/failed-test"})
_OVERRUNS = frozenset({"compliance/may-be-over-budget", "compliance/over-budget"})
_DUPLICATE, _CYCLE = "consistency/duplicate", "consistency/requires-cycle"


def as_waived(state: str, is_waived: object) -> str:
    """A waiver accepts a state, and does not change it."""
    return f"{state}, waived" if is_waived else state


def waiver_words(waivers: Iterable[Deviation]) -> list[str]:
    return [each.in_words for each in waivers]


class Waived:
    """Each answer has the waivers that hold, and is empty unless they accept every finding on the matter.

    It rests on the findings of `check`, so nothing is called waived that the gate still reports.
    """

    def __init__(self, project: Project, findings: Sequence[Finding]) -> None:
        self._waivers = {(each.requirement.id, each.rule): each for each in deviations(project, findings)}
        self._findings: dict[str | None, list[Finding]] = defaultdict(list)
        for finding in findings if self._waivers else ():
            self._findings[finding.id].append(finding)

    def violation(self, verdict: Compliance) -> tuple[Deviation, ...]:
        if verdict.verdict is not Verdict.VIOLATES or verdict.basis.is_suggestion:
            return ()
        # A limit that breaks several requirements above it has one finding, against the nearest.
        places = {each.requirement_span for each in verdict.breaches if each.violates}
        return self._accepting(
            each
            for each in self._findings.get(verdict.requirement, ())
            if each.rule in _VIOLATIONS
            and (verdict.reference in each.related or (each.group == "compliance" and each.span in places))
        )

    def clash(self, clash: Clash) -> tuple[Deviation, ...]:
        found = (*self._between(*clash[:2]), *self._between(clash.other, clash.requirement))
        return self._accepting(
            each
            for each in found
            if each.group == "consistency"
            and each.rule != _CYCLE
            and (each.rule == _DUPLICATE) == (clash.kind is ClashKind.DUPLICATE)
        )

    def gap(self, id: str) -> tuple[Deviation, ...]:
        """That nothing takes the requirement up."""
        return self._of_rules(id, _GAPS)

    def failure(self, id: str) -> tuple[Deviation, ...]:
        return self._of_rules(id, _FAILURES)

    def overrun(self, id: str) -> tuple[Deviation, ...]:
        return self._of_rules(id, _OVERRUNS)

    def violations_by(self, id: str) -> tuple[Deviation, ...]:
        return self._of_rules(id, _VIOLATIONS)

    def finding(self, finding: Finding) -> str:
        """Why it fails nothing, with a waiver's terms. Empty if it stands."""
        waivers = self._accepting([finding])
        return waivers[0].in_words if waivers else finding.waiver and f"Waived: {finding.waiver}"

    def _of_rules(self, id: str, rules: Container[str]) -> tuple[Deviation, ...]:
        return self._accepting(each for each in self._findings.get(id, ()) if each.rule in rules)

    def _between(self, id: str, other: str) -> list[Finding]:
        return [each for each in self._findings.get(id, ()) if other in each.related]

    def _accepting(self, findings: Iterable[Finding]) -> tuple[Deviation, ...]:
        names = dict.fromkeys((each.id or "", each.waiver and each.waiver_name) for each in findings)
        return tuple(self._waivers[each] for each in names) if names.keys() <= self._waivers.keys() else ()
