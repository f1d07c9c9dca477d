"""The kinds of parameter in data/parameters.yml, and the words that name them."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from reqlint.language.phrases import load_data
from reqlint.language.vocabulary_lists import items


class Kind(NamedTuple):
    name: str
    units: tuple[str, ...] = ()  # canonical; none means any
    example: str = ""
    traits: tuple[str, ...] = ()

    def accepts(self, unit: str) -> bool:
        return not self.units or unit in self.units or (unit.endswith("/s") and "*/s" in self.units)


class Sense(NamedTuple):
    kind: Kind
    column: str  # of the data file: "nouns", "things" or "loose"


class Kinds(NamedTuple):
    by_name: Mapping[str, Kind]
    usual: Mapping[str, Kind]  # by canonical unit
    nouns: Mapping[str, list[Sense]]  # words and phrases, in the singular
    verbs: Mapping[str, Kind]
    adjectives: Mapping[str, Kind]
    comparatives: Mapping[str, tuple[str, Kind]]  # "wider" to ">" and width

    def senses(self, noun: str) -> list[Sense]:
        found = self.nouns.get(noun)
        if found is None and noun.endswith("s"):
            found = self.nouns.get(noun[:-3] + "y" if noun.endswith("ies") else noun[:-1])
            return found or self.nouns.get(noun.removesuffix("es"), [])
        return found or []


@cache
def kinds() -> Kinds:
    by_name: dict[str, Kind] = {}
    nouns: dict[str, list[Sense]] = {}
    simple: dict[str, dict[str, Kind]] = {"usual": {}, "verbs": {}, "adjectives": {}, "more": {}, "less": {}}
    for name, entry in load_data("parameters").items():
        units, traits = items(entry["units"]), items(entry.get("traits", ""))
        kind = by_name[name] = Kind(name, tuple(units), entry.get("example", ""), tuple(traits))
        for column, words in entry.items():
            if column in simple:
                simple[column].update(dict.fromkeys(items(words), kind))
            elif column in ("nouns", "things", "loose"):
                for noun in items(words):
                    nouns.setdefault(noun, []).append(Sense(kind, column))
    comparatives = {
        word: (sign, kind)
        for column, sign in (("more", ">"), ("less", "<"))
        for word, kind in simple[column].items()
    }
    return Kinds(by_name, simple["usual"], nouns, simple["verbs"], simple["adjectives"], comparatives)
