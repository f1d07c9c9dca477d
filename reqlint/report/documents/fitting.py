"""The widths of a table's columns. No table is cut: it gets smaller type, and then goes on below."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple
from unicodedata import east_asian_width

from reqlint.report.documents.blocks import Table, Text

PADDING = 4.0  # points, at each side of a cell
LONGEST_WORD = 24  # characters; a longer one, such as a path, may be broken anywhere
_SIZES = (9.0, 8.0, 7.0)
_WIDEST_LINE = 45.0  # ems that a column asks for, at most
_NARROWEST_PROSE = 7.5
_STEPS = 1000
_MOST_COLUMNS = 30  # Word opens no table with more than 63
_MOST_LINES_KEPT_TOGETHER = 16


class Fitted(NamedTuple):
    table: Table
    widths: tuple[float, ...]  # in points
    size: float  # of the type

    def is_short(self, row: Sequence[Sequence[Text]]) -> bool:
        """Whether the row may be kept on one page. A row that is taller than a page would lose its end."""
        return all(
            sum(1 + _ems(line) * self.size // max(width - 2 * PADDING, 1) for line in _lines(cell))
            <= _MOST_LINES_KEPT_TOGETHER
            for cell, width in zip(row, self.widths, strict=True)
        )


def fitted(table: Table, width: float) -> Iterator[Fitted]:
    """The table, or its parts from left to right, each of which repeats the first column."""
    rows = [*([tuple((each,) for each in table.header)] if table.header else []), *table.rows]
    needs = [_need(column) for column in zip(*rows, strict=True)]

    def fits(columns: Sequence[int], size: float) -> bool:
        least = sum(needs[at].least * size + 2 * PADDING for at in columns)
        return least <= width and len(columns) <= _MOST_COLUMNS

    if size := next((size for size in _SIZES if fits(range(len(needs)), size)), None):
        yield Fitted(table, _widths(needs, width, size), size)
        return
    size, parts = _SIZES[1], [[0]]
    for at in range(1, len(needs)):
        if len(parts[-1]) > 1 and not fits([*parts[-1], at], size):
            parts.append([0])
        parts[-1].append(at)
    for columns in parts:
        part = Table(
            tuple(table.header[at] for at in columns if table.header),
            tuple(tuple(row[at] for at in columns) for row in table.rows),
            tuple(table.alignments[at] for at in columns if table.alignments),
        )
        yield Fitted(part, _widths([needs[at] for at in columns], width, size), size)


def _lines(cell: Sequence[Text]) -> list[str]:
    return [line for text in cell for line in "".join(run.text for run in text).split("\n")]


class _Need(NamedTuple):
    """Of a column, in ems."""

    least: float  # keeps each word, and each short line, whole
    most: float
    weight: float


def _need(column: Sequence[Sequence[Text]]) -> _Need:
    lines = [line for cell in column for line in _lines(cell)]
    lengths = list(map(_ems, lines))
    words = {word[:LONGEST_WORD] for line in lines for word in line.split(" ")}
    # Chinese and Japanese may be broken between any two characters.
    longest = max((_ems(word[:4] if _is_wide(word[-1:]) else word) for word in words), default=0)
    most = min(max(lengths, default=0), _WIDEST_LINE)
    least = max(longest, min(most, _NARROWEST_PROSE), 1)
    # Rows are lowest when the widths go with the root of how much each column holds.
    return _Need(least, max(least, most), (sum(lengths) / len(column) + 1) ** 0.5)


def _widths(needs: Sequence[_Need], width: float, size: float) -> tuple[float, ...]:
    def at(scale: float) -> list[float]:
        return [min(max(scale * each.weight, each.least), each.most) * size + 2 * PADDING for each in needs]

    step = bisect(range(_STEPS), width, key=lambda step: sum(at(step * _WIDEST_LINE / _STEPS)))
    widths = at(max(step - 1, 0) * _WIDEST_LINE / _STEPS)
    return tuple(each * width / sum(widths) for each in widths)


def _is_wide(character: str) -> bool:
    return bool(character) and east_asian_width(character) in "WF"


def _ems(text: str) -> float:
    return sum(map(_character_ems, text))


@cache
def _character_ems(character: str) -> float:
    """About those of a bold Arial, since a template's font is not known and few are wider."""
    if _is_wide(character) or character in "mwMW@%жшщюЖШЩЮ":
        return 1.0
    return 0.35 if character in " .,:;'ijlftI()-/" else 0.75 if character.isupper() else 0.6
