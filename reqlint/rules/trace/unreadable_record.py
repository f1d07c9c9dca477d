from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/unreadable-record", default=Severity.ERROR, gate_only=True)
def unreadable_record(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A review stamp, a declared verdict or pairing, or a result or value under `.reqlint/` cannot be read.

    When two branches review the same requirement, their stamps conflict. Review it once more.
    """
    from reqlint.analysis.gate.declared_verdicts import stored_verdicts
    from reqlint.analysis.gate.former_ids import stored_former_ids
    from reqlint.analysis.gate.measurements.recorded import stored_values
    from reqlint.analysis.gate.recorded_results import stored_results
    from reqlint.analysis.gate.reviews import stored_stamps
    from reqlint.analysis.numbers.precedents.declared import stored_pairings

    for stored in (stored_stamps, stored_verdicts, stored_pairings, stored_results, stored_values):
        for record in stored(project)[1]:
            yield context.finding(
                record.location,
                f"this record cannot be read: {record.cause}",
                hint="restore it from git, or delete it and run `reqlint review` again",
            )
    for record in stored_former_ids(project)[1]:
        message = f"this record of a former ID cannot be read: {record.cause}"
        yield context.finding(record.location, message, hint="restore it from git, or delete it")
