"""Measurements in CSV files."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from reqlint.model import Location, Verification
from reqlint.model.files import FileTree
from reqlint.model.measurements import Measurement, Origin, Unjudged
from reqlint.sources.file_patterns import matching
from reqlint.sources.tables.dates import is_day_first, iso_date
from reqlint.sources.tables.decimal_marks import NUMBER, mark_of, with_decimal_points
from reqlint.sources.tables.saved_text import USUAL_ENCODINGS, decoded, with_separator

# The first name of each is its own, and beats the others: a table may have "ID" and "Requirement".
_COLUMNS = {
    "id": ("id", "requirementid", "reqid", "requirement", "req"),
    "value": ("value", "measuredvalue", "measured", "measurement", "reading"),
    "unit": ("unit", "units"),
    "uncertainty": ("uncertainty",),
    "limit": ("limit", "parameter"),
    "article": ("article", "serialnumber", "serialno", "serial", "sn", "build"),
    "date": ("date", "timestamp", "datetime"),
    "time": ("time",),
    "reference": ("reference", "report"),
    "by": ("by", "operator"),
    "method": ("method",),
    "variant": ("variant",),
}
_LABELS = frozenset(label for labels in _COLUMNS.values() for label in labels)
_UNIT_IN_LABEL = re.compile(r"(.*?) ?(?:[(\[](.*)[)\]]| in (\S+))")
_CLOCK = re.compile(r"\d{1,2}:\d\d")
_HAS_NUMBER = re.compile(r"(?<![\w^])\d")
_METHODS = frozenset(Verification)
# East Asian keyboards type these forms of ASCII. NFKC would flatten the power in m² too.
_NARROW = {0x3000: 0x20, **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}}

Row = Measurement | Unjudged

TABLE_ENDINGS = (".csv", ".tsv")


class BenchTables(NamedTuple):
    rows: Sequence[Row] = ()
    unmatched: tuple[str, ...] = ()  # the patterns that gave no row


class _Header(NamedTuple):
    cells: Sequence[str]
    columns: Mapping[str, int]
    units: Sequence[str]  # of each column, as in "Value (kg)"


def read_bench_tables(files: FileTree, patterns: Iterable[str], decimal_comma: bool) -> BenchTables:
    by_path: dict[str, list[Row]] = {}
    unmatched = []
    for pattern in patterns:
        paths = matching(files, pattern, TABLE_ENDINGS)
        for path in (path for path in paths if path not in by_path):
            by_path[path] = list(_read_table(path, files.read(path) or b"", decimal_comma))
        if not any(by_path[path] for path in paths):
            unmatched.append(pattern)
    return BenchTables([row for path in sorted(by_path) for row in by_path[path]], tuple(unmatched))


def _read_table(path: str, content: bytes, decimal_comma: bool) -> Iterator[Row]:
    def unreadable(line: int, cause: str, hint: str) -> Unjudged:
        return Unjudged(Measurement("", "", Origin.TABLE, Location(path, line, 1, line, 1)), cause, hint)

    text = decoded(content) if content else ("", "")
    if text is None or "\0" in text[0]:
        yield unreadable(1, f"it is not text in {USUAL_ENCODINGS}", "save it as CSV in UTF-8")
        return
    body, separator = with_separator(text[0].rstrip("\x1a"), _known_labels)
    reader = csv.reader(io.StringIO(body), delimiter=separator, skipinitialspace=True, strict=True)
    header, line = None, 1
    rows: list[tuple[int, list[str]]] = []
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if header is None:
                header = _header(cells)
            elif not rows and _is_row_of_units(cells, header):
                units = zip_longest(header.units, (cell.strip("()[]- ") for cell in cells), fillvalue="")
                header = header._replace(units=[above or below for above, below in units])
            # A log that is appended to repeats its header.
            elif any(cells) and cells != header.cells and not cells[0].startswith("# "):
                rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        hint = "put the whole cell in quotes, and double the quotes inside it"
        yield unreadable(line, "a quotation mark is not closed or is out of place", hint)
    else:
        if header is None and body.strip():
            yield unreadable(1, 'no row names the columns "id" and "value"', "add a header")
    if header and (twice := _repeated(header)):
        yield unreadable(1, f'two columns are named "{twice}"', "rename one")
    elif header:
        yield from _Table(path, header, rows, separator, decimal_comma).measurements()


def _is_row_of_units(cells: Sequence[str], header: _Header) -> bool:
    """As loggers write one below the header: it has no ID, and no number for a value."""
    id, value = ("".join(cells[at : at + 1]) for at in (header.columns["id"], header.columns["value"]))
    return not id.strip("()[]- ") and not _HAS_NUMBER.search(value)


def _label(cell: str) -> tuple[str, str]:
    """Folded, and the unit after it."""
    with_unit = _UNIT_IN_LABEL.fullmatch(cell := cell.translate(_NARROW))
    name, unit = (with_unit[1], with_unit[2] or with_unit[3] or "") if with_unit else (cell, "")
    return re.sub(r"[\W_]", "", name.lower()), unit


def _known_labels(cells: Sequence[str]) -> int:
    return sum(_label(cell.strip())[0] in _LABELS for cell in cells if len(cell) < 60)


def _header(cells: Sequence[str]) -> _Header | None:
    labels = [_label(cell)[0] if len(cell) < 60 else "" for cell in cells]
    columns = {
        column: labels.index(name)
        for column, names in _COLUMNS.items()
        for name in reversed(names)
        if name in labels
    }
    if "id" not in columns or "value" not in columns:
        return None
    return _Header(cells, columns, [_label(cell)[1] if len(cell) < 60 else "" for cell in cells])


def _repeated(header: _Header) -> str:
    labels = [_label(cell)[0] for cell in header.cells]
    return next((labels[at] for at in header.columns.values() if labels.count(labels[at]) > 1), "")


class _Table:
    def __init__(
        self,
        path: str,
        header: _Header,
        rows: Sequence[tuple[int, list[str]]],
        separator: str,
        decimal_comma: bool,
    ) -> None:
        self._path, self._header, self._rows, self._separator = path, header, rows, separator
        values = {*self._column("value"), *self._column("uncertainty")}
        self._mark = _decimal_mark(values, separator, decimal_comma)
        self._day_first = is_day_first(set(self._column("date")))
        self._dates = {"": ""}
        self._unit = header.units[header.columns["value"]]
        self._spread_unit = header.units[at] if (at := header.columns.get("uncertainty")) is not None else ""
        # Some time zones are a day ahead.
        self._too_late = (datetime.date.today() + datetime.timedelta(days=2)).isoformat()

    def _column(self, name: str) -> list[str]:
        at = self._header.columns.get(name)
        if at is None:
            return [""] * len(self._rows)
        return [cells[at] if at < len(cells) else "" for _, cells in self._rows]

    def measurements(self) -> Iterator[Row]:
        width = len(self._header.cells)
        columns = zip(*map(self._column, _COLUMNS), strict=True)
        for (line, cells), known in zip(self._rows, columns, strict=True):
            id, value, unit, spread, limit, article, day, time, reference, by, method, variant = known
            cause = hint = date = ""
            try:
                hint = f'put quotes around a cell that holds "{self._separator}"'
                if len(cells) > width and any(cells[width:]):
                    raise ValueError(f"its row has {len(cells)} cells, and the header has {width}")
                hint = "fill it in, or delete the row"
                if not (id and value):
                    raise ValueError(f"its row has no {'value' if id else 'ID'}")
                hint = (
                    "write the number with no mark between its thousands, or with other than three decimals"
                )
                value = self._value(value, unit or self._unit, spread)
                hint = "write it as 2026-03-31"
                date = self._date(f"{day} {time}" if day and time and _CLOCK.match(time) else day)
                hint = "correct the date, or no later measurement would count"
                if date >= self._too_late:
                    raise ValueError(f'its date "{day}" lies in the future')
            except ValueError as error:
                cause = str(error)
            # A bench may use the column for the name of its procedure.
            method = method.lower() if method and method.lower() in _METHODS else ""
            place = Location(self._path, line, 1, line, 1)
            row = Measurement(
                id, value, Origin.TABLE, place, limit, article, date, reference, by, method, 0, variant
            )
            yield Unjudged(row, cause, hint) if cause else row

    def _value(self, value: str, unit: str, spread: str) -> str:
        written = f"{value} {unit}" if unit and unit != "-" and not value.endswith(unit) else value
        if spread := spread.lstrip("±+/- "):
            own_unit = self._spread_unit or (unit if unit != "-" else "")
            written = f"{written} ± {spread} {own_unit if spread[-1].isdigit() else ''}"
        if not written.isascii():
            written = written.translate(_NARROW)
        try:
            return with_decimal_points(" ".join(written.split()), self._mark)
        except ValueError as error:
            raise ValueError(f"the mark in {error} may be a decimal one or set off thousands") from None

    def _date(self, cell: str) -> str:
        if cell not in self._dates:
            self._dates[cell] = iso_date(cell, self._day_first)
        return self._dates[cell]


def _decimal_mark(values: Iterable[str], separator: str, decimal_comma: bool) -> str:
    """The one that the table's numbers show. Empty if 1.200 could be either."""
    text = "\n".join(values)
    is_english = separator != ";" and not decimal_comma
    if is_english and "," not in text:
        return "."
    marks = set()
    for number in NUMBER.findall(text):
        marks.add(mark_of(number))
        # One sign of a comma settles it, unless points are written too.
        if marks >= {".", ","} or (marks - {""} and ("." not in text or "," not in text)):
            break
    shown = marks - {""}
    if len(shown) == 1:
        return shown.pop()
    return "," if decimal_comma and not shown and "." not in text else ""
