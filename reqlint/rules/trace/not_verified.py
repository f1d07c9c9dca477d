from collections.abc import Iterator

from reqlint.model import Finding, Project, Requirement, Severity
from reqlint.model.measurements import MeasuredVerdict
from reqlint.model.trace import Outcome, VerificationState, VerificationStatus
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/not-verified", default=Severity.WARNING, gate_only=True, per_variant=True)
def not_verified(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A requirement's evidence is incomplete.

    A test was skipped or did not run, a result has lapsed, a method has no result, a limit is not measured,
    or a measurement is undecided.

    One with no test and no result at all is reported only if the policy sets a minimum for `verified`.
    So is a hazard or a risk in a register, until each requirement that covers it is verified.
    """
    from reqlint.analysis.gate.figures import lacking
    from reqlint.analysis.gate.registers import is_verified_by_covers
    from reqlint.analysis.gate.test_reports import reports
    from reqlint.analysis.gate.trace import traces
    from reqlint.analysis.gate.verification import is_verified_by_test, verifications

    asked = lacking(project, "verified")
    for id, trace in traces(project).items():
        requirement, status = project.requirements[id], trace.verification
        if is_verified_by_covers(project, requirement) and status != verifications(project)[id]:
            # That nothing covers it has a finding of its own.
            if id in asked and trace.coverage.refined:
                yield context.finding(
                    requirement.location,
                    f"{id} is not verified: {status.reason}",
                    requirement=requirement,
                    hint="it is verified once every requirement that covers it is",
                )
            continue
        by_test = is_verified_by_test(requirement)
        if status.state is not VerificationState.NOT_VERIFIED or not trace.is_counted:
            continue
        # One finding says that no test has run.
        if status.missing and not reports(project).results:
            continue
        measured = status.measured
        # These have findings of their own.
        if measured.unjudged or measured.lapsed:
            continue
        has_tests = by_test and (status.results or status.missing)
        if (
            id in asked
            or status.records
            or measured.judged
            or has_tests
            or (status.results and len(requirement.methods) > 1)
        ):
            yield context.finding(
                requirement.location,
                f"{id} is not verified: {status.reason}",
                requirement=requirement,
                hint=_advice(requirement, status, by_test),
            )


def _advice(requirement: Requirement, status: VerificationStatus, by_test: bool) -> str:
    id, has_several = requirement.id, len(requirement.methods) > 1
    recorded = {each.method for each in status.standing_records}
    recorded |= {each.method for each in status.measured.judged} | {"test" * bool(status.results)}
    wanted = [method for method in requirement.methods if method not in recorded]
    options = f" --method {wanted[0] if wanted else 'METHOD'}" * has_several
    options += " --article NAME" * any(each.record.article for each in status.records)
    counting = [each for each in status.measured.judged if each.counts]
    if any(each.verdict is MeasuredVerdict.UNDECIDED for each in counting):
        return "measure the same article again, with a value that settles it"
    is_test_open = status.missing or any(each.outcome is Outcome.SKIPPED for each in status.results)
    if by_test and is_test_open and (counting or status.records or has_several):
        return "run the test, so that a report holds its result"
    if counting and not (has_several and wanted):
        return "measure each limit, or record a result for the whole requirement"
    if by_test and not status.records and not has_several:
        return f"run a test that is tagged `@req {id}`"
    return f"run `reqlint record {id} --result pass{options} --reference REPORT`"
