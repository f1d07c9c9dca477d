"""What a requirement brings to each bucket, in a word that tells whether the bucket needs a search."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set

from reqlint.analysis.numbers.consistency.keys import behaviour_keys, limit_keys, text_key
from reqlint.analysis.numbers.demands import demands_of
from reqlint.language.lexicon.concepts import lexicon
from reqlint.language.parser import parse_ahead
from reqlint.model import Project, Requirement, Role
from reqlint.model.meaning import NO_WORDS, Shape
from reqlint.model.queries import Query, Table
from reqlint.model.variants import Reach, distinct_variants

# Any other mark is the verb of a plain duty.
_CEILING, _CONTENTIOUS = "<", "!"


def index_entries_of(project: Project, requirement: Requirement) -> dict[str, str]:
    """By the key of each of its buckets. They depend on its wording and the glossary alone."""
    if not requirement.demands_something:
        return {}
    index_entries = {text_key(requirement): _CONTENTIOUS}

    def take(mark: str, keys: Set[str]) -> None:
        for key in keys:
            if index_entries.setdefault(key, mark) != mark:
                index_entries[key] = _CONTENTIOUS

    is_varying = project.has_varying_values(requirement)
    readers = (
        [each for each, _ in distinct_variants(project, requirement, Reach.OWN)] if is_varying else [project]
    )
    for demand in (each for reader in readers for each in demands_of(reader, requirement)):
        if demand.is_binding:
            for behaviour in demand.behaviours:
                take(_CONTENTIOUS if behaviour.is_contentious else behaviour.verb, behaviour_keys(behaviour))
            for parameter, limit, index in demand.constraints:
                if limit.role is not Role.CONDITION:
                    keys = limit_keys(parameter, demand.behaviours[index].head)
                    take(_CEILING if parameter.shape is Shape.MAXIMUM else _CONTENTIOUS, keys)
    return index_entries


def _entries(project: Project, requirements: Sequence[Requirement]) -> list[dict[str, str]]:
    parse_ahead(project, requirements)
    return [index_entries_of(project, each) for each in requirements]


INDEX_ENTRIES: Query[Mapping[str, str]] = Query(
    Table("index-entries", Mapping[str, str]), Reach.OWN, _entries
)


def keys_to_search(all_index_entries: Iterable[Mapping[str, str]], keys: Set[str]) -> set[str]:
    """Those of the keys whose buckets may hold a clash."""
    buckets = defaultdict(list)
    for index_entries in all_index_entries:
        if not keys.isdisjoint(index_entries):
            for key, mark in index_entries.items():
                buckets[key].append(mark)
    return {
        key for key, found in buckets.items() if len(found) > 1 and key in keys and _may_clash(set(found))
    }


def _may_clash(index_entries: Set[str]) -> bool:
    """Ceilings always leave a value in common, and plain duties clash only by opposed verbs."""
    opposed = lexicon().opposed
    return _CONTENTIOUS in index_entries or any(
        not index_entries.isdisjoint(opposed.get(verb, NO_WORDS)) for verb in index_entries
    )
