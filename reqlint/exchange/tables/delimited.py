"""CSV with any separator."""

import csv
import io
import re
from pathlib import Path

from reqlint.exchange.tables.columns import find_header, known_labels
from reqlint.exchange.tables.grid import Grid, even_rows
from reqlint.model import ReqlintError
from reqlint.sources.tables.saved_text import with_separator

# `export` puts an apostrophe before what a spreadsheet would run as a formula.
_GUARDED_FORMULA = re.compile(r"^'(?='*[=+\-@])")


def grid_of(path: Path, content: str) -> Grid:
    if "\0" in content:
        raise ReqlintError(f"{path} holds NUL characters: save it as CSV in UTF-8, or name its --encoding")
    content, separator = with_separator(content, known_labels)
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
