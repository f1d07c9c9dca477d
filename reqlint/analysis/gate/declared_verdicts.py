"""The compliance verdicts that reviewers declared. Each holds until either requirement changes."""

from collections.abc import Iterable, Mapping, Sequence

from reqlint.analysis.gate.approvals.policy import approval_policy
from reqlint.analysis.gate.waiver_approvals import roles_for
from reqlint.analysis.numbers.compliance import compliance, judge
from reqlint.model import Basis, Finding, Project, Requirement, per_project
from reqlint.model.compliance import Compliance, Verdict
from reqlint.model.reviews import DeclaredVerdict
from reqlint.model.trace import Unreadable
from reqlint.model.variants import per_whole
from reqlint.sources.records.meaning import differences, meaning_of
from reqlint.sources.records.store import read_records

_WORST_FIRST = (Verdict.VIOLATES, Verdict.UNDECIDED, Verdict.CONFORMS)
# These ask for a person's word, and report no departure.
_QUESTIONS = ("compliance/open-question", "compliance/lapsed-pairing")


@per_whole
def stored_verdicts(project: Project) -> tuple[list[DeclaredVerdict], list[Unreadable]]:
    return read_records(project.files, DeclaredVerdict)


@per_project
def declared_verdicts(project: Project) -> Mapping[tuple[str, str], Compliance]:
    """Those that count, by the IDs of the requirement and the reference."""
    known = project.requirements
    return {
        pair: each
        for pair, each in unlapsed_verdicts(project).items()
        if {*pair} <= known.keys()
        and not (each.verdict is Verdict.CONFORMS and needs_waiver(project, known[pair[0]], known[pair[1]]))
    }


def roles_to_overrule(project: Project) -> tuple[str, ...]:
    """To overrule a violation is to waive the group, so those who approve such waivers have a say."""
    return roles_for(approval_policy(project).waiver_demands, "compliance")


def needs_waiver(project: Project, requirement: Requirement, reference: Requirement) -> bool:
    """Whether the rules find a violation that only an approved waiver may accept."""
    return (
        bool(roles_to_overrule(project))
        and judge(project, requirement, reference).verdict is Verdict.VIOLATES
    )


@per_whole
def unlapsed_verdicts(project: Project) -> Mapping[tuple[str, str], Compliance]:
    def is_unchanged(id: str, meaning: Mapping[str, str]) -> bool:
        requirement = project.requirements.get(id)
        return bool(
            requirement
            and not requirement.is_retired
            and not differences(meaning, meaning_of(project, requirement))
        )

    return {
        (each.id, each.reference): Compliance(
            each.id, each.reference, each.verdict, Basis.DECLARED, f"{each.reason} ({each.by}, {each.date})"
        )
        for each in stored_verdicts(project)[0]
        if is_unchanged(each.id, each.meaning) and is_unchanged(each.reference, each.reference_meaning)
    }


def with_declared_verdicts(project: Project, verdicts: Iterable[Compliance]) -> list[Compliance]:
    """Put each declared verdict in the place of what was computed for its pair, or else at the end."""
    declared = declared_verdicts(project)
    unplaced = dict(declared)
    judged = {id for id, _ in declared}
    merged = []
    for computed in verdicts:
        pair = (computed.requirement, computed.reference or "")
        if own := unplaced.pop(pair, None):
            if computed.verdict is Verdict.VIOLATES and own.verdict is Verdict.CONFORMS:
                own = own._replace(rationale=f"{own.rationale}; overrules: {computed.rationale}")
            merged.append(own)
        elif pair not in declared and (computed.reference or computed.requirement not in judged):
            merged.append(computed)
    return [*merged, *unplaced.values()]


@per_project
def standing_verdicts(project: Project) -> Sequence[Compliance]:
    """All that the gate goes by: the rules', and the reviewers' in their place."""
    return with_declared_verdicts(project, compliance(project))


def worst_verdict(verdicts: Iterable[Compliance]) -> Verdict | None:
    """Of those that a rule or a person gave."""
    settled = {each.verdict for each in verdicts if not each.basis.is_suggestion}
    return next((each for each in _WORST_FIRST if each in settled), None)


def standing_verdict(project: Project, requirement: Requirement, reference: Requirement) -> Compliance:
    """A reviewer's verdict on the pair if there is one, with the steps that the rules took."""
    computed = judge(project, requirement, reference)
    return with_declared_verdicts(project, [computed])[0]._replace(steps=computed.steps)


def excuse_declared(project: Project, findings: Iterable[Finding]) -> list[Finding]:
    """Waive the `compliance` findings about a pair that a reviewer declared to conform."""
    declared = unlapsed_verdicts(project)

    def excused(finding: Finding) -> Finding:
        if finding.waiver or len(finding.related) != 1 or finding.group != "compliance":
            return finding
        own = declared.get((finding.id or "", finding.related[0]))
        if not own or own.verdict is not Verdict.CONFORMS:
            return finding
        if finding.rule in _QUESTIONS or not roles_to_overrule(project):
            return finding._replace(waiver=f"declared to conform: {own.rationale}")
        hint = f"the verdict conforms does not count, since {waiver_demand(project)}"
        return finding if finding.waiver_name else finding._replace(hint=hint)

    return [excused(finding) for finding in findings] if declared else list(findings)


def waiver_demand(project: Project) -> str:
    roles = " and ".join(roles_to_overrule(project))
    return f"`gate.waiver_approvals` lets only a waiver that {roles} approved accept a violation"
