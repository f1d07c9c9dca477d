"""Which of the stored decisions stand: those that their authors have not replaced."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.approvals.policy import approval_policy
from reqlint.analysis.gate.approvals.signatures import Signatures
from reqlint.model import Project
from reqlint.model.approvals import ApprovalPolicy, Decision, Weighed
from reqlint.model.trace import Unreadable
from reqlint.model.variants import per_whole
from reqlint.sources.records.store import read_records


class Standing(NamedTuple):
    decisions: Mapping[tuple[str, str], Sequence[Weighed]] = {}  # by ID and part
    obstacle: str = ""  # why signatures cannot be checked


@per_whole
def stored_approvals(project: Project) -> tuple[list[Decision], list[Unreadable]]:
    return read_records(project.files, Decision)


@per_whole
def standing_decisions(project: Project) -> Standing:
    policy = approval_policy(project)
    if not policy.members:
        return Standing()
    stored = stored_approvals(project)[0]
    histories: dict[tuple[str, str, str], list[Decision]] = defaultdict(list)
    # The latest first. Of two that were made on two branches, the objection.
    for decision in sorted(stored, key=lambda each: (each.by, -each.sequence, each.approves)):
        if decision.id in project.requirements:
            histories[decision.id, decision.part, decision.by].append(decision)
    signatures = Signatures(project, policy, stored)
    signatures.check_ahead(latest for latest, *_ in histories.values() if latest.by in policy.objectors)
    standing: dict[tuple[str, str], list[Weighed]] = defaultdict(list)
    for (id, part, _), history in histories.items():
        standing[id, part] += _standing(policy, signatures, history)
    return Standing(dict(standing), signatures.obstacle)


def _standing(policy: ApprovalPolicy, signatures: Signatures, history: list[Decision]) -> Iterator[Weighed]:
    """Only an approval without a flaw answers an objection. An objection needs no signature to stand."""
    latest: dict[str, int] = {}  # the sequence, by role
    is_answered = False
    for decision in history:
        if not decision.approves:
            if not is_answered and decision.by in policy.objectors:
                yield signatures.weigh(decision)
            return
        if latest.setdefault(decision.role, decision.sequence) > decision.sequence:
            continue
        if decision.by in policy.members.get(decision.role, ()):
            weighed = signatures.weigh(decision)
        else:
            weighed = Weighed(decision, flaw=f"{decision.by} does not have the role {decision.role}")
        is_answered |= not weighed.flaw
        yield weighed
