"""What a document is made of, whatever its format. No text in it is ever markup."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from reqlint.report.maths import MathNode
from reqlint.report.styles import printable_lines

_NOT_TEXT = re.compile("[\ud800-\udfff\ufffe\uffff]")


class Tone(StrEnum):
    """Its value is its colour. The words alone must say as much, for a print in black."""

    GOOD = "1B6B35"
    BAD = "B3261E"
    OPEN = "8A5A00"
    QUIET = "595959"


class Run(NamedTuple):
    text: str  # of a formula, its TeX
    is_bold: bool = False
    is_italic: bool = False
    is_code: bool = False
    is_struck: bool = False
    is_underlined: bool = False
    tone: Tone | None = None
    address: str = ""  # on the web
    formula: MathNode | None = None


Text: TypeAlias = tuple[Run, ...]


class Style(StrEnum):
    BODY = "body"
    SUBHEADING = "subheading"  # in notes; it is not in the contents
    REQUIREMENT = "requirement"  # the line with its ID
    STATEMENT = "statement"
    DETAIL = "detail"
    CODE = "code"
    CAPTION = "caption"
    NOTICE = "notice"


class Paragraph(NamedTuple):
    text: Text
    style: Style = Style.BODY
    keeps_with_next: bool = False


class Heading(NamedTuple):
    title: str
    level: int = 1
    is_numbered: bool = True


class Formula(NamedTuple):
    tex: str
    formula: MathNode


class Picture(NamedTuple):
    content: bytes
    format: str  # "png", "jpg" or "svg"
    width: float  # in points
    height: float
    description: str = ""

    def size_within(self, width: float, height: float) -> tuple[float, float]:
        scale = min(1.0, width / self.width, height / self.height)
        return self.width * scale, self.height * scale


class Table(NamedTuple):
    header: tuple[Text, ...]  # empty for a table of names and values
    rows: tuple[tuple[tuple[Text, ...], ...], ...]  # a cell is a tuple of paragraphs
    alignments: tuple[str, ...] = ()  # "left", "center" or "right"


class Listing(NamedTuple):
    items: tuple[tuple["Block", ...], ...]
    start: int | None = None  # None for bullets


class Quotation(NamedTuple):
    blocks: tuple["Block", ...]


Block: TypeAlias = Paragraph | Heading | Formula | Picture | Table | Listing | Quotation


class Identity(NamedTuple):
    """What the title page, the header and the footer say. Its fields are a template's placeholders."""

    title: str
    type: str  # "Specification", "Trace matrix"
    project: str = ""
    organisation: str = ""
    number: str = ""
    issue: str = ""
    date: str = ""
    variant: str = ""
    revision: str = ""
    status: str = ""  # "DRAFT", or empty

    @property
    def labelled(self) -> list[tuple[str, str]]:
        labels = {"Document number": self.number, "Issue": self.issue, "Date": self.date}
        labels |= {"Variant": self.variant, "Revision": self.revision}
        return [(label, value) for label, value in labels.items() if value]

    @property
    def reference(self) -> str:
        """For the top of each page."""
        return " · ".join(filter(None, (self.number, self.issue and f"Issue {self.issue}", self.variant)))


class Deliverable(NamedTuple):
    identity: Identity
    front: Sequence[Block]  # before the contents
    body: Sequence[Block]
    is_landscape: bool = False


def cleaned(text: str) -> str:
    """Without the characters that XML cannot hold, or that would reverse the words around them."""
    return _NOT_TEXT.sub("\ufffd", printable_lines(text.replace("\r\n", "\n")))


def text_of(*parts: str | Run) -> Text:
    runs = (Run(part) if isinstance(part, str) else part for part in parts)
    return tuple(run for run in runs if run.text)


def paragraph(*parts: str | Run, style: Style = Style.BODY) -> Paragraph:
    return Paragraph(text_of(*parts), style)


def bold(text: str, tone: Tone | None = None) -> Run:
    return Run(text, is_bold=True, tone=tone)


def quiet(text: str) -> Run:
    return Run(text, tone=Tone.QUIET)


Line: TypeAlias = str | Run | Text
Cell: TypeAlias = str | Run | list[Line]


def table_of(rows: Iterable[Mapping[str, Cell]]) -> list[Block]:
    """The first row's keys head the columns. A column with nothing in it is left out."""
    filled = [{name: _paragraphs(cell) for name, cell in row.items()} for row in rows]
    names = [name for name in (filled[0] if filled else ()) if any(row[name] for row in filled)]
    body = tuple(tuple(row[name] for name in names) for row in filled)
    return [Table(tuple(map(text_of, names)), body)] if names else []


def named_values(pairs: Iterable[tuple[str, Cell]]) -> Table:
    return Table((), tuple((_paragraphs(bold(name)), _paragraphs(value)) for name, value in pairs))


def _paragraphs(cell: Cell) -> tuple[Text, ...]:
    lines: Sequence[Line] = cell if isinstance(cell, list) else [cell]
    texts = (text_of(line) if isinstance(line, str | Run) else line for line in lines)
    return tuple(filter(None, texts))


def heading_numbers(blocks: Iterable[Block]) -> Iterator[tuple[Heading, str]]:
    """Each heading with its number, such as "2.1"."""
    counts: list[int] = []
    for block in blocks:
        if isinstance(block, Heading):
            if block.is_numbered:
                counts = [*counts, *[0] * block.level][: block.level]
                counts[-1] += 1
            yield block, ".".join(map(str, counts)) if block.is_numbered else ""
