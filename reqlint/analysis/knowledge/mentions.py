"""Which requirements name a thing: anywhere in the sentence, as whole words, and by any of its names."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from copy import copy
from functools import lru_cache

from reqlint.analysis.knowledge.naming import is_name, key_word, spelled_out
from reqlint.language.lexicon.glossary import project_glossary
from reqlint.language.lexicon.lists import word_list
from reqlint.language.lexicon.words import DETERMINERS, MODALS, NEGATIONS, PREPOSITIONS, is_adverb
from reqlint.model import Project, Status, per_project

Words = tuple[str, ...]

# Hyphens, quotes and brackets part two words as a space does. Any other sign ends a name.
_WORD = re.compile(r"[^\W\d]\w*|\d+(?:\.\d+)*|[^\w\s\-‐‑\"“”'‘’()]")
_POSSESSIVE = re.compile(r"['’]s\b")
_SHORT_FORMS = dict(entry.upper().split("=") for entry in word_list("elements", "short-forms"))


class Mentions:
    """Each text is held twice: in its own words, and with one symbol for all the names of a term."""

    def __init__(self, project: Project, synonyms: Mapping[str, str]) -> None:
        self._symbols = {_spelling(name): _symbol(meaning) for name, meaning in synonyms.items()}
        self._sizes: dict[str, list[int]] = {}
        for words in sorted(self._symbols, key=len, reverse=True):
            if words and len(words) not in (sizes := self._sizes.setdefault(words[0], [])):
                sizes.append(len(words))
        # A glossary may define a verb.
        defined = {
            word
            for term in project.terms
            for name in (term.term, *term.aliases)
            for word in _lower(_words(name))
        }
        self._present: Set[str] = project.requirements.keys()
        self._found: dict[str, set[str]] = {}
        self._texts: list[tuple[str, str]] = []
        self._places: dict[str, list[int]] = {}
        for id, requirement in project.requirements.items():
            if requirement.status is not Status.RETIRED:
                words = _without_verbs(_words(requirement.wording), defined)
                both = ("", *_lower(words), ".", *self._contracted(words), "")
                for word in set(both):
                    self._places.setdefault(word, []).append(len(self._texts))
                self._texts.append((id, " ".join(both)))

    def within(self, project: Project) -> "Mentions":
        """For one variant, which shares what has been read and found."""
        other = copy(self)
        other._present = project.requirements.keys()
        return other

    def key(self, name: str) -> Words:
        """The same for "FCP VG" and "the FCP virtual groups"."""
        return _lower(self._contracted(_words(name)))

    def naming(self, name: str) -> set[str]:
        """The IDs. An acronym counts only in capitals, so that MET is not found in "is met"."""
        if name not in self._found:
            self._found[name] = self._search(name)
        return {id for id in self._found[name] if id in self._present}

    def _search(self, name: str) -> set[str]:
        found: set[str] = set()
        for words in {_spelling(name), self._contracted(_words(name))} - {()}:
            phrase = f" {' '.join(words)} "
            rarest = min((self._places.get(word, []) for word in words), key=len)
            found.update(id for id, text in map(self._texts.__getitem__, rarest) if phrase in text)
        return found

    def _contracted(self, words: Words) -> Words:
        lower = _lower(words)
        result, at = [], 0
        while at < len(words):
            symbol, size = self._symbols.get(words[at : at + 1]), 1
            for length in self._sizes.get(lower[at], ()):
                if longer := self._symbols.get(lower[at : at + length]):
                    symbol, size = longer, length
                    break
            result.append(symbol or words[at])
            at += size
        return tuple(result)


@per_project
def mentions(project: Project) -> Mentions:
    if project.variant:
        return mentions(project.whole).within(project)
    return Mentions(project, dict(_synonyms(project)))


def _synonyms(project: Project) -> Iterator[tuple[str, str]]:
    """Each name with the one that it stands for. A later entry outranks an earlier one."""
    glossary = project_glossary(project)
    explained = {short: name.lower() for short, name in _SHORT_FORMS.items()}
    explained |= {short: name for short, (name, _) in spelled_out(project).items() if is_name(name)}
    for short, name in explained.items():
        term = glossary.lookup(name) or (glossary.lookup(short) if short not in _SHORT_FORMS else None)
        yield from ((each, term.term if term else name) for each in (short, name))
    yield from ((alias, term.term) for term in project.terms for alias in term.aliases)
    yield from ((term.term, term.term) for term in project.terms)


def is_acronym(name: str) -> bool:
    return name.isalnum() and name.removesuffix("s").isupper()


def _symbol(name: str) -> str:
    return "·".join(_spelling(name))


def _spelling(name: str) -> Words:
    return _words(name) if is_acronym(name) else _lower(_words(name))


def _lower(words: Sequence[str]) -> Words:
    return tuple(map(str.lower, words))


def _words(text: str) -> Words:
    """In the singular, and in lower case unless in capitals. "The top of the tank" is "top of tank"."""
    words = list(map(_word, _WORD.findall(_POSSESSIVE.sub("", text))))
    return tuple(
        [
            word
            for before, word in zip(["of", *words], words, strict=False)
            if word not in DETERMINERS or before not in PREPOSITIONS
        ]
    )


@lru_cache(1 << 16)
def _word(word: str) -> str:
    return key_word(word).upper() if is_acronym(word) else key_word(word)


def _without_verbs(words: Words, kept: set[str]) -> Words:
    """ "Shall display" does not name the display."""
    result, is_verb = list(words), False
    for at, word in enumerate(words):
        if word in MODALS:
            is_verb = True
        elif is_verb and not (word in NEGATIONS or is_adverb(word)):
            result[at], is_verb = word if word in kept else ".", False
    return tuple(result)
