"""Tells 1.200 as twelve hundred from 1.200 as one and a fifth, by the other numbers of its table."""

import re
from collections.abc import Iterator

from reqlint.exchange.reading import Doubts
from reqlint.exchange.tables.grid import Grid, Position
from reqlint.sources.tables.decimal_marks import EITHER, NUMBER, OTHER, mark_of

_VALUE = re.compile(r"(?i)(?:[-+−±<>≤≥~= (]|(?:max|min|ca|approx|up to)\.? )*\d")


def with_plain_numbers(grid: Grid, own_mark: str, doubts: Doubts) -> Grid:
    """Each number with the project's decimal mark, and without marks between its thousands."""
    typed = {position: cell for position, cell in _values(grid) if position not in grid.numbers}
    marks = {mark for cell in typed.values() for number in NUMBER.findall(cell) if (mark := mark_of(number))}
    rows = [list(row) for row in grid.rows]
    for (row, column), cell in _values(grid):
        usual = next(iter(marks)) if len(marks) == 1 else ""
        usual = usual if (row, column) in typed else "."
        place = f"row {grid.row_number(row)}"

        def plain(found: re.Match[str], usual: str = usual, place: str = place) -> str:
            number = found[0]
            if not EITHER.fullmatch(number):
                return _respelled(number, mark_of(number), own_mark)
            written = _respelled(number, usual, own_mark)
            if not usual:
                what = "numbers whose mark may be a decimal one or set off thousands were kept as written"
                doubts.add(what, f"{number} ({place})")
            elif usual == ",":
                what = "the table has decimal commas, so numbers were rewritten"
                doubts.add(what, f"{number} as {written} ({place})")
            return written

        rows[row][column] = NUMBER.sub(plain, cell)
    return grid._replace(rows=rows)


def _values(grid: Grid) -> Iterator[tuple[Position, str]]:
    """A name such as "Press 2.100" is no value."""
    for row, cells in enumerate(grid.rows):
        yield from (((row, column), cell) for column, cell in enumerate(cells) if _VALUE.match(cell))


def _respelled(number: str, mark: str, own_mark: str) -> str:
    if not mark:
        return number
    written = number.replace(OTHER[mark], "").replace(mark, own_mark)
    return written.rstrip("0").rstrip(own_mark) if EITHER.fullmatch(written) else written
