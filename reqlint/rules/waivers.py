"""Match a requirement's `waive` entries to findings."""

from collections.abc import Iterable, Sequence

from reqlint.analysis.gate.waivers import waiver_state, waivers_for
from reqlint.model import Document, Finding, Project, Requirement
from reqlint.model.waivers import WaiverState
from reqlint.rules.registry import Rule, RuleContext, all_rules
from reqlint.rules.settings import severity_of
from reqlint.rules.structure.unused_waiver import report_unused_waiver

# Whoever writes a waiver could otherwise overrule those who must approve.
APPROVAL_RULES = frozenset({"trace/bad-approval", "trace/objection", "trace/unapproved"})


def is_waivable(finding: Finding) -> bool:
    """A source that cannot be read whole is nothing that a reason could excuse."""
    return finding.group != "structure" and finding.rule not in APPROVAL_RULES


def apply_waivers(
    project: Project, findings: Iterable[Finding], ran: Sequence[Rule], documents: Sequence[Document]
) -> list[Finding]:
    """Give each waived finding its reason, and report the waivers of the documents that matched nothing."""
    used: set[tuple[str, str]] = set()
    result = []
    is_gate = any(rule.is_gate_only for rule in ran)
    for finding in findings:
        requirement = project.requirements.get(finding.id or "")
        if requirement and requirement.waive and is_waivable(finding):
            finding = _under_waiver(project, requirement, finding, needs_approval=is_gate)
            used.add((requirement.id, finding.waiver_name))
        result.append(finding)

    context = RuleContext(all_rules()["structure/unused-waiver"], project)
    for requirement in (each for document in documents for each in document.requirements if each.waive):
        for name, reason in (
            requirement.waive.items() if project.requirements[requirement.id] is requirement else ()
        ):
            if (requirement.id, name) in used or not reason.strip() or not requirement.is_traced:
                continue
            document = project.document_of(requirement)
            named = [rule for rule in all_rules().values() if name in (rule.name, rule.group)]
            # `lint` cannot tell whether a waiver of one of the gate's rules is needed.
            if named and all(rule in ran for rule in named):
                is_off = not any(severity_of(rule, project.config, document) for rule in named)
                result.append(report_unused_waiver(requirement, name, context, is_off=is_off))
    return result


def _under_waiver(
    project: Project, requirement: Requirement, finding: Finding, *, needs_approval: bool
) -> Finding:
    """Waived, or else with the cause for which its waiver does not hold."""
    names = waivers_for(requirement, finding.rule, finding.articles)
    states = [waiver_state(project, requirement, name, needs_approval=needs_approval) for name in names]
    if WaiverState.IN_FORCE in states:
        name = names[states.index(WaiverState.IN_FORCE)]
        return finding._replace(waiver=requirement.waive[name].strip(), waiver_name=name)
    if not names:
        return finding
    terms = requirement.terms_of(names[0])
    waiver = f"its waiver ({terms.reference})" if terms.reference else "its waiver"
    if states[0] is WaiverState.UNAPPROVED:
        # Who is missing stays out of the message, so that under `--base` one approval of two is no news.
        cause, finding = (
            "is not approved",
            finding._replace(hint=_approval_hint(project, requirement, names[0])),
        )
    else:
        cause = f"expired after {terms.until}" if states[0] is WaiverState.EXPIRED else "has no valid expiry"
    return finding._replace(message=f"{finding.message}; {waiver} {cause}", waiver_name=names[0])


def _approval_hint(project: Project, requirement: Requirement, name: str) -> str:
    from reqlint.analysis.gate.approvals.words import why_missing
    from reqlint.analysis.gate.waiver_approvals import waiver_approval

    status = waiver_approval(project, requirement, name)
    objections = [f"{each.decision.by} objects: {each.decision.reason}" for each in status.objections]
    asked = [
        f"someone with the role runs `reqlint review {requirement.id} --waiver {name} --as {role}`"
        for role in status.missing
    ]
    return "; ".join([*objections, *why_missing(status), *asked])
