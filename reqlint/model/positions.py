from bisect import bisect_right
from typing import NamedTuple


class Span(NamedTuple):
    """Offsets into a requirement's text. The end is exclusive."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def contains(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


class Location(NamedTuple):
    """A stretch of a file. Lines and columns count characters from 1, and the end column is exclusive."""

    path: str  # from the project's root, with forward slashes
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


class Place(NamedTuple):
    """A part of a requirement, wherever in its file that stands. With neither span nor field, its ID."""

    id: str
    span: Span | None = None
    field: str = ""  # "budget", "parents/SYS-1"


class Anchor(NamedTuple):
    """From this offset to the next anchor, a text and its file advance together on one line."""

    offset: int
    line: int
    column: int


def locate(path: str, anchors: tuple[Anchor, ...], span: Span) -> Location:
    """Map a span back to its file, through folding, quoting and emphasis marks."""

    def position(offset: int) -> tuple[int, int]:
        anchor = anchors[max(bisect_right(anchors, offset, key=lambda a: a.offset) - 1, 0)]
        return anchor.line, anchor.column + offset - anchor.offset

    line, column = position(span.start)
    if span.end <= span.start:
        return Location(path, line, column, line, column)
    end_line, last_column = position(span.end - 1)
    return Location(path, line, column, end_line, last_column + 1)
