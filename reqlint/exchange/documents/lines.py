"""A line of a page, as PDF and text files have them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple


class Line(NamedTuple):
    text: str
    page: int
    left: float
    right: float
    base: float  # from the top of the page down to the baseline
    size: float
    is_bold: bool = False
    room: float = 0  # between its end and the margin of its column

    @property
    def letter_width(self) -> float:
        return (self.right - self.left) / max(len(self.text), 1)


def body_size(lines: Iterable[Line]) -> float:
    letters: Counter[float] = Counter()
    for line in lines:
        letters[round(line.size, 1)] += len(line.text)
    return max(letters, key=letters.__getitem__, default=1) or 1
