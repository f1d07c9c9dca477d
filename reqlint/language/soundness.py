"""Settle which unit a value has, and find what is wrong with how it is written."""

from collections.abc import Iterator
from fractions import Fraction

from reqlint.language.comparators import Comparator
from reqlint.language.kinds import Kind, kinds
from reqlint.language.parameters import Parameter, find_candidates
from reqlint.language.phrases import load_data
from reqlint.language.places import Place
from reqlint.language.scan import Amount, Scan
from reqlint.language.unit_table import unit_table
from reqlint.language.unit_typos import may_be_miscased, near_spellings
from reqlint.language.units import read_unit
from reqlint.language.vocabulary_lists import items, word_list
from reqlint.model import Pattern, Span
from reqlint.model.limits import Form
from reqlint.model.quantities import Defect, Flaw, Quantity, Unit

_RELATIVE_UNITS = ("1", "dB", "LSB")
_TEMPERATURE_LETTERS = ("C", "F")


def settle_units(scan: Scan, amount: Amount, comparator: Comparator, place: Place) -> Amount:
    """Choose between the meanings of a spelling: "g" is gravity for a shock, and "C" mostly Celsius."""
    others = load_data("measure-words")["other-readings"]
    if not any(quantity.spelling in others for quantity in amount.quantities):
        return amount
    named = [
        sense.kind
        for candidate in find_candidates(scan, amount, comparator, place)
        for sense in candidate.senses
        if sense.kind.units
    ]

    def settled(quantity: Quantity) -> Quantity:
        units = [
            unit
            for spelling in items(others.get(quantity.spelling, ""))
            if (unit := unit_table().get(spelling))
        ]
        if not units or quantity.per:
            return quantity
        for kind in named:
            for unit in (quantity.unit, *units):
                if unit and kind.accepts(unit.canonical):
                    return quantity._replace(unit=unit, counted=())
        is_likelier = (quantity.spelling in _TEMPERATURE_LETTERS and abs(quantity.value) > 10) or (
            quantity.spelling == "g" and _is_about_motion(scan, place)
        )
        return quantity._replace(unit=units[0]) if is_likelier else quantity

    return amount._replace(quantities=tuple(map(settled, amount.quantities)))


def _is_about_motion(scan: Scan, place: Place) -> bool:
    if place.verb in (
        "withstand",
        "survive",
        "tolerate",
        "endure",
        "resist",
        "accelerate",
        "decelerate",
        "brake",
    ):
        return True
    return any(
        sense.kind.name == "acceleration" for word in scan.words[:200] for sense in kinds().senses(word)
    )


def mend_case(
    scan: Scan, amount: Amount, demanded: Kind | None, is_compared: bool
) -> tuple[Amount, list[Flaw]]:
    """Read "50 hz" as what it can only mean, and report it."""
    quantities, flaws = [], []
    for quantity in amount.quantities:
        is_unfit = (
            demanded is not None
            and quantity.unit is not None
            and not demanded.accepts(quantity.unit.canonical)
        )
        meant = (
            _other_cases(scan, quantity, demanded, is_compared)
            if quantity.unit is None or is_unfit or quantity.counted
            else {}
        )
        if meant and quantity.unit_span:
            flaws.append(Flaw(Defect.MISCASED_UNIT, quantity.unit_span, tuple(meant)))
        if len(meant) == 1:
            spelling = next(iter(meant))
            start = quantity.unit_span.start if quantity.unit_span else 0
            # The rest of a compound unit follows the mended symbol: "Km/h".
            whole = (
                read_unit(spelling + scan.text[start + len(spelling) : start + 60], 0, {})
                if quantity.unit_span
                else None
            )
            unit, span = (
                (whole.unit, Span(quantity.span.start, start + whole.end))
                if whole
                else (meant[spelling], quantity.span)
            )
            quantity = quantity._replace(unit=unit, counted=(), span=span)
        quantities.append(quantity)
    if (
        amount.form is Form.RANGE
        and not quantities[0].unit_span
        and quantities[0].spelling == quantities[1].spelling
    ):
        quantities[0] = quantities[0]._replace(unit=quantities[1].unit)
    return amount._replace(quantities=tuple(quantities)), list(dict.fromkeys(flaws))


def _other_cases(scan: Scan, quantity: Quantity, demanded: Kind | None, is_compared: bool) -> dict[str, Unit]:
    table = unit_table()
    meant = {
        spelling: unit for spelling in table.in_other_case(quantity.spelling) if (unit := table.get(spelling))
    }
    if demanded and (
        fitting := {spelling: unit for spelling, unit in meant.items() if demanded.accepts(unit.canonical)}
    ):
        return fitting if len(quantity.counted) < 2 or not quantity.counted[-1].endswith("s") else {}
    is_unknown = quantity.unit is None or bool(quantity.counted)
    return meant if is_unknown and may_be_miscased(quantity, is_compared) else {}


def demanded_by_within(scan: Scan, amount: Amount, comparator: Comparator, place: Place) -> Kind | None:
    """ "respond within" needs a time, while "dose to within" and "stop within" may take other units."""
    unit, following = amount.quantities[0].unit, scan.word(scan.index_at(amount.span.end))
    if (
        comparator.sign != "within"
        or amount.form is not Form.BARE
        or place.clause is not None
        or place.link in ("to", "be")
    ):
        return None
    if unit is None:
        return kinds().by_name["deadline"] if place.verb not in word_list("roles", "controlling") else None
    is_reply = place.verb in ("respond", "reply", "answer", "acknowledge")
    if (following == "of" and unit.canonical != "kg") or (
        unit.canonical in ("m", "rad", "bit") and not is_reply
    ):
        return None
    is_triggered = scan.statement.pattern in (Pattern.EVENT, Pattern.UNWANTED, Pattern.COMPLEX)
    is_tolerant = place.verb in word_list("roles", "approximating") or place.verb in word_list(
        "roles", "controlling"
    )
    is_prompt = place.verb in word_list("roles", "prompt") or (is_triggered and not is_tolerant)
    return (
        kinds().by_name["deadline"]
        if is_prompt and following != "of" and not _is_named_nearby(scan, unit, place, comparator)
        else None
    )


def find_flaws(
    scan: Scan, amount: Amount, comparator: Comparator, place: Place, parameter: Parameter
) -> Iterator[Flaw]:
    for quantity in dict.fromkeys(amount.quantities):
        if quantity.has_doubtful_comma:
            yield Flaw(Defect.DECIMAL_COMMA, quantity.number)
    demanded = parameter.demanded
    unknown = [
        quantity
        for quantity in amount.quantities
        if quantity.unit_span and (quantity.unit is None or quantity.counted)
    ]
    typos = [flaw for quantity in dict.fromkeys(unknown) if (flaw := _unknown_unit(quantity, demanded))]
    first = amount.quantities[0]
    if typos:
        yield from typos
    elif _is_mixed(amount):
        yield Flaw(Defect.MIXED_DIMENSIONS, amount.span)
    elif demanded and first.unit is None:
        is_measured = (
            comparator.sign
            or amount.form is not Form.BARE
            or place.link not in ("to", "at")
            or "counts" not in demanded.traits
        )
        if (
            not first.spelling
            and not first.per
            and is_measured
            and any(each.value for each in amount.quantities)
            and scan.word(comparator.stop) not in ("of", "[", "<")
        ):
            yield Flaw(Defect.MISSING_UNIT, amount.span)
    elif demanded and first.unit and not first.counted and _is_wrong(first.unit, demanded):
        if demanded.name == "temperature" and first.unit.canonical == "rad":
            yield Flaw(Defect.UNKNOWN_UNIT, amount.quantities[-1].unit_span or amount.span, ("°C", "°F"))
        elif not _is_named_nearby(scan, first.unit, place, comparator) and not _is_holding_time(
            first.unit, comparator, place
        ):
            yield Flaw(Defect.WRONG_DIMENSION, amount.span)


def _unknown_unit(quantity: Quantity, demanded: Kind | None) -> Flaw | None:
    near = near_spellings(quantity, demanded)
    is_plural = bool(quantity.counted) and quantity.counted[-1].endswith("s")
    is_count = demanded is None or (
        ("counts" in demanded.traits)
        and (is_plural or quantity.value <= Fraction(1) or len(quantity.counted) > 1 or bool(quantity.unit))
    )
    if (
        quantity.unit_span is None
        or (is_count and not near)
        or quantity.spelling.lower() in ("times", "x", "tbd", "tbc", "tbr")
    ):
        return None
    return Flaw(Defect.UNKNOWN_UNIT, quantity.unit_span, near)


def _is_mixed(amount: Amount) -> bool:
    first, *rest = (quantity.unit.canonical if quantity.unit else "" for quantity in amount.quantities)
    if amount.form is Form.RANGE:
        return bool(first and rest[0]) and first != rest[0]
    return (
        amount.form is Form.TOLERANCE
        and any(side and side not in (first, *_RELATIVE_UNITS) for side in rest)
        and bool(first)
    )


def _is_wrong(unit: Unit, demanded: Kind) -> bool:
    """A share or a level in decibels suits any parameter, and so does its own unit per something."""
    if unit.canonical.startswith(_RELATIVE_UNITS) or demanded.accepts(unit.canonical):
        return False
    return not (
        unit.numerator and (demanded.accepts(unit.numerator) or unit.numerator.startswith(_RELATIVE_UNITS))
    )


def _is_named_nearby(scan: Scan, unit: Unit, place: Place, comparator: Comparator) -> bool:
    """In "the length and the mass shall be", another head noun takes the unit."""
    subject = scan.statement.subject
    first = scan.index_at(subject.tokens[0].start) if subject and place.clause is None else place.first
    return any(
        unit.canonical in sense.kind.units or "difference" in sense.kind.traits
        for index in range(max(first, comparator.first - 40), comparator.first)
        if index + 1 == place.lead or (index < place.lead and not scan.is_content(index + 1))
        for sense in kinds().senses(scan.words[index])
    )


def _is_holding_time(unit: Unit, comparator: Comparator, place: Place) -> bool:
    """ "hold the pressure at least 5 s" leaves out its "for"."""
    return (
        unit.canonical == "s"
        and place.verb in ("hold", "keep", "maintain")
        and comparator.sign in (">=", "")
        and not place.links
    )
