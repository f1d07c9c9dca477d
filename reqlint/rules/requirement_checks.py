"""Run the statement and family rules. Their findings have a place in a requirement, and no line yet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from reqlint.analysis.numbers.precedents.inputs import link_records
from reqlint.language.parser import parse_ahead
from reqlint.model import Document, DocumentKind, Finding, Project, Requirement
from reqlint.model.queries import Query, Table
from reqlint.model.variants import Reach, distinct_variants
from reqlint.rules.registry import STYLE_GROUPS, Rule, RuleContext, Scope, all_rules
from reqlint.rules.settings import severity_of
from reqlint.rules.variant_findings import merged


def findings_query(project: Project) -> Query[tuple[Finding, ...]]:
    rules = [rule for rule in all_rules().values() if rule.scope is not Scope.PROJECT]
    return Query(
        Table("findings", tuple[Finding, ...], link_records(project)),
        Reach.FAMILY,
        lambda project, requirements: list(map(tuple, check_requirements(project, rules, requirements))),
    )


def check_requirements(
    project: Project, rules: Sequence[Rule], requirements: Sequence[Requirement]
) -> list[list[Finding]]:
    """A requirement is checked once for all the variants that a rule cannot tell apart."""
    if not project.variants:
        return _check_in_one(project, rules, requirements)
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
            checked = _check_in_one(variant, scoped, [each for _, _, each in entries])
            for (index, names, _), findings in zip(entries, checked, strict=True):
                found[index] += [(names, findings)] if findings else []
    return [merged(project, each) if each else [] for each in found]


def _check_in_one(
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
