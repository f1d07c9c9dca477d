"""The words in which a verdict is explained. Values are quoted as their authors wrote them."""

from reqlint.analysis.comparison.bounds import Bound
from reqlint.analysis.comparison.demands import Demand
from reqlint.model.limits import Form

_LONGEST_QUOTATION = 70  # characters


def quote(demand: Demand) -> str:
    action = demand.action
    phrase = " ".join(action.phrase.text.split())
    if len(phrase) > _LONGEST_QUOTATION:
        phrase = phrase[:_LONGEST_QUOTATION].rpartition(" ")[0] + " …"
    return f'says "shall {"not " * action.is_negated}{"be " * action.is_passive}{phrase}"'


def says(bound: Bound, parts: int = 1) -> str:
    """Such as "allows 2 s", "demands at least 5 bar" or "covers up to 60 g"."""
    limit, interval = bound.limit, bound.limit.interval
    written = f"{parts} × {limit.written}" if parts > 1 else limit.written
    if bound.is_envelope:
        reach = "" if limit.form is not Form.BOUND else "up to " if interval.min is None else "down to "
        return f"covers {reach}{written}"
    if interval.max is None:
        return f"demands {'more than' if interval.min_exclusive else 'at least'} {written}"
    if interval.min is None and interval.max_exclusive:
        return f"allows less than {written}"
    return f"demands {written}" if bound.is_point else f"allows {written}"


def about(bound: Bound) -> str:
    parameter = bound.limit.parameter
    if parameter.startswith("time to "):
        return parameter.removeprefix("time ")
    return f"for the {parameter}" if parameter else ""


def comparison(requirement: str, reference: str, mine: str, theirs: str, topic: str = "") -> str:
    return f"{' '.join(filter(None, (requirement, mine, topic)))}; {reference} {theirs}"
