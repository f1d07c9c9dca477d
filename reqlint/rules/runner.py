"""Run the rules, and apply severities, waivers and fingerprints to what they yield."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import blake2b

from reqlint.analysis.numbers.consistency.index_entries import INDEX_ENTRIES
from reqlint.analysis.numbers.precedents.states import Base, moved_since, with_base
from reqlint.analysis.queries import results_of, work_ahead
from reqlint.model import Document, Finding, Project, Requirement, Severity
from reqlint.model.reviews import DeclaredVerdict
from reqlint.rules.registry import Rule, RuleContext, Scope, all_rules
from reqlint.rules.requirement_checks import check_requirements, findings_query
from reqlint.rules.settings import check_rule_settings, severity_of
from reqlint.rules.variant_findings import for_its_requirement, merged, of_variant
from reqlint.rules.waivers import apply_waivers
from reqlint.sources.records.store import FOLDERS


def run_rules(project: Project, *, gate: bool = False, base: Base | None = None) -> list[Finding]:
    """All findings in source order, waived ones too. With `gate`, the rules of `check` run as well.

    With a `base`, the limits that agreed there count as paired.
    """
    if project.variant:
        return of_variant(run_rules(project.whole, gate=gate, base=base), project.variant)
    found = raw_findings(project, gate=gate, base=base)
    return with_fingerprints(finished(project, found, project.documents, gate=gate))


def raw_findings(project: Project, *, gate: bool = False, base: Base | None = None) -> list[Finding]:
    """As the rules yield them. Those of statement and family rules have a place, and no line."""
    check_rule_settings(project)
    rules, query = _rules(gate), findings_query(project)
    if not gate:
        # A job that runs the gate works ahead by itself, with all else that it needs.
        work_ahead(project, query, INDEX_ENTRIES)
    found = [finding for findings in results_of(project, query).values() for finding in findings]
    if base and (moved := moved_since(project, base)):
        # A workspace keeps what follows from one state, so what depends on two is checked on top of that.
        judged = with_base(project, base)
        again = [project.requirements[id] for id in sorted(moved)]
        compliance = [rule for rule in rules if rule.group == "compliance" and rule.scope is Scope.FAMILY]
        names = {rule.name for rule in compliance}
        found = [each for each in found if each.id not in moved or each.rule not in names]
        found += [each for findings in check_requirements(judged, compliance, again) for each in findings]
    found += _in_repeated_ids(project, rules)
    for rule in rules:
        if rule.scope is Scope.PROJECT:
            found += _check_project(project, rule)
    return found


def finished(
    project: Project, found: Iterable[Finding], documents: Sequence[Document], *, gate: bool = False
) -> list[Finding]:
    """With their lines, waivers and severities, in source order. `found` must hold all of the documents'."""
    placed = [_placed(each, project.requirements) for each in found]
    waived = apply_waivers(project, placed, _rules(gate), documents)
    graded = _with_severities(project, _with_declared_verdicts(project, waived))
    return sorted(graded, key=lambda each: (each.location, each.rule, each.message))


def _rules(gate: bool) -> list[Rule]:
    return [rule for rule in all_rules().values() if gate or not rule.is_gate_only]


def _placed(finding: Finding, requirements: Mapping[str, Requirement]) -> Finding:
    if finding.place is None or finding.location.path:
        return finding
    marks = tuple(
        mark._replace(location=requirements[mark.place.id].locate_place(mark.place)) if mark.place else mark
        for mark in finding.marks
    )
    return finding._replace(location=requirements[finding.place.id].locate_place(finding.place), marks=marks)


def _in_repeated_ids(project: Project, rules: Sequence[Rule]) -> Iterator[Finding]:
    """An ID names the first that has it. Of the others, only the sentences can be checked."""
    if sum(len(each.requirements) for each in project.documents) == len(project.requirements):
        return
    entries = (each for document in project.documents for each in document.requirements)
    later = [each for each in entries if project.requirements[each.id] is not each]
    own = [rule for rule in rules if rule.scope is Scope.STATEMENT]
    for requirement, findings in zip(later, check_requirements(project, own, later), strict=True):
        yield from (_placed(each, {requirement.id: requirement}) for each in findings)


def _check_project(project: Project, rule: Rule) -> Iterable[Finding]:
    if not project.variants:
        return rule.check(project, RuleContext(rule, project))
    if not rule.is_per_variant:
        return [
            for_its_requirement(project, each) for each in rule.check(project, RuleContext(rule, project))
        ]
    return merged(
        project,
        [((name,), rule.check(each, RuleContext(rule, each))) for name, each in project.variants.items()],
    )


def _with_declared_verdicts(project: Project, findings: list[Finding]) -> list[Finding]:
    if all(finding.waiver or finding.group != "compliance" for finding in findings):
        return findings
    if not project.files.list(FOLDERS[DeclaredVerdict]):
        return findings
    # Most runs have nothing to excuse, and need not pay for this import.
    from reqlint.analysis.gate.declared_verdicts import excuse_declared

    return excuse_declared(project, findings)


def _with_severities(project: Project, findings: Iterable[Finding]) -> Iterator[Finding]:
    for finding in findings:
        document = project.document_at(finding.location.path)
        if severity := severity_of(all_rules()[finding.rule], project.config, document):
            yield finding if severity is finding.severity else finding._replace(severity=Severity(severity))


def with_fingerprints(findings: Iterable[Finding]) -> list[Finding]:
    """Hash each finding's key. Equal findings are told apart by their order, so all are unique."""
    seen: Counter[str] = Counter()
    stamped = []
    for finding in findings:
        key = "\0".join((finding.rule, finding.id or finding.location.path, finding.fingerprint))
        seen[key] += 1
        digest = blake2b(f"{key}\0{seen[key]}".encode(errors="replace"), digest_size=16).hexdigest()
        stamped.append(finding._replace(fingerprint=digest))
    return stamped
