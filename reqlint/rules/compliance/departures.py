"""The finding for a breach, which the rules of this group word in one way."""

from collections.abc import Container, Iterable

from reqlint.analysis.numbers.compliance.ancestors import Departed, departures_of
from reqlint.analysis.numbers.quotations import review_command
from reqlint.model import Finding, Mark, Place, Requirement
from reqlint.model.alignment import Ruling
from reqlint.model.compliance import Departure
from reqlint.rules.registry import RuleContext

_MARKS = {
    Departure.EXCEEDS: "the limit",
    Departure.NARROWS: "the envelope",
    Departure.CONTRADICTS: "the demand",
    Departure.OPPOSES: "the demand",
    Departure.THRESHOLD: "the threshold",
}
_HINTS = {
    Departure.EXCEEDS: "tighten {child} to {remedy}, or change {parent}",
    Departure.NARROWS: "widen {child} to cover {remedy}, or change {parent}",
    Departure.CONTRADICTS: "change {child}, or write the exception into {parent}",
    Departure.OPPOSES: "change one of them, or name the conditions that tell them apart",
    Departure.THRESHOLD: "use {remedy} in {child}, or waive this with the reason for the difference",
}
_DOUBT = "if both speak of the same thing, "


def breach_findings(
    requirement: Requirement, context: RuleContext, rulings: Container[Ruling], *departures: Departure
) -> Iterable[Finding]:
    return [
        _finding(requirement, departed, context)
        for departed in departures_of(context.project, requirement)
        if departed.breach.departure in departures and departed.breach.ruling in rulings
    ]


def _finding(requirement: Requirement, departed: Departed, context: RuleContext) -> Finding:
    reference, breach, is_parent = departed
    kinship = "parent" if is_parent else "ancestor"
    place = Place(reference.id, breach.reference_span)
    hint = _HINTS[breach.departure].format(child=requirement.id, parent=reference.id, remedy=breach.remedy)
    is_doubtful = not breach.is_certain and breach.departure not in (Departure.OPPOSES, Departure.THRESHOLD)
    command = review_command(requirement.id, reference.id, breach.choice)
    if breach.ruling is Ruling.QUESTION and breach.departure is not Departure.THRESHOLD:
        hint = f"are they one parameter? Answer with `{command} --same` or `{command} --different`"
        hint += "; `--keep` says which way the limit binds" if breach.lacks_direction else ""
        is_doubtful = False
    elif breach.history and not breach.remedy:
        hint = f"give both the same value, or run `{command} --verdict conforms --reason ...`"
    elif breach.history:
        hint += f"; if they are two parameters, run `{command} --different`"
    since = f"; {breach.history}" if breach.history else ""
    message = f"{requirement.id} {breach.says}, but its {kinship} {reference.id} {breach.reference_says}"
    return context.finding(
        breach.requirement_span or Place(requirement.id),
        message + since,
        related=[reference.id],
        label=breach.label,
        marks=[Mark.at(place, _MARKS[breach.departure])],
        hint=_DOUBT + hint if is_doubtful else hint,
        key=message,  # it is the same finding when a later run no longer knows its history
    )
