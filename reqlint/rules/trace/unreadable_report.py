from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/unreadable-report", default=Severity.ERROR, gate_only=True)
def unreadable_report(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A test report cannot be read.

    It may hide a failed test. A report that breaks off usually comes from a run that crashed.
    """
    from reqlint.analysis.gate.test_reports import reports

    for report in reports(project).unreadable:
        yield context.finding(
            report.location,
            f"this test report cannot be read: {report.cause}",
            hint="run the tests again, or narrow `gate.results` to JUnit XML",
        )
