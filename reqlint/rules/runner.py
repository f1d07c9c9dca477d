"""Run the rules, and apply severities, waivers and fingerprints to what they yield."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from hashlib import blake2b

from reqlint.analysis.numbers.precedents.states import Base, moved_since, with_base
from reqlint.language.parser import parse_ahead
from reqlint.model import Document, DocumentKind, Finding, Project, Requirement, Severity
from reqlint.model.variants import Reach, distinct_variants
from reqlint.rules.incremental import check_incrementally
from reqlint.rules.registry import STYLE_GROUPS, Rule, RuleContext, Scope, all_rules
from reqlint.rules.settings import check_rule_settings, severity_of
from reqlint.rules.variant_findings import for_its_requirement, merged, of_variant
from reqlint.rules.waivers import apply_waivers


def run_rules(
    project: Project, *, gate: bool = False, cached: bool = False, base: Base | None = None
) -> list[Finding]:
    """All findings in source order, waived ones too. With `gate`, the rules of `check` run as well.

    With `cached`, only what changed since the last run is checked again. The merge gate does not ask for it.
    With a `base`, the limits that agreed there count as paired.
    """
    if project.variant:
        return of_variant(run_rules(project.whole, gate=gate, cached=cached, base=base), project.variant)
    check_rule_settings(project)
    rules = [rule for rule in all_rules().values() if gate or not rule.is_gate_only]
    check = partial(_check_in_variants, project, [rule for rule in rules if rule.scope is not Scope.PROJECT])
    entries = [requirement for document in project.documents for requirement in document.requirements]
    # The cache knows each requirement by its ID.
    if not cached or not entries or len(entries) > len(project.requirements):
        found = [finding for findings in check(entries) for finding in findings]
    else:
        found = check_incrementally(project, check)
    if base and (moved := moved_since(project, base)):
        # The cache is of one state alone, so what depends on two is checked on top of it.
        judged = with_base(project, base)
        again = [project.requirements[id] for id in sorted(moved)]
        compliance = [rule for rule in rules if rule.group == "compliance" and rule.scope is Scope.FAMILY]
        names = {rule.name for rule in compliance}
        found = [each for each in found if each.id not in moved or each.rule not in names]
        found += [each for findings in _check_in_variants(judged, compliance, again) for each in findings]
    for rule in rules:
        if rule.scope is Scope.PROJECT:
            found += _check_project(project, rule)
    graded = _with_severities(project, _with_declared_verdicts(project, apply_waivers(project, found, rules)))
    return _with_fingerprints(sorted(graded, key=lambda each: (each.location, each.rule, each.message)))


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


def _check_in_variants(
    project: Project, rules: Sequence[Rule], requirements: Sequence[Requirement]
) -> list[list[Finding]]:
    """A requirement is checked once for all the variants that a rule cannot tell apart."""
    if not project.variants:
        return _check_requirements(project, rules, requirements)
    found: list[list[tuple[Sequence[str], Iterable[Finding]]]] = [[] for _ in requirements]
    for scope, reach in ((Scope.STATEMENT, Reach.OWN), (Scope.FAMILY, Reach.FAMILY)):
        due = defaultdict(list)
        for index, requirement in enumerate(requirements):
            for variant, names in distinct_variants(project, requirement, reach):
                # Of two with one ID, a variant knows the first.
                is_known = project.requirements[requirement.id] is requirement
                due[variant].append(
                    (index, names, variant.requirements[requirement.id] if is_known else requirement)
                )
        scoped = [rule for rule in rules if rule.scope is scope]
        for variant, entries in due.items():
            checked = _check_requirements(variant, scoped, [each for _, _, each in entries])
            for (index, names, _), findings in zip(entries, checked, strict=True):
                found[index] += [(names, findings)] if findings else []
    return [merged(project, each) if each else [] for each in found]


def _check_requirements(
    project: Project, rules: Sequence[Rule], requirements: Sequence[Requirement]
) -> list[list[Finding]]:
    """The findings of the statement and family rules, for each requirement.

    Each step goes through all the requirements before the next, which takes a third less time than
    taking each requirement through all the steps.
    """
    parse_ahead(project, requirements)
    found: list[list[Finding]] = [[] for _ in requirements]
    entries = [
        (requirement, project.statement(requirement), findings)
        for requirement, findings in zip(requirements, found, strict=True)
        if requirement.demands_something
    ]
    documents = {document.path: document for document in map(project.document_of, requirements)}
    concerned = {
        look: [each for each in entries if look(project, each[0], each[1])] if look else entries
        for look in dict.fromkeys(rule.only_if for rule in rules)
    }
    for rule in rules:
        spared = {path for path, document in documents.items() if _is_spared(project, document, rule)}
        checked = concerned[rule.only_if]
        checked = [each for each in checked if each[0].location.path not in spared] if spared else checked
        context, check, is_family = RuleContext(rule, project), rule.check, rule.scope is Scope.FAMILY
        for requirement, statement, findings in checked:
            context.requirement = requirement
            findings += check(requirement if is_family else statement, context)
    return found


def _is_spared(project: Project, document: Document, rule: Rule) -> bool:
    is_quoted = document.kind is DocumentKind.REFERENCE and rule.group in STYLE_GROUPS
    return is_quoted or not severity_of(rule, project.config, document)


def _with_declared_verdicts(project: Project, findings: list[Finding]) -> list[Finding]:
    if all(finding.waiver or finding.group != "compliance" for finding in findings):
        return findings
    # Most runs have nothing to excuse, and need not pay for this import.
    from reqlint.analysis.gate.declared_verdicts import excuse_declared

    return excuse_declared(project, findings)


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
