from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/failed-test", default=Severity.ERROR, gate_only=True, per_variant=True)
def failed_test(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A test of a requirement failed.

    The reports are of the present code alone, so `check --base` counts every failure as new.
    """
    from reqlint.analysis.gate.verification import verifications
    from reqlint.model.trace import Outcome

    for id, status in verifications(project).items():
        requirement = project.requirements[id]
        for result in status.results:
            if result.outcome is Outcome.FAILED and not requirement.is_retired:
                cause = result.message.partition("\n")[0][:200]
                yield context.finding(
                    requirement.location,
                    f"{result.full_name}, a test of {id}, failed" + (f": {cause}" if cause else ""),
                    requirement=requirement,
                    hint=f"see {result.location.path}",
                    key=result.full_name,
                )
