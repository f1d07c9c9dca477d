"""Whether tests, measurements or recorded results show that each requirement is met."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

from reqlint.analysis.gate.conclusion import conclude
from reqlint.analysis.gate.ids_in_names import NameMatcher
from reqlint.analysis.gate.measurements import joined, measured_by_variant, measurements
from reqlint.analysis.gate.recorded_results import recorded_results, stored_results
from reqlint.analysis.gate.test_reports import reports
from reqlint.analysis.gate.tied_results import ResultIndex, Ties
from reqlint.model import Project, Requirement, Verification
from reqlint.model.measurements import Measurements
from reqlint.model.trace import CaseResult, Outcome, Tag, VerificationState, VerificationStatus
from reqlint.model.variants import (
    Reach,
    by_id,
    differs,
    for_variants,
    is_evidence_for,
    per_variant,
    per_whole,
)
from reqlint.sources.code.code_base import CodeBase
from reqlint.sources.code.tags import read_tags
from reqlint.sources.records.store import path_of

_UNMEASURED, _UNTESTED = Measurements(), Ties()
_WORST_FIRST = (VerificationState.FAILED, VerificationState.NOT_VERIFIED, VerificationState.VERIFIED)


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


def _worst(statuses: Mapping[str, VerificationStatus]) -> VerificationStatus:
    """Of one requirement in several variants, with the evidence of all."""
    each = list(statuses.values())
    worst = min(each, key=lambda status: _WORST_FIRST.index(status.state))
    names = [name for name, status in statuses.items() if status[:2] == worst[:2]]
    records = {path_of(one.record): one for status in (*each, worst) for one in status.records}
    return worst._replace(
        reason=worst.reason + for_variants(names if len(names) < len(each) else ()),
        results=tuple(dict.fromkeys(result for status in each for result in status.results)),
        records=tuple(sorted(records.values(), key=lambda one: (one.record.date, one.record.sequence))),
        measured=joined({name: status.measured for name, status in statuses.items()}),
    )


@per_variant(by_id(_worst))
def verifications(project: Project) -> Mapping[str, VerificationStatus]:
    """By ID, for every requirement. A parent needs evidence of its own: its children's is not enough."""
    first = next(iter(project.whole.variants.values()), project)
    shared = verifications(first) if first is not project else {}
    apart = _verified_by_variant(project)
    return {
        id: shared[id] if id in shared and id not in apart else _status(project, requirement)
        for id, requirement in project.requirements.items()
    }


@per_whole
def _verified_by_variant(project: Project) -> frozenset[str]:
    """The IDs whose evidence, or the limits that it is held against, may differ by variant."""
    if not project.variants:
        return frozenset()
    return measured_by_variant(project).union(
        (record.id for record in stored_results(project)[0] if record.variant),
        (
            id
            for id, ties in _ties(project).items()
            if any(each.variant for each in (*ties.results, *ties.untied))
        ),
        (id for id in project.requirements if differs(project, id, Reach.OWN)),
    )


@per_whole
def _ties(project: Project) -> Mapping[str, Ties]:
    """By ID, for those that a tag or a test names."""
    results = reports(project).results
    named: dict[str, list[CaseResult]] = defaultdict(list)
    matcher = NameMatcher(project.requirements if results else ())
    for result in results:
        for id in (*result.ids, *(each.id for each in result.measured), *matcher.ids_in(result)):
            named[id].append(result)
    found = {}
    for id in (id for id in project.requirements if id in named or id in tags(project)):
        ties = result_index(project).ties(tags(project).get(id, ()))
        tied = dict.fromkeys([*named.get(id, ()), *ties.results])
        untied = tuple(failure for failure in ties.untied if failure not in tied)
        found[id] = ties._replace(results=tuple(tied), untied=untied)
    return found


def _status(project: Project, requirement: Requirement) -> VerificationStatus:
    ties = _ties(project).get(requirement.id, _UNTESTED)
    status = VerificationStatus(
        results=tuple(
            each
            for each in ties.results
            if is_evidence_for(project, each.variant, is_failure=each.outcome is Outcome.FAILED)
        ),
        missing=ties.missing,
        untied=tuple(each for each in ties.untied if is_evidence_for(project, each.variant, is_failure=True)),
        records=recorded_results(project).get(requirement.id, ()),
        measured=measurements(project).get(requirement.id, _UNMEASURED),
    )
    state, reason = conclude(project, requirement, status, ties.namesake)
    return status._replace(state=state, reason=reason)


def is_verified_by_test(requirement: Requirement) -> bool:
    return not requirement.methods or Verification.TEST in requirement.methods
