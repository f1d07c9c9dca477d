"""Whether decisions are as their authors signed them. No verdict outlives the run."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from reqlint.model import Project
from reqlint.model.approvals import ApprovalPolicy, Decision, Signature, Weighed
from reqlint.sources.records.approvals import NAMESPACE, decision_digest
from reqlint.sources.records.meaning import plain
from reqlint.sources.records.store import read_record


class Signatures:
    def __init__(self, project: Project, policy: ApprovalPolicy, decisions: Sequence[Decision]) -> None:
        self._project, self._policy, self._decisions = project, policy, decisions
        self._covered: dict[tuple[str, str], frozenset[str] | None] = {}
        self.obstacle = ""  # why none can be checked

    def check_ahead(self, decisions: Iterable[Decision]) -> None:
        """Each signature takes a process, so several run side by side."""
        signed = {(each.signature, each.by) for each in decisions if self._is_checkable(each)}
        due = sorted(signed - self._covered.keys())
        if not due:
            return
        from concurrent.futures import ThreadPoolExecutor

        stored = [read_record(self._project.files, Signature, id) for id, _ in due]
        with ThreadPoolExecutor() as pool:
            verdicts = pool.map(self._digests_in, stored, (address for _, address in due))
            self._covered.update(zip(due, verdicts, strict=True))

    def weigh(self, decision: Decision) -> Weighed:
        if flaw := self._false_rename(decision):
            return Weighed(decision, flaw=flaw, is_forged=True)
        if not self._is_checkable(decision):
            doubt = f"no key of {decision.by} is listed" if decision.signature else "it is not signed"
            return Weighed(decision, flaw=doubt * self._policy.needs_signatures)
        self.check_ahead([decision])
        covered = self._covered[decision.signature, decision.by]
        if self.obstacle:
            return Weighed(decision, flaw="its signature cannot be checked" * self._policy.needs_signatures)
        if covered and decision_digest(decision) in covered:
            return Weighed(decision, is_signed=True)
        if covered is None:
            flaw = "the file of its signature is missing or damaged"
        elif covered:
            flaw = "it is not what was signed"
        else:
            flaw = f"its signature was not made with a key that is listed for {decision.by}"
        return Weighed(decision, flaw=flaw, is_forged=True)

    def _is_checkable(self, decision: Decision) -> bool:
        return bool(decision.signature and self._policy.keys.get(decision.by))

    def _digests_in(self, signature: Signature | None, address: str) -> frozenset[str] | None:
        from reqlint.storage.ssh import NoKeygenError, is_signed_by

        if signature is None:
            return None
        try:
            is_good = is_signed_by(
                self._policy.keys[address], signature.digests, signature.armored, NAMESPACE
            )
        except NoKeygenError as error:
            self.obstacle = str(error)
            return frozenset()
        return frozenset(signature.digests.split() if is_good else ())

    def _false_rename(self, decision: Decision) -> str:
        """Anyone may rename, so nobody signs that. But a rename moves a requirement, and makes no second."""
        for now, was in decision.former_ids.items():
            meaning = decision.meaning if now == decision.id else decision.links.get(now, {})
            original = self._project.requirements.get(was)
            if original and plain(original.text) == meaning.get("text"):
                return f"it names {now} in the place of {was}, which is still there"
        if decision.id in decision.former_ids and self._copies[decision_digest(decision)] > 1:
            return f"it was given for {decision.former_ids[decision.id]}, and has been copied"
        return ""

    @cached_property
    def _copies(self) -> Counter[str]:
        known = self._project.requirements
        return Counter(decision_digest(each) for each in self._decisions if each.id in known)
