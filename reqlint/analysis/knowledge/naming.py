"""When two names stand for one thing."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from reqlint.language.lexicon.glossary import project_glossary
from reqlint.language.lexicon.lists import word_list
from reqlint.language.lexicon.words import (
    AUXILIARIES,
    DETERMINERS,
    FUNCTION_WORDS,
    MODALS,
    SUBORDINATORS,
    singular,
)
from reqlint.model import Project, per_project

_WORD = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?|[+#]+")
_POSSESSIVE = re.compile(r"['’]s\b")
_ACRONYM = re.compile(r"\(([A-Z][A-Za-z&]*[A-Z])s?\)")
_EMPTY = word_list("elements", "empty")
_OF_SENTENCES = (AUXILIARIES | MODALS | SUBORDINATORS) - {"can"}
_LONGEST_NAME = 6  # words, without "of" and "the"
_SPELLINGS = (
    ("our", "or"),
    ("tre", "ter"),
    ("bre", "ber"),
    ("is", "iz"),
    ("ys", "yz"),
    ("ogue", "og"),
    ("ll", "l"),
)


@lru_cache(1 << 16)
def name_key(name: str) -> str:
    """The same for "3hp Motors" and "the 3 HP motor"."""
    words = _WORD.findall(_POSSESSIVE.sub("", name))
    # The "A" of "Press A" is no article.
    kept = [
        word
        for index, word in enumerate(words)
        if word.lower() not in DETERMINERS or index == len(words) - 1 or (word == "A" and index)
    ]
    return " ".join([key_word(word) for word in kept])


def key_word(word: str) -> str:
    lower = word.lower()
    if word[:-1].isupper() and len(word) > 2 and word[-1] == "s":
        return lower[:-1]
    return lower if lower in FUNCTION_WORDS else singular(lower)


def letters_of(key: str) -> str:
    """The same for "time out" and "timeout", "centre" and "center", "colour" and "color"."""
    letters = key.replace(" ", "")
    for british, american in _SPELLINGS:
        letters = letters.replace(british, american)
    return letters


@lru_cache(1 << 16)
def is_name(text: str) -> bool:
    """Whether an element can be a node: it is short, names something, and is no piece of a sentence."""
    words = text.lower().split()
    content = [word for word in words if word not in FUNCTION_WORDS]
    return (
        0 < len(content) <= _LONGEST_NAME
        and _OF_SENTENCES.isdisjoint(words)
        and ", " not in text
        and not (len(content) == 1 and content[0] in _EMPTY)
        and sum(character.isalpha() for character in text) > (text[0].isdigit() and 2)
    )


@per_project
def aliases(project: Project) -> Mapping[str, str]:
    """From a name's key to the name that stands for it: by the glossary, or else as a sentence defines it."""
    glossary = project_glossary(project)
    found = {
        name_key(short): glossary.canonical(name)
        for short, (name, _) in spelled_out(project).items()
        if is_name(name)  # "first in, first out" explains FIFO, but nobody calls it so
    }
    found |= {name_key(alias): term.term for term in project.terms for alias in term.aliases}
    return found | {name_key(term.term): term.term for term in project.terms}


@per_project
def spelled_out(project: Project) -> Mapping[str, tuple[str, str]]:
    """From each acronym that the texts explain in one way, to its words and the ID that has them first."""
    meanings: dict[str, dict[str, tuple[str, str]]] = {}
    for id, requirement in project.requirements.items():
        if "(" in requirement.text:
            for short, name in _definitions(requirement.text):
                meanings.setdefault(short, {}).setdefault(name_key(name), (name, id))
    return {short: next(iter(names.values())) for short, names in meanings.items() if len(names) == 1}


def _definitions(text: str) -> Iterator[tuple[str, str]]:
    """As in "Integrated Backup Panel (IBP)"."""
    for found in _ACRONYM.finditer(text):
        letters = [letter.lower() for letter in found[1] if letter.isupper()]
        before = text[max(found.start() - 120, 0) : found.start()]
        for word in reversed(list(re.finditer(r"[^\W\d_]+", before))):
            if word[0][0].lower() == letters[-1]:
                letters.pop()
            elif word[0].lower() not in FUNCTION_WORDS:
                break
            if not letters:
                yield found[1], " ".join(before[word.start() :].split())
                break
