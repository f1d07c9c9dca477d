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
_DUPLICATE, _CYCLE = "consistency/duplicate", "consistency/requires-cycle"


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
        found = self._between(verdict.requirement, verdict.reference or "")
        return self._accepting(each for each in found if each.rule in _VIOLATIONS)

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
        return self.of_rules(id, _GAPS)

    def of_rules(self, id: str, rules: Container[str]) -> tuple[Deviation, ...]:
        return self._accepting(each for each in self._findings.get(id, ()) if each.rule in rules)

    def _between(self, id: str, other: str) -> list[Finding]:
        return [each for each in self._findings.get(id, ()) if other in each.related]

    def _accepting(self, findings: Iterable[Finding]) -> tuple[Deviation, ...]:
        names = dict.fromkeys((each.id or "", each.waiver and each.waiver_name) for each in findings)
        return tuple(self._waivers[each] for each in names) if names.keys() <= self._waivers.keys() else ()
