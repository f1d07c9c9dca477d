"""Whether the evidence for one requirement verifies it."""

from reqlint.analysis.gate.recorded_results import methods_of
from reqlint.model import Project, Requirement, Verification
from reqlint.model.measurements import MeasuredVerdict, Measurement
from reqlint.model.reviews import RecordedResult
from reqlint.model.trace import Outcome, VerificationState, VerificationStatus

_Finding = tuple[bool, str]  # whether the evidence is enough, and the reason


def conclude(
    project: Project, requirement: Requirement, status: VerificationStatus, namesake: str = ""
) -> tuple[VerificationState, str]:
    """Any failure outweighs every pass, and so does any doubt. Each method needs evidence of its own."""
    if failure := _failure(status):
        return VerificationState.FAILED, failure
    if doubt := _doubt(status):
        return VerificationState.NOT_VERIFIED, doubt
    reasons = []
    for method in methods_of(requirement):
        is_enough, reason = _by_method(project, requirement, method, status, namesake)
        if not is_enough:
            return VerificationState.NOT_VERIFIED, reason
        reasons.append(reason)
    return VerificationState.VERIFIED, "; ".join(reasons)


def with_source(measurement: Measurement) -> str:
    return measurement.written + (f" ({source})" if (source := measurement.source) else "")


def _failure(status: VerificationStatus) -> str:
    for result in status.results:
        if result.outcome is Outcome.FAILED:
            return f"{result.full_name} failed"
    for record in status.standing_records:
        if not record.passed:
            return f"recorded as failed in {_named(record)}"
    for each in status.measured.judged:
        if each.verdict is MeasuredVerdict.FAIL and each.counts:
            return f"measured {with_source(each.measurement)}"
    return ""


def _doubt(status: VerificationStatus) -> str:
    if status.untied:
        return f"{status.untied[0].full_name} failed, and may be a test of it"
    if unjudged := status.measured.unjudged:
        return f"a measurement in {unjudged[0].measurement.location.path} cannot be judged"
    for each in status.measured.judged:
        if each.verdict is MeasuredVerdict.UNDECIDED and each.counts:
            return f"{with_source(each.measurement)} is undecided, as {each.reason}"
    return ""


def _by_method(
    project: Project,
    requirement: Requirement,
    method: Verification,
    status: VerificationStatus,
    namesake: str,
) -> _Finding:
    is_test = method is Verification.TEST
    if is_test and (gap := _test_not_run(status, namesake)):
        return False, gap
    findings = (
        _by_measurement(project, requirement, method, status),
        _by_tests(requirement, status) if is_test else None,
        _by_records(requirement, method, status),
    )
    lack = "no test is tied to it" if is_test else f"no result of its {method} is recorded"
    return max(filter(None, findings), key=lambda finding: finding[0], default=(False, lack))


def _test_not_run(status: VerificationStatus, namesake: str) -> str:
    for result in status.results:
        if result.outcome is Outcome.SKIPPED:
            return f"{result.full_name} was skipped"
    if not status.missing:
        return ""
    name = status.missing[0].definition.name or status.missing[0].location.path
    doubt = f"the reports do not tell {name} from the test at {namesake}, and lack one of them"
    return doubt if namesake else f"{name} is in no test report"


def _by_tests(requirement: Requirement, status: VerificationStatus) -> _Finding | None:
    """A test that measures vouches for the limits that it measures, and for no other."""
    count = sum(all(each.id != requirement.id for each in result.measured) for result in status.results)
    return (True, f"{count} test{'s' * (count > 1)} passed") if count else None


def _by_measurement(
    project: Project, requirement: Requirement, method: Verification, status: VerificationStatus
) -> _Finding | None:
    measured = status.measured
    if lapsed := next((each for each in measured.lapsed if each.method == method), None):
        return False, f"it has been reworded since {with_source(lapsed)} was recorded"
    own = [each for each in measured.judged if each.counts and each.method == method]
    if not own:
        return None
    limits = {id(each.limit) for each in own}
    others = (each.limit for each in measured.judged if id(each.limit) not in limits)
    if limit := next(iter([*measured.unmeasured, *others]), None):
        by_method = f" by {method}" * (len(requirement.methods) > 1)
        return False, f'its limit "{limit.written}" is not measured{by_method}'
    if unread := project.statement(requirement).unread:
        return False, f'"{unread[0].of(requirement.wording)}" is not read as a limit, so it is not measured'
    return True, f"{len(own)} measurement{'s' * (len(own) > 1)} passed"


def _by_records(
    requirement: Requirement, method: Verification, status: VerificationStatus
) -> _Finding | None:
    methods = methods_of(requirement)
    latest = [each for each in status.records if each.counts]
    standing = [each.record for each in latest if each.record.method == method and not each.is_lapsed]
    articles = {record.article.casefold() for record in standing}
    for record, _, is_lapsed in latest:
        is_replaced = standing and (not record.article or record.article.casefold() in articles)
        # One by a method that was dropped shows a change only while no other has taken its place.
        is_own = record.method == method or (record.method not in methods and not standing)
        if is_lapsed and is_own and not is_replaced:
            return False, f"it has changed since {_named(record)} was recorded"
    if len(standing) > 1:
        return True, f"{len(standing)} results are recorded as passed"
    return (True, f"recorded as passed in {_named(standing[0])}") if standing else None


def _named(record: RecordedResult) -> str:
    return record.reference + (f" ({record.article})" if record.article else "")
