from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from reqlint.model.limits import Form
from reqlint.model.positions import Span

Powers = tuple[tuple[str, int], ...]


class Unit(NamedTuple):
    """A value in this unit is `value * factor + offset` in the canonical one."""

    canonical: str  # "m/s", "Pa", "1"
    factor: Fraction
    powers: Powers  # of the base units
    offset: Fraction | None = None  # for °C and °F
    system: str = ""  # "metric" or "imperial"; empty if both use it
    numerator: str = ""  # of a quotient, canonical: "kg" for "g/day"


class Quantity(NamedTuple):
    """A number with its unit, or with what it counts."""

    value: Fraction  # as written: 100 for "100 ms"
    unit: Unit | None
    span: Span
    number: Span
    spelling: str = ""  # of the unit, or the unknown word in its place
    unit_span: Span | None = None  # None if the unit is borrowed from a neighbour: "-40 to 85 °C"
    counted: tuple[str, ...] = ()  # "concurrent", "users"
    per: tuple[str, ...] = ()
    has_doubtful_comma: bool = False  # "1,5", unless the project writes decimals so
    result: str = ""  # of a formula, for people: "70 ms"
    is_difference: bool = False  # of a formula's temperature: it may be one, as in "T_MAX - T_MIN"

    @property
    def canonical_unit(self) -> str:
        return self.unit.canonical if self.unit else "1"


class FormulaFault(NamedTuple):
    """Why a formula has no value."""

    formula: Span
    span: Span  # of the part at fault
    reason: str  # goes on from that part: "divides by zero". Empty if the cause is reported elsewhere
    hint: str = ""
    is_error: bool = True  # False where the words may be sound prose


class Defect(Enum):
    MISSING_UNIT = "missing unit"
    UNKNOWN_UNIT = "unknown unit"
    MISCASED_UNIT = "miscased unit"
    WRONG_DIMENSION = "wrong dimension"
    MIXED_DIMENSIONS = "mixed dimensions"
    EMPTY_RANGE = "empty range"
    DECIMAL_COMMA = "decimal comma"


class Flaw(NamedTuple):
    defect: Defect
    span: Span
    suggestions: tuple[str, ...] = ()  # spellings that may be meant


class Measure(NamedTuple):
    """A value, a range or a tolerance as it is written, whether sound or not.

    A range has two quantities. A tolerance has the nominal value and how far below and above it
    a value may lie, and a deviation only the last two.
    """

    form: Form
    quantities: tuple[Quantity, ...]
    span: Span  # in a statement's `measures`, with the comparator
    opener: str = ""  # of a range: "between", "from", "within", the signs of "1 < x ≤ 5", or nothing
    definition: str = ""  # the value of a named parameter or of a formula
    sign: str = ""  # the comparator in that value
    kind: str = ""  # of the parameter, if a word names it
    flaws: tuple[Flaw, ...] = ()


def flaws_of(measures: tuple[Measure, ...], defect: Defect) -> list[tuple[Measure, Flaw]]:
    return [(measure, flaw) for measure in measures for flaw in measure.flaws if flaw.defect is defect]
