"""Read a measured value, such as "9.9 kg ± 0.2 kg" or "-25 °C to 70 °C", as a value of one parameter."""

from decimal import Decimal, localcontext
from fractions import Fraction
from typing import NamedTuple

from reqlint.language.lexicon.kinds import kinds
from reqlint.language.lexicon.words import stem
from reqlint.language.meaning.parameters import reference_among
from reqlint.language.meaning.unit_choice import fitting_unit
from reqlint.language.quantities.definitions import read_lone_value
from reqlint.language.quantities.intervals import canonical_value, interval_of, plain_sign
from reqlint.language.quantities.levels import WATTS_AT_ZERO, in_watts
from reqlint.language.quantities.scan import Definitions
from reqlint.language.quantities.unit_table import unit_table
from reqlint.model import Interval, Limit
from reqlint.model.limits import Form
from reqlint.model.meaning import Constraint
from reqlint.model.measurements import Observation
from reqlint.model.quantities import Measure, Quantity

_SIGNS = ("", "<", "<=", ">", ">=")


class MeasuredValue(NamedTuple):
    measure: Measure
    sign: str  # "<" in "< 1 mA"
    reference: str  # "RMS", "gauge"


def read_measured(text: str, definitions: Definitions) -> MeasuredValue | None:
    """All of the text, or nothing. A name is no measurement, so the definitions should hold none."""
    if not (value := read_lone_value(text, definitions)):
        return None
    scan, measure, comparator = value
    sign = plain_sign(comparator.sign, "", "less")
    spelling = measure.quantities[-1].spelling.lower()
    rest = [word for word in scan.words[comparator.stop :] if word not in "()[]."]
    after = reference_among(["-".join(rest)])
    is_plain = not comparator.fillers or measure.form is Form.RANGE
    if (rest and not after) or sign not in _SIGNS or not is_plain or comparator.sign == "outside":
        return None
    if measure.form is not Form.BARE and sign and comparator.sign != "within":
        return None
    reference = after or reference_among([spelling, spelling[1:], spelling.rpartition(" ")[2]])
    return MeasuredValue(measure, sign if measure.form is Form.BARE else "", reference)


def as_value_of(value: MeasuredValue, constraint: Constraint) -> MeasuredValue | str:
    """With the units that suit the parameter, or else why it is no value of it."""
    limit, kind = constraint.limit, kinds().by_name.get(constraint.limit.kind)
    quantities = tuple(
        fitting_unit(each, [kind] if kind else []) or each for each in value.measure.quantities
    )
    first = quantities[0]
    for each in quantities:
        is_count = limit.unit == "1" and (limit.counted or limit.kind == "count")
        if each.spelling and not each.unit and not is_count:
            meant = next(iter(unit_table().in_other_case(each.spelling)), "")
            return f'"{each.spelling}" is not a known unit' + f' (did you mean "{meant}"?)' * bool(meant)
        if each.spelling and not each.unit and _counts_other_things(each, limit):
            return f'it counts "{each.spelling}", which the limit does not'
    unit = first.canonical_unit
    allowed = (unit, "1") if value.measure.form is Form.TOLERANCE else (unit,)
    is_level = value.measure.form is Form.TOLERANCE and unit.startswith("dB")
    if any(
        each.canonical_unit not in allowed and not (is_level and each.canonical_unit == "dB")
        for each in quantities
    ):
        return "it mixes units of two kinds"
    # Under "at least 99 %", a bare 95 would be 9,500 %.
    if not first.unit and (limit.unit != "1" or "%" in limit.written or _has_scale(limit)):
        return "it has no unit"
    is_inverse = {unit, limit.unit} == {"s", "Hz"} and constraint.parameter.kind == "rate"
    is_power = {unit, limit.unit} <= {"W", *WATTS_AT_ZERO}
    is_share_of_count = limit.unit == "1" and limit.counted and first.unit and not _has_scale(limit)
    if not (unit == limit.unit or is_inverse or is_power) or (is_share_of_count and "%" not in limit.written):
        return "it is of another dimension"
    theirs = constraint.parameter.reference or reference_among(limit.written.lower().split())
    if theirs == "peak to peak" and not value.reference and _swings_about_zero(value.measure):
        return "it is a swing about zero, and the limit is one value from peak to peak"
    if value.reference and theirs and value.reference != theirs:
        return f"it is {value.reference}, and the limit is {theirs}"
    return value._replace(measure=value.measure._replace(quantities=quantities))


def _counts_other_things(quantity: Quantity, limit: Limit) -> bool:
    words = {stem(word) for word in quantity.spelling.lower().split()}
    named = {stem(word) for word in f"{limit.parameter} {limit.written}".lower().split()}
    return words.isdisjoint({*limit.counted, *named})


def _swings_about_zero(measure: Measure) -> bool:
    return measure.form is Form.DEVIATION or (measure.form is Form.RANGE and measure.quantities[0].value < 0)


def _has_scale(limit: Limit) -> bool:
    """As "50 ppm" has, which is written with a word that counts nothing."""
    return not limit.counted and limit.kind != "count" and not limit.written.rstrip(")")[-1:].isdigit()


def observation_of(value: MeasuredValue, limit: Limit) -> Observation | str:
    """Of a value that suits the limit. A text says why there is none."""
    measure, first = value.measure, value.measure.quantities[0]
    whole = interval_of(measure, "", is_difference=limit.is_difference)
    assert whole.min is not None and whole.max is not None
    if whole.is_empty:
        return "it starts above its end"
    if measure.form is Form.TOLERANCE:
        middle = canonical_value(first, is_difference=limit.is_difference)
        found = Observation(Interval(middle, middle), abs(middle - whole.min), abs(whole.max - middle))
    elif measure.form is Form.DEVIATION and limit.form is Form.TOLERANCE and limit.nominal is not None:
        found = Observation(Interval(limit.nominal + whole.min, limit.nominal + whole.max))
    elif measure.form is Form.DEVIATION and limit.unit == "K" and not limit.is_difference:
        return "it is a deviation, and the limit is a temperature"
    else:
        zero = Fraction()
        found = Observation(whole, None if "<" in value.sign else zero, None if ">" in value.sign else zero)
    unit = first.canonical_unit
    return found if unit == limit.unit else _converted(found, unit, limit.unit)


def _converted(found: Observation, unit: str, target: str) -> Observation | str:
    """A period from a rate, or a power from a level, and back."""
    low, high = found.seen[:2]
    assert low is not None and high is not None
    wide = (found.around(low).min, found.around(high).max)
    if unit not in WATTS_AT_ZERO and any(end is not None and end <= 0 for end in (low, *wide)):
        return "it is not above zero, so it cannot be converted"
    ends = [None if end is None else _convert(end, unit, target) for end in (wide[0], low, high, wide[1])]
    least, low, high, most = reversed(ends) if "s" in (unit, target) else ends
    assert low is not None and high is not None
    below, above = None if least is None else low - least, None if most is None else most - high
    return Observation(Interval(low, high), below, above)


def _convert(value: Fraction, unit: str, target: str) -> Fraction:
    if "s" in (unit, target):
        return 1 / value
    watts = in_watts(value, unit) if unit in WATTS_AT_ZERO else value
    if target == "W":
        return watts
    ratio = watts / WATTS_AT_ZERO[target]
    with localcontext(prec=30):
        return Fraction(10 * (Decimal(ratio.numerator) / ratio.denominator).log10())
