"""The systems and parts, each once under all its names, with every requirement that names it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from reqlint.analysis.knowledge.evidence import EXAMPLE, THINGS
from reqlint.analysis.knowledge.mentions import Mentions, Words, is_acronym, mentions
from reqlint.analysis.knowledge.naming import letters_of, name_key
from reqlint.language.lexicon.lists import word_list
from reqlint.language.lexicon.words import FUNCTION_WORDS, is_plural
from reqlint.language.syntax.things import names_parameter
from reqlint.model import Project
from reqlint.model.elements import TEMPLATES, Category
from reqlint.model.knowledge import Entity, EntityKind, Knowledge, System

_RECURRING = 3  # requirements, for a name such as "watchdog timer" or "ICP"
_FREQUENT = 10  # for a common word, such as "message"
_STATES = word_list("elements", "passing-states")
_ACRONYM_AS_NOUN = re.compile(r"\b(?:[Tt]he|[Aa]n?|[Ee]ach|[Ee]very|[Aa]ll) ([A-Z]{2,})s?(?![\w/&-]| \d)")


def systems(project: Project, knowledge: Knowledge, terms: Iterable[str] = ()) -> list[System]:
    """Those with the most demands first. Each of `terms` is among them, even if it is no part."""
    named = mentions(project)
    things = {key: entity for key, entity in knowledge.entities.items() if entity.kind in THINGS}
    candidates = {
        name_key(name): Entity(name_key(name), name, EntityKind.OBJECT) for name in _acronyms(project)
    }
    candidates |= things
    wanted = {term_key(name): Entity(term_key(name), name, EntityKind.ATTRIBUTE) for name in terms}
    entities = wanted | candidates
    heads = _heads(entities, named, {term_key(term.term) for term in project.terms})
    groups: dict[str, list[Entity]] = {}
    for key, head in heads.items():
        groups.setdefault(head, [entities[head]]).extend([entities[key]] if key != head else [])
    demands, parts, wholes = _structure(knowledge, heads)
    order = {id: at for at, id in enumerate(project.requirements)}
    found = []
    for key, group in groups.items():
        ids = {id for each in group for id in (*each.requirements, *named.naming(each.name))}
        is_part = any(each.kind is EntityKind.SYSTEM for each in group) or _is_often_named(group[0], len(ids))
        if not is_part and not any(each.key in wanted for each in group):
            continue
        own = demands.get(key, {})
        links = (link for each in group for link in knowledge.outgoing.get(each.key, ()))
        found.append(
            System(
                key,
                group[0].name,
                {each: tuple(sorted(own[each], key=order.__getitem__)) for each in TEMPLATES if each in own},
                tuple(sorted(ids.difference(*own.values()), key=order.__getitem__)),
                tuple(parts.get(key, ())),
                tuple(wholes.get(key, ())),
                tuple(link.target for link in links if link.category is None and link.label == EXAMPLE),
                {each.key: each.name for each in group[1:]},
                is_part,
            )
        )
    return sorted(
        found, key=lambda each: (-sum(map(len, each.demands.values())), -len(each.mentions), each.key)
    )


def term_key(name: str) -> str:
    """A unit's name may be a mere sign."""
    return name_key(name) or name


def _acronyms(project: Project) -> list[str]:
    """Those that recur as nouns, though they may never be a subject or an object: "from the ICP"."""
    texts = [each.text for each in project.requirements.values() if each.demands_something]
    counts = Counter(name for text in texts for name in set(_ACRONYM_AS_NOUN.findall(text)))
    recurring = sorted(name for name, count in counts.items() if count >= _RECURRING)
    words = set(" ".join(texts).split()) if recurring else set()  # "the LOW alarm" only stresses a word
    return [name for name in recurring if name.lower() not in words]


def _is_often_named(entity: Entity, count: int) -> bool:
    is_common = " " not in entity.key and not is_acronym(entity.name)
    # The sentences must also use a common word as a thing: "well" is frequent in "as well as".
    is_often = count >= _FREQUENT and len(entity.requirements) > 1 if is_common else count >= _RECURRING
    return is_often and entity.kind in THINGS and not names_parameter(entity.key.split())


def _structure(
    knowledge: Knowledge, heads: Mapping[str, str]
) -> tuple[dict[str, dict[Category, set[str]]], dict[str, dict[str, None]], dict[str, dict[str, None]]]:
    """For each system, the demands on it, its parts and its wholes."""
    demands: dict[str, dict[Category, set[str]]] = {}
    parts: dict[str, dict[str, None]] = {}
    wholes: dict[str, dict[str, None]] = {}
    head_of = {key: heads[key] for key, each in knowledge.entities.items() if each.kind is EntityKind.SYSTEM}
    for link in knowledge.links:
        source, target = head_of.get(link.source), head_of.get(link.target)
        if link.category and source is not None:
            demands.setdefault(source, {}).setdefault(link.category, set()).add(link.requirement)
            if link.is_part and target is not None and target != source:
                parts.setdefault(source, {})[target] = wholes.setdefault(target, {})[source] = None
                if link.label == "has":
                    demands.setdefault(target, {}).setdefault(link.category, set()).add(link.requirement)
    return demands, parts, wholes


def _heads(entities: Mapping[str, Entity], named: Mentions, defined: set[str]) -> dict[str, str]:
    """From each key to that of the name which stands for the thing. A glossary's term stands for itself."""
    words = {key: named.key(entity.name) for key, entity in entities.items()}
    ranked = sorted(entities, key=lambda key: (key not in defined, -len(entities[key].requirements), key))
    first: dict[str, str] = {}
    heads = {key: first.setdefault(_letters(words[key]), key) for key in ranked} | {
        key: key for key in defined & set(entities)
    }

    def known(name: Words) -> str | None:
        key = first.get(_letters(name)) if name else None
        return key if key is not None and entities[key].kind in THINGS else None

    def known_system(name: Words) -> str | None:
        key = known(name)
        is_system = key is not None and entities[key].kind is EntityKind.SYSTEM
        return key if is_system and not names_parameter(list(name)) else None

    def has_page(key: str) -> bool:
        entity = entities[key]
        return entity.kind is EntityKind.SYSTEM or _is_often_named(entity, len(named.naming(entity.name)))

    def head(key: str) -> str:
        while heads[key] != key:
            key = heads[key]
        return key

    def join(key: str, other: str | None) -> None:
        if other is not None and head(key) not in defined:
            heads[head(key)] = head(other)

    for key in ranked:
        if words[key][:1] and words[key][0] in _STATES:  # "the failed pump"
            join(key, known_system(words[key][1:]))
        elif words[key][-1:] == ("system",) and is_acronym(entities[key].name.rpartition(" ")[0]):
            join(key, known(words[key][:-1]))
    for name, acronym in _initials(entities, named):
        join(name, acronym)
    # "The hoist motor" is "the motor", unless there is another motor.
    longer: dict[str, dict[str, Words]] = {}
    for key in ranked:
        for at in range(1, len(words[key]) if head(key) == key else 0):
            if (ending := known(words[key][at:])) and FUNCTION_WORDS.isdisjoint(words[key][:at]):
                longer.setdefault(head(ending), {})[key] = words[key][:at]
    for ending, names in longer.items():
        if " " in ending:  # such a name is specific, and a word that is once put before it only describes it
            names = {key: owner for key, owner in names.items() if has_page(key)} or names
        (key, owner), *others = names.items()
        is_general = is_plural(entities[ending].name.lower())  # "counters" says that there are others
        if known_system(owner) and not (others or is_general or names_parameter(ending.split())):
            join(key, ending)
    return {key: head(key) for key in entities}


def _letters(words: Words) -> str:
    """Spaces between words do not count, but "pump 1 2" is not "pump 12"."""
    return letters_of("".join(f"{word};" if word[-1].isdigit() else word for word in words))


def _initials(entities: Mapping[str, Entity], named: Mentions) -> Iterator[tuple[str, str]]:
    """The keys of a proper name and of its acronym, as "Continuous BIT" and "CBIT", if no other fits."""
    names: dict[str, list[str]] = {}
    for key, entity in entities.items():
        words = [word for word in re.split(r"[ -]", entity.name) if word and word not in FUNCTION_WORDS]
        is_title = all(word[0].isupper() for word in words)
        if len(words) > 1 and (is_title or any(map(is_acronym, words))):
            initials = "".join(word if word.isupper() else word[0].upper() for word in words)
            # Two letters fit by chance too easily, and so does "unambiguous AV".
            if (is_title and len(initials) > 2) or len(named.naming(entity.name)) >= _RECURRING:
                names.setdefault(initials, []).append(key)
    for key, entity in entities.items():
        acronym = entity.name.removesuffix("s")
        if len(names.get(acronym, ())) == 1:
            yield names[acronym][0], key
