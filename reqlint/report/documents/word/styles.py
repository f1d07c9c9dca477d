"""The styles that a document uses: the template's where it has them, and otherwise new ones."""

import re
from typing import NamedTuple

from docx.document import Document
from docx.oxml.ns import qn

from reqlint.report.documents.blocks import Style, Tone
from reqlint.report.documents.fitting import PADDING
from reqlint.report.documents.word.elements import TWIPS, Element, element

INK, RULE, SHADE = "1F3550", "B8C0C8", "E9EDF2"
CODE_FONT = "Courier New"
TABLE_STYLE = "Requirements Table"
DEEPEST_HEADING = 6
PARAGRAPH_STYLES = {
    Style.BODY: "Body Text",
    Style.SUBHEADING: "Note Heading Line",
    Style.REQUIREMENT: "Requirement Heading",
    Style.STATEMENT: "Requirement Text",
    Style.DETAIL: "Requirement Detail",
    Style.CODE: "Source Code",
    Style.CAPTION: "caption",
    Style.NOTICE: "Draft Notice",
}


class _Look(NamedTuple):
    before: float = 0  # all in points
    after: float = 0
    size: float = 0
    is_bold: bool = False
    colour: str = ""
    keeps_with_next: bool = False
    indent: float = 0
    outline: int | None = None
    is_centred: bool = False
    is_boxed: bool = False
    font: str = ""


_LOOKS = {
    "Body Text": _Look(2, 6),
    "Note Heading Line": _Look(8, 3, is_bold=True, keeps_with_next=True),
    "Requirement Heading": _Look(11, 2, is_bold=True, colour=INK, keeps_with_next=True),
    "Requirement Text": _Look(0, 3),
    "Requirement Detail": _Look(0, 2, 9),
    "Source Code": _Look(4, 6, 8.5, indent=10, font=CODE_FONT),
    "caption": _Look(2, 8, 9, is_centred=True),
    "Figure": _Look(6, 4, is_centred=True),
    "Draft Notice": _Look(8, 8, is_boxed=True),
    "Quote": _Look(2, 6, colour=Tone.QUIET),
    "List Paragraph": _Look(0, 3),
    "Table Text": _Look(2, 2, 9),
    "Table Heading": _Look(2, 2, 9, is_bold=True, keeps_with_next=True),
    "Title": _Look(8, 12, 26, is_bold=True, colour=INK),
    "Subtitle": _Look(0, 6, 14, colour=Tone.QUIET),
    "TOC Heading": _Look(0, 8, 15, is_bold=True, colour=INK, keeps_with_next=True),
    "header": _Look(size=8, colour=Tone.QUIET),
    "footer": _Look(size=8, colour=Tone.QUIET),
    **{f"toc {level + 1}": _Look(0 if level else 4, 1, indent=14 * level) for level in range(3)},
    **{
        f"heading {level + 1}": _Look(
            18 - 2 * level, 6, max(15 - 2.5 * level, 11), True, INK, True, outline=level
        )
        for level in range(DEEPEST_HEADING)
    },
}


class Styles:
    """Word translates a style's ID, as in "berschrift1", and keeps its name English. Others do neither."""

    def __init__(self, file: Document) -> None:
        self._root = file.styles.element
        self._all = {each.get(qn("w:styleId")): each for each in self._root.findall(qn("w:style"))}
        self._ids: dict[str, str] = {}

    def id_of(self, name: str) -> str:
        if name not in self._ids:
            found = self._find(name)
            self._ids[name] = (self._add(name) if found is None else found).get(qn("w:styleId"))
        return self._ids[name]

    def is_numbered(self, name: str) -> bool:
        style, seen = self._all.get(self.id_of(name)), []
        while style is not None and style not in seen:
            if number := _value(style, "w:pPr/w:numPr/w:numId"):
                return number != "0"
            seen.append(style)
            style = self._all.get(_value(style, "w:basedOn"))
        return False

    def _of_type(self, kind: str) -> list[Element]:
        return [each for id, each in self._all.items() if id and each.get(qn("w:type")) == kind]

    def _find(self, name: str) -> Element | None:
        styles = self._of_type("table" if name == TABLE_STYLE else "paragraph")
        found = [each for each in styles if _value(each, "w:name").casefold() == name.casefold()]
        if not found and name.startswith("heading"):
            found = [each for each in styles if _value(each, "w:pPr/w:outlineLvl") == str(int(name[-1]) - 1)]
            found.sort(key=lambda each: name[-1] not in _value(each, "w:name"))
        return found[0] if found else None

    def _add(self, name: str) -> Element:
        id = re.sub(r"\W", "", name.title())
        while id in self._all:
            id += "x"
        kind = "table" if name == TABLE_STYLE else "paragraph"
        default = [each for each in self._of_type(kind) if each.get(qn("w:default")) in ("1", "true", "on")]
        self._all[id] = style = element(
            "style",
            element("name", val=name),
            element("basedOn", val=default[0].get(qn("w:styleId"))) if default else None,
            element("qFormat"),
            *(_table_properties() if kind == "table" else _properties(_LOOKS[name])),
            type=kind,
            styleId=id,
        )
        self._root.append(style)
        return style


def _value(style: Element, path: str) -> str:
    return str(next(iter(style.xpath(f"{path}/@w:val")), ""))


def _properties(look: _Look) -> list[Element]:
    sides = ("top", "left", "bottom", "right")
    box = [element(side, val="single", sz=6, space=4, color=Tone.BAD) for side in sides]
    return [
        element(
            "pPr",
            element("keepNext") if look.keeps_with_next else None,
            element("pBdr", *box) if look.is_boxed else None,
            element("spacing", before=round(look.before * TWIPS), after=round(look.after * TWIPS)),
            element("ind", left=round(look.indent * TWIPS), firstLine=0),
            element("jc", val="center" if look.is_centred else "left"),
            None if look.outline is None else element("outlineLvl", val=look.outline),
        ),
        element(
            "rPr",
            element("rFonts", ascii=look.font, hAnsi=look.font) if look.font else None,
            element("b") if look.is_bold else None,
            element("color", val=look.colour) if look.colour else None,
            *(element(tag, val=round(2 * look.size)) for tag in ("sz", "szCs") if look.size),
        ),
    ]


def _table_properties() -> list[Element]:
    sides = ("top", "left", "bottom", "right", "insideH", "insideV")
    borders = (element(side, val="single", sz=4, space=0, color=RULE) for side in sides)
    margins = (element(side, w=round(PADDING * TWIPS), type="dxa") for side in ("left", "right"))
    shading = element("tcPr", element("shd", val="clear", color="auto", fill=SHADE))
    return [
        element("tblPr", element("tblBorders", *borders), element("tblCellMar", *margins)),
        element("tblStylePr", shading, type="firstRow"),
    ]
