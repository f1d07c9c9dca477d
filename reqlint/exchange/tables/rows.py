"""From grids to documents: the same steps for CSV, workbooks and lists of JSON objects."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from reqlint.exchange.cells import label_of, typed_field
from reqlint.exchange.names import column_key, plain
from reqlint.exchange.reading import FileContent, ReadOptions, some
from reqlint.exchange.records import Draft, Record, assemble
from reqlint.exchange.tables.columns import (
    Column,
    describe_keys,
    find_column,
    find_header,
    guess_keys,
    is_sentence,
)
from reqlint.exchange.tables.grid import Grid
from reqlint.exchange.tables.review import REPORT_SHEETS, Review
from reqlint.model import ReqlintError
from reqlint.model.classes import TextClass

# The objects layout gives these to a document (number 0) and to its sections, which have no ID of their own.
_OUTLINE_ID = re.compile(r"(.+)#(\d+)")


class Table(NamedTuple):
    grid: Grid
    first_row: int  # the index of the row below the header
    columns: Sequence[Column]
    keys: Mapping[int, str]

    def column(self, key: str) -> Column | None:
        return next((column for column in self.columns if self.keys[column.position] == key), None)

    @property
    def struck_rows(self) -> set[int]:
        """A row whose whole text is struck through was withdrawn, whatever its other cells say."""
        return {row for row, column in self.grid.struck_out if self.keys.get(column) == "text"}

    @property
    def is_convincing(self) -> bool:
        """Covers, legends and revision histories also have a column of sentences."""
        text, identifier = self.column("text"), self.column("id")
        return bool(text and (text.holds_demands or (identifier and column_key(identifier.label) == "id")))


def read_grids(path: Path, grids: Sequence[Grid], options: ReadOptions) -> FileContent:
    review = Review.find(grids)
    filled = [
        grid for grid in grids if any(map(any, grid.rows)) and not (review and grid.name in REPORT_SHEETS)
    ]
    tables = _requirement_tables(path, chosen_sheets(path, filled, options.sheets), options.columns)
    drafts = []
    for table in tables:
        sheet = f"{table.grid.name} " if len(tables) > 1 else ""
        records = list(_records(table, sheet, options))
        if review:
            review.apply(records)
        drafts += _drafts(table, records, table.grid.name if sheet else path.stem)
    reading = assemble(drafts, "row")
    used = {table.grid.name for table in tables}
    left = {grid.name: sum(map(any, grid.rows)) for grid in filled if grid.name not in used}
    doubts = [
        f'sheet "{name}" was skipped: it is hidden or holds no table of requirements; --sheet reads it'
        for name in left
        if not options.sheets
    ]
    if review and review.edited_read_only:
        doubts.append(
            "edits of read-only columns were not taken (`reqlint review` approves, and `reqlint record` "
            f"records): {some(review.edited_read_only)}"
        )
    below_headers = sum(any(row) for table in tables for row in table.grid.rows[table.first_row :])
    return reading._replace(
        read=below_headers + sum(left.values()),
        skipped=sum(left.values()) + sum(len(table.struck_rows) for table in tables),
        guesses=[_guess(table, len(filled) > 1) for table in tables if not _is_own_layout(table)],
        doubts=[*doubts, *reading.doubts],
        is_export=all(map(_is_own_layout, tables)),
        baseline=review.baseline if review else {},
        answers=review.answers if review else (),
    )


def chosen_sheets(path: Path, grids: Sequence[Grid], names: Sequence[str]) -> list[Grid]:
    if not grids:
        raise ReqlintError(f"{path} is empty")
    by_name = {grid.name.casefold(): grid for grid in grids}
    for name in names:
        if name.casefold() not in by_name:
            raise ReqlintError(f'{path} has no sheet "{name}"; it has {some(grid.name for grid in grids)}')
    return [by_name[name.casefold()] for name in names] or list(grids)


def _requirement_tables(path: Path, grids: Sequence[Grid], mapping: Mapping[str, str]) -> list[Table]:
    tables, ambiguities = [], []
    for grid in [grid for grid in grids if not grid.is_hidden] or grids:
        first_row, columns = _columns(grid, mapping)
        place = f'{path}, sheet "{grid.name}"' if len(grids) > 1 else str(path)
        try:
            tables.append(Table(grid, first_row, columns, guess_keys(columns, mapping, place)))
        except ReqlintError as ambiguity:
            if any(column.holds_demands or column_key(column.label) == "id" for column in columns):
                raise
            ambiguities.append(ambiguity)
    columns = [column for table in tables for column in table.columns]
    names = some((column.name for column in columns), 20)
    with_text = [table for table in tables if table.column("text")]
    found = [table for table in with_text if table.is_convincing] or with_text
    if not found and ambiguities:
        raise ambiguities[0]
    for label in filter(None, mapping.values()):
        if not find_column(columns, label):
            raise ReqlintError(f'{path} has no column "{label}"; it has {names}')
    if not any(column.values for column in columns):
        raise ReqlintError(f"{path} has a header and no rows")
    if not found:
        raise ReqlintError(f'{path}: none of {names} looks like the text; name it with --map "text=COLUMN"')
    return found


def _columns(grid: Grid, mapping: Mapping[str, str]) -> tuple[int, list[Column]]:
    header = grid.header
    if header is None:
        header = find_header(grid.rows, [label for label in mapping.values() if label])
    first_row = 0 if header is None else header + 1
    labels = [""] * len(grid.rows[0]) if header is None else grid.rows[header]
    body = [row for row in grid.rows[first_row:] if row != labels]
    columns = [
        Column(index, " ".join(label.split()), [row[index] for row in body if row[index]], grid.letter(index))
        for index, label in enumerate(labels)
    ]
    return first_row, [column for column in columns if column.label or column.values]


def _is_own_layout(table: Table) -> bool:
    """In reqlint's own export, no column is guessed."""
    keys = [(table.keys[column.position], column.label) for column in table.columns if column.values]
    own = {key: label for key, label in keys if not key.startswith("fields/")}
    return "document" in own and all(plain(label_of(key, {})) == plain(label) for key, label in own.items())


def _guess(table: Table, names_sheet: bool) -> str:
    subject = f'columns of "{table.grid.name}"' if names_sheet else "columns"
    return f"{subject}: {describe_keys(table.columns, table.keys)}"


def _records(table: Table, sheet: str, options: ReadOptions) -> Iterator[Record]:
    grid, rows, struck = table.grid, table.grid.rows, table.struck_rows
    for position, row in enumerate(rows[: max(table.first_row - 1, 0)]):
        if any(row):
            title = {"class": TextClass.INFO, "text": " ".join(filter(None, row))}
            yield Record(f"{sheet}row {grid.row_number(position)}", title)
    header = rows[table.first_row - 1] if table.first_row else None
    keys, spill = sorted(table.keys.items()), _columns_under_text(table)
    for position, row in enumerate(rows[table.first_row :], table.first_row):
        options.progress("row", position + 1, len(rows))
        if position in struck:
            continue
        # Printed tables repeat their header, and typed ones have rules of dashes.
        if row == header or not any(map(plain, row)):
            continue
        cells: dict[str, str] = {}
        for index, key in keys:
            cells[key] = ", ".join(filter(None, (cells.get(key), row[index])))
        for key in spill:
            if is_sentence(cells[key]) and not is_sentence(cells["text"]):
                cells["text"], cells[key] = cells[key], cells["text"]
        level = cells.pop("level", "")
        place = f"{sheet}row {grid.row_number(position)}"
        yield Record(place, _as_meant(cells), int(level) if level.isdecimal() else 0)


def _columns_under_text(table: Table) -> list[str]:
    """A header that is merged over several columns leaves them nameless, and the text may be in any."""
    text = table.column("text")
    keys = []
    for column in table.columns:
        if text and text.label and column.position > text.position:
            if column.label:
                break
            keys.append(table.keys[column.position])
    return [key for key in keys if key.startswith("fields/")]


def _as_meant(cells: dict[str, str]) -> dict[str, str]:
    """Tells banners, totals and legends from requirements."""
    filled = {key: cell for key, cell in cells.items() if cell}
    if len(filled) == 1 and len(cells) > 1:
        ((key, cell),) = filled.items()
        is_name = any(map(str.isalpha, cell)) and not is_sentence(cell) and not cell.endswith(".")
        if is_name and (key in ("text", "title") or (key == "id" and not re.search(r"\d$", cell))):
            return {"heading": cell}
    if "id" in cells and "id" not in filled and "text" in filled and _is_label(cells["text"]):
        cells["fields/source_text"] = cells.pop("text")
    return cells


def _is_label(cell: str) -> bool:
    return not is_sentence(cell) and (len(cell.split()) == 1 or not any(map(str.isalpha, cell)))


def _drafts(table: Table, records: Sequence[Record], name: str) -> list[Draft]:
    """One document, unless the table says which document each row belongs to."""
    _read_outline_ids(records)
    typed = dict(filter(None, (typed_field(column.label) for column in table.columns)))
    grouped: dict[str, list[Record]] = {}
    heads: dict[str, dict[str, str]] = {}
    name = next(filter(None, (record.cells.get("document") for record in records)), name)
    for record in records:
        name = record.cells.pop("document", "") or name
        for key in [key for key in record.cells if key.startswith("document/")]:
            if cell := record.cells.pop(key):
                heads.setdefault(name, {}).setdefault(key, cell)
        grouped.setdefault(name, []).append(record)
    return [Draft(name, rows, heads.get(name, {}), typed) for name, rows in grouped.items()]


def _read_outline_ids(records: Sequence[Record]) -> None:
    """In the objects layout of an export, only the rows with such an ID open a document or a section."""
    section = None
    for record in records:
        cells = record.cells
        outline = _OUTLINE_ID.fullmatch(cells.get("id", ""))
        if outline and plain(cells.get("class", "")) == TextClass.HEADER:
            cells |= {"id": "", "document": outline[1]}
            if outline[2] == "0":
                cells |= {"document/title": cells.pop("heading", ""), "class": TextClass.INFO}
            section = cells.get("heading", "")
        elif section is not None:
            cells |= {"section": section, "title": cells.pop("heading", "")}
        if outline or section is not None:
            cells.pop("fields/object_number", None)
