"""Decide whether a value is a limit, an envelope or a condition. The verb decides, not the comparator."""

from functools import cache

from reqlint.language.comparators import Comparator
from reqlint.language.parameters import Parameter
from reqlint.language.phrases import load_data
from reqlint.language.places import Place
from reqlint.language.scan import Amount, Scan
from reqlint.language.vocabulary_lists import items, word_list
from reqlint.language.words import base_verb
from reqlint.model import Role
from reqlint.model.limits import Form

_SETTINGS = frozenset(
    {"at", "in", "over", "across", "under", "throughout", "for", "with", "from", "on", "within"}
)
_STRICT = ("<", ">", "faster", "slower")


def find_role(
    scan: Scan, amount: Amount, comparator: Comparator, place: Place, parameter: Parameter, is_first: bool
) -> tuple[Role, bool]:
    """The role, and whether it is sure. `is_first` says that the action has no earlier value."""
    if place.clause is not None:
        clause = scan.statement.clauses[place.clause]
        is_setting = not clause.is_ears and clause.keyword.tokens[0].lower in (
            "at",
            "in",
            "under",
            "during",
            "with",
            "for",
            "throughout",
        )
        if is_setting and _way(amount, comparator) in ("range", "up to", "down to"):
            return Role.ENVELOPE, "environment" in _forms(scan, place)
        is_doubtful = (
            clause.is_trailing
            and comparator.sign == "within"
            and "not" not in scan.words[place.first : comparator.first]
        )
        return Role.CONDITION, not is_doubtful
    is_time = parameter.kind.name in ("deadline", "period")
    if is_time and (parameter.phrase is None or comparator.sign not in ("up to", "")):
        return Role.LIMIT, True
    if not place.is_negated and _is_envelope(scan, amount, comparator, place, parameter, is_first):
        return Role.ENVELOPE, True
    if _is_circumstance(scan, amount, comparator, place, parameter, is_first):
        return Role.CONDITION, False
    # "deliver up to 5 A" may promise the current or cap it.
    return Role.LIMIT, comparator.sign not in ("up to", "down to") or parameter.kind.name in (
        "time",
        "duration",
        "deadline",
    ) or place.verb in ("weigh", "be", "consume", "draw", "use")


def _way(amount: Amount, comparator: Comparator) -> str:
    if amount.form in (Form.RANGE, Form.TOLERANCE, Form.DEVIATION):
        return "range" if amount.form is Form.RANGE or comparator.sign != "<=" else ""
    if comparator.sign in (">=", ">"):
        return "at least"
    if comparator.sign == "<=" and not {"maximum", "max"}.isdisjoint(comparator.words):
        return "maximum"
    return comparator.sign or "bare"


def _is_envelope(
    scan: Scan, amount: Amount, comparator: Comparator, place: Place, parameter: Parameter, is_first: bool
) -> bool:
    way, forms, phrase, kind = _way(amount, comparator), _forms(scan, place), parameter.phrase, parameter.kind
    if kind.name in ("accuracy", "resolution") or (
        amount.form is Form.DEVIATION and comparator.sign == "within"
    ):
        return False
    if kind.name == "duration" and place.link == "for":
        return "endurance" in forms and way in ("bare", "up to")
    opening = _opening(scan, comparator, place, parameter)
    if (
        opening in ("with", "without")
        and way in ("bare", "at least")
        and not (is_first and "environment" in kind.traits)
    ):
        return False
    if way in forms and (
        amount.form is not Form.TOLERANCE
        or "endurance" in forms
        or "maximum" in forms
        or opening in ("from", "on", "with")
    ):
        return way != "bare" or is_first or place.link != "at" or "endurance" in forms
    is_environment = "environment" in kind.traits and (parameter.is_named or kind.name == "temperature")
    if "environment" in forms and is_environment and amount.form is not Form.TOLERANCE:
        return comparator.negation is None
    if way not in ("range", "up to", "down to") or (
        amount.form is not Form.BARE and amount.form is not Form.RANGE
    ):
        return False
    is_held = (
        place.verb in word_list("roles", "controlling") and place.verb != "have" and opening not in _SETTINGS
    )
    if phrase and not is_held and not word_list("roles", "exposures").isdisjoint(phrase.modifiers):
        return is_environment or phrase.words[-1] == "range" or "range" in place.links
    # "start at temperatures down to -30 °C", "stay accurate over the range from 0 °C to 50 °C"
    is_plural = phrase is not None and (phrase.words[-1].endswith("s") or phrase.words[-1] == "range")
    return (
        opening in _SETTINGS
        and opening != "within"
        and phrase is not None
        and phrase.first > place.first
        and (is_plural or (is_environment and opening != "at"))
    )


def _is_circumstance(
    scan: Scan, amount: Amount, comparator: Comparator, place: Place, parameter: Parameter, is_first: bool
) -> bool:
    """It says when: "75 dBA at 1 m", "lock at speeds above", "reject files larger than"."""
    if place.verb in word_list("roles", "controlling") and is_first:
        return False
    opening, phrase = _opening(scan, comparator, place, parameter), parameter.phrase
    if not comparator.sign and amount.form is Form.BARE:
        is_after_modal = scan.statement.modal is None or scan.statement.modal.span.start < amount.span.start
        is_apart = not is_first or not is_after_modal
        return is_apart and opening in ("at", "under") and parameter.kind.name not in ("rate", "data rate")
    if comparator.sign not in _STRICT or comparator.negation is not None or place.lead <= place.first + 1:
        return False
    if place.is_negated:
        return comparator.words[-1:] in (("above",), ("below",)) and (
            opening in ("at", "in") or not (place.links or phrase)
        )
    if phrase and phrase.stop == place.lead and opening in ("at", "in") and phrase.words[-1].endswith("s"):
        return True
    is_noun = (
        scan.is_content(place.lead - 1)
        and (phrase is None or phrase.stop != place.lead)
        and scan.words[place.lead - 1].endswith("s")
    )
    is_restrictive = place.links[:1] in ((), ("that",), ("which",)) and comparator.words[:1] not in (
        ("more",),
        ("less",),
        ("fewer",),
    )
    return is_restrictive and (
        is_noun or place.verb in ("reject", "refuse", "discard", "drop", "ignore", "flag", "delete", "block")
    )


def _opening(scan: Scan, comparator: Comparator, place: Place, parameter: Parameter) -> str:
    """The preposition before the parameter's noun, or before the value."""
    phrase = parameter.phrase
    if phrase is None or phrase.stop != place.lead:
        return place.link or ("under" if comparator.words == ("under",) else scan.word(comparator.first - 1))
    index = phrase.first - 1
    return scan.word(index - (scan.word(index) in ("a", "an", "the", "any", "all")))


def _forms(scan: Scan, place: Place) -> frozenset[str]:
    """The ways of writing a value that the nearest deciding word makes an envelope."""
    table = _envelope_words()
    if place.clause is None:
        for word in reversed(scan.words[place.first + 1 : place.lead + len(place.links)]):
            is_adjective = word.endswith(("ble", "al", "ant", "immune", "accurate")) and word in table
            if is_adjective or (word.endswith("standing") and base_verb(word) in table):
                return table[word if is_adjective else base_verb(word)]
    return table.get(place.verb, frozenset())


@cache
def _envelope_words() -> dict[str, frozenset[str]]:
    return {
        verb: frozenset(items(entry["forms"]))
        for entry in load_data("roles")["envelopes"]
        for verb in items(entry["verbs"])
    }
