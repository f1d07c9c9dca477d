"""Run the rules, and apply severities, waivers and fingerprints to what they yield."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b

from reqlint.analysis.verdicts import excuse_declared
from reqlint.model import Document, DocumentKind, Finding, Project, Requirement, Severity
from reqlint.rules.incremental import check_incrementally
from reqlint.rules.registry import STYLE_GROUPS, Rule, RuleContext, Scope, all_rules
from reqlint.rules.settings import check_rule_settings, severity_of
from reqlint.rules.waivers import apply_waivers


def run_rules(project: Project, *, gate: bool = False, cached: bool = False) -> list[Finding]:
    """All findings in source order, waived ones too. With `gate`, the rules of `check` run as well.

    With `cached`, only what changed since the last run is checked again. The merge gate does not ask for it.
    """
    check_rule_settings(project.config)
    rules = [rule for rule in all_rules().values() if gate or not rule.is_gate_only]
    check = _RequirementCheck(project, rules)
    entries = [requirement for document in project.documents for requirement in document.requirements]
    # The cache knows each requirement by its ID.
    if not cached or len(entries) > len(project.requirements):
        found = [finding for requirement in entries for finding in check(requirement)]
    else:
        found = check_incrementally(project, check)
    for rule in rules:
        if rule.scope is Scope.PROJECT:
            found += rule.check(project, RuleContext(rule, project))
    graded = _with_severities(project, excuse_declared(project, apply_waivers(project, found, rules)))
    return _with_fingerprints(sorted(graded, key=lambda each: (each.location, each.rule, each.message)))


class _RequirementCheck:
    """The statement and family rules that are switched on for a requirement's document."""

    def __init__(self, project: Project, rules: Sequence[Rule]) -> None:
        self._project = project
        self._rules = [rule for rule in rules if rule.scope is not Scope.PROJECT]
        self._contexts: dict[str, list[RuleContext]] = {}

    def __call__(self, requirement: Requirement) -> list[Finding]:
        if not requirement.demands_something:
            return []
        statement = self._project.statement(requirement)
        found: list[Finding] = []
        for context in self._contexts_for(self._project.document_of(requirement)):
            context.requirement, rule = requirement, context.rule
            found += rule.check(requirement if rule.scope is Scope.FAMILY else statement, context)
        return found

    def _contexts_for(self, document: Document) -> list[RuleContext]:
        if document.path not in self._contexts:
            spared = STYLE_GROUPS if document.kind is DocumentKind.REFERENCE else ()
            self._contexts[document.path] = [
                RuleContext(rule, self._project)
                for rule in self._rules
                if rule.group not in spared and severity_of(rule, self._project.config, document)
            ]
        return self._contexts[document.path]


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
