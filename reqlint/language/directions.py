"""Find which way a value bounds, when that takes more than the comparator next to it."""

from typing import NamedTuple

from reqlint.language.comparators import OPPOSITES, Comparator, comparator_before
from reqlint.language.measures import Found
from reqlint.language.parameters import Parameter
from reqlint.language.scan import Scan
from reqlint.language.vocabulary_lists import word_list
from reqlint.language.words import MODALS
from reqlint.model.limits import Form

_EXTREMES = {"maximum": "<=", "max": "<=", "upper": "<=", "worst-case": "<=", "minimum": ">=", "min": ">="}
_RISING = frozenset({"reach", "reaches", "reached", "rises", "risen", "climbs", "increases", "grows"})
_FALLING = frozenset({"falls", "fallen", "drops", "dropped", "sinks", "dips", "decreases"})
_PREVENTING = frozenset({"prevent", "avoid", "prohibit", "preclude", "inhibit"})


class Direction(NamedTuple):
    stated: str  # the sign as the words near the value give it
    sign: str  # with the verb's negation
    words: tuple[str, ...] = ()
    takes_negation: bool = False
    is_sure: bool = True


def find_direction(scan: Scan, found: Found, parameter: Parameter, earlier: Found | None) -> Direction:
    amount, comparator, place, _ = found
    if not comparator.sign and amount.form is Form.BARE:
        comparator = _distant_comparator(scan, found, parameter, earlier) or comparator
    sign, words = comparator.sign or amount.sign, comparator.words
    if words in (("over",), ("past",), ("under",)) and _is_preposition(scan, found):
        return Direction("", "", is_sure=False)
    if not sign and amount.form is Form.BARE:
        return _implied(scan, found, parameter)
    is_period = parameter.kind.name == "period" and "every" in comparator.fillers
    if comparator.negation is not None:
        takes_negation = place.is_negated and (
            scan.word(comparator.negation - 1) in MODALS or scan.words[comparator.negation] != "no"
        )
        return _for_period(Direction(sign, sign, words, takes_negation), is_period)
    if sign in OPPOSITES and _is_under_negation(scan, found):
        return _for_period(Direction(sign, OPPOSITES[sign], words, place.is_negated), is_period)
    is_excluded = place.is_negated or (
        place.clause is not None and sign != "within" and "not" in scan.words[place.first : comparator.first]
    )
    return _for_period(Direction(sign, sign, words, is_sure=not is_excluded), is_period)


def _for_period(direction: Direction, is_period: bool) -> Direction:
    """ "at least every 10 s" bounds how often, so the period is at most 10 s."""
    flipped = {">=": "<=", ">": "<", "<=": ">=", "<": ">"}
    return direction._replace(sign=flipped.get(direction.sign, direction.sign)) if is_period else direction


def _distant_comparator(
    scan: Scan, found: Found, parameter: Parameter, earlier: Found | None
) -> Comparator | None:
    """In "not exceed a speed of 25 km/h" and "not exceed 5 kg in mass and 3 m in length"."""
    _, comparator, place, _ = found
    phrase = parameter.phrase
    if phrase and phrase.stop == place.lead and place.link == "of":
        start = phrase.first - (scan.word(phrase.first - 1) in ("a", "an", "the"))
        apart = comparator_before(scan, start, 0)
        return (
            apart
            if apart and apart.words[-1] not in ("under", "over", "before", "inside", "within")
            else None
        )
    if earlier and earlier.comparator.words and earlier.comparator.stop + 4 >= comparator.first:
        is_listed = scan.word(comparator.first - 1) in ("and", "or", ",", "x", "×", "by", "nor")
        return earlier.comparator if is_listed and earlier.comparator.sign != "=" else None
    return None


def _implied(scan: Scan, found: Found, parameter: Parameter) -> Direction:
    """A bare value may get its direction from "the maximum speed", "limit it to" or "falls to"."""
    _, comparator, place, _ = found
    for word in parameter.phrase.modifiers if parameter.phrase else ():
        if word in _EXTREMES:
            return Direction(_EXTREMES[word], _EXTREMES[word], (word,))
    if place.clause is not None:
        if not _FALLING.isdisjoint(place.links) and place.link == "to":
            return Direction("<=", "<=")
        if not _RISING.isdisjoint(place.links) and place.link != "by":
            return Direction(">=", ">=", is_sure=place.link == "to")
        return Direction("", "")
    is_capped = place.verb in word_list("roles", "capping") or not {
        "limited",
        "capped",
        "restricted",
    }.isdisjoint(place.links)
    if is_capped and place.link in ("to", "at") and not place.is_negated:
        return Direction("<=", "<=")
    for index in range(place.first, place.lead):
        if (
            (apart := comparator_before(scan, index, max(place.first - 3, 0)))
            and apart.words[:1] == ("at",)
            and index == place.lead - 1
            and not place.links
        ):
            return Direction(apart.sign, apart.sign)
    return Direction(
        "", "", is_sure=not place.is_negated or parameter.kind.name == "duration" or comparator.sign == "="
    )


def _is_under_negation(scan: Scan, found: Found) -> bool:
    """In "shall not travel faster than", "does not rise above" and "prevent it from exceeding"."""
    _, comparator, place, _ = found
    if place.clause is not None:
        return "not" in place.links or "never" in place.links
    is_prevented = place.verb in _PREVENTING or (
        "from" in scan.words[place.first : comparator.first]
        and place.verb in ("keep", "stop")
        and scan.word(comparator.first - 1).endswith(("ing", "from"))
    )
    return place.is_negated != is_prevented or (
        not place.is_negated and ("not" in place.links or "never" in place.links)
    )


def _is_preposition(scan: Scan, found: Found) -> bool:
    """ "averaged over 10 s" and "under 5 kN of load" compare nothing."""
    amount, comparator, place, _ = found
    if place.links or (place.lead <= place.first + 1 and not scan.word(place.lead - 1).endswith("ed")):
        return False
    if comparator.words == ("under",):
        return (
            scan.word(scan.index_at(amount.span.end)) in ("load", "of")
            and place.verb not in word_list("roles", "controlling")
        ) or "a" in comparator.fillers
    unit = amount.quantities[0].unit
    return unit is None or unit.canonical in ("s", "m") or bool(comparator.fillers)
