"""Match a requirement's `waive` entries to findings."""

from collections.abc import Iterable, Sequence

from reqlint.model import Finding, Project
from reqlint.rules.registry import Rule, RuleContext, all_rules
from reqlint.rules.settings import severity_of
from reqlint.rules.structure.unused_waiver import report_unused_waiver


def apply_waivers(project: Project, findings: Iterable[Finding], ran: Sequence[Rule]) -> list[Finding]:
    """Give each waived finding its reason, and report the waivers that matched nothing."""
    used: set[tuple[str, str]] = set()
    result = []
    for finding in findings:
        requirement = project.requirements.get(finding.id or "")
        # A source that cannot be read whole is nothing that a reason could excuse.
        if requirement and requirement.waive and finding.group != "structure":
            for name in (finding.rule, finding.group):
                if reason := requirement.waive.get(name, "").strip():
                    used.add((requirement.id, name))
                    finding = finding._replace(waiver=reason)
                    break
        result.append(finding)

    context = RuleContext(all_rules()["structure/unused-waiver"], project)
    for requirement in project.requirements.values():
        for name, reason in requirement.waive.items():
            if (requirement.id, name) in used or not reason.strip() or not requirement.demands_something:
                continue
            document = project.document_of(requirement)
            named = [rule for rule in all_rules().values() if name in (rule.name, rule.group)]
            # `lint` cannot tell whether a waiver of one of the gate's rules is needed.
            if named and all(rule in ran for rule in named):
                is_off = not any(severity_of(rule, project.config, document) for rule in named)
                result.append(report_unused_waiver(requirement, name, context, is_off=is_off))
    return result
