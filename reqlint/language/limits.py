"""Read a statement's numbers as measures and, where they are sound, as limits."""

from fractions import Fraction
from typing import NamedTuple

from reqlint.language.comparators import is_hedged
from reqlint.language.definitions import lexicon_of
from reqlint.language.directions import find_direction
from reqlint.language.intervals import canonical_value, interval_of, plain_sign
from reqlint.language.measures import Found, find_values, may_hold_value
from reqlint.language.names import is_attribute, is_identifying
from reqlint.language.parameter_names import (
    counted_stems,
    parameter_name,
    qualifier_stems,
    since_stems,
    stems,
)
from reqlint.language.parameters import Parameter, find_parameter
from reqlint.language.roles import find_role
from reqlint.language.scan import Scan
from reqlint.language.soundness import demanded_by_within, find_flaws, mend_case, settle_units
from reqlint.language.vocabulary_lists import word_list
from reqlint.language.words import base_verb
from reqlint.model import Interval, Limit, Role, Span, Statement, Vocabulary
from reqlint.model.limits import Form
from reqlint.model.quantities import Defect, Flaw, Measure

_JOINERS = frozenset({"and", "but", ",", "or", "nor", "be", "shall", "is", "yet"})


class _Reading(NamedTuple):
    found: Found
    measure: Measure
    limit: Limit | None


def read_limits(statement: Statement, vocabulary: Vocabulary) -> Statement:
    if not vocabulary.parameters and not may_hold_value(statement.tokens):
        return statement
    scan = Scan(statement, lexicon_of(vocabulary))
    readings: list[_Reading] = []
    for found in find_values(scan):
        previous = readings[-1] if readings else None
        reading = _read(scan, found, previous)
        if previous and (joined := _as_one_range(scan, previous, reading)):
            readings[-1] = joined
        else:
            readings.append(reading)
    return statement._replace(
        measures=tuple([reading.measure for reading in readings]),
        limits=tuple([reading.limit for reading in readings if reading.limit]),
    )


def _read(scan: Scan, found: Found, previous: _Reading | None) -> _Reading:
    amount, comparator, place, _ = found
    amount = settle_units(scan, amount, comparator, place)
    parameter = find_parameter(scan, amount, comparator, place)
    flaws: list[Flaw] = []
    unit = amount.quantities[0].unit
    if (
        unit is None
        or not parameter.is_named
        or len(amount.quantities) > 1
        or amount.quantities[0].counted
        or amount.quantities[0].has_doubtful_comma
    ):
        demanded = parameter.demanded or demanded_by_within(scan, amount, comparator, place)
        mended, flaws = mend_case(scan, amount, demanded, bool(comparator.sign))
        if mended != amount:
            amount, parameter = mended, find_parameter(scan, mended, comparator, place)
        else:
            parameter = parameter._replace(demanded=demanded)
        if all(len(flaw.suggestions) == 1 for flaw in flaws):
            flaws += find_flaws(scan, amount, comparator, place, parameter)
    found = found._replace(amount=amount)
    span = Span(
        min(amount.span.start, scan.tokens[comparator.first].start)
        if comparator.sign or amount.opener or "every" in comparator.fillers
        else amount.span.start,
        max(amount.span.end, scan.tokens[comparator.stop - 1].end)
        if comparator.stop > scan.index_at(amount.span.end)
        else amount.span.end,
    )
    is_sound = all(flaw.defect is Defect.MISCASED_UNIT and len(flaw.suggestions) == 1 for flaw in flaws)
    limit = (
        _limit(scan, found, parameter, span, previous)
        if is_sound and _bounds_something(scan, found, parameter)
        else None
    )
    if limit and limit.interval.is_empty:
        flaws, limit = (
            [*flaws, *([Flaw(Defect.EMPTY_RANGE, span)] if _is_surely_range(found, limit) else [])],
            None,
        )
    kind = parameter.demanded or (parameter.kind if parameter.is_named else None)
    return _Reading(
        found, Measure(span, amount.quantities, amount.form, kind.name if kind else "", tuple(flaws)), limit
    )


def _bounds_something(scan: Scan, found: Found, parameter: Parameter) -> bool:
    amount, comparator, place, _ = found
    quantity, first = amount.quantities[0], scan.index_at(amount.span.start)
    if amount.form is Form.RANGE:
        is_alike = len({each.unit and each.unit.canonical for each in amount.quantities}) == 1
        return is_alike and comparator.sign != "outside" and not _is_change(scan, found)
    if quantity.unit is None and quantity.spelling and not quantity.counted:
        return quantity.spelling == "x" and bool(comparator.sign)
    if amount.form is not Form.BARE or comparator.sign or amount.sign:
        return comparator.sign != "outside"
    if quantity.unit is None and not quantity.counted:
        return (
            parameter.phrase is not None
            and place.link in ("of", "be", "is", "at", "to")
            and scan.word(comparator.stop) != "of"
            and (parameter.is_named or place.link == "be")
        )
    if quantity.unit is None and scan.words[first] == "one":
        return False
    if quantity.counted or is_attribute(scan, amount, comparator):
        return not is_identifying(scan, comparator, first) and not place.is_in_subject
    return not (place.is_in_subject and amount.definition)


def _is_change(scan: Scan, found: Found) -> bool:
    """ "accelerate from 0 to 100 km/h" names a start and an end."""
    amount, comparator, place, _ = found
    if (
        amount.opener != "from"
        or "range" in place.links
        or scan.word(place.lead - 1).endswith(("temperatures", "voltages", "speeds"))
    ):
        return False
    words = (
        scan.words[place.first : comparator.first]
        if place.clause is not None
        else [place.verb, scan.word(comparator.first - 1)]
    )
    return any(base_verb(word) in word_list("roles", "changing") for word in words)


def _is_surely_range(found: Found, limit: Limit) -> bool:
    """A range may be swept downwards, and "2-1" may be a name."""
    amount, comparator, place, _ = found
    is_stated = (
        limit.role is Role.ENVELOPE
        or place.link in ("be", "of", "range")
        or "range" in comparator.fillers
        or place.verb in ("keep", "hold", "maintain")
    )
    is_downward = "down to" in limit.written
    return amount.opener == "between" or (
        is_stated and not is_downward and (bool(amount.opener) or amount.quantities[0].unit is not None)
    )


def _limit(scan: Scan, found: Found, parameter: Parameter, span: Span, previous: _Reading | None) -> Limit:
    amount, comparator, place, is_alternative = found
    quantity, phrase = amount.quantities[0], parameter.phrase
    earlier = previous if previous and previous.limit and previous.found.place[:2] == place[:2] else None
    is_first = earlier is None or (earlier.limit is not None and earlier.limit.kind == "count")
    direction = find_direction(scan, found, parameter, earlier.found if earlier else None)
    stated = comparator._replace(sign=direction.stated, words=direction.words)
    role, is_sure = find_role(scan, amount, stated, place, parameter, is_first)
    sign = plain_sign(
        direction.stated if role is Role.CONDITION and place.clause is None else direction.sign,
        quantity,
        parameter.kind,
    )
    if amount.form is Form.TOLERANCE and direction.stated in ("within", "up to"):
        sign = ""
    if role is Role.ENVELOPE and amount.form is Form.BARE:
        sign = _envelope_sign(direction.stated, sign, found, parameter)
    is_difference = (
        "difference" in parameter.kind.traits
        or place.link == "by"
        or (
            amount.form is Form.BARE
            and (
                comparator.sign == "within"
                or scan.word(comparator.stop)
                in ("above", "below", "over", "warmer", "colder", "cooler", "hotter")
            )
        )
    )
    form = (
        Form.BOUND
        if amount.form is Form.BARE and sign and (direction.stated or role is not Role.ENVELOPE)
        else amount.form
    )
    if form is Form.BARE and role is Role.LIMIT:
        is_sure = is_sure and (
            parameter.is_named or phrase is not None or not is_attribute(scan, amount, comparator)
        )
    is_listed = is_alternative or (
        earlier is not None
        and (earlier.found.is_alternative or scan.word(comparator.first - 1) == "or")
        and not direction.takes_negation
        and role is Role.LIMIT
    )
    written = amount.span.of(scan.text)
    return Limit(
        parameter_name(scan, found, parameter),
        role,
        interval_of(amount, sign, is_difference=is_difference),
        quantity.unit.canonical if quantity.unit else "1",
        span,
        f"{written} ({amount.definition})" if amount.definition else written,
        parameter.kind.name,
        parameter.is_named,
        qualifier_stems(parameter),
        stems(phrase.owner) if phrase else (),
        counted_stems(scan, found, parameter),
        stems(quantity.per),
        since_stems(scan, found) if parameter.kind.name in ("deadline", "duration", "time") else (),
        form,
        canonical_value(quantity, is_difference=is_difference)
        if form is Form.TOLERANCE
        else Fraction(0)
        if form is Form.DEVIATION
        else None,
        place.action,
        place.clause,
        direction.takes_negation and role is not Role.CONDITION,
        is_sure and direction.is_sure and not is_listed and not is_hedged(comparator),
    )


def _envelope_sign(stated: str, sign: str, found: Found, parameter: Parameter) -> str:
    """An envelope reaches up to "3 kN" and "at least 200 users", and down to "-40 °C"."""
    quantity = found.amount.quantities[0]
    is_cold = parameter.kind.name == "temperature" and quantity.value <= 0
    if stated == "down to" or (stated == "up to" and not is_cold):
        return sign
    if (
        stated in (">", "<")
        and "environment" in parameter.kind.traits
        and found.place.verb in ("operate", "function", "work")
    ):
        return sign
    is_floor = (
        stated == ">="
        and parameter.kind.name == "temperature"
        and "minimum" in (parameter.phrase.modifiers if parameter.phrase else ())
    )
    return ">=" if is_cold or is_floor else "<="


def _as_one_range(scan: Scan, earlier: _Reading, later: _Reading) -> _Reading | None:
    """ "at least 26 V and at most 32 V" is one range."""
    first, second = earlier.limit, later.limit
    if not first or not second or first.form is not Form.BOUND or second.form is not Form.BOUND:
        return None
    between = scan.words[earlier.found.comparator.stop : later.found.comparator.first]
    is_joined = (
        bool(between) and _JOINERS.issuperset(between) and ("or" not in between or second.takes_negation)
    )
    is_opposed = (first.interval.min is None) != (second.interval.min is None)
    is_same = (
        first.unit == second.unit
        and first.counted == second.counted
        and first.per == second.per
        and (first.kind == second.kind or not second.is_kind_named)
    )
    if (
        not (is_joined and is_opposed and is_same)
        or first.clause != second.clause
        or scan.is_content(later.found.comparator.stop)
    ):
        return None
    interval: Interval = first.interval.intersection(second.interval)
    span = Span(first.span.start, second.span.end)
    flaws = (
        *earlier.measure.flaws,
        *later.measure.flaws,
        *([Flaw(Defect.EMPTY_RANGE, span)] if interval.is_empty else []),
    )
    measure = Measure(
        span, earlier.measure.quantities + later.measure.quantities, Form.BOUND, earlier.measure.kind, flaws
    )
    limit = first._replace(interval=interval, span=span, written=span.of(scan.text), form=Form.RANGE)
    return _Reading(later.found, measure, None if interval.is_empty else limit)
