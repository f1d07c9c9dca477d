from typing import NamedTuple

from reqlint.model.positions import Span


class Measure(NamedTuple):
    """A value as it is written, with its comparator, range or tolerance, whether sound or not."""

    span: Span
