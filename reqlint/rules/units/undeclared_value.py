from collections.abc import Iterator

from reqlint.language.quantities.intervals import canonical_value
from reqlint.model import Finding, Limit, Severity, Statement
from reqlint.model.quantities import Quantity
from reqlint.rules.registry import RuleContext, statement_rule


@statement_rule("units/undeclared-value", default=Severity.WARNING)
def undeclared_value(statement: Statement, context: RuleContext) -> Iterator[Finding]:
    """A requirement declares `limits`, and its text has a value that none of them has.

    Declared limits replace the reading of the text's numbers, so this value is compared with nothing. Often
    the text was changed and the limit was not, or the other way round. Values are compared across units.
    Both examples declare `closing time: at most 4 s`.

    Reported:
        The gate shall close within 5 s.

    Write instead:
        The gate shall close within 4 s.
    """
    # An entry that cannot be read has an error of its own, and may hold the value.
    if not context.requirement.limits or statement.unread:
        return
    declared = {
        spelling
        for measure in statement.declared_measures
        for quantity in measure.quantities
        for spelling in _forms(quantity)
    }
    declared.update(end for limit in statement.limits for end in _ends(limit))
    bounding = {limit.span for limit in statement.replaced_limits}
    for measure in statement.measures:
        is_value = measure.span in bounding or any(each.unit for each in measure.quantities)
        if is_value and any(declared.isdisjoint(_forms(each)) for each in measure.quantities):
            written = " ".join(measure.span.of(statement.text).split())
            yield context.finding(
                measure.span,
                f'no declared limit of {context.requirement.id} has the value "{written}"',
                label="not compared",
                hint='add it under "limits", or make the text and the limit agree',
            )


def _forms(quantity: Quantity) -> set[tuple[str, object]]:
    """As written, since only a name tells whether "g" is a mass, and as a value or as a difference."""
    unit = quantity.canonical_unit
    values = {canonical_value(quantity), canonical_value(quantity, is_difference=True)}
    return {(f"as {quantity.spelling}", quantity.value), *((unit, value) for value in values)}


def _ends(limit: Limit) -> Iterator[tuple[str, object]]:
    """A tolerance has the ends of a range, and a rate has its period."""
    for end in filter(None, limit.interval[:2]):
        yield limit.unit, end
        if limit.unit in ("s", "Hz"):
            yield "Hz" if limit.unit == "s" else "s", 1 / end
