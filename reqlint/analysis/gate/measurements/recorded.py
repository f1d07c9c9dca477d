"""The values that `reqlint record` stored. Each holds for as long as its parameter is plainly the same."""

import re
from collections.abc import Sequence

from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.pairing import constraints_of
from reqlint.analysis.numbers.precedents.declared import index_at
from reqlint.analysis.numbers.precedents.versions import version_of
from reqlint.language.lexicon.words import stem
from reqlint.model import Location, Project, Requirement, Role
from reqlint.model.meaning import Constraint, Demand
from reqlint.model.measurements import Measurement, Origin
from reqlint.model.reviews import RecordedValue
from reqlint.model.tokens import TokenKind
from reqlint.model.trace import Unreadable
from reqlint.model.variants import per_whole
from reqlint.sources.records.store import path_of, read_records

_ON_MEASURING = re.compile(r"\b(?:measur|test|verif)", re.IGNORECASE)
# Small words that a parameter leaves out, and that change what is measured.
_QUALIFIERS = frozenset(
    """up down above below over under inside outside off before behind between across along around near
    all both either total together combined fully partly partially completely only except even""".split()  # noqa: SIM905
)


@per_whole
def stored_values(project: Project) -> tuple[list[RecordedValue], list[Unreadable]]:
    return read_records(project.files, RecordedValue)


def measurement_of(record: RecordedValue) -> Measurement:
    return Measurement(
        record.id,
        record.value,
        Origin.RECORD,
        Location(path_of(record)),
        article=record.article,
        date=record.date,
        reference=record.reference,
        by=record.by,
        method=record.method,
        sequence=record.sequence,
        variant=record.variant,
    )


def present_index(project: Project, requirement: Requirement, record: RecordedValue) -> int | None:
    """Of the limit that the value was measured for. None if it has lapsed."""
    index, kept = limits_since(project, requirement, record)
    return None if index is None else kept.get(index)


def limits_since(
    project: Project, requirement: Requirement, record: RecordedValue
) -> tuple[int | None, dict[int, int]]:
    """The index of its limit in the wording that it was made for, and where that wording's limits are now."""
    earlier = version_of(project, requirement, record.meaning).demands
    before, now = _identities(earlier), _identities(demands_of(project, requirement))
    return index_at(earlier, record.limit), {
        index: index if before == now else now.index(each)
        for index, each in enumerate(before)
        if before == now or before.count(each) == now.count(each) == 1
    }


def _identities(demands: Sequence[Demand]) -> list[object]:
    """What is measured, on what and under which conditions.

    A pairing survives on likeness. A value needs equality, or it could vouch for another part unnoticed.
    """
    remarks = _remarks(demands)
    return [
        (
            (remarks, _qualifiers(demand)),
            (each.dimension, each.kind, each.declared_name, constraint.limit.role),
            (each.owner, each.verb, (each.name | each.topic | each.subject.words) - each.owner - {each.kind}),
            (each.reference, each.per, each.subject.parts, each.situation.signature),
            {group for group in each.groups if group.opener in ("from", "to")},
            [
                (other.limit.unit, other.limit.interval)
                for other in demand.constraints
                if other is not constraint and _is_condition(other, demand)
            ],
        )
        for constraint, demand in constraints_of(demands)
        for each in [constraint.parameter]
    ]


def _qualifiers(demand: Demand) -> set[str]:
    """With the numbers that are no limits, such as that of a channel."""
    return {
        token.lower
        for token in demand.sentence.tokens
        if (token.kind is TokenKind.NUMBER or token.lower in _QUALIFIERS)
        and not any(each.limit.span.contains(token.span) for each in demand.constraints)
    }


def _is_condition(other: Constraint, demand: Demand) -> bool:
    """So is the share in "within 2 s for 95 % of requests", to the time."""
    is_share = other.limit.unit == "1" and demand.text.startswith(" of ", other.limit.span.end)
    return is_share or other.limit.role is Role.CONDITION


def _remarks(demands: Sequence[Demand]) -> list[str]:
    """The words of the text that demand nothing, or that say how to measure: they may bear on any limit."""
    own = [each for each in demands if not each.field and not _is_declared(each)]
    letters = list(own[0].text if own else "")
    for demand in own:
        if demand.constraints or (demand.is_binding and not _ON_MEASURING.search(demand.sentence.text)):
            start, end = demand.sentence.span
            letters[start:end] = " " * len(letters[start:end])
    return [stem(word) for word in re.findall(r"\w+", "".join(letters).lower()) if word != "and"]


def _is_declared(demand: Demand) -> bool:
    return any(each.parameter.declared_name for each in demand.constraints)
