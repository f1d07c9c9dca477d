"""Check again only what changed since the last run, and take the other findings from the cache."""

from collections.abc import Callable, Iterable, Sequence

from reqlint.analysis.numbers.compliance.ancestors import has_history
from reqlint.analysis.numbers.consistency import clashes, search_clashes
from reqlint.analysis.numbers.consistency.index_entries import index_entries_of
from reqlint.analysis.numbers.precedents.states import stamp_named, stamp_paths
from reqlint.model import Finding, Project, Requirement
from reqlint.model.faults import FaultKind
from reqlint.rules.snapshots import Checked, Snapshot, SnapshotCache
from reqlint.storage.cache_folder import digest_of
from reqlint.storage.workers import in_shares

_LEAST_SHARE = 400  # requirements that are worth a process of their own

# Gives the findings of each requirement.
Check = Callable[[Sequence[Requirement]], Sequence[Sequence[Finding]]]


def check_incrementally(project: Project, check: Check) -> list[Finding]:
    """What `check` gives for every requirement. It also leaves the project's clashes in its memo."""
    cache = SnapshotCache(project)
    before = cache.last()
    files = {document.path: document.digest for document in project.documents}
    edited = {path for path in files | dict(before.files) if files.get(path) != before.files.get(path)}
    digest = _digester(project)
    changed = before.requirements.keys() ^ project.requirements.keys()
    changed.update(
        each.id
        for document in project.documents
        if document.path in edited
        for each in document.requirements
        if each.id not in changed and before.requirements[each.id].digest != digest(each)
    )
    stale = _families(project, before, changed)
    # An edit moves the lines below it, so a finding that shows an edited file has to be placed anew.
    stale.update(
        id
        for id, each in before.requirements.items()
        if each.findings and (each.rests_on_stamps or _shows(each.findings, edited))
    )
    fresh = _check_again(project, stale, check, digest)
    now = {id: fresh.get(id) or before.requirements[id] for id in project.requirements}

    # Only a bucket that an edit touched, or that held a clash, can hold one now.
    touched = set(before.clashing_keys).union(
        *(state[id].index_entries for state in (before.requirements, now) for id in changed if id in state)
    )
    found = search_clashes(project, {id: each.index_entries for id, each in now.items()}, touched)
    project.remember(clashes, found.clashes)
    if edited:
        cache.keep(Snapshot(files, now, tuple(sorted(found.clashing_keys))))
    return [finding for each in now.values() for finding in each.findings]


def _digester(project: Project) -> Callable[[Requirement], str]:
    """Of all that a rule may see of a requirement but its lines. Order says which of two is reported."""
    heads: dict[str, str] = {}
    previous: dict[str, str] = {}
    for document in project.documents:
        heads[document.path] = digest_of(
            (
                document.path,
                document.kind,
                document.refines,
                document.fields,
                document.rules,
                document.applies,
            )
        )
        ids = [each.id for each in document.requirements]
        previous.update(zip(ids[1:], ids, strict=False))

    def digest(requirement: Requirement) -> str:
        context = heads[requirement.location.path], previous.get(requirement.id)
        return digest_of((context, requirement.content))

    return digest


def _shows(findings: Iterable[Finding], paths: set[str]) -> bool:
    return any(
        each.location.path in paths or any(mark.location.path in paths for mark in each.marks)
        for each in findings
    )


def _families(project: Project, before: Snapshot, changed: set[str]) -> set[str]:
    """The changed requirements with their ancestors, old and new, and their descendants."""
    known = project.requirements
    if len(changed) >= len(known) and changed.issuperset(known):
        return set(changed)
    old_parents = [
        parent for id in changed & before.requirements.keys() for parent in before.requirements[id].parents
    ]
    return project.with_ancestors([*changed, *old_parents]) | project.with_descendants(changed)


def _check_again(
    project: Project, stale: set[str], check: Check, digest: Callable[[Requirement], str]
) -> dict[str, Checked]:
    def work(share: Sequence[Requirement]) -> list[Checked]:
        found = check(share)
        index_entries = [index_entries_of(project, each) for each in share]
        return [
            Checked(
                digest(each),
                each.parents,
                own_index_entries,
                tuple(findings),
                bool(findings) and has_history(project, each),
            )
            for each, own_index_entries, findings in zip(share, index_entries, found, strict=True)
        ]

    requirements = [each for id, each in project.requirements.items() if id in stale]
    # In a cycle, a requirement's ancestors depend on where the walk came in.
    has_cycle = any(fault.kind is FaultKind.CYCLE for fault in project.faults)
    if (shares := 1 if has_cycle else len(requirements) // _LEAST_SHARE) > 1:
        requirements = [each for each in _by_family(project) if each.id in stale]
        for id in project.with_ancestors(stale) if stamp_paths(project) else ():
            stamp_named(project, id)  # a worker reads no files
    results = in_shares(work, requirements, Checked, shares)
    return {each.id: result for each, result in zip(requirements, results, strict=True)}


def _by_family(project: Project) -> Iterable[Requirement]:
    """Each requirement before its descendants, so that few ancestors are read by more than one worker."""
    known = project.requirements
    pending = [each for each in reversed(list(known.values())) if known.keys().isdisjoint(each.parents)]
    seen = set()
    while pending:
        requirement = pending.pop()
        if requirement.id not in seen:
            seen.add(requirement.id)
            yield requirement
            pending += reversed(project.children_of(requirement))
