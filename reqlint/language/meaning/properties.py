"""Read a product's property, which is a name and a value with no sentence around them."""

import re
from typing import NamedTuple

from reqlint.language.lexicon.concepts import lexicon
from reqlint.language.lexicon.kinds import Kind
from reqlint.language.lexicon.tokens import tokenize
from reqlint.language.lexicon.words import content_words, stem
from reqlint.language.meaning.groups import concepts_of
from reqlint.language.meaning.noun_phrases import NounPhrase, phrase_from
from reqlint.language.meaning.unit_choice import fitting_unit
from reqlint.language.quantities.definitions import read_value
from reqlint.language.quantities.intervals import interval_of, plain_sign
from reqlint.language.quantities.scan import Definitions, Scan
from reqlint.model import Limit, Role, Statement
from reqlint.model.limits import Form
from reqlint.model.meaning import Words

_BRACKETED = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]\s*$")
_EXTREMES = {"max": "<=", "maximum": "<=", "min": ">=", "minimum": ">="}


class PropertyName(NamedTuple):
    kinds: tuple[Kind, ...]  # that its head noun may have
    words: Words  # that tell it from others of its kind
    head: str  # the stem of that noun


def name_phrase(name: str) -> NounPhrase | None:
    text = _spaced(_BRACKETED.sub("", name))
    return phrase_from(Scan(Statement(text, tokenize(text)), Definitions()), 0)


def without_unit(name: str) -> str:
    """Other words in brackets stay, since they tell "power (idle)" from "power (peak)"."""
    bracketed = _BRACKETED.search(name)
    measure = read_value(f"1 {bracketed[1]}", Definitions()) if bracketed else None
    return _spaced(_BRACKETED.sub("", name) if measure and measure.quantities[0].unit else name)


def extreme_of(name: str) -> str:
    """The sign that "maximum" or "minimum" in a name gives to a bare value."""
    words = tokenize(without_unit(name))
    return next((_EXTREMES[word.lower] for word in words if word.lower in _EXTREMES), "")


def _spaced(name: str) -> str:
    return name.replace("_", " ").replace(". ", " ")


def read_name(name: str) -> PropertyName:
    text, phrase = _spaced(_BRACKETED.sub("", name)), name_phrase(name)
    kinds = tuple(sense.kind for sense in phrase.senses) if phrase else ()
    words = frozenset(concepts_of(text))
    if not phrase or not kinds:
        return PropertyName((), words, "".join(content_words(tokenize(text))[-1:]))
    return PropertyName(kinds, words - lexicon().parameters, stem(phrase.words[len(phrase.modifiers)]))


def with_unit_of_name(name: str, value: str, definitions: Definitions) -> str:
    """As in "height (in): 95"."""
    bracketed, measure = _BRACKETED.search(name), read_value(value, definitions)
    if not bracketed or not measure or measure.quantities[-1].spelling:
        return value
    joined = read_value(f"{value} {bracketed[1]}", definitions)
    return joined.definition if joined and joined.quantities[-1].unit else value


def read_observed(name: PropertyName, value: str, definitions: Definitions) -> Limit | None:
    """The name decides whether "g" is a mass and "5 °C" a difference."""
    if not (measure := read_value(value, definitions)):
        return None
    quantities = tuple(fitting_unit(quantity, name.kinds) or quantity for quantity in measure.quantities)
    first = quantities[0]
    unit = first.canonical_unit
    kind = next((kind for kind in name.kinds if kind.accepts(unit)), None)
    if (first.spelling and not first.unit and not first.counted) or (name.kinds and not kind):
        return None
    traits = kind.traits if kind else ()
    sign = plain_sign(measure.sign, unit, "less" if "low" in traits else "more")
    interval = interval_of(
        measure._replace(quantities=quantities), sign, is_difference="difference" in traits
    )
    form = Form.BOUND if sign and measure.form is Form.BARE else measure.form
    limit = Limit(
        "", Role.LIMIT, interval, unit, measure.span, value, form=form, per=tuple(map(stem, first.per))
    )
    return None if interval.is_empty else limit
