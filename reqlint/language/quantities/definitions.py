"""Read a value that stands alone: a project's own unit, a named parameter, a product's property."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple, cast

from reqlint.language.lexicon.phrases import PhraseTable
from reqlint.language.lexicon.tokens import tokenize
from reqlint.language.quantities.comparators import Comparator, read_comparator
from reqlint.language.quantities.measures import read_measure
from reqlint.language.quantities.numbers import NUMBER_WORDS
from reqlint.language.quantities.patterns import LazyPattern
from reqlint.language.quantities.scan import Definitions, Scan
from reqlint.language.quantities.unit_table import ONE
from reqlint.language.quantities.units import own_key
from reqlint.model import Span, Statement, TokenKind, Vocabulary
from reqlint.model.limits import Form
from reqlint.model.quantities import FormulaFault, Measure, Unit

_OPENINGS = frozenset({"±", "+/-", "-", "−", "–", "+", ".", "$", "€", "£", "usd", "eur", "gbp"})
_LEFT_OVER = frozenset({"+", "−", "*", "·", "⋅", "÷", "^", ")", "plus", "minus", "times"})
_OPERATOR = LazyPattern(r"[-−+*×·⋅/÷]|\s(?:plus|minus|times|x)\s")
_LONGEST_RING = 8  # names that a message lists
_FACTORS = (1e-60, 1e60)
# A vocabulary holds dicts and so cannot be a key. Each entry keeps its vocabulary, and so its id, alive.
_compiled: dict[int, tuple[Vocabulary, Definitions]] = {}
_MOST_COMPILED = 16


class LoneValue(NamedTuple):
    scan: Scan
    measure: Measure
    comparator: Comparator


def definitions_of(vocabulary: Vocabulary) -> Definitions:
    if id(vocabulary) not in _compiled:
        if len(_compiled) >= _MOST_COMPILED:
            _compiled.clear()
        _compiled[id(vocabulary)] = vocabulary, _compile(vocabulary)
    return _compiled[id(vocabulary)][1]


def read_value(text: str, definitions: Definitions) -> Measure | None:
    if not (value := read_lone_value(text, definitions)):
        return None
    return value.measure._replace(definition=text, sign=value.comparator.sign or value.measure.sign)


def read_lone_value(text: str, definitions: Definitions) -> LoneValue | None:
    value = read_value_or_fault(text, definitions)
    return value if isinstance(value, LoneValue) else None


def read_value_or_fault(text: str, definitions: Definitions) -> LoneValue | FormulaFault | None:
    """value := comparator? measure comparator? remark?, as in "95 in", "≤ 2 kg" and "3 hp (continuous)"."""
    scan = Scan(Statement(text, tokenize(text)), definitions, is_lone=True)
    for index, token in enumerate(scan.tokens[:6]):
        is_opening = token.kind is TokenKind.NUMBER or token.lower in _OPENINGS or token.lower in NUMBER_WORDS
        opener = scan.word(index - 1) if scan.word(index - 1) in ("between", "from") else ""
        is_opening = is_opening or token.text == "(" or "_" in token.text
        measure = read_measure(scan, token.start, opener) if is_opening or definitions.names else None
        if scan.faults:
            return scan.faults[0]
        if measure:
            comparator = read_comparator(scan, index - bool(opener), scan.index_at(measure.span.end), 0)
            is_whole = comparator.first <= len(comparator.fillers) and not scan.word(
                comparator.stop
            ).startswith(("/", ":", "-", "×"))
            if (
                not is_whole
                or scan.word(comparator.stop) == "x"
                or any(each.has_doubtful_comma for each in measure.quantities)
            ):
                return None
            return LoneValue(scan, measure, comparator)
    return None


def _compile(vocabulary: Vocabulary) -> Definitions:
    units: dict[str, Unit] = {}
    definitions = Definitions(units, {}, None, vocabulary.decimal_comma)
    # A definition may use one that comes later, so go on while a pass reads something new.
    pending = dict(vocabulary.units)
    while read := {name: unit for name, text in pending.items() if (unit := _own_unit(text, definitions))}:
        units.update({own_key(name): unit for name, unit in read.items()})
        pending = {name: text for name, text in pending.items() if name not in read}
    if not vocabulary.parameters:
        return definitions
    terms = {*vocabulary.parameters, *vocabulary.aliases, *chain(*vocabulary.aliases.values())}
    definitions = definitions._replace(names=PhraseTable.of(list(vocabulary.parameters)), terms=terms)
    parameters, faults = _work_out(vocabulary.parameters, definitions)
    # A term whose value is mere words is no parameter.
    names = [name for name in vocabulary.parameters if name in parameters or name in faults]
    return definitions._replace(
        parameters=parameters, faults=faults, names=PhraseTable.of(names) if names else None
    )


class _NotYetRead(Exception):
    """Its argument is the name of a parameter."""


class _Values(dict[str, Measure | None]):
    """Stops the reading of a value at a name that must be read first."""

    def get(self, name: str, default: Any = None) -> Any:
        if name not in self:
            raise _NotYetRead(name)
        return self[name]


def _work_out(
    texts: Mapping[str, str], definitions: Definitions
) -> tuple[dict[str, Measure], dict[str, FormulaFault]]:
    """In any order, and with no recursion, since a chain of names may be long."""
    values = _Values()
    faults: dict[str, FormulaFault] = {}
    definitions = definitions._replace(parameters=cast(Mapping[str, Measure], values), faults=faults)
    for first in texts:
        waiting = {first: None}
        while waiting:
            name = next(reversed(waiting))
            try:
                read = values[name] if name in values else _parameter(texts[name], definitions)
            except _NotYetRead as stop:
                if (needed := stop.args[0]) in waiting:
                    ring = list(waiting)[list(waiting).index(needed) :]
                    values.update(dict.fromkeys(ring))
                    faults.update(_faults_of_ring(ring, texts))
                waiting[needed] = None
                continue
            if isinstance(read, FormulaFault):
                faults[name], read = read, None
            values[name] = read
            del waiting[name]
    return {name: measure for name, measure in values.items() if measure}, faults


def _faults_of_ring(ring: list[str], texts: Mapping[str, str]) -> Iterator[tuple[str, FormulaFault]]:
    for index, name in enumerate(ring):
        # The value of "standard" may be "standard atmosphere".
        if texts[name] in texts or len(ring) > 1 or _OPERATOR.search(texts[name]):
            steps = [ring[(index + step) % len(ring)] for step in range(min(len(ring), _LONGEST_RING))]
            path = " → ".join([*steps, *["…"] * (len(ring) > _LONGEST_RING), name])
            span, hint = Span(0, len(texts[name])), "give one of them a value that needs none of the others"
            yield name, FormulaFault(span, span, f"depends on itself, in the cycle {path}", hint)


def _parameter(text: str, definitions: Definitions) -> Measure | FormulaFault | None:
    value = read_value_or_fault(text, definitions)
    if not isinstance(value, LoneValue):
        return value
    scan, measure, comparator = value
    rest = scan.tokens[comparator.stop :]
    has_further_name = definitions.names and any(
        "_" in found.meaning for found in definitions.names.find(rest)
    )
    # To read only a part of a formula would give another value than its author meant.
    if rest and (rest[0].lower in _LEFT_OVER or (has_further_name and rest[0].text != "(")):
        return None
    written = text
    if measure.definition:
        written = text[: measure.span.start] + measure.definition + text[measure.span.end :]
    return measure._replace(definition=written, sign=comparator.sign or measure.sign)


def _own_unit(text: str, definitions: Definitions) -> Unit | None:
    measure = read_value(text, definitions) or read_value(f"1 {text}", definitions)
    if measure is None or measure.form is not Form.BARE or measure.sign:
        return None
    quantity = measure.quantities[0]
    if quantity.counted or (quantity.spelling and quantity.unit is None):
        return None
    unit = quantity.unit or ONE
    factor = unit.factor * quantity.value
    return (
        unit._replace(factor=factor, offset=None, system="") if _FACTORS[0] < factor < _FACTORS[1] else None
    )
