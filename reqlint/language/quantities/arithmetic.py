"""Add, subtract, multiply and divide quantities exactly, or say why that has no sure result."""

from fractions import Fraction

from reqlint.language.lexicon.words import stem
from reqlint.language.quantities.describing import describe_unit
from reqlint.language.quantities.unit_table import ONE, TORQUE, multiply, unit_table
from reqlint.model.quantities import Quantity, Unit

_GAINS = ("dB", "dBi", "dBc")  # the other decibels are levels above a reference
_APPARENT_POWERS = ("VA", "var")
_LEAST_ABSOLUTE = 200  # kelvins that may be a temperature, rather than a difference
# Beyond these, a value would not fit a float, and a chain of squares would take hours.
_LARGEST, _MOST_BITS, _HIGHEST_POWER = Fraction(10**100), 2000, 12


class NoResult(Exception):
    """Its message goes on from the formula: "adds a voltage to a time"."""


def added(left: Quantity, right: Quantity, sign: int) -> Quantity:
    """`left` plus `sign` times `right`, in the unit of `left`.

    Degrees stay degrees, so that the sentence tells a temperature from a rise, as it does for "5 °C".
    """
    one, other = left.unit or ONE, right.unit or ONE
    if _is_decibel(left) and _is_decibel(right):
        return _added_decibels(left, right, sign)
    if one.powers != other.powers:
        verb, link = ("adds", "to") if sign > 0 else ("subtracts", "from")
        is_share = right.unit is not None and not other.powers
        advice = '; for a share of it, multiply, as in "* 110 %"' if is_share else ""
        raise NoResult(f"{verb} {describe_unit(right.unit)} {link} {describe_unit(left.unit)}{advice}")
    if left.per != right.per or len({stem(each.counted[-1]) for each in (left, right) if each.counted}) > 1:
        raise NoResult("joins values that count different things")
    if one.offset != other.offset:
        if one.offset is None and left.is_difference and sign > 0:
            return added(right, left, sign)
        is_high = sign < 0 and not right.is_difference and right.value * other.factor >= _LEAST_ABSOLUTE
        if other.offset is not None or is_high:
            raise NoResult(
                "mixes temperature scales, so either value may be a difference; "
                "use one scale, or put the temperature first and add a difference in K"
            )
    is_difference = left.is_difference
    if other.offset is not None:
        is_difference = sign < 0 or (left.is_difference and right.is_difference)
    value = left.value + sign * right.value * other.factor / one.factor
    carrier = right if right.counted and not left.spelling else left
    return _bounded(carrier._replace(value=value, is_difference=is_difference))


def multiplied(left: Quantity, right: Quantity, exponent: int) -> Quantity:
    """`left` times or over `right`. A value that is only scaled keeps its unit."""
    for each in (left, right):
        if _is_decibel(each):
            raise NoResult("multiplies or divides decibels, which can only be added and subtracted")
        if each.unit and each.unit.offset is not None and not each.is_difference:
            raise NoResult("multiplies or divides a temperature in °C or °F; write it in K")
    if exponent < 0 and not right.value:
        raise NoResult("divides by zero")
    if exponent > 0 and _is_plain(left) and (not _is_plain(right) or not left.spelling):
        left, right = right, left
    value = left.value * right.value**exponent
    if _is_plain(right):
        counts = {stem(word) for word in right.counted[-1:]}
        if exponent > 0 and left.per and stem(left.per[-1]) in counts:
            left = left._replace(per=())
        elif exponent < 0 and left.counted and right.counted and not left.unit:
            left = left._replace(counted=(), spelling="", unit_span=None)
        return _bounded(left._replace(value=value * (right.unit or ONE).factor ** exponent))
    unit = multiply(_as_factor(left), _as_factor(right), exponent)
    is_turning = any("rpm" in each.spelling.lower() for each in (left, right))
    kinds = {unit.canonical, *(each.unit.canonical for each in (left, right) if each.unit)}
    if {"W", "Hz"} <= kinds and (is_turning or TORQUE in kinds):
        raise NoResult("joins a power and turns per time, which leaves out 2π; give the speed in rad/s")
    if unit.powers == (("kg", 1), ("m", 2), ("rad", 1), ("s", -3)) or (
        unit.powers == (("kg", 1), ("m", 2), ("rad", -1), ("s", -2))
    ):
        # The radian drops out between a torque and a power.
        unit = (unit_table().get("W" if exponent > 0 else "Nm") or unit)._replace(factor=unit.factor)
    # Without a spelling, a result in coulombs is never taken for Celsius.
    canonical = unit._replace(factor=Fraction(1), numerator=unit.numerator if "/" in unit.canonical else "")
    counted = left.counted if not left.unit and unit.canonical == "Hz" else ()
    return _bounded(
        Quantity(
            value * unit.factor, canonical, left.span, left.number,
            counted=counted, per=left.per + (right.per if exponent > 0 else ()), is_difference=True,
        )
    )  # fmt: skip


def _is_plain(quantity: Quantity) -> bool:
    return quantity.unit is None or not quantity.unit.powers


def _as_factor(quantity: Quantity) -> Unit:
    """Volt-amperes over volts are amperes."""
    unit = quantity.unit or ONE
    watt = unit_table().get("W") if unit.canonical in _APPARENT_POWERS else None
    return watt._replace(factor=unit.factor) if watt else unit


def _is_decibel(quantity: Quantity) -> bool:
    unit = quantity.unit
    return unit is not None and unit.canonical.startswith("dB") and len(unit.powers) == 1


def _added_decibels(left: Quantity, right: Quantity, sign: int) -> Quantity:
    is_gain, is_other_gain = (
        each.unit is not None and each.unit.canonical in _GAINS and "SPL" not in each.spelling
        for each in (left, right)
    )
    value = left.value + sign * right.value
    if is_other_gain:
        return _bounded(left._replace(value=value))
    if is_gain and sign > 0:
        return _bounded(right._replace(value=value))
    if sign < 0 and not is_gain and left.unit == right.unit:
        return _bounded(left._replace(value=value, unit=unit_table().get("dB"), spelling="dB"))
    raise NoResult("joins levels in decibels, which do not add up; only a gain in dB can be added to a level")


def _bounded(quantity: Quantity) -> Quantity:
    unit = quantity.unit or ONE
    size = abs(quantity.value * unit.factor)
    if size and not 1 / _LARGEST < size < _LARGEST:
        raise NoResult("gives a value beyond 1e100, or nearer to zero than 1e-100")
    if size.denominator.bit_length() > _MOST_BITS:
        raise NoResult("needs too many digits to be exact")
    if any(abs(power) > _HIGHEST_POWER for _, power in unit.powers):
        raise NoResult(f"raises a unit beyond the power of {_HIGHEST_POWER}")
    return quantity
