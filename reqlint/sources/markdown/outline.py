"""What each heading of a page is, and which blocks belong to it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from reqlint.sources.markdown.blocks import LISTS, Block, Page
from reqlint.sources.markdown.inline import PlainText, joined, plain_text

_HEADING = re.compile(r"(?P<id>\S+?)(?::(?:\s+(?P<title>.*))?)?", re.DOTALL)


class Part(NamedTuple):
    """A heading, and the blocks up to the next one."""

    heading: Block
    words: PlainText
    blocks: list[Block]
    stop: int  # the index of the next heading's line


class Body(NamedTuple):
    """The blocks under a requirement's heading, by their role. All others are notes."""

    fields: list[Block]  # lists
    statement: list[Block]  # a paragraph, and perhaps a list
    text: PlainText | None


def parts_of(page: Page) -> list[Part]:
    starts = [index for index, block in enumerate(page.blocks) if block.kind == "heading"]
    return [
        Part(
            page.blocks[start],
            plain_text(page, page.blocks[start]),
            page.blocks[start + 1 : stop],
            len(page.source.lines) if stop is None else page.blocks[stop].first,
        )
        for start, stop in zip(starts, [*starts[1:], None], strict=False)
    ]


def match_requirement(heading: str) -> re.Match[str] | None:
    """The groups `id` and `title`, if the heading is a requirement's."""
    match = _HEADING.fullmatch(heading)
    if not match or not re.search(r"\d", match["id"]):
        return None
    # "SYS-1:Stop" lacks a space, and is no ID with a colon in it.
    _, colon, word = match["id"].rpartition(":")
    return None if colon and word.isalpha() and len(word) > 1 else match


def body_of(page: Page, part: Part) -> Body:
    blocks = [block for block in part.blocks if not block.is_comment]
    fields: list[Block] = []
    is_at_top = True
    for index, block in enumerate(blocks):
        if block.kind in LISTS and is_at_top:
            fields.append(block)
        elif block.kind != "paragraph":
            is_at_top = False
        # A paragraph of only an image or a link target says nothing.
        elif (text := plain_text(page, block)).text:
            following = [after for after in blocks[index + 1 : index + 2] if after.kind in LISTS]
            if text.text.endswith(":") and following:
                return Body(fields, [block, *following], joined([text, *texts_in(page, following[0])], "\n"))
            return Body(fields, [block], text)
    return Body(fields, [], None)


def texts_in(page: Page, block: Block) -> Iterator[PlainText]:
    """The paragraphs of a list, at any depth."""
    if block.kind != "paragraph":
        for child in block.children:
            yield from texts_in(page, child)
    elif (text := plain_text(page, block)).text:
        yield text


def notes_between(page: Page, first: int, stop: int, without: list[Block]) -> str:
    """The Markdown of the lines that are not in the blocks."""
    stretches = []
    for start, end in [*((block.first, block.stop) for block in without), (stop, stop)]:
        if (stretch := "\n".join(page.source.lines[first:start])).strip():
            stretches.append(stretch.strip("\n").rstrip())
        first = end
    notes = "\n\n".join(stretches)
    # A rule between two requirements is layout, not a note.
    return "" if notes in ("---", "***", "___") else notes
