from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/lapsed-measurement", default=Severity.WARNING, gate_only=True, per_variant=True)
def lapsed_measurement(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A recorded value no longer counts, because the requirement may now speak of another parameter.

    A value outlives a change of the limit, its unit or its comparator. It lapses with a change to what is
    measured, on what, or under which conditions.
    """
    from reqlint.analysis.gate.conclusion import with_source
    from reqlint.analysis.gate.measurements import measurements

    for id, found in measurements(project).items():
        requirement = project.requirements[id]
        for each in found.lapsed:
            yield context.finding(
                requirement.location,
                f"the measurement {with_source(each)} has lapsed, since {id} was reworded",
                requirement=requirement,
                hint=f"if it still applies, run `reqlint record` again; if not, delete {each.location.path}",
            )._replace(articles=(each.article,))
