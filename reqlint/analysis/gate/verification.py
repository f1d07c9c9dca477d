"""Whether tests, measurements or recorded results show that each requirement is met."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

from reqlint.analysis.gate.conclusion import conclude
from reqlint.analysis.gate.ids_in_names import NameMatcher
from reqlint.analysis.gate.measurements import measurements
from reqlint.analysis.gate.recorded_results import recorded_results
from reqlint.analysis.gate.test_reports import reports
from reqlint.analysis.gate.tied_results import ResultIndex
from reqlint.model import Project, Requirement, Verification, per_project
from reqlint.model.measurements import Measurements
from reqlint.model.trace import CaseResult, Tag, VerificationStatus
from reqlint.model.variants import per_whole
from reqlint.sources.code.code_base import CodeBase
from reqlint.sources.code.tags import read_tags

_UNMEASURED = Measurements()


@per_whole
def code_base(project: Project) -> CodeBase:
    return CodeBase(project.files, project.config.gate.code)


@per_whole
def tags(project: Project) -> Mapping[str, Sequence[Tag]]:
    """By ID, known or not. An example in a requirement's notes is no tag."""
    by_id = defaultdict(list)
    for tag in read_tags(code_base(project), project.requirements):
        if not project.document_at(tag.location.path):
            by_id[tag.id].append(tag)
    return dict(by_id)


@per_whole
def result_index(project: Project) -> ResultIndex:
    return ResultIndex(code_base(project), chain(*tags(project).values()), reports(project).results)


@per_project
def verifications(project: Project) -> Mapping[str, VerificationStatus]:
    """By ID, for every requirement. A parent needs evidence of its own: its children's is not enough."""
    results = reports(project).results
    named: dict[str, list[CaseResult]] = defaultdict(list)
    matcher = NameMatcher(project.requirements if results else ())
    for result in results:
        for id in (*result.ids, *(each.id for each in result.measured), *matcher.ids_in(result)):
            named[id].append(result)

    statuses = {}
    for id, requirement in project.requirements.items():
        ties = result_index(project).ties(tags(project).get(id, ()))
        tied = dict.fromkeys([*named.get(id, ()), *ties.results])
        status = VerificationStatus(
            results=tuple(tied),
            missing=ties.missing,
            untied=tuple(failure for failure in ties.untied if failure not in tied),
            records=recorded_results(project).get(id, ()),
            measured=measurements(project).get(id, _UNMEASURED),
        )
        state, reason = conclude(project, requirement, status, ties.namesake)
        statuses[id] = status._replace(state=state, reason=reason)
    return statuses


def is_verified_by_test(requirement: Requirement) -> bool:
    return not requirement.methods or Verification.TEST in requirement.methods
