from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/thin-margin", default=Severity.WARNING, gate_only=True, per_variant=True)
def thin_margin(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A measured value meets its limit with less margin than `gate.margin` asks for.

    The margin is a share of the limit, or of half a range. A limit of zero, a one-sided temperature and
    decibels have none, and are not reported.
    """
    if not (least := project.config.gate.margin):
        return
    from reqlint.analysis.gate.measurements import measurements
    from reqlint.analysis.numbers.observed import margin_of_judged, thinnest
    from reqlint.model.measurements import MeasuredVerdict
    from reqlint.rules.measured_findings import finding_on, reported_together

    for found in measurements(project).values():
        passed = [each for each in found.judged if each.verdict is MeasuredVerdict.PASS]
        for nearest in map(thinnest, reported_together(context, passed)):
            margin = margin_of_judged(nearest)
            if margin and margin.share is not None and float(100 * margin.share) < least:
                yield finding_on(context, nearest, [nearest], f"gate.margin asks for {least:g} %")
