"""Check again only what changed since the last run, and take the other findings from the cache."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from reqlint.analysis.consistency import clashes, search_clashes
from reqlint.model import Document, Finding, Location, Project, Requirement
from reqlint.sources.cache_folder import JsonCache, digest_of
from reqlint.sources.json_values import restore

_CACHE_FILE = "findings"


class _Checked(NamedTuple):
    """A requirement as it was when it was last checked."""

    digest: str
    parents: tuple[str, ...]
    keys: tuple[str, ...]  # of the index in which clashes are found
    findings: tuple[Finding, ...]


class _Snapshot(NamedTuple):
    files: Mapping[str, str] = {}  # their digests
    requirements: Mapping[str, _Checked] = {}
    clashing_keys: tuple[str, ...] = ()


def check_incrementally(project: Project, check: Callable[[Requirement], Iterable[Finding]]) -> list[Finding]:
    """What `check` gives for every requirement. It also leaves the project's clashes in its memo."""
    glossaries = [document.digest for document in project.documents if document.terms or document.products]
    cache = JsonCache(project.root, [project.config, glossaries])
    before = restore(_Snapshot, cache.read(_CACHE_FILE) or [{}, {}, []])
    files = {document.path: document.digest for document in project.documents}
    edited = {path for path in files | dict(before.files) if files.get(path) != before.files.get(path)}
    digests = {
        id: digest
        for document in project.documents
        if document.path in edited
        for id, digest in _digests(document)
    }
    changed = {id for id in before.requirements if id not in project.requirements}
    changed.update(
        id
        for id, digest in digests.items()
        if id not in before.requirements or before.requirements[id].digest != digest
    )
    stale = _families(project, before, changed)
    # An edit moves the lines below it, so a finding that shows an edited file has to be placed anew.
    stale.update(
        id for id, each in before.requirements.items() if each.findings and _shows(each.findings, edited)
    )
    keys, clashing_keys = _find_clashes(project, before, changed)

    now = {}
    for id, requirement in project.requirements.items():
        if id in stale:
            digest = digests.get(id) or before.requirements[id].digest
            now[id] = _Checked(digest, requirement.parents, keys[id], tuple(check(requirement)))
        else:
            now[id] = before.requirements[id]
    if edited and cache.is_usable:
        cache.write(_CACHE_FILE, _Snapshot(files, now, clashing_keys))
    return [finding for each in now.values() for finding in each.findings]


def _digests(document: Document) -> Iterable[tuple[str, str]]:
    """Of all that a rule may see of a requirement but its lines. Order says which of two is reported."""
    head = digest_of((document.path, document.kind, document.refines, document.fields, document.rules))
    previous = ""
    for requirement in document.requirements:
        content = requirement._replace(location=Location(""), anchors=(), field_locations={})
        yield requirement.id, digest_of(json.dumps((head, previous, content)).encode())
        previous = requirement.id


def _shows(findings: Iterable[Finding], paths: set[str]) -> bool:
    return any(place.location.path in paths for each in findings for place in (each, *each.marks))


def _families(project: Project, before: _Snapshot, changed: set[str]) -> set[str]:
    """The changed requirements with their ancestors, old and new, and their descendants."""
    known = project.requirements
    if len(changed) >= len(known) and changed.issuperset(known):
        return set(changed)
    old_parents = [
        parent for id in changed & before.requirements.keys() for parent in before.requirements[id].parents
    ]
    above = reached([*changed, *old_parents], lambda id: known[id].parents if id in known else ())
    return above | reached(
        changed, lambda id: [child.id for child in project.children_of(Requirement(id, ""))]
    )


def reached(start: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> set[str]:
    found = set(start)
    pending = list(found)
    while pending:
        new = set(neighbours(pending.pop())) - found
        found |= new
        pending += new
    return found


def _find_clashes(
    project: Project, before: _Snapshot, changed: set[str]
) -> tuple[dict[str, tuple[str, ...]], tuple[str, ...]]:
    """Search only the buckets that an edit touched or that held a clash. Returns the new index."""
    requirements = project.requirements
    keys = {id: each.keys for id, each in before.requirements.items()}
    if before.requirements:
        live = set(before.clashing_keys).union(*(keys.get(id, ()) for id in changed))
        fresh = search_clashes(
            project, [requirements[id] for id in changed if id in requirements], set()
        ).keys
        keys.update((id, tuple(fresh.get(id, ()))) for id in changed)
        live.update(*fresh.values())
        members = [each for id, each in requirements.items() if not live.isdisjoint(keys[id])]
        found = search_clashes(project, members, live)
    else:
        found = search_clashes(project, requirements.values())
        keys = {id: tuple(found.keys.get(id, ())) for id in requirements}
    project.remember(clashes, found.clashes)
    return keys, tuple(sorted(found.clashing_keys))
