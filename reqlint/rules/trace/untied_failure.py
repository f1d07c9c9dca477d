from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/untied-failure", default=Severity.ERROR, gate_only=True, per_variant=True)
def untied_failure(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A test failed in a tagged file, suite or class, and the report does not show which test it is.

    Its name may be made up as the tests run, or be shared by several tests, or the set-up of the whole
    class failed. It may be a tagged test, so the requirements that are tagged there are not verified.
    """
    from reqlint.analysis.gate.verification import verifications

    for id, status in verifications(project).items():
        requirement = project.requirements[id]
        for result in () if requirement.is_retired else status.untied:
            yield context.finding(
                requirement.location,
                f"{result.full_name} failed, and may be a test of {id}",
                requirement=requirement,
                hint=f"see {result.location.path}; mend the test, or give it a name that tells it apart",
                key=result.full_name,
            )
