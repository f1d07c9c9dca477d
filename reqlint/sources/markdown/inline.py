"""The plain text of a heading or a paragraph, and where each stretch of it is written."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markdown_it.token import Token

from reqlint.model import Location, Span
from reqlint.model.positions import Anchor, locate
from reqlint.sources.markdown.blocks import Block, Page, parser
from reqlint.sources.size_limits import MAX_TEXT_LENGTH

_MARKUP = re.compile(r"[*_`\\\[<&\n]")
_BETWEEN_OPERANDS = re.compile(r"[\w)%]\*[\w(]")
_SYMBOL = re.compile(r"[^\W_]_[^\W_]")
_FORMATTING = re.compile(r"<!--|</sup|</?(?:a|b|i|u|em|strong|span|code|kbd|mark|sub|img)\b", re.IGNORECASE)
_AFTER_LINK_TEXT = re.compile(r"\](?:\((?:\\.|[^()\\]|\([^()]*\))*+\)|\[[^\]]*\])?")


class PlainText(NamedTuple):
    text: str
    anchors: tuple[Anchor, ...]

    def locate(self, path: str, start: int = 0, end: int | None = None) -> Location:
        return locate(path, self.anchors, Span(start, len(self.text) if end is None else end))


def plain_text(page: Page, block: Block) -> PlainText:
    written = block.content
    lines = _line_anchors(page, block)
    # What is longer than a text may be is refused, so it need not be parsed.
    if not _MARKUP.search(written) or len(written) > 10 * MAX_TEXT_LENGTH:
        return _stripped(written, lines)
    tokens = parser().inline.parse(written, parser(), page.environment, [])
    parts: list[str] = []
    anchors: list[Anchor] = []
    length = 0
    for text, offset in _pieces(written, tokens):
        # What was dropped may leave a space at the start, or two in a row.
        if text.startswith(" ") and (not parts or parts[-1].endswith(" ")):
            text, offset = text.lstrip(" "), offset + len(text) - len(text.lstrip(" "))
        if text:
            line = lines[max(bisect_right(lines, offset, key=lambda anchor: anchor.offset) - 1, 0)]
            anchors.append(Anchor(length, line.line, line.column + offset - line.offset))
            parts.append(text)
            length += len(text)
    return _stripped("".join(parts), anchors or lines)


def _stripped(text: str, anchors: list[Anchor]) -> PlainText:
    lead = len(text) - len(text.lstrip())
    return PlainText(text.strip(), shifted(anchors, -lead) if lead else tuple(anchors))


def joined(texts: Iterable[PlainText], separator: str) -> PlainText:
    parts: list[str] = []
    anchors: list[Anchor] = []
    length = 0
    for text in texts:
        parts.append(text.text)
        anchors += shifted(text.anchors, length)
        length += len(text.text) + len(separator)
    return PlainText(separator.join(parts), tuple(anchors))


def shifted(anchors: Iterable[Anchor], distance: int) -> tuple[Anchor, ...]:
    return tuple(Anchor(offset + distance, line, column) for offset, line, column in anchors)


def _line_anchors(page: Page, block: Block) -> list[Anchor]:
    """Where each line of the block's content starts in the file."""
    anchors, offset, index = [], 0, block.first
    lines = page.source.lines
    # Some versions of markdown-it drop a first line that holds only a no-break space.
    while index < block.stop - 1 and not lines[index].strip() and not block.content[:1].isspace():
        index += 1
    for number, line in enumerate(block.content.split("\n"), index + 1):
        content = line.lstrip(" \t")
        in_file = lines[min(number, len(lines)) - 1]
        column = in_file.find(content) if block.kind == "heading" else in_file.rfind(content)
        anchors.append(Anchor(offset + len(line) - len(content), number, max(column, 0) + 1))
        offset += len(line) + 1
    return anchors


def _pieces(written: str, tokens: list[Token]) -> Iterator[tuple[str, int]]:
    """The text that each token stands for, with its offset in what is written."""
    position = 0
    is_product = False
    for token in tokens:
        kind = token.type
        if kind in ("link_close", "image") and token.markup != "autolink":
            after = _AFTER_LINK_TEXT.search(written, position)
            position = after.end() if after else position
            continue
        source, text = _source_and_text(token)
        start = max(written.find(source, position), position)
        position = start + len(source)
        if kind == "em_open":
            # The stars of 2*3*4 are no emphasis to their author, and dropping them would make it 234.
            is_product = source == "*" and _is_product(written, start)
        if kind == "code_inline":
            yield from _code_pieces(written, position, text)
            position = written.find(source, position + len(text)) + len(source)
        else:
            yield source if is_product and kind in ("em_open", "em_close") else text, start


def _is_product(written: str, star: int) -> bool:
    """Between two numbers, or between operands in a text with a name such as T_CYCLE."""
    around = written[max(star - 1, 0) : star + 2]
    if around[0].isdigit() and around[-1].isdigit():
        return True
    return bool(_BETWEEN_OPERANDS.fullmatch(around) and _SYMBOL.search(written, max(star - 40, 0), star + 40))


def _source_and_text(token: Token) -> tuple[str, str]:
    if token.type in ("softbreak", "hardbreak"):
        return "\n", " "
    if token.type == "text":
        return token.content, token.content
    if token.type == "html_inline":
        return token.content, _html_text(token.content)
    if token.type.startswith("link"):
        return "", ""
    return token.markup, token.content


def _code_pieces(written: str, start: int, code: str) -> Iterator[tuple[str, int]]:
    # CommonMark drops one space at each end of padded code.
    if written[start : start + len(code)].replace("\n", " ") != code:
        start += 1
    for word in re.finditer(r"\S+ *| +", code):
        yield word[0], start + word.start()


def _html_text(tag: str) -> str:
    """Formatting is dropped. Anything else in angle brackets, such as <TBD>, is the author's text."""
    if re.match(r"<br\b", tag, re.IGNORECASE):
        return "\n"
    if tag.lower() == "<sup>":
        return "^"
    return "" if _FORMATTING.match(tag) else tag.replace("\n", " ")
