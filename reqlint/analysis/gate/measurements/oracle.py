"""Hold measured values against one requirement's sentence."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from reqlint.analysis.gate.recorded_results import default_method
from reqlint.analysis.numbers.choosing import limits_named
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.observed import bounds_of, tightest_end, verdict_on
from reqlint.analysis.numbers.pairing import constraints_of
from reqlint.language.meaning.observations import MeasuredValue, as_value_of, observation_of, read_measured
from reqlint.language.quantities.definitions import definitions_of
from reqlint.language.quantities.scan import Definitions
from reqlint.model import Interval, Limit, Project, Requirement, Role, Verification, Vocabulary, per_project
from reqlint.model.limits import Form
from reqlint.model.measurements import Judged, MeasuredVerdict, Measurement, Observation, Origin, Unjudged

_LEADING_NUMBER = re.compile(r"([-+]?[0-9]{1,18}(?:\.[0-9]{1,18})?(?:[eE][-+]?[0-9]{1,2})?)( [^0-9].*|)")
_FORMS = '"11.2 kg", "9.9 kg ± 0.2 kg" or "-25 °C to 70 °C"'


class _Refusal(NamedTuple):
    cause: str  # follows the value: 'has no unit'
    hint: str = ""


class _Scale(NamedTuple):
    """All of a value but its number. A bench's rows differ in nothing else, so this is read once for them."""

    limit: Limit
    factor: Fraction
    offset: Fraction
    below: Fraction | None
    above: Fraction | None

    def observe(self, number: str) -> Observation:
        above, below = Decimal(number).as_integer_ratio()
        value = Fraction(above * self.factor.numerator, below * self.factor.denominator)
        value = value + self.offset if self.offset else value
        return Observation(Interval(value, value), self.below, self.above)


@per_project
def _definitions(project: Project) -> Definitions:
    """Own units, but no named parameters, and always decimal points."""
    units = definitions_of(Vocabulary({}, project.config.units, project.config.decimal_comma)).units
    return Definitions(units)


def measurable_limits(project: Project, requirement: Requirement) -> dict[int, Limit]:
    """Its limits and envelopes, by their index among its constraints."""
    limits = (constraint.limit for constraint, _ in constraints_of(demands_of(project, requirement)))
    return {index: limit for index, limit in enumerate(limits) if limit.role is not Role.CONDITION}


class Oracle:
    def __init__(self, project: Project, requirement: Requirement) -> None:
        self._id, self._definitions = requirement.id, _definitions(project)
        self._method = default_method(requirement)
        self._demands = demands_of(project, requirement)
        self._constraints = [constraint for constraint, _ in constraints_of(self._demands)]
        self.limits = measurable_limits(project, requirement)
        self._scales: dict[tuple[str, int | None, str], _Scale] = {}

    def judge(self, measurement: Measurement, index: int | None = None) -> Judged | Unjudged:
        """With `index`, the limit is already known."""
        read = self._read(measurement, index)
        if isinstance(read, _Refusal):
            return Unjudged(measurement, *read)
        limit, observation = read
        verdict, reason = verdict_on(observation, limit)
        if verdict is not MeasuredVerdict.PASS and limit.role is Role.LIMIT and _is_one_value(limit):
            return Unjudged(
                measurement,
                f'{self._id} gives "{limit.written}" with no direction or tolerance',
                'write "at most", "at least" or "±" there, or declare the limit in `limits`',
            )
        method = measurement.method or (
            Verification.TEST if measurement.origin is Origin.TEST else self._method
        )
        value = tightest_end(observation.seen, limit)
        return Judged(measurement, limit, observation, value, verdict, reason, method)

    def _read(self, measurement: Measurement, index: int | None) -> tuple[Limit, Observation] | _Refusal:
        parts = _LEADING_NUMBER.fullmatch(measurement.written)
        key = (measurement.limit, index, parts[2] if parts else "")
        if parts and (scale := self._scales.get(key)):
            return scale.limit, scale.observe(parts[1])
        if not (value := read_measured(measurement.written, self._definitions)):
            return _Refusal("it cannot be read as a value", f"write it like {_FORMS}")
        chosen = self._choose(value, measurement.limit, index)
        if isinstance(chosen, _Refusal):
            return chosen
        limit, value = chosen
        observation = observation_of(value, limit)
        if isinstance(observation, str):
            return _Refusal(observation)
        if (
            parts
            and (scale := _scale_of(value, limit, observation))
            and scale.observe(parts[1]) == observation
        ):
            self._scales[key] = scale
        return limit, observation

    def _choose(
        self, value: MeasuredValue, words: str, index: int | None
    ) -> tuple[Limit, MeasuredValue] | _Refusal:
        if not self.limits:
            return _Refusal(f"no limit is read in {self._id}", "give its value in the field `limits`")
        named = [index] if index is not None else limits_named(self._demands, words) if words else self.limits
        suited = {at: as_value_of(value, self._constraints[at]) for at in named if at in self.limits}
        if not suited:
            return _Refusal(f'"{words}" names no limit of {self._id}', f"it has {self._names(self.limits)}")
        fitting = {at: each for at, each in suited.items() if not isinstance(each, str)}
        if not fitting:
            causes = (each for each in suited.values() if isinstance(each, str))
            return _Refusal(max(causes, key=len), f"{self._id} has {self._names(list(suited))}")
        if len(fitting) > 1:
            return _Refusal(
                f"it fits several limits of {self._id}", f"name the limit: {self._names(list(fitting), 'or')}"
            )
        ((at, value),) = fitting.items()
        limit = self.limits[at]
        if not limit.is_sure or limit.is_role_open:
            return _Refusal(
                f'it is not sure what {self._id} demands with "{limit.written}"',
                "reword it, or declare the limit in `limits`",
            )
        return limit, value

    def _names(self, indexes: Sequence[int] | dict[int, Limit], joint: str = "and") -> str:
        """By parameter where that tells them apart, since a name outlives a change of the value."""
        limits = [self.limits[index] for index in indexes]
        names = [limit.parameter for limit in self.limits.values()]
        return f" {joint} ".join(
            f'"{each.parameter}" ({each.written})'
            if each.parameter and names.count(each.parameter) == 1
            else f'"{each.written}"'
            for each in limits
        )


def _is_one_value(limit: Limit) -> bool:
    bounds = bounds_of(limit)
    return bounds.min == bounds.max


def _scale_of(value: MeasuredValue, limit: Limit, observation: Observation) -> _Scale | None:
    """Only where the observation is linear in the number, which a share of it as uncertainty is not."""
    first, *spreads = value.measure.quantities
    unit = first.canonical_unit
    is_share = any(each.unit and each.unit.canonical == "1" != unit for each in spreads)
    is_lone = value.measure.form in (Form.BARE, Form.TOLERANCE) and first.number.start <= 1
    # In "1 h 30 min" and "2 kg + 3 kg", the first number is not all of the value.
    if unit != limit.unit or is_share or not is_lone or not first.value:
        return None
    factor, offset = (first.unit.factor, first.unit.offset) if first.unit else (Fraction(1), None)
    offset = offset if offset and not limit.is_difference else Fraction()
    return _Scale(limit, factor, offset, observation.below, observation.above)
