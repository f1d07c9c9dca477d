from collections.abc import Iterator

from reqlint.model import Finding, Location, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.sources.config import CONFIG_FILE


@project_rule("trace/no-results", default=Severity.WARNING, gate_only=True)
def no_results(project: Project, context: RuleContext) -> Iterator[Finding]:
    """There is nothing where `gate.results` or `gate.measurements` says, or tests' results are not read.

    Run the tests before `reqlint check`. Until then, nothing counts as verified by test.
    """
    from reqlint.analysis.gate.measurements.stated import bench_tables
    from reqlint.analysis.gate.test_reports import reports
    from reqlint.analysis.gate.verification import tags

    for pattern in reports(project).unmatched:
        yield context.finding(
            Location(CONFIG_FILE),
            f"there are no test results in {pattern}",
            hint="run the tests first, and have them write JUnit XML there",
        )
    for pattern in bench_tables(project).unmatched:
        yield context.finding(
            Location(CONFIG_FILE),
            f"there are no measurements in {pattern}",
            hint="put the CSV files there, or correct `gate.measurements`",
        )
    has_tests = any(tag.definition.is_test for found in tags(project).values() for tag in found)
    if has_tests and not project.config.gate.results:
        yield context.finding(
            Location(CONFIG_FILE),
            "tests are tagged, but their results are not read",
            hint="name their JUnit XML in `gate.results`",
        )
