"""What a budget keeps back from its shares."""

from fractions import Fraction
from typing import NamedTuple

from reqlint.language.quantities.definitions import definitions_of, read_lone_value
from reqlint.language.quantities.intervals import canonical_value
from reqlint.model import Project
from reqlint.model.limits import Form

_PERCENTAGES = ("%", "percent", "per cent")


class Reserve(NamedTuple):
    value: Fraction
    unit: str | None  # canonical; None for a share of each limit

    def of(self, amount: Fraction, unit: str) -> Fraction | None:
        """None for a limit of another dimension."""
        if self.unit is None:
            return self.value * amount
        return self.value if self.unit == unit else None


def read_reserve(project: Project, written: str) -> Reserve | None:
    """A named parameter will not do: its value could change unseen by a review of the budget."""
    value = read_lone_value(written, definitions_of(project.vocabulary))
    if value is None or value.measure.span != (0, len(written)):
        return None
    measure, quantity = value.measure, value.measure.quantities[-1]
    if measure.definition or measure.form not in (Form.BARE, Form.DEVIATION) or quantity.value < 0:
        return None
    amount = canonical_value(quantity, is_difference=True)
    if quantity.spelling.lower() in _PERCENTAGES:
        return Reserve(amount, None)
    return Reserve(amount, quantity.canonical_unit)
