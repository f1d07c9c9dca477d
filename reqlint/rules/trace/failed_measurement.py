from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/failed-measurement", default=Severity.ERROR, gate_only=True, per_variant=True)
def failed_measurement(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A measured value breaks the limit that the requirement now gives.

    For each article the latest value counts, and every article must pass. So a tightened limit can fail a
    value that passed when it was measured.
    """
    from reqlint.analysis.gate.measurements import measurements
    from reqlint.analysis.numbers.observed import thinnest
    from reqlint.model.measurements import MeasuredVerdict
    from reqlint.rules.measured_findings import finding_on, reported_together

    for found in measurements(project).values():
        failed = [each for each in found.judged if each.verdict is MeasuredVerdict.FAIL]
        for values in reported_together(context, failed):
            hint = "mend the product and measure the same article again, or change the limit"
            yield finding_on(context, thinnest(values), values, hint)
