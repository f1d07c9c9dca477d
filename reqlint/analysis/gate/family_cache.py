"""Keep what follows from a requirement and all below it, so that a later build reads few sentences."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import Any

from reqlint.analysis.gate.declared_verdicts import stored_verdicts
from reqlint.analysis.gate.reviews import stored_stamps
from reqlint.analysis.numbers.precedents.declared import stored_pairings
from reqlint.language.parser import parse_ahead
from reqlint.model import Project, Requirement, per_project
from reqlint.storage.cache_folder import JsonCache, digest_of


@per_project
def cached_digests(project: Project) -> Mapping[str, str] | None:
    """Of each requirement. None, unless the job allows the cache, which the merge gate does not."""
    return None


@per_project
def records_by_id(project: Project) -> Mapping[str, str]:
    """By ID, of the records that bear on a requirement's links."""
    records: dict[str, list[object]] = defaultdict(list)
    for stored in (stored_stamps, stored_pairings, stored_verdicts):
        for record in stored(project)[0]:
            records[record.id].append(record)
    return {id: digest_of(found) for id, found in records.items()}


def family_results(
    project: Project,
    name: str,
    ids: Collection[str],
    compute: Callable[[Requirement], Any],
    inputs: Mapping[str, object] | None = None,
) -> dict[str, Any]:
    """What `compute` gives for each. That must be fit for JSON, which brings tuples back as lists.

    `inputs` has, by ID, whatever else it reads.
    """
    known, digests = project.requirements, cached_digests(project)
    glossaries = [document.digest for document in project.documents if document.terms]
    cache = JsonCache(project.root, [project.config, glossaries]) if digests else None
    stored: list[dict[str, Any]] | None = cache.read(name) if cache else None
    before, results = stored or ({}, {})
    records = records_by_id(project) if digests else {}
    others = {id: digest_of(each) for id, each in (inputs or {}).items()} if digests else {}
    now = {
        id: [digest + records.get(id, "") + others.get(id, ""), *known[id].parents]
        for id, digest in (digests or {}).items()
    }
    changed = [id for id in now.keys() | before.keys() if now.get(id) != before.get(id)]
    former_parents = [parent for id in changed for parent in before.get(id, ())[1:]]
    stale = project.with_ancestors([*changed, *former_parents])
    due = [id for id in ids if id in stale or id not in results]
    parse_ahead(project, (known[id] for id in project.with_descendants(due)))
    fresh = {id: compute(known[id]) for id in due}
    results = {id: fresh[id] if id in fresh else results[id] for id in ids}
    if cache and (changed or due):
        cache.write(name, (now, results))
    return results
