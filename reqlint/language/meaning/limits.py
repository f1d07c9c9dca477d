"""Read a sentence's values as measures and, where they bound something, as limits."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from reqlint.language.lexicon.lists import word_list
from reqlint.language.lexicon.words import stem
from reqlint.language.meaning.directions import better_side, find_direction, with_full_comparator
from reqlint.language.meaning.identifiers import is_attribute, is_change, is_identifying, is_statistic
from reqlint.language.meaning.labels import parameter_label
from reqlint.language.meaning.naming import Naming, find_naming
from reqlint.language.meaning.respective import with_members
from reqlint.language.meaning.roles import envelope_sign, find_role
from reqlint.language.meaning.soundness import demanded_by_context, find_flaws
from reqlint.language.meaning.unit_choice import with_meant_units, with_mended_case
from reqlint.language.meaning.value import Value
from reqlint.language.quantities.comparators import is_hedged
from reqlint.language.quantities.intervals import canonical_value, interval_of
from reqlint.model import Limit, Role, Span
from reqlint.model.limits import Form
from reqlint.model.quantities import Defect, Flaw, Measure

_JOINERS = frozenset(
    {"and", "but", ",", "or", "nor", "be", "shall", "is", "yet", "to", "a", "an", "the", "of"}
)
_BY = (["x"], ["×"], ["by"])
_COMPARED_TO = frozenset({"above", "below", "over", "warmer", "colder", "cooler", "hotter"})
# With one of these, a value can still be told, though not relied on.
_LEGIBLE = (Defect.DECIMAL_COMMA, Defect.WRONG_DIMENSION)


class ReadValue(NamedTuple):
    """A value with what was made of it."""

    value: Value
    naming: Naming
    measure: Measure
    limit: Limit | None
    span: Span  # of all that gives the value, and so says nothing of the parameter
    side: str = ""  # "shorter" or "longer", in "at least 30 in by at least 48 in"


def read_limits(values: Sequence[Value], before: Sequence[Limit]) -> list[ReadValue]:
    """`before` has the limits of the text's earlier sentences."""
    if len(values) == 1 and not before:
        return [_read(values[0], None, is_alone=True, is_goal=False)]
    read: list[ReadValue] = []
    for value in with_members(values):
        previous = next((each for each in reversed(read) if each.limit), None)
        units = {limit.unit for limit in (*before, *(each.limit for each in read)) if limit}
        found = _read(value, previous, is_alone=len(values) == 1, is_goal=_is_goal(value, units))
        if read and read[-1].limit:
            read[-1:] = _joined(read[-1], found)
        else:
            read.append(found)
    return read


def _is_goal(value: Value, earlier_units: set[str]) -> bool:
    """In "under 120 s, with a goal of 90 s"."""
    if value.unit not in earlier_units:
        return False
    words, lead = value.scan.words, value.place.lead
    sentence = value.scan.statement.sentence
    first = value.scan.index_at(sentence.span.start) - 4 if sentence and not value.place.is_negated else lead
    near = {*words[max(lead - 2, 0) : value.first], *words[value.stop : value.stop + 2]}
    # Elsewhere in a sentence, a target or an objective is more often a thing.
    far = set(words[max(first, 0) : first + 6]) - {"target", "objective", "desired", "preferred"}
    return not word_list("measure-words", "goals").isdisjoint(near | far)


def _read(value: Value, earlier: ReadValue | None, *, is_alone: bool, is_goal: bool) -> ReadValue:
    value, naming, flaws = _examine(with_meant_units(value))
    limit, faults = None, [flaw for flaw in flaws if not _is_harmless(flaw)]
    if faults:
        value.scan.unread.append(value.span)
    if (
        not is_goal
        and all(flaw.defect in _LEGIBLE for flaw in faults)
        and _bounds_something(value, naming, is_alone)
    ):
        if earlier and (earlier.value.place.action, earlier.value.place.clause) != value.place[:2]:
            earlier = None
        value = with_full_comparator(value, naming, earlier.value if earlier else None)
        limit = _limit(value, naming, earlier, is_sound=not faults)
    if limit and limit.interval.is_empty:
        if _is_surely_range(value, limit):
            flaws.append(Flaw(Defect.EMPTY_RANGE, limit.span))
        value.scan.unread.append(value.span)
        limit = None
    kind = naming.demanded or (naming.kind if naming.is_named else None)
    measure = value.measure._replace(span=value.span, kind=kind.name if kind else "", flaws=tuple(flaws))
    return ReadValue(value, naming, measure, limit, value.extent if limit or is_goal else Span(0, 0))


def _examine(value: Value) -> tuple[Value, Naming, list[Flaw]]:
    naming, quantity = find_naming(value), value.quantity
    is_plain = value.is_single and quantity.unit and not quantity.counted and not quantity.has_doubtful_comma
    if is_plain and naming.is_named:
        return value, naming, []
    demanded = naming.demanded or demanded_by_context(value)
    value, flaws = with_mended_case(value, demanded)
    naming = find_naming(value) if flaws else naming._replace(demanded=demanded)
    if all(map(_is_harmless, flaws)):
        flaws += find_flaws(value, naming.demanded)
    return value, naming, flaws


def _is_harmless(flaw: Flaw) -> bool:
    """Whether the value is clear in spite of the flaw."""
    return flaw.defect is Defect.MISCASED_UNIT and len(flaw.suggestions) == 1


def _bounds_something(value: Value, naming: Naming, is_alone: bool) -> bool:
    measure, quantity, place, sign = value.measure, value.quantity, value.place, value.comparator.sign
    if sign == "outside":
        value.scan.unread.append(value.span)
    if (
        sign == "outside"
        or is_identifying(value)
        or is_statistic(value)
        or (not is_alone and _is_window(value))
    ):
        return False
    if measure.form is Form.RANGE:
        units = {each.unit and each.unit.canonical for each in measure.quantities}
        return len(units) == 1 and not is_change(value)
    # Letters that are glued on and no unit make a name: "5G", "3D".
    if quantity.unit is None and quantity.spelling and not quantity.counted:
        return quantity.spelling == "x" and bool(sign)
    if not value.is_bare or measure.sign:
        return True
    if quantity.unit is None and not quantity.counted:
        is_stated = place.link == "be" or (naming.is_named and place.link in ("of", "is", "at", "to", ":"))
        return is_stated and naming.phrase is not None and value.following != "of"
    if quantity.unit is None and value.scan.words[value.first] == "one":
        return False
    if place.clause is not None and naming.phrase is None and is_attribute(value):
        return False
    if place.is_in_subject and (quantity.counted or measure.definition or is_attribute(value)):
        # "A 40 MHz oscillator shall be fitted" demands the frequency.
        return not quantity.counted and value.has_verb("providing")
    return True


def _is_window(value: Value) -> bool:
    """The time that another value is taken over: "99 %, averaged over one year"."""
    place = value.place
    is_over = value.unit == "s" and value.is_single and value.comparator.words == ("over",)
    return (is_over and not place.links and place.lead != place.first + 1) or (
        is_over and value.preceding.endswith("ed")
    )


def _limit(value: Value, naming: Naming, earlier: ReadValue | None, *, is_sound: bool) -> Limit:
    measure, place = value.measure, value.place
    is_first = earlier is None or (
        earlier.value.quantity.unit is None and bool(earlier.value.quantity.counted)
    )
    role, is_sure, is_role_open = find_role(
        value, naming, earlier.limit if earlier and not is_first else None
    )
    # In "shall not open above 5 km/h", the negation stays with the verb.
    keeps_negation = role is not Role.LIMIT and place.clause is None
    direction = find_direction(value, naming, ignores_verb=keeps_negation)
    sign = direction.sign
    if role is Role.ENVELOPE and value.is_single:
        sign = envelope_sign(value, naming, sign)
    is_difference = _is_difference(value, naming)
    written = measure.span.of(value.scan.text)
    form = Form.BOUND if value.is_single and sign else measure.form
    better, is_one_sided = (
        better_side(value, naming) if form is Form.BARE and role is Role.LIMIT else ("", False)
    )
    is_counting = not value.quantity.counted and naming.kind.name == "count"
    return Limit(
        parameter=parameter_label(value, naming),
        role=role,
        interval=interval_of(measure, sign, is_difference=is_difference),
        unit=value.unit,
        span=value.span,
        written=f"{written} ({measure.definition})" if measure.definition else written,
        kind=naming.kind.name,
        is_kind_named=naming.is_named,
        counted=tuple(
            map(stem, naming.phrase.owner if is_counting and naming.phrase else value.quantity.counted)
        ),
        per=tuple(map(stem, value.quantity.per)),
        form=form,
        nominal=_nominal(value, is_difference),
        action=place.action,
        clause=place.clause,
        takes_negation=direction.takes_negation
        or (place.is_negated and (is_one_sided or role is Role.ENVELOPE)),
        is_sure=is_sound and is_sure and direction.is_sure and not _is_doubtful(value, naming, role),
        is_role_open=is_role_open,
        better=better,
        is_one_sided=is_one_sided,
        is_difference=is_difference or form is Form.DEVIATION,
    )


def _nominal(value: Value, is_difference: bool) -> Fraction | None:
    if value.measure.form is Form.TOLERANCE:
        return canonical_value(value.quantity, is_difference=is_difference)
    return Fraction(0) if value.measure.form is Form.DEVIATION else None


def _is_difference(value: Value, naming: Naming) -> bool:
    """A rise of 5 °C is 5 K, and so is "within 5 °C of" and "5 °C above"."""
    if "difference" in naming.kind.traits or value.place.link == "by":
        return True
    is_relative = value.comparator.sign == "within" or value.scan.word(value.comparator.stop) in _COMPARED_TO
    return value.is_single and is_relative


def _is_doubtful(value: Value, naming: Naming, role: Role) -> bool:
    if value.is_alternative or value.place.is_aside or is_hedged(value.comparator):
        return True
    # "exceeds ±5 mm" means all but the interval.
    if not value.is_single and value.measure.form is not Form.TOLERANCE and value.comparator.sign == ">":
        return not value.place.is_negated
    if role is not Role.LIMIT or value.comparator.sign:
        return False
    if not value.is_single:
        return value.measure.form is Form.RANGE and value.preceding in ("a", "the") and is_attribute(value)
    # "95 % of requests" is hardly meant exactly, and "a 50 Hz interrupt" may only say which one.
    is_share = value.unit == "1" and value.following == "of"
    return is_share or value.preceding == "(" or (naming.phrase is None and is_attribute(value))


def _is_surely_range(value: Value, limit: Limit) -> bool:
    """A sweep may run downwards, and "2-1" may be a name."""
    place, opener = value.place, value.measure.opener
    is_held = place.link in ("be", "of", "range") or place.verb in ("keep", "hold", "maintain")
    is_stated = is_held or limit.role is Role.ENVELOPE or "range" in value.comparator.fillers
    is_marked = bool(opener) or value.quantity.unit is not None
    return opener == "between" or (is_stated and is_marked and "down to" not in limit.written)


def _joined(earlier: ReadValue, later: ReadValue) -> list[ReadValue]:
    """Two values next to each other may be the ends of one range, or alternatives."""
    first, second, scan = earlier.limit, later.limit, later.value.scan
    if not first or not second or later.value.member or not _is_same_parameter(first, second):
        return [earlier, later]
    between = scan.words[scan.index_at(earlier.span.end) : later.value.comparator.first]
    # "a minimum brightness of 10 cd and a maximum brightness of 200 cd"
    repeated = {*earlier.naming.phrase.words, "maximum", "minimum"} if earlier.naming.phrase else set()
    if not (_JOINERS | repeated).issuperset(between) and between not in (*_BY, ["/"]):
        return [earlier, later]
    is_alternative = "or" in between and not second.takes_negation
    is_opposed = first.form is second.form is Form.BOUND and (first.interval.min is None) != (
        second.interval.min is None
    )
    is_described = (
        later.value.is_single
        and scan.is_content(later.value.comparator.stop)
        and later.naming.phrase is not None
        and later.naming.phrase.first >= later.value.stop
    )
    # "from above 70 km/h to below 70 km/h" is a change.
    is_passage = between == ["to"] and first.interval.intersection(second.interval).is_empty
    if is_opposed and not (is_alternative or is_described or is_passage) and between[:1] not in _BY:
        return [_as_range(earlier, later, first, second)]
    is_sides = between in _BY and not first.is_kind_named and first.form is second.form is Form.BOUND
    if is_sides and not is_opposed and not earlier.side:
        is_ascending = canonical_value(earlier.value.quantity) <= canonical_value(later.value.quantity)
        sides = ("shorter", "longer") if is_ascending else ("longer", "shorter")
        return [earlier._replace(side=sides[0]), later._replace(side=sides[1])]
    # In "30 in by 48 in", nothing says which size is which.
    is_listed = is_alternative or first.form is Form.BARE or (between in _BY and not first.is_kind_named)
    if first.role is not Role.LIMIT or not (is_listed or not first.is_sure):
        return [earlier, later]
    return [
        earlier._replace(limit=first._replace(is_sure=False)),
        later._replace(limit=second._replace(is_sure=False)),
    ]


def _is_same_parameter(first: Limit, second: Limit) -> bool:
    is_same_kind = first.kind == second.kind or not second.is_kind_named or not first.is_kind_named
    return is_same_kind and (first.unit, first.counted, first.per, first.clause) == (
        second.unit,
        second.counted,
        second.per,
        second.clause,
    )


def _as_range(earlier: ReadValue, later: ReadValue, first: Limit, second: Limit) -> ReadValue:
    """As in "at least 26 V and at most 32 V"."""
    interval, span = first.interval.intersection(second.interval), Span(first.span.start, second.span.end)
    flaws = earlier.measure.flaws + later.measure.flaws
    quantities = earlier.measure.quantities + later.measure.quantities
    measure = Measure(Form.BOUND, quantities, span, kind=earlier.measure.kind, flaws=flaws)
    named, extent = (
        earlier if first.is_kind_named or not second.is_kind_named else later,
        Span(span.start, later.span.end),
    )
    if interval.is_empty:
        later.value.scan.unread.append(span)
        measure = measure._replace(flaws=(*flaws, Flaw(Defect.EMPTY_RANGE, span)))
        return later._replace(measure=measure, limit=None)
    limit = (named.limit or first)._replace(
        role=first.role, interval=interval, span=span, written=span.of(later.value.scan.text), form=Form.RANGE
    )
    return ReadValue(later.value, named.naming, measure, limit, extent)
