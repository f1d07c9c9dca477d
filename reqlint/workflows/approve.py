"""Approve or object in a role, as the person whom git names."""

import datetime
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from reqlint.analysis.gate.approvals import approval_of
from reqlint.analysis.gate.approvals.policy import approval_policy
from reqlint.analysis.gate.approvals.standing import stored_approvals
from reqlint.analysis.gate.reviews import review_against, stamp_of
from reqlint.model import Project, ReqlintError
from reqlint.model.approvals import Decision, Signature, Subject, Weighed
from reqlint.model.reviews import BY_APPROVAL, Review
from reqlint.model.spelling import did_you_mean
from reqlint.sources.records.approvals import NAMESPACE, decision_digest
from reqlint.sources.records.store import Record
from reqlint.storage.git import Git
from reqlint.storage.ssh import is_signed_by, sign, signing_key
from reqlint.workflows.lookup import require_sound, require_whole
from reqlint.workflows.review import due_for_stamps
from reqlint.workflows.signing import save_records


class Decided(NamedTuple):
    by: str
    subjects: Sequence[Subject]  # without those on which this was decided already
    seen: dict[str, Review]  # against the last decision of this person, or else against the stamp
    is_signed: bool


def own_address(project: Project) -> str:
    if address := Git(project.root).ask("config", "user.email"):
        return address.lower()
    raise ReqlintError("git does not know who you are; run `git config user.email ADDRESS`")


def decide(
    project: Project, subjects: Sequence[Subject], role: str, *, approves: bool = True, reason: str = ""
) -> Decided:
    """To approve a requirement also stamps it."""
    address, reason = require_role(project, role), reason.strip()
    if not (approves or reason):
        raise ReqlintError("an objection needs a reason; give it with --reason")
    requirements = [project.requirements[each.id] for each in subjects]
    require_whole(project)
    require_sound(project, requirements)
    for requirement in requirements:
        if requirement.is_retired:
            raise ReqlintError(f"{requirement.id} is retired, so a decision on it would not count")
    whole = [project.requirements[each.id] for each in subjects if approves and not each.part]
    stamped = due_for_stamps(project, whole)
    policy = approval_policy(project)
    signs = policy.needs_signatures or bool(policy.keys.get(address) and signing_key(Git(project.root)))

    def is_said(subject: Subject) -> bool:
        own = _own(project, subject, address)
        return all(each.decision.approves == approves and not each.is_forged for each in own) and any(
            (each.decision.role, each.decision.reason) == (role, reason or each.decision.reason)
            and not (each.flaw or each.is_lapsed or (signs and not each.is_signed))
            for each in own
        )

    due = [each for each in subjects if not is_said(each)]
    decisions = _decisions(project, due, address, role, approves, reason)
    records: list[Record] = _signed(project, decisions, address) if signs and due else [*decisions]
    # Without a name or a date, two approvers on two branches write the same stamp, which git merges.
    records += (stamp_of(project, project.requirements[id], BY_APPROVAL) for id in stamped)
    save_records(project, records)
    seen = dict(stamped)
    for subject in due if approves else ():
        own = [each for each in _own(project, subject, address) if not subject.part]
        if own:
            seen[subject.id] = review_against(
                project, project.requirements[subject.id], own[0].decision.stamp
            )
    return Decided(address, due, seen, signs)


def _own(project: Project, subject: Subject, address: str) -> list[Weighed]:
    """The latest first."""
    return [each for each in approval_of(project, subject, ()).decisions if each.decision.by == address]


def require_role(project: Project, role: str) -> str:
    """The user's address, if they have the role."""
    members = approval_policy(project).members
    if role not in members:
        known = f"it has {', '.join(members)}" if members else "name its holders under `roles`"
        raise ReqlintError(f'reqlint.yml has no role "{role}"; {did_you_mean(role, members) or known}')
    address = own_address(project)
    if address not in members[role]:
        holders = ", ".join(sorted(members[role])) or "nobody"
        raise ReqlintError(
            f"{address}, git's user.email, does not have the role {role}; reqlint.yml gives it to {holders}"
        )
    return address


def _decisions(
    project: Project, subjects: Sequence[Subject], address: str, role: str, approves: bool, reason: str
) -> list[Decision]:
    last: Counter[tuple[str, str]] = Counter()
    for each in stored_approvals(project)[0]:
        if each.by == address:
            last[each.id, each.part] = max(last[each.id, each.part], each.sequence)
    today = datetime.date.today().isoformat()
    return [
        Decision(
            **stamp_of(project, project.requirements[id], address, today)._asdict(),
            part=part,
            terms=dict(terms),
            role=role,
            approves=approves,
            reason=reason,
            sequence=last[id, part] + 1,
            former_ids={},
            signature="",
        )
        for id, part, terms in subjects
    ]


def _signed(project: Project, decisions: Sequence[Decision], address: str) -> list[Record]:
    keys = approval_policy(project).keys.get(address)
    if not keys:
        raise ReqlintError(f"approvals are signed here, but `keys` in reqlint.yml has none for {address}")
    digests = "".join(f"{decision_digest(each)}\n" for each in decisions)
    armored = sign(Git(project.root), digests, NAMESPACE)
    if not is_signed_by(keys, digests, armored, NAMESPACE):
        raise ReqlintError(
            f"git's signing key is not one that reqlint.yml lists for {address}; nothing was recorded"
        )
    signature = Signature(sha256((digests + armored).encode()).hexdigest()[:16], digests, armored)
    return [signature, *(each._replace(signature=signature.id) for each in decisions)]
