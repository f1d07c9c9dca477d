"""Find what a value bounds: "the mass of", "shall weigh", "24 in wide", "within", "every"."""

from collections.abc import Iterator
from typing import NamedTuple

from reqlint.language.comparators import Comparator
from reqlint.language.kinds import Kind, Sense, kinds
from reqlint.language.noun_phrases import NounPhrase, phrase_after, phrase_before, phrase_from
from reqlint.language.places import Place
from reqlint.language.scan import Amount, Scan
from reqlint.language.vocabulary_lists import word_list
from reqlint.language.words import MODALS
from reqlint.model.limits import Form

_NOT_VERBS = frozenset(
    {
        "of",
        "at",
        "to",
        "by",
        "for",
        "in",
        ":",
        "=",
        "(",
        ",",
        "a",
        "the",
        "not",
        "range",
        "ranging",
        "total",
        "that",
        "which",
    }
)
_APART = frozenset({"by", "for"})
_RELATIVE_TO = frozenset(
    {"above", "below", "from", "of", "after", "before", "ahead", "behind", "away", "inside", "outside"}
)
_TIME_ANCHORS = frozenset({"after", "before", "prior", "later", "earlier", "ahead", "following"})


class Candidate(NamedTuple):
    """Words that may name the parameter."""

    senses: list[Sense]
    phrase: NounPhrase | None = None
    is_tight: bool = False  # the grammar leaves no doubt that the value is theirs


class Parameter(NamedTuple):
    kind: Kind
    is_named: bool = False
    phrase: NounPhrase | None = None
    demanded: Kind | None = None  # a kind that is surely meant, and that surely needs a unit


def find_candidates(scan: Scan, amount: Amount, comparator: Comparator, place: Place) -> Iterator[Candidate]:
    """The nearest first."""
    table, stop = kinds(), scan.index_at(amount.span.end)
    following = scan.word(stop)
    if following in table.adjectives and not scan.is_content(stop + 1):
        yield Candidate([Sense(table.adjectives[following], "things")], None, True)
    elif following not in ("", ".") and (after := phrase_after(scan, stop)):
        yield Candidate(after.senses, after, following == "in" and len(after.words) == 1)
    if comparator.kind:
        is_exact = comparator.kind.name in ("mass", "width", "thickness", "height")
        yield Candidate([Sense(comparator.kind, "nouns" if is_exact else "loose")], None, True)
    is_direct = _APART.isdisjoint(place.links) and following not in _RELATIVE_TO
    yield from _leading(scan, amount, comparator, place, is_direct)


def _leading(
    scan: Scan, amount: Amount, comparator: Comparator, place: Place, is_direct: bool
) -> Iterator[Candidate]:
    statement, links = scan.statement, place.links
    subject = scan.index_at(statement.subject.tokens[0].start) if statement.subject else None
    has_verb = not _NOT_VERBS.issuperset(links) or comparator.words[-1:] in (
        ("exceed",),
        ("exceeds",),
        ("equals",),
    )
    is_predicate = not MODALS.isdisjoint(links) or (
        place.clause is None and place.lead <= place.first and has_verb
    )
    if place.is_in_subject:
        topics = [clause for clause in statement.clauses if clause.keyword.tokens[0].lower == "for"]
        if topics and (topic := phrase_from(scan, scan.index_at(topics[0].body.tokens[0].start))):
            yield Candidate(topic.senses, topic, not amount.quantities[-1].counted)
    if is_predicate and subject is not None:
        if phrase := phrase_from(scan, subject):
            yield Candidate(phrase.senses, phrase, is_direct and not {"have", "has"} & {*links})
        return
    if place.clause is not None and has_verb:
        start = max(
            (n + 1 for n in range(place.first, place.lead - 1) if scan.words[n] in ("and", "or")),
            default=place.first,
        )
        if phrase := phrase_from(scan, start, place.lead):
            yield Candidate(phrase.senses, phrase, is_direct and phrase.reaches(scan, place.lead))
    is_controlled = place.clause is None and place.verb in word_list("roles", "controlling")
    floor = place.first + (
        place.clause is None
        and not place.is_in_subject
        and place.first < comparator.first
        and place.action is not None
    )
    if near := phrase_before(scan, place.lead, floor):
        is_introduced = scan.word(near.first - 1) in ("a", "an", "at", "with") and bool(
            comparator.sign or amount.form is Form.RANGE
        )
        is_tight = (
            place.link == "of" or (not links and is_introduced) or (is_controlled and near.first <= floor + 1)
        )
        yield Candidate(near.senses, near, is_direct and is_tight)
    if place.clause is None:
        if (kind := kinds().verbs.get(place.verb)) is not None:
            is_weighed = place.verb == "weigh" and place.lead == floor and is_direct
            yield Candidate([Sense(kind, "nouns" if is_weighed else "loose")], None, place.lead == floor)
        if floor < place.lead and (whole := phrase_from(scan, floor, place.lead)) and whole != near:
            yield Candidate(
                whole.senses,
                whole,
                is_controlled and is_direct and place.link != "of" and whole.reaches(scan, place.lead),
            )
        if subject is not None and not place.is_in_subject and (phrase := phrase_from(scan, subject)):
            yield Candidate(phrase.senses, phrase)


def find_parameter(scan: Scan, amount: Amount, comparator: Comparator, place: Place) -> Parameter:
    """The nearest words whose kind fits the unit; failing that, the unit's usual kind."""
    quantity = amount.quantities[-1] if amount.form is Form.RANGE else amount.quantities[0]
    unit = quantity.unit.canonical if quantity.unit else "1"
    time = _kind_of_time(scan, amount, comparator, place) if unit == "s" or quantity.counted else None
    if time and (comparator.sign == "within" or time.name == "period") and place.link != "be":
        return Parameter(time, True)
    demanded, unknown = None, None
    for candidate in find_candidates(scan, amount, comparator, place):
        if time and not candidate.is_tight:
            continue
        for kind, column in candidate.senses:
            is_strict = column == "nouns" or (
                column == "things" and (candidate.phrase is None or candidate.phrase.is_by_of)
            )
            if candidate.is_tight and is_strict and not demanded:
                demanded = kind
            # A kind that takes any unit is no evidence for words that are far away.
            is_fitting = kind.accepts(unit) and (
                candidate.is_tight or bool(kind.units) or _is_near(candidate, place, comparator)
            )
            if is_fitting and not (unit == "1" and quantity.counted and kind.name != "count"):
                if kind.name in ("length", "distance") and unit == "s":
                    kind = time or kinds().by_name["duration" if kind.name == "length" else "time"]
                return Parameter(kind, True, candidate.phrase, None if quantity.unit else demanded)
        if candidate.is_tight and unknown is None:
            unknown = candidate.phrase
    if time:
        return Parameter(time, True)
    if unit == "s" and unknown and unknown.words[-1] == "rate":
        return Parameter(kinds().by_name["period"], True, unknown)
    return Parameter(usual_kind(unit, is_counted=quantity.unit is None), False, unknown, demanded)


def usual_kind(unit: str, *, is_counted: bool = False) -> Kind:
    if unit == "1":
        return kinds().by_name["count" if is_counted else "ratio"]
    return kinds().usual.get(unit) or Kind("")


def _is_near(candidate: Candidate, place: Place, comparator: Comparator) -> bool:
    phrase = candidate.phrase
    return (
        phrase is None or phrase.stop == place.lead or phrase.first >= comparator.first or "by" in place.links
    )


def _kind_of_time(scan: Scan, amount: Amount, comparator: Comparator, place: Place) -> Kind | None:
    """What the small words around a time say about it."""
    by_name, stop = kinds().by_name, scan.index_at(amount.span.end)
    is_count = amount.quantities[-1].unit is None
    before = scan.word(comparator.first - 1)
    if (
        "every" in comparator.fillers
        or before == "every"
        or (not is_count and scan.word(stop) in ("rate", "intervals"))
    ):
        return by_name["period"]
    if comparator.sign == "within" and amount.form is Form.BARE:
        return by_name["deadline"]
    if is_count:
        return None
    if (
        place.link == "for"
        or "for" in comparator.fillers
        or not {"last", "recent", "past"}.isdisjoint(comparator.fillers)
    ):
        return by_name["duration"]
    if (
        place.link in ("in", "by")
        and place.verb not in kinds().verbs
        and scan.word(place.lead - 1) not in ("more", "less")
    ):
        return by_name["deadline"]
    if before == "after" or comparator.words == ("before",) or scan.word(comparator.stop) in _TIME_ANCHORS:
        return (
            by_name["deadline"]
            if comparator.sign in ("<", "<=") or before == "after" or not comparator.sign
            else None
        )
    return None
