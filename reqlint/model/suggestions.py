"""What similarity proposes. None of it can fail a commit or a merge."""

import shlex
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from reqlint.model.compliance import Compliance
from reqlint.model.relations import LinkType, Relation
from reqlint.model.reviews import Meaning


class DoubtfulLink(NamedTuple):
    """A declared parent that has little to do with its child."""

    child: str
    parent: str
    score: float  # their similarity
    rationale: str
    better: str | None = None  # a likelier parent


class ClauseState(StrEnum):
    ADDRESSED = "addressed"  # the gate counts something as its answer
    SUGGESTED = "suggested"  # only similarity says that a requirement addresses it
    NOT_ADDRESSED = "not addressed"
    NOT_APPLICABLE = "not applicable"  # declared so, with a reason


class ClauseRow(NamedTuple):
    clause: str
    state: ClauseState
    verdicts: tuple[Compliance, ...] = ()  # those on declared links first
    reason: str = ""  # why it is not applicable


class ClauseMatrix(NamedTuple):
    """A reference document, clause by clause."""

    document: str
    rows: tuple[ClauseRow, ...]


class Community(NamedTuple):
    """Entities that the reference documents mention together."""

    title: str
    summary: str
    entities: tuple[str, ...]  # the highest rank first
    clauses: tuple[str, ...]  # IDs, the most typical first
    links: tuple[tuple[str, str, float], ...] = ()  # source, target and weight, the heaviest first


class Suggestions(NamedTuple):
    relations: Sequence[Relation] = ()  # the best first; none is declared or dismissed
    doubtful_links: Sequence[DoubtfulLink] = ()
    compliance: Sequence[Compliance] = ()  # on retrieved clauses and suggested parents, and `irrelevant`
    matrices: Sequence[ClauseMatrix] = ()
    communities: Sequence[Community] = ()  # the largest first
    engines: tuple[str, ...] = ()


class Dismissal(NamedTuple):
    """Nothing is to be suggested between two requirements while they are worded so."""

    id: str
    by: str
    date: str
    wording: Meaning
    reference: str  # the later of the two IDs
    reference_wording: Meaning
    reason: str


class NotApplicable(NamedTuple):
    """A clause does not apply while it has this meaning."""

    id: str
    by: str
    date: str
    meaning: Meaning
    reason: str


def accept_command(source: str, target: str, relation_type: LinkType) -> str:
    """The command that declares the link, quoted for a shell."""
    return _command("accept", ["--type", relation_type.value], source, target)


def dismiss_command(source: str, target: str) -> str:
    """The command that hides a suggestion, a retrieved clause or the doubt about a link."""
    return _command("dismiss", [], source, target)


def _command(name: str, options: list[str], *ids: str) -> str:
    if any(id.startswith("-") for id in ids):
        return shlex.join(["reqlint", name, *options, "--", *ids])
    return shlex.join(["reqlint", name, *ids, *options])
