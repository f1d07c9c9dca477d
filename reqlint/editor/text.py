"""A file's text, between reqlint's lines and columns and the protocol's."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate, islice

from lsprotocol import types as lsp

from reqlint.model import Fix, Location, Span
from reqlint.sources.editing.patches import Position, difference, end_of, start_of

BYTE_ORDER_MARK = "\ufeff"
# Not `splitlines`, which also breaks at a form feed and at U+2028.
_BREAK = re.compile(r"\r\n|\r|\n")
_WORD = re.compile(r"\w+ ?|\s+|.")
_MOST_COMPARED_WORDS = 2000
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Text:
    """A byte order mark counts for the client that sent one, and never for reqlint."""

    def __init__(self, content: str, encoding: str) -> None:
        self.content = content
        self._encoding = encoding
        self._mark = BYTE_ORDER_MARK * content.startswith(BYTE_ORDER_MARK)

    @cached_property
    def lines(self) -> Sequence[str]:
        body = self.content.removeprefix(BYTE_ORDER_MARK)
        return _BREAK.split(body) if "\r" in body else body.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if number <= len(self.lines) else ""

    def to_client(self, position: Position) -> lsp.Position:
        number, column = position
        if self.content.isascii():
            return lsp.Position(number - 1, column - 1)
        return lsp.Position(
            number - 1, self._units(self._mark * (number == 1) + self.line(number)[: column - 1])
        )

    def from_client(self, position: lsp.Position) -> Position:
        number = position.line + 1
        if number > len(self.lines):
            return len(self.lines), len(self.lines[-1]) + 1
        mark = self._mark * (number == 1)
        return number, max(self._characters(mark + self.line(number), position.character) - len(mark), 0) + 1

    def range(self, location: Location) -> lsp.Range:
        return lsp.Range(self.to_client(start_of(location)), self.to_client(end_of(location)))

    def changed(self, change: lsp.TextDocumentContentChangeEvent) -> "Text":
        if not isinstance(change, lsp.TextDocumentContentChangePartial):
            return Text(change.text, self._encoding)
        start, end = self._index(change.range.start), self._index(change.range.end)
        return Text(self.content[:start] + change.text + self.content[end:], self._encoding)

    def edits_to(self, other: "Text") -> list[lsp.TextEdit]:
        """The least that makes the other of it, with this one's line ends."""
        line_end = found[0] if (found := _BREAK.search(self.content)) else "\n"
        return [
            lsp.TextEdit(
                lsp.Range(*(self.to_client(self.position_at(offset)) for offset in fix.span)),
                fix.replacement.replace("\n", line_end),
            )
            for fix in differences(self, other)
        ]

    def offset_of(self, position: Position) -> int:
        """Offsets count each line end as one character."""
        number = min(position[0], len(self.lines))
        return self._starts[number - 1] + min(position[1] - 1, len(self.line(number)))

    def position_at(self, offset: int) -> Position:
        number = bisect_right(self._starts, offset)
        return number, offset - self._starts[number - 1] + 1

    @cached_property
    def _starts(self) -> Sequence[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]

    def _index(self, position: lsp.Position) -> int:
        """In the content as the client has it."""
        start = 0
        if position.line:
            if not (before := next(islice(_BREAK.finditer(self.content), position.line - 1, None), None)):
                return len(self.content)
            start = before.end()
        after = _BREAK.search(self.content, start)
        return start + self._characters(
            self.content[start : after.start() if after else None], position.character
        )

    def _units(self, text: str) -> int:
        codec, size = _CODECS[self._encoding]
        return len(text.encode(codec, "surrogatepass")) // size

    def _characters(self, line: str, units: int) -> int:
        if line.isascii():
            return min(units, len(line))
        return bisect_right(list(accumulate(map(self._units, line))), units)


class Shift:
    """Where the places of one text are in another, which edits have made of it."""

    def __init__(self, old: Text, new: Text) -> None:
        self._old, self._new, self._fixes = old, new, list(differences(old, new))

    def position(self, position: Position, *, is_end: bool = False) -> Position:
        """What is typed at either end of a stretch stays outside it."""
        offset, growth = self._old.offset_of(position), 0
        for (start, end), replacement in self._fixes:
            if offset < start or (offset == start and (is_end or start < end)):
                break
            if offset < end:
                offset, growth = start, growth + len(replacement) * is_end
                break
            growth += len(replacement) - (end - start)
        return self._new.position_at(offset + growth)

    def location(self, location: Location) -> Location:
        start = self.position(start_of(location))
        return Location(location.path, *start, *max(start, self.position(end_of(location), is_end=True)))


def differences(old: Text, new: Text) -> Iterator[Fix]:
    """In order, by the offsets of the old text. It narrows them down by lines, by words and by characters."""
    for start, lines, new_lines in _differing(_with_ends(old), _with_ends(new)):
        words, new_words = _WORD.findall(lines), _WORD.findall(new_lines)
        is_short = max(len(words), len(new_words)) <= _MOST_COMPARED_WORDS
        for offset, was, now in _differing(words, new_words) if is_short else [(0, lines, new_lines)]:
            span, replacement = difference(was, now)
            yield Fix(Span(start + offset + span.start, start + offset + span.end), replacement)


def _with_ends(text: Text) -> list[str]:
    return [*(line + "\n" for line in text.lines[:-1]), text.lines[-1]]


def _differing(old: list[str], new: list[str]) -> Iterator[tuple[int, str, str]]:
    """The offset of each run of pieces that differs, and its text before and after."""
    starts = [0, *accumulate(map(len, old))]
    head = _common(old[:-1], new[:-1])
    tail = _common(old[head:][::-1], new[head:][::-1])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            yield starts[head + start], "".join(old[start:end]), "".join(new[new_start:new_end])


def _common(one: list[str], other: list[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))
