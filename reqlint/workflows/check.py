"""Is it ready to merge?"""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence

from reqlint.analysis.changes.measured import with_measurements
from reqlint.analysis.changes.requirement_changes import changes, renamed_ids
from reqlint.analysis.gate.approvals.policy import approval_policy
from reqlint.analysis.gate.figures import DOWNWARD_FIGURES, figures, minimum_of
from reqlint.analysis.gate.levels import with_inheritance_of
from reqlint.analysis.gate.measurements.stated import bench_tables
from reqlint.analysis.gate.presumption import with_presumed_results
from reqlint.analysis.gate.regression import fallen_figures, lost_refiners
from reqlint.analysis.gate.test_reports import reports
from reqlint.analysis.gate.trace import documents_below
from reqlint.analysis.gate.waivers import BEFORE_ANY_EXPIRY
from reqlint.analysis.numbers.precedents.states import Base
from reqlint.language.parser import parse_statement
from reqlint.model import Finding, Project, ReqlintError, Severity
from reqlint.model.faults import FaultKind
from reqlint.report.gate import GateReport
from reqlint.rules.base_approvals import BaseApprovals
from reqlint.rules.loosening import loosenings
from reqlint.rules.registry import STYLE_GROUPS
from reqlint.rules.runner import run_rules
from reqlint.rules.trace.below_minimum import name_missing, shortfall
from reqlint.rules.variant_findings import merged, of_variant, widening
from reqlint.storage.git import Git
from reqlint.storage.trees import RevisionTree
from reqlint.workflows.lint import substance_of, unread_changes
from reqlint.workflows.preparing import prepare_gate
from reqlint.workflows.workspace import Workspace

_BELOW_MINIMUM = "trace/below-minimum"
# Test reports are of the present code alone, and the others mean that the gate is not checking.
_NEVER_OLD = frozenset(
    {
        "structure/no-requirements",
        "structure/not-checked-out",
        "trace/bad-approval",
        "trace/bad-policy",
        "trace/failed-test",
        "trace/no-results",
        "trace/unreadable-report",
        "trace/untied-failure",
    }
)


def check_project(project: Project, base: str | None = None) -> GateReport:
    """With a base, the findings are those that have come since this branch left that revision."""
    if name := project.variant:
        report = check_project(project.whole, base)
        return report._replace(
            project=report.project.variants[name],
            findings=of_variant(report.findings, name),
            old=of_variant(report.old, name),
            changes=[each for each in report.changes if not each.new or each.id in project.requirements],
        )
    # A pull request must not be able to bring its own results.
    workspace = Workspace(project.root, on_disk=False)
    project = workspace.adopt(project)
    if base is None:
        prepare_gate(project)
        return GateReport(project, run_rules(project, gate=True))
    project = project.afresh()
    files = RevisionTree(project.root, Git(project.root).merge_base(base))
    try:
        earlier = workspace.load(files)
    except ReqlintError:
        # A change that mends the settings has nothing to be compared with, so all its findings count.
        return check_project(project)
    renamed = renamed_ids(earlier, project)
    approvals = BaseApprovals(earlier, project, base, renamed)
    if approvals.is_used:
        project = project.assuming(approval_policy, approvals.policy)
    loosened = loosenings(earlier, project, renamed)
    if _is_partial(earlier) and not _is_partial(project):
        # So it is for one that removes a submodule, whose requirements can no longer be read.
        reported, old = approvals.judged(earlier, project, [*run_rules(project, gate=True), *loosened], [])
        return GateReport(project, [*reported, *old])
    project = _with_former_levels(project, earlier, renamed)
    findings = run_rules(project, gate=True, base=Base.of(f"at {base}", earlier, project))
    alike = workspace.adopt(_under_policy_of(project, earlier))
    alike = with_presumed_results(alike.assuming(approval_policy, approvals.earlier_policy), project, renamed)
    before = run_rules(alike, gate=True)
    fallen = [
        ([each.variant], _fallen(findings, before, alike.variants.get(each.variant, alike), each, renamed))
        for each in project.each_variant
    ]
    introduced = [
        *_introduced(findings, before, renamed, unread_changes(project, earlier)),
        *merged(project, fallen),
    ]
    reported = sorted([*introduced, *loosened], key=lambda each: each.location)
    new = {finding.fingerprint for finding in introduced}
    old = [finding for finding in findings if finding.fingerprint not in new and not finding.waiver]
    reported, old = approvals.judged(alike, project, reported, old)
    return GateReport(
        project, reported, base, old, with_measurements(earlier, project, changes(earlier, project))
    )


def _is_partial(project: Project) -> bool:
    has_gap = any(fault.kind is FaultKind.NOT_CHECKED_OUT for fault in project.faults)
    return has_gap or any(map(project.files.not_checked_out, project.config.gate.code))


def _with_former_levels(project: Project, earlier: Project, renamed: Mapping[str, str]) -> Project:
    """A document that must be covered or guarded is still owed children when the level below is deleted."""
    owed = {
        name: below
        for name, below in lost_refiners(earlier, project, renamed).items()
        if any(
            minimum_of(project.config.gate, project.documents_by_name[name], each)
            for each in DOWNWARD_FIGURES
        )
    }
    below: Mapping[str, list[str]] = {**documents_below(project), **owed}
    return project.assuming(documents_below, below) if owed else project


def _under_policy_of(project: Project, earlier: Project) -> Project:
    """Both states are judged by one policy, so that a team can tighten it before it has caught up."""
    now, before = project.config, earlier.config
    gate = now.gate._replace(
        code=(*before.gate.code, *now.gate.code),
        results=(*before.gate.results, *now.gate.results),
        measurements=(*before.gate.measurements, *now.gate.measurements),
    )
    # What a waiver accepted is new once that has expired, however long ago.
    config = before._replace(rules=now.rules, gate=gate, as_of=BEFORE_ANY_EXPIRY)
    documents = with_inheritance_of(project, earlier)
    return Project(earlier.root, earlier.files, config, documents, earlier.faults, parse_statement)


def _introduced(
    findings: Sequence[Finding],
    earlier: Sequence[Finding],
    renamed: Mapping[str, str],
    unread: Container[tuple[str, str]],
) -> Iterator[Finding]:
    """A finding is old if it says what an earlier one said, wherever it now stands.

    A fingerprint alone would let a limit that was 2 times too high pass at 20 times.
    """
    said = Counter(substance_of(finding, renamed) for finding in earlier)
    marked = {(finding.fingerprint, finding.severity, bool(finding.waiver)) for finding in earlier}
    is_wider = widening(earlier, lambda each: (each.rule, renamed.get(each.id or "", each.id), each.related))
    for finding in findings:
        substance = substance_of(finding, {})
        said[substance] -= 1
        has_no_degree = finding.group in STYLE_GROUPS or finding.group == "structure"
        is_marked = (finding.fingerprint, finding.severity, bool(finding.waiver)) in marked
        is_old = (said[substance] >= 0 or (has_no_degree and is_marked)) and not is_wider(finding)
        is_never_old = finding.rule in _NEVER_OLD or (finding.rule, finding.location.path) in unread
        if is_never_old or not (is_old or finding.rule == _BELOW_MINIMUM):
            yield finding


def _fallen(
    findings: Sequence[Finding],
    earlier_findings: Sequence[Finding],
    earlier: Project,
    project: Project,
    renamed: Mapping[str, str],
) -> Iterator[Finding]:
    own = of_variant(findings, project.variant)
    by_message = {finding.message: finding for finding in own if finding.rule == _BELOW_MINIMUM}
    fallen = fallen_figures(earlier, project, renamed)
    has_gaps = bool(reports(project).unmatched or bench_tables(project).unmatched)
    gravest = max(
        (each.severity for each in earlier_findings if each.rule == _BELOW_MINIMUM), default=Severity.OFF
    )
    for figure in (figure for row in figures(project).values() for figure in row if figure.is_below_minimum):
        finding = by_message.get(shortfall(figure))
        if finding and (before := fallen.get(figure)):
            newly = name_missing(figure.name, list(Counter(figure.missing) - Counter(before.missing)))
            message = f"{finding.message}; it was {before.met} of {before.total}"
            yield finding._replace(message=message, hint=f"newly {newly}" if newly else finding.hint)
        elif finding and (finding.severity > gravest or (figure.name == "verified" and has_gaps)):
            # Neither a document's raised severity nor tests that did not run may pass as "no worse".
            yield finding
