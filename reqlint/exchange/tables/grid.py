from typing import NamedTuple


class Grid(NamedTuple):
    """A sheet or a CSV file, with each cell as the text that its author sees."""

    name: str
    rows: list[list[str]]  # all of one length; row 1 of the sheet is the first
    is_hidden: bool = False
    header: int | None = None  # the index of the row of column names, if the format tells


def even_rows(rows: list[list[str]]) -> list[list[str]]:
    width = max(map(len, rows), default=0)
    return [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows]


def column_letter(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def column_index(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1
