"""Name a parameter for people, and give the stems by which two limits are matched."""

from collections.abc import Iterable

from reqlint.language.measures import Found
from reqlint.language.parameters import Parameter
from reqlint.language.scan import Scan
from reqlint.language.words import content_words, stem

_UNSPECIFIC = frozenset(
    {"maximum", "max", "minimum", "min", "total", "overall", "nominal", "allowable", "permissible", "allowed"}
)
_ANCHORS = frozenset({"of", "after", "from", "following", "since", "upon"})
_LONGEST_ANCHOR = 10  # tokens


def stems(words: Iterable[str]) -> tuple[str, ...]:
    return tuple([stem(word) for word in words])


def parameter_name(scan: Scan, found: Found, parameter: Parameter) -> str:
    amount, _, place, _ = found
    phrase, kind, quantity = parameter.phrase, parameter.kind.name, amount.quantities[0]
    if kind == "count" and quantity.counted:
        return f"number of {' '.join(quantity.counted)}"
    if phrase and (parameter.is_named or _is_own_name(scan, found, parameter)):
        return scan.text[scan.tokens[phrase.first].start : scan.tokens[phrase.stop - 1].end]
    if kind in ("deadline", "duration", "period") and place.action is not None and place.verb != "be":
        action = scan.statement.actions[place.action]
        is_own = action.verb.startswith(place.verb)
        has_object = is_own and action.object is not None and not action.object.span.contains(amount.span)
        doing = " ".join(
            (
                action.verb if is_own else place.verb,
                *([action.object.text] if has_object and action.object else []),
            )
        )
        return f"{'time' if kind == 'deadline' else kind} to {doing}"
    if quantity.counted and kind == "rate":
        return f"rate of {' '.join(quantity.counted)}"
    return "time" if kind == "deadline" else kind or "value"


def qualifier_stems(parameter: Parameter) -> tuple[str, ...]:
    phrase = parameter.phrase
    if phrase is None:
        return ()
    # All of "response time" and "insulation resistance" but the last word tells one parameter from another.
    words = phrase.modifiers if not parameter.is_named and not phrase.senses else phrase.qualifiers
    return stems(word for word in words if word not in _UNSPECIFIC)


def counted_stems(scan: Scan, found: Found, parameter: Parameter) -> tuple[str, ...]:
    counted = found.amount.quantities[-1].counted
    if not counted and parameter.kind.name == "count" and parameter.phrase:
        return stems(parameter.phrase.owner)
    return stems(counted)


def since_stems(scan: Scan, found: Found) -> tuple[str, ...]:
    start = found.comparator.stop
    if scan.word(start) not in _ANCHORS or (scan.word(start) == "of" and found.comparator.sign != "within"):
        return ()
    stop = start + 1
    while stop < min(len(scan.words), start + _LONGEST_ANCHOR) and scan.words[stop] not in (
        ",",
        ".",
        ";",
        "and",
        "when",
        "while",
        "if",
    ):
        stop += 1
    return content_words(scan.tokens[start + 1 : stop])


def _is_own_name(scan: Scan, found: Found, parameter: Parameter) -> bool:
    """Whether a noun of no known kind is a parameter ("the gauge of the track") or a thing ("the door")."""
    return parameter.phrase is not None and (
        parameter.phrase.is_by_of or not parameter.kind.name or parameter.kind.name in ("ratio", "count")
    )
