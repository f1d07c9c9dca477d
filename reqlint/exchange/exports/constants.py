"""The sure limits and the named parameters, as constants for a program.

Programs depend on the names. So a name holds no value, and its unit is the canonical one, which stays
when "900 ms" becomes "1.2 s".
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from reqlint.exchange.reading import Doubts
from reqlint.language.lexicon.words import singular
from reqlint.language.quantities.comparators import is_hedged
from reqlint.language.quantities.definitions import definitions_of, read_lone_value
from reqlint.language.quantities.intervals import canonical_value, interval_of, plain_sign
from reqlint.model import Document, Interval, Limit, Project, ReqlintError, Requirement, Role, Statement, Term
from reqlint.model.limits import Form
from reqlint.model.requirement import Status

_ROLES = {Role.LIMIT: "", Role.ENVELOPE: "ENVELOPE", Role.CONDITION: "WHEN"}
# In capitals the siemens would be the second, and C libraries define CHAR_BIT and WORD_BIT.
_UNIT_NAMES = {"S": "SIEMENS", "bit": "BITS", "Ω": "OHM", "°C": "DEGC", "°F": "DEGF", "¥": "YEN_OR_YUAN"}
_UNIT_SIGNS = str.maketrans({"/": " PER ", "√": " SQRT ", "µ": "U"})
_WHOLE_UNITS = ("COUNT", "NUMBER", "BITS", "PX")
_ARTICLES = frozenset({"A", "AN", "THE"})
_LARGEST_INTEGER = 2**63 - 1


class Constant(NamedTuple):
    name: str
    value: int | float
    unit: str  # canonical


class ConstantGroup(NamedTuple):
    """The constants of one requirement or named parameter."""

    source: str  # its ID or its name
    text: str
    constants: tuple[Constant, ...]


def constant_groups(project: Project, documents: Sequence[Document], doubts: Doubts) -> list[ConstantGroup]:
    """The named parameters, then the documents' limits. What is left out goes to the doubts."""
    left_out: dict[str, list[str]] = {}
    terms = {term.term: term for term in project.terms if term.value}
    groups = [_of_parameter(project, term, left_out) for term in terms.values()]
    groups += (_of_requirement(project, each, left_out) for one in documents for each in one.requirements)
    for reason, sources in left_out.items():
        for source in sources:
            doubts.add(
                f"left out {len(sources)} {'value' if len(sources) == 1 else 'values'} {reason}", source
            )
    groups = [group for group in groups if group.constants]
    _refuse_clashes(groups)
    return groups


def identifier(text: str) -> str:
    """In capitals, digits and underscores. A letter with no Latin form is given by its code point."""
    letters = (
        each for each in unicodedata.normalize("NFKD", text.upper()) if not unicodedata.combining(each)
    )
    spelled = "".join(
        f"U{ord(each):04X}" if each.isalnum() and not each.isascii() else each for each in letters
    )
    return "_".join(re.findall("[A-Z0-9]+", spelled.upper()))


def _of_parameter(project: Project, term: Term, left_out: dict[str, list[str]]) -> ConstantGroup:
    definitions = definitions_of(project.vocabulary)
    text, measure = project.vocabulary.parameters[term.term], definitions.parameters.get(term.term)
    value = read_lone_value(text, definitions)
    if not measure or not value:
        left_out.setdefault("that cannot be read", []).append(term.term)
        return ConstantGroup(term.term, text, ())
    first = measure.quantities[0]
    unit = first.canonical_unit
    sign = plain_sign(measure.sign, unit, "less")
    is_open = measure.sign.endswith(("better", "worse", "outside")) or (
        measure.form in (Form.RANGE, Form.DEVIATION) and sign == ">"
    )
    is_mixed = (
        measure.form is Form.RANGE
        and len({each.unit and each.unit.powers for each in measure.quantities}) > 1
    )
    interval = interval_of(
        measure, sign, is_difference=measure.sign == "within" and measure.form is Form.BARE
    )
    if is_open or is_mixed or interval.is_empty or is_hedged(value.comparator):
        left_out.setdefault("whose reading is not sure", []).append(term.term)
        return ConstantGroup(term.term, text, ())
    nominal = canonical_value(first) if measure.form is Form.TOLERANCE else None
    ends = _ends(interval, nominal, is_single=measure.form is Form.BARE and not sign)
    if first.unit and (offset := first.unit.offset) is not None:
        # Only a sentence tells a temperature from a rise, and in degrees the number suits both.
        is_rise = measure.form is Form.DEVIATION or (measure.form is Form.BARE and measure.sign == "within")
        unit, factor = "°C" if first.unit.factor == 1 else "°F", first.unit.factor
        zero = 0 if is_rise else offset
        ends = {end: (value - zero) / factor for end, value in ends.items() if value is not None}
    plain = "COUNT" if first.counted else "RATIO" if first.unit else "NUMBER"
    text = text if measure.definition == text else f"{text} ({measure.definition})"
    return ConstantGroup(term.term, text, tuple(_constants([term.term], ends, unit, plain)))


def _of_requirement(
    project: Project, requirement: Requirement, left_out: dict[str, list[str]]
) -> ConstantGroup:
    statement = project.statement(requirement)
    limits = [limit for limit in statement.limits if limit.is_sure]
    if requirement.in_register:
        limits, omitted = [], {}
    elif requirement.status is Status.DRAFT or not requirement.demands_something:
        owners = "drafts" if requirement.status is Status.DRAFT else "retired requirements"
        is_demand = requirement.status is Status.DRAFT or requirement.is_retired
        omitted = {f"of {owners if is_demand else 'headers and information'}": len(statement.limits)}
        limits = []
    else:
        unread = set(statement.unread) - {limit.span for limit in statement.limits}
        omitted = {
            "whose reading is not sure": len(statement.limits) - len(limits),
            "that cannot be read": max(len(unread), len(requirement.limits) - len(statement.limits)),
        }
    for reason, count in omitted.items():
        if count:
            left_out.setdefault(reason, []).extend([requirement.id] * count)
    declared = [f"{name}: {value}" for name, value in requirement.limits.items()]
    text = f"{requirement.text} ({'; '.join(declared)})" if declared else requirement.text
    return ConstantGroup(requirement.id, text, tuple(_of_limits(requirement, statement, limits)))


def _of_limits(requirement: Requirement, statement: Statement, limits: list[Limit]) -> Iterator[Constant]:
    """Limits that would share a name are all numbered, so that none takes over another's name."""

    def constants(limit: Limit, number: str = "") -> list[Constant]:
        label = limit.parameter if requirement.limits else _without_values(limit.parameter, statement)
        if limit.counted and not requirement.limits:
            # "1 guard" may become "2 guards".
            label = " ".join(map(singular, label.lower().removeprefix("number of ").split()))
        words = [word for word in identifier(label).split("_") if requirement.limits or word not in _ARTICLES]
        nominal = limit.nominal if limit.form is Form.TOLERANCE else None
        ends = _ends(limit.allowed, nominal, is_single=limit.form is Form.BARE and not limit.is_one_sided)
        plain = "COUNT" if limit.counted or limit.kind == "count" else "RATIO"
        return list(_constants([requirement.id, *words, number, _ROLES[limit.role]], ends, limit.unit, plain))

    unnumbered = [constants(limit) for limit in limits]
    uses = Counter(constant.name for each in unnumbered for constant in each)
    numbers: Counter[str] = Counter()
    for limit, own in zip(limits, unnumbered, strict=True):
        if shared := [constant.name for constant in own if uses[constant.name] > 1]:
            number = max(numbers[name] for name in shared) + 1
            for name in shared:
                numbers[name] = number
            yield from constants(limit, str(number))
        else:
            yield from own


def _without_values(label: str, statement: Statement) -> str:
    """As in "time to reach 200 bar"."""
    written = {each.span.of(statement.text).lower() for one in statement.measures for each in one.quantities}
    for value in sorted(written, key=lambda value: (-len(value), value)):
        label = re.sub(rf"(?<!\w){re.escape(value)}(?!\w)", " ", label, flags=re.IGNORECASE)
    return label


def _ends(interval: Interval, nominal: Fraction | None, *, is_single: bool) -> dict[str, Fraction | None]:
    if is_single:
        return {"": interval.min}
    return {
        "ABOVE" if interval.min_exclusive else "MIN": interval.min,
        "NOMINAL": nominal,
        "BELOW" if interval.max_exclusive else "MAX": interval.max,
    }


def _constants(
    words: list[str], ends: dict[str, Fraction | None], unit: str, plain: str
) -> Iterator[Constant]:
    """`plain` stands for the unit of a value that has none."""
    parts = re.split(r"(\w+)", unit.removeprefix("1").translate(_UNIT_SIGNS))
    unit_name = (
        _UNIT_NAMES.get(unit) or identifier("".join(_UNIT_NAMES.get(each, each) for each in parts)) or plain
    )
    for end, value in ends.items():
        if value is not None:
            name = identifier(" ".join([*words, end, unit_name]))
            # A time stays a float when it happens to be whole, or a division would change its meaning.
            is_whole = unit_name in _WHOLE_UNITS and value.denominator == 1 and abs(value) <= _LARGEST_INTEGER
            yield Constant(
                f"REQ_{name}" if name[0].isdigit() else name, int(value) if is_whole else float(value), unit
            )


def _refuse_clashes(groups: Sequence[ConstantGroup]) -> None:
    owners: dict[str, str] = {}
    for group in groups:
        for constant in group.constants:
            if constant.name in owners:
                raise ReqlintError(
                    f"{owners[constant.name]} and {group.source} would both define {constant.name}: "
                    'rename one, or name its limit under "limits"'
                )
            owners[constant.name] = group.source
