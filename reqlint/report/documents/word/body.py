"""Blocks as Word's paragraphs and tables."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO
from itertools import count

from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.oxml.shape import CT_Inline
from docx.shared import Pt

from reqlint.report.documents.blocks import (
    Block,
    Formula,
    Heading,
    Listing,
    Paragraph,
    Picture,
    Quotation,
    Run,
    Style,
    Table,
    Text,
    cleaned,
    heading_numbers,
)
from reqlint.report.documents.fitting import Fitted, fitted
from reqlint.report.documents.pictures import words_in
from reqlint.report.documents.typesetting import fonts_for, rasterised
from reqlint.report.documents.word.elements import (
    TWIPS,
    Element,
    element,
    field,
    field_end,
    field_start,
    run,
    styled,
    tab,
)
from reqlint.report.documents.word.equations import office_math
from reqlint.report.documents.word.numbering import INDENT, Numbering, numbered
from reqlint.report.documents.word.styles import (
    CODE_FONT,
    DEEPEST_HEADING,
    INK,
    PARAGRAPH_STYLES,
    TABLE_STYLE,
    Styles,
)

_DEEPEST_IN_CONTENTS, _DEEPEST_INDENT = 3, 6
_USUAL_TABLE_TYPE = 9.0
_DRAWING_RESOLUTION = 250  # pixels per inch
_FIRST_ID = 100_000  # of bookmarks and pictures, above a template's own


class BodyWriter:
    def __init__(
        self,
        file: Document,
        styles: Styles,
        room: tuple[float, float],
        own_fonts: Sequence[bytes],
        warn: Callable[[str], None],
    ) -> None:
        self._file, self._styles, self._own_fonts, self._warn = file, styles, own_fonts, warn
        self._width, self._height = room
        self._numbering = Numbering(file)
        self._heading_numbers = self._numbering.for_headings()
        self._headings, self._pictures = count(_FIRST_ID), count(_FIRST_ID)

    def blocks(self, blocks: Iterable[Block], depth: int = 0, body_style: str = "") -> list[Element]:
        return [made for block in blocks for made in self._block(block, depth, body_style)]

    def contents(self, blocks: Iterable[Block]) -> list[Element]:
        """Only a word processor knows the pages, so it adds their numbers when it updates the field."""
        entries = []
        for id, (heading, number) in enumerate(heading_numbers(blocks), _FIRST_ID):
            if heading.level <= _DEEPEST_IN_CONTENTS:
                words = run(f"{number}\u2002{heading.title}" if number else heading.title)
                page = field(f"PAGEREF _Toc{id} \\h", "")
                link = element("hyperlink", words, tab(), *page, anchor=f"_Toc{id}")
                stop = element("tab", val="right", pos=round(self._width * TWIPS))
                style = self._styles.id_of(f"toc {heading.level}")
                entries.append(styled(style, link, properties=(element("tabs", stop),)))
        entries[0][1:1] = field_start(f'TOC \\o "1-{_DEEPEST_IN_CONTENTS}" \\h \\z \\u')
        entries[-1].append(field_end())
        return entries

    def _block(self, block: Block, depth: int, body_style: str) -> Iterator[Element]:
        left = INDENT * min(depth, _DEEPEST_INDENT)
        indent = element("ind", left=left * TWIPS) if depth else None
        match block:
            case Heading():
                yield self._heading(block)
            case Paragraph(text, style, keeps_with_next):
                keep = element("keepNext") if keeps_with_next else None
                name = body_style if body_style and style is Style.BODY else PARAGRAPH_STYLES[style]
                yield styled(self._styles.id_of(name), *self._runs(text), properties=(keep, indent))
            case Formula():
                yield styled(self._styles.id_of("Figure"), element("m:oMathPara", office_math(block.formula)))
            case Picture():
                keep = element("keepNext") if block.description else None
                picture = self._picture(block, self._width - left)
                yield styled(self._styles.id_of("Figure"), picture, properties=(keep, indent))
            case Table():
                for part in fitted(block, self._width - left):
                    yield self._table(part, left)
                    # Two tables with nothing between them are one.
                    gap = element("spacing", before=0, after=0, line=8 * TWIPS, lineRule="exact")
                    yield element("p", element("pPr", gap))
            case Listing():
                yield from self._list(block, depth + 1)
            case Quotation(blocks):
                yield from self.blocks(blocks, depth + 1, "Quote")

    def _heading(self, heading: Heading) -> Element:
        level, id = min(heading.level, DEEPEST_HEADING), next(self._headings)
        name = f"heading {level}"
        properties: tuple[Element, ...] = ()
        if heading.is_numbered and not self._styles.is_numbered(name):
            properties = (numbered(self._heading_numbers, level - 1),)
        elif self._styles.is_numbered(name) and not heading.is_numbered:
            properties = (numbered(0), element("ind", left=0, firstLine=0))
        start, end = element("bookmarkStart", id=id, name=f"_Toc{id}"), element("bookmarkEnd", id=id)
        return styled(self._styles.id_of(name), start, run(heading.title), end, properties=properties)

    def _list(self, listing: Listing, depth: int) -> Iterator[Element]:
        id = self._numbering.for_list(listing.start, min(depth, _DEEPEST_INDENT))
        for item in listing.items:
            first = (
                item[0] if item and isinstance(item[0], Paragraph) and item[0].style is Style.BODY else None
            )
            words = self._runs(first.text) if first else ()
            yield styled(self._styles.id_of("List Paragraph"), *words, properties=(numbered(id),))
            yield from self.blocks(item[1:] if first else item, depth, "List Paragraph")

    def _table(self, part: Fitted, left: int) -> Element:
        table, widths = part.table, [round(width * TWIPS) for width in part.widths]
        size = None if part.size == _USUAL_TABLE_TYPE else part.size

        def row_of(cells: Sequence[Sequence[Text]], style: str, *properties: str) -> Element:
            row = element("tr", element("trPr", *map(element, properties)))
            for at, cell in enumerate(cells):
                made = element("tc", element("tcPr", element("tcW", w=widths[at], type="dxa")))
                for text in cell or [()]:
                    side = table.alignments[at] if table.alignments else "left"
                    aligned = None if side == "left" else element("jc", val=side)
                    made.append(
                        styled(self._styles.id_of(style), *self._runs(text, size), properties=(aligned,))
                    )
                row.append(made)
            return row

        header = [(text,) for text in table.header]
        return element(
            "tbl",
            element(
                "tblPr",
                element("tblStyle", val=self._styles.id_of(TABLE_STYLE)),
                element("tblW", w=sum(widths), type="dxa"),
                element("tblInd", w=left * TWIPS, type="dxa"),
                element("tblLayout", type="fixed"),
                element("tblLook", val="0420" if header else "0400", firstRow=int(bool(header))),
            ),
            element("tblGrid", *(element("gridCol", w=width) for width in widths)),
            row_of(header, "Table Heading", "cantSplit", "tblHeader") if header else None,
            *(row_of(row, "Table Text", *["cantSplit"] * part.is_short(row)) for row in table.rows),
        )

    def _runs(self, text: Text, size: float | None = None) -> Iterator[Element]:
        for each in text:
            made = office_math(each.formula) if each.formula else run(each.text, *_looks(each, size))
            if each.address:
                made = element("hyperlink", made)
                target = self._file.part.relate_to(
                    each.address, RELATIONSHIP_TYPE.HYPERLINK, is_external=True
                )
                made.set(qn("r:id"), target)
            yield made

    def _picture(self, picture: Picture, room: float) -> Element:
        width, height = picture.size_within(room, 0.85 * self._height)
        content = picture.content
        if picture.format == "svg":
            fonts = fonts_for(words_in(picture), self._own_fonts, self._warn)
            content = rasterised(content, _DRAWING_RESOLUTION * width / picture.width, fonts)
        relation, image = self._file.part.get_or_add_image(BytesIO(content))
        inline = CT_Inline.new_pic_inline(
            next(self._pictures), relation, image.filename, Pt(width), Pt(height)
        )
        inline.attrib.update(dict.fromkeys(("distT", "distB", "distL", "distR"), "0"))
        inline.docPr.set("descr", cleaned(picture.description))
        return element("r", element("drawing", inline))


def _looks(each: Run, size: float | None) -> Iterator[Element]:
    if each.is_code:
        yield element("rFonts", ascii=CODE_FONT, hAnsi=CODE_FONT)
    for tag, is_set in (("b", each.is_bold), ("i", each.is_italic), ("strike", each.is_struck)):
        if is_set:
            yield element(tag)
    if each.tone or each.address:
        yield element("color", val=each.tone or INK)
    if size:
        yield element("sz", val=round(2 * size))
    if each.is_underlined or each.address:
        yield element("u", val="single")
