"""CSV with any separator."""

import csv
import io
import re
from collections import Counter
from pathlib import Path

from reqlint.exchange.tables.columns import find_header, known_labels
from reqlint.exchange.tables.grid import Grid, even_rows
from reqlint.model import ReqlintError

_SEPARATORS = ",;\t|"
# `export` puts an apostrophe before what a spreadsheet would run as a formula.
_GUARDED_FORMULA = re.compile(r"^'(?='*[=+\-@])")
_LONGEST_CELL = 1 << 24


def grid_of(path: Path, content: str) -> Grid:
    if "\0" in content:
        raise ReqlintError(f"{path} holds NUL characters: save it as CSV in UTF-8, or name its --encoding")
    csv.field_size_limit(_LONGEST_CELL)
    if stated := re.match(r'"?sep=(.)"?\n', content, re.IGNORECASE):
        separator, content = stated[1], content[stated.end() - 1 :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _fit(content[:200_000], candidate))
    reader = csv.reader(io.StringIO(content), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[list[str]] = []
    try:
        for row in reader:
            rows.append([_GUARDED_FORMULA.sub("", cell) for cell in row])
    except csv.Error as error:
        raise ReqlintError(
            f"{path}, row {len(rows) + 1}: a quotation mark is not closed or is out of place ({error}); "
            "put the whole cell in quotes, and double the quotes inside it"
        ) from error
    grid = Grid(path.stem, even_rows(rows))
    _refuse_overlong_rows(path, rows, find_header(grid.rows), separator)
    return grid


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """The right separator brings out the most known headers, and then the most rows of one width."""
    rows = list(csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(map(known_labels, rows[:50]), default=0), max(widths.values(), default=0)


def _refuse_overlong_rows(path: Path, rows: list[list[str]], header: int | None, separator: str) -> None:
    """An unquoted separator would cut a sentence short and shift every cell after it."""
    width = min(filter(None, map(len, rows)), default=0) if header is None else len(rows[header])
    first, measure = (0, "another row") if header is None else (header + 1, "the header")
    for number, row in enumerate(rows[first:], first + 1):
        if any(cell.strip() for cell in row[width:]):
            raise ReqlintError(
                f"{path}, row {number}: it has {len(row)} cells and {measure} has {width}; "
                f"put quotes around a cell that holds {separator!r}"
            )
