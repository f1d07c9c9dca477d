"""Glossary entries that the graph suggests: recurring names, and spellings that did not meet."""

from collections.abc import Iterator

from reqlint.analysis.knowledge.evidence import THINGS
from reqlint.analysis.knowledge.mentions import mentions
from reqlint.analysis.knowledge.naming import letters_of, name_key, spelled_out
from reqlint.language.lexicon.words import FUNCTION_WORDS
from reqlint.model import Project
from reqlint.model.knowledge import Entity, EntityKind, Knowledge, TermSuggestion

_RECURRING = 3  # requirements


def term_suggestions(project: Project, knowledge: Knowledge) -> list[TermSuggestion]:
    """Names that may be one thing come first, then the others by how many requirements have them."""
    defined = {name_key(name) for term in project.terms for name in (term.term, *term.aliases)}
    named = [
        entity for entity in knowledge.entities.values() if entity.kind in THINGS and entity.requirements
    ]
    named.sort(key=lambda entity: (entity.key not in defined, -len(entity.requirements), entity.key))
    found = list(_spellings(named, defined))
    for short, (name, id) in spelled_out(project).items():
        entity = knowledge.entities.get(name_key(name))
        if entity and name_key(short) not in defined:
            found.append(
                TermSuggestion(
                    name, (short,), f"{id} spells out {short}", entity.requirements, entity.key in defined
                )
            )
    covered = defined | {name_key(name) for each in found for name in (each.term, *each.aliases)}
    for entity in named:
        # A single common word that is only acted on, such as "data", needs no definition.
        is_term = entity.kind is not EntityKind.OBJECT or " " in entity.key or not entity.name.islower()
        if is_term and entity.key not in covered and len(entity.requirements) >= _RECURRING:
            count = len({*entity.requirements, *mentions(project).naming(entity.name)})
            found.append(
                TermSuggestion(entity.name, (), f"{count} requirements name it", entity.requirements)
            )
    return found


def _spellings(named: list[Entity], defined: set[str]) -> Iterator[TermSuggestion]:
    groups: dict[str, list[Entity]] = {}
    for entity in named:
        groups.setdefault(letters_of(entity.key), []).append(entity)
    by_initials: dict[str, list[list[Entity]]] = {}
    for group in groups.values():
        words = [word for word in group[0].key.split() if word not in FUNCTION_WORDS]
        if len(words) > 1:
            by_initials.setdefault("".join(word[0] for word in words), []).append(group)
    for group in groups.values():
        if len(group) == 1 and group[0].name.removesuffix("s").isupper():
            candidates = by_initials.get(group[0].key, [])
            if len(candidates) == 1:
                candidates[0].append(group.pop())
    for group in groups.values():
        others = [entity for entity in group[1:] if entity.key not in defined]
        if others:
            ids = tuple(dict.fromkeys(id for entity in (group[0], *others) for id in entity.requirements))
            reason = "these names may mean one thing"
            yield TermSuggestion(
                group[0].name, tuple(entity.name for entity in others), reason, ids, group[0].key in defined
            )
