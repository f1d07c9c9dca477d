"""What people decided about suggestions: dismissed pairs, and clauses that do not apply.

Each decision holds a digest of the texts that it was made on, and lapses when one of them changes.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import yaml

from reqlint.model import Project, ReqlintError, Requirement, per_project

DISMISSED_FILE = ".reqlint/dismissed.yml"
NOT_APPLICABLE_FILE = ".reqlint/not-applicable.yml"
_VERSION = "1"


class Decision(NamedTuple):
    ids: tuple[str, ...]
    digests: tuple[str, ...]  # of each one's text
    reason: str = ""


def decide(requirements: Iterable[Requirement], reason: str = "") -> Decision:
    ordered = sorted(requirements, key=lambda requirement: requirement.id)
    return Decision(tuple(each.id for each in ordered), tuple(_digest(each) for each in ordered), reason)


@per_project
def dismissed_pairs(project: Project) -> frozenset[frozenset[str]]:
    return frozenset(frozenset(decision.ids) for decision in standing_decisions(project, DISMISSED_FILE))


@per_project
def not_applicable_clauses(project: Project) -> Mapping[str, str]:
    """From a clause's ID to the reason."""
    decisions = standing_decisions(project, NOT_APPLICABLE_FILE)
    return {clause: decision.reason for decision in decisions for clause in decision.ids}


def standing_decisions(project: Project, path: str) -> list[Decision]:
    """Those whose texts are unchanged, under today's IDs."""
    return [current for _, current in _with_current(project, path) if current]


def render_decisions(
    project: Project, path: str, changed: Mapping[tuple[str, ...], Decision | None]
) -> bytes:
    """The file with some decisions replaced or, for None, removed. One line each, so that git merges them.

    Lapsed decisions stay: their reasons are people's work, and the text may change back.
    """
    decisions = {
        (current or stored).ids: current or stored for stored, current in _with_current(project, path)
    }
    lines = [
        json.dumps({name: value for name, value in decision._asdict().items() if value}, ensure_ascii=False)
        for decision in sorted(filter(None, {**decisions, **changed}.values()))
    ]
    # YAML refuses or folds some characters that JSON leaves bare.
    escaped = (
        "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in line) for line in lines
    )
    return "".join([f"version: {_VERSION}\ndecisions:\n", *(f"- {line}\n" for line in escaped)]).encode()


def _with_current(project: Project, path: str) -> list[tuple[Decision, Decision | None]]:
    pairs: list[tuple[Decision, Decision | None]] = []
    for stored in _read(project, path):
        found = [_find(project, id, digest) for id, digest in zip(stored.ids, stored.digests, strict=True)]
        pairs.append((stored, decide(filter(None, found), stored.reason) if all(found) else None))
    return pairs


def _find(project: Project, id: str, digest: str) -> Requirement | None:
    if requirement := project.requirements.get(id):
        return requirement if _digest(requirement) == digest else None
    # It was renamed, if just one requirement has its text.
    same_text = _by_digest(project).get(digest, [])
    return same_text[0] if len(same_text) == 1 else None


@per_project
def _by_digest(project: Project) -> Mapping[str, list[Requirement]]:
    requirements = defaultdict(list)
    for requirement in project.requirements.values():
        requirements[_digest(requirement)].append(requirement)
    return requirements


def _digest(requirement: Requirement) -> str:
    return hashlib.sha256(" ".join(requirement.text.split()).encode(errors="replace")).hexdigest()[:12]


def _read(project: Project, path: str) -> list[Decision]:
    advice = "repair it, or restore it from git"
    content = project.files.read(path) or b""
    if b"\n<<<<<<< " in b"\n" + content:
        raise ReqlintError(
            f"{path} has a merge conflict: keep the lines of both sides, and delete the markers"
        )
    try:
        data = yaml.load(content, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise ReqlintError(f"{path} is not valid YAML ({' '.join(str(error).split())}): {advice}") from error
    if data is None:
        return []
    if not isinstance(data, dict) or not isinstance(entries := data.get("decisions") or [], list):
        raise ReqlintError(f"{path} holds no list of decisions: {advice}")
    if data.get("version") != _VERSION:
        raise ReqlintError(f"{path} does not have version {_VERSION}: upgrade reqlint, or {advice}")
    decisions = []
    for number, entry in enumerate(entries, 1):
        if (decision := _decision(entry)) is None:
            raise ReqlintError(f"{path}: decision {number} needs ids, and a digest for each: {advice}")
        decisions.append(decision)
    return decisions


def _decision(entry: object) -> Decision | None:
    match entry:
        case {"ids": [*ids], "digests": [*digests], **rest} if ids and len(ids) == len(digests):
            reason = rest.get("reason", "")
            if all(isinstance(each, str) for each in (*ids, *digests, reason)):
                return Decision(tuple(ids), tuple(digests), reason)
    return None
