"""Run the rules, and apply severities, waivers and fingerprints to what they yield."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b

from reqlint.analysis.verdicts import excuse_declared
from reqlint.model import Document, DocumentKind, Finding, Project, Requirement, Severity
from reqlint.rules.registry import STYLE_GROUPS, Rule, RuleContext, Scope, all_rules
from reqlint.rules.settings import check_rule_settings, severity_of
from reqlint.rules.waivers import apply_waivers


def run_rules(project: Project, *, gate: bool = False) -> list[Finding]:
    """All findings in source order, waived ones too. With `gate`, the rules of `check` run as well."""
    check_rule_settings(project.config)
    rules = [rule for rule in all_rules().values() if gate or not rule.is_gate_only]
    found: list[Finding] = []
    for document in project.documents:
        found += _statement_findings(project, document, document.requirements, rules)
        found += _family_findings(project, document, document.requirements, rules)
    for rule in rules:
        if rule.scope is Scope.PROJECT:
            found += rule.check(project, RuleContext(rule, project))
    graded = _with_severities(project, excuse_declared(project, apply_waivers(project, found, rules)))
    return _with_fingerprints(sorted(graded, key=lambda finding: (finding.location, finding.rule)))


def _contexts(project: Project, document: Document, rules: Sequence[Rule], scope: Scope) -> list[RuleContext]:
    spared = STYLE_GROUPS if document.kind is DocumentKind.REFERENCE else ()
    return [
        RuleContext(rule, project)
        for rule in rules
        if rule.scope is scope and rule.group not in spared and severity_of(rule, project.config, document)
    ]


def _statement_findings(
    project: Project, document: Document, requirements: Iterable[Requirement], rules: Sequence[Rule]
) -> Iterator[Finding]:
    contexts = _contexts(project, document, rules, Scope.STATEMENT)
    for requirement in requirements:
        if requirement.demands_something:
            statement = project.statement(requirement)
            for context in contexts:
                context.requirement = requirement
                yield from context.rule.check(statement, context)


def _family_findings(
    project: Project, document: Document, requirements: Iterable[Requirement], rules: Sequence[Rule]
) -> Iterator[Finding]:
    contexts = _contexts(project, document, rules, Scope.FAMILY)
    for requirement in requirements:
        if requirement.demands_something:
            for context in contexts:
                context.requirement = requirement
                yield from context.rule.check(requirement, context)


def _with_severities(project: Project, findings: Iterable[Finding]) -> Iterator[Finding]:
    for finding in findings:
        document = project.document_at(finding.location.path)
        if severity := severity_of(all_rules()[finding.rule], project.config, document):
            yield finding if severity is finding.severity else finding._replace(severity=Severity(severity))


def _with_fingerprints(findings: Iterable[Finding]) -> list[Finding]:
    """Hash each finding's key. Equal findings are told apart by their order, so all are unique."""
    seen: Counter[str] = Counter()
    stamped = []
    for finding in findings:
        key = "\0".join((finding.rule, finding.id or finding.location.path, finding.fingerprint))
        seen[key] += 1
        digest = blake2b(f"{key}\0{seen[key]}".encode(errors="replace"), digest_size=16).hexdigest()
        stamped.append(finding._replace(fingerprint=digest))
    return stamped
