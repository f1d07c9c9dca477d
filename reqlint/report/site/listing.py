"""A page with a table that the reader sorts, filters and downloads. The browser draws its rows."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reqlint.model import Span
from reqlint.report.site.pages import Page, script_json


class Column(NamedTuple):
    key: str  # its name in the address
    title: str
    kind: str = "text"  # one of those in table-cells.js
    is_filter: bool = False  # has a control from the start
    is_hidden: bool = False


def listing(
    name: str,
    title: str,
    noun: str,
    columns: Sequence[Column],
    rows: Iterable[Sequence[object]],
    **context: object,
) -> Page:
    """The template of the same name introduces the table, or says how to fill an empty one."""
    all_rows = list(rows)
    # A column with nothing in it would only be in the way.
    shown = [
        column if any(row[at] for row in all_rows) else column._replace(is_filter=False, is_hidden=True)
        for at, column in enumerate(columns)
    ]
    table = script_json({"name": name, "noun": noun, "columns": shown, "rows": all_rows}) if all_rows else ""
    return Page(name, title, name, {"table": table, **context})


def quoted(id: str | None, span: Span | None = None) -> tuple[object, ...]:
    """A cell of kind `sentence`."""
    return (id, *span) if span else (id or "",)
