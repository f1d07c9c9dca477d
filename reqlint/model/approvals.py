"""What the holders of a project's roles have decided, and what a requirement still waits for."""

from collections.abc import Mapping
from typing import NamedTuple

from reqlint.model.reviews import Meaning, Stamp


class Subject(NamedTuple):
    """What is decided on: a requirement as it now stands, or a part of it, such as a waiver."""

    id: str
    part: str = ""  # such as "waiver compliance/exceeds-parent"
    terms: Mapping[str, str] = {}  # the part's content; a change lapses its approvals


class Decision(NamedTuple):
    """One person's approval or objection, with all that a stamp holds."""

    id: str
    by: str  # an email address, in lower case
    date: str
    meaning: Meaning
    attributes: Mapping[str, str]
    links: Mapping[str, Meaning]
    part: str
    terms: Mapping[str, str]
    role: str
    approves: bool
    reason: str
    sequence: int  # counts this person's decisions on this subject
    former_ids: Mapping[str, str]  # by the present ID: those renamed since, as they were signed
    signature: str  # the ID of a `Signature`, or empty

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.id, self.by, self.date, self.meaning, self.attributes, self.links)


class Signature(NamedTuple):
    """One for all the decisions of a command, so that a hardware key is touched once."""

    id: str
    digests: str  # the message that is signed: a line for each decision
    armored: str  # as ssh-keygen wrote it


class ApprovalPolicy(NamedTuple):
    """Who must approve, and who may. All addresses are in lower case."""

    demands: Mapping[str, tuple[str, ...]] = {}  # the roles, by the requirement's ID
    members: Mapping[str, frozenset[str]] = {}  # by role
    objectors: frozenset[str] = frozenset()
    keys: Mapping[str, frozenset[str]] = {}  # by address
    persons: Mapping[str, str] = {}  # from addresses that share a key to one of them
    needs_signatures: bool = False
    waiver_demands: Mapping[str, tuple[str, ...]] = {}  # the roles, by rule or group


class Weighed(NamedTuple):
    """A decision that its author has not replaced."""

    decision: Decision
    is_signed: bool = False
    flaw: str = ""  # why an approval does not count, whatever it is of
    is_forged: bool = False
    is_lapsed: bool = False  # the subject has changed since

    @property
    def counts(self) -> bool:
        return self.decision.approves and not (self.flaw or self.is_lapsed)


class ApprovalStatus(NamedTuple):
    roles: tuple[str, ...] = ()  # those that must approve
    missing: tuple[str, ...] = ()  # those of them that no person of their own has filled
    decisions: tuple[Weighed, ...] = ()

    @property
    def objections(self) -> list[Weighed]:
        return [each for each in self.decisions if not each.decision.approves]

    @property
    def is_approved(self) -> bool:
        return not (self.missing or self.objections)
