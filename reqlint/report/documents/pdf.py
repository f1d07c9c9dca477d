"""A document as a PDF. It reaches `templates/documents/document.typ` as JSON, so no text can be markup."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import typst

from reqlint.model import ReqlintError
from reqlint.model.settings.delivery import Paper
from reqlint.report.documents.blocks import (
    Block,
    Deliverable,
    Formula,
    Heading,
    Listing,
    Paragraph,
    Picture,
    Quotation,
    Table,
    Text,
    cleaned,
    heading_numbers,
)
from reqlint.report.documents.equations import term_of
from reqlint.report.documents.fitting import LONGEST_WORD, PADDING, fitted
from reqlint.report.documents.pictures import words_in
from reqlint.report.documents.typesetting import fonts_for, typeset
from reqlint.storage.shipped import TEMPLATES

_SIDE_MARGIN, _TOP_MARGIN, _INDENT = 62.0, 66.0, 20.0
_DEEPEST = 6  # lists and quotations; Typst limits how deep layouts may nest


def render_pdf(
    document: Deliverable, paper: Paper, own_fonts: Sequence[bytes], warn: Callable[[str], None]
) -> bytes:
    width, height = reversed(paper.size) if document.is_landscape else paper.size
    writer = _Writer(document, width - 2 * _SIDE_MARGIN, height - 2 * _TOP_MARGIN)
    identity = document.identity
    content = {
        **identity._asdict(),
        "labelled": identity.labelled,
        "reference": identity.reference,
        "page": {"width": width, "height": height, "side": _SIDE_MARGIN, "top": _TOP_MARGIN},
        "padding": PADDING,
        "longest_word": LONGEST_WORD,
        "front": writer.blocks(document.front),
        "body": writer.blocks(document.body),
    }
    data = json.dumps(content, ensure_ascii=False)
    fonts = fonts_for(data + "".join(map(words_in, writer.pictures.values())), own_fonts, warn)
    files = {"data.json": data.encode(), **{name: each.content for name, each in writer.pictures.items()}}
    try:
        return typeset((TEMPLATES / "documents/document.typ").read_bytes(), files, fonts)
    except typst.TypstError as error:
        raise ReqlintError(f"the PDF cannot be typeset: {error.message}") from None


class _Writer:
    def __init__(self, document: Deliverable, width: float, height: float) -> None:
        self._width, self._height = width, height
        self._numbers = (number for _, number in heading_numbers([*document.front, *document.body]))
        self.pictures: dict[str, Picture] = {}

    def blocks(self, blocks: Iterable[Block], depth: int = 0) -> list[dict[str, Any]]:
        return [data for block in blocks for data in self._block(block, depth)]

    def _block(self, block: Block, depth: int) -> Iterator[dict[str, Any]]:
        width = self._width - depth * _INDENT
        match block:
            case Heading(title, level):
                yield {
                    "kind": "heading",
                    "title": cleaned(title),
                    "level": level,
                    "number": next(self._numbers),
                }
            case Paragraph(text, style, keeps_with_next):
                yield {"kind": style, "text": _runs(text), "sticky": keeps_with_next}
            case Formula():
                yield {"kind": "formula", "term": term_of(block.formula)}
            case Picture():
                name = f"picture-{len(self.pictures)}.{block.format}"
                self.pictures[name] = block
                size = block.size_within(width, 0.85 * self._height)
                yield {"kind": "picture", "file": name, "width": size[0], "alt": cleaned(block.description)}
            case Table():
                yield from _tables(block, width)
            case Listing(items, start) if depth < _DEEPEST:
                yield {
                    "kind": "list",
                    "start": start,
                    "items": [self.blocks(each, depth + 1) for each in items],
                }
            case Listing(items):
                yield from self.blocks((each for item in items for each in item), depth)
            case Quotation(blocks) if depth < _DEEPEST:
                yield {"kind": "quotation", "blocks": self.blocks(blocks, depth + 1)}
            case Quotation(blocks):
                yield from self.blocks(blocks, depth)


def _tables(table: Table, width: float) -> Iterator[dict[str, Any]]:
    for part in fitted(table, width):
        yield {
            "kind": "table",
            "size": part.size,
            "widths": part.widths,
            "alignments": part.table.alignments or ["left"] * len(part.widths),
            "header": [_runs(text) for text in part.table.header],
            "rows": [
                [part.is_short(row), [[_runs(text) for text in cell] for cell in row]]
                for row in part.table.rows
            ],
        }


def _runs(text: Text) -> list[object]:
    runs: list[object] = []
    for run in text:
        looks = {name: value for name, value in run._asdict().items() if value}
        if run.formula:
            runs.append({"term": term_of(run.formula)})
        else:
            runs.append({**looks, "text": cleaned(run.text)} if any(run[1:]) else cleaned(run.text))
    return runs
