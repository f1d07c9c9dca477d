"""Word's own numbers and bullets, which follow an edit."""

from docx.document import Document
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.oxml.ns import qn
from docx.parts.numbering import NumberingPart

from reqlint.report.documents.word.elements import TWIPS, Element, element
from reqlint.report.documents.word.styles import DEEPEST_HEADING

INDENT = 20  # points, for each level of a list


class Numbering:
    def __init__(self, file: Document) -> None:
        try:
            self._root = file.part.part_related_by(RELATIONSHIP_TYPE.NUMBERING).element  # type: ignore[attr-defined]
        except KeyError:
            self._root = element("numbering")
            name = PackURI("/word/numbering.xml")
            part = NumberingPart(name, CONTENT_TYPE.WML_NUMBERING, self._root, file.part.package)
            file.part.relate_to(part, RELATIONSHIP_TYPE.NUMBERING)
        used = self._root.xpath("w:num/@w:numId | w:abstractNum/@w:abstractNumId")
        self._last = max(map(int, used), default=0)

    def for_headings(self) -> int:
        levels = (
            _level(
                at, "decimal", ".".join(f"%{each + 1}" for each in range(at + 1)), 1, 28 + 8 * at, 28 + 8 * at
            )
            for at in range(DEEPEST_HEADING)
        )
        return self._add(*levels)

    def for_list(self, start: int | None, depth: int) -> int:
        form, text = ("bullet", "•") if start is None else ("decimal", "%1.")
        return self._add(_level(0, form, text, 1 if start is None else start, INDENT * depth, INDENT - 2))

    def _add(self, *levels: Element) -> int:
        """Word wants all definitions before the first use of one."""
        self._last += 1
        definition = element("abstractNum", *levels, abstractNumId=self._last)
        use = element("num", element("abstractNumId", val=self._last), numId=self._last)
        if (first_use := self._root.find(qn("w:num"))) is None:
            at = len(self._root.xpath("w:numPicBullet | w:abstractNum"))
            self._root[at:at] = [definition, use]
        else:
            first_use.addprevious(definition)
            first_use.addprevious(use)
        return self._last


def numbered(id: int, level: int = 0) -> Element:
    """A paragraph's property. The ID 0 takes a style's number away."""
    return element("numPr", element("ilvl", val=level), element("numId", val=id))


def _level(at: int, form: str, text: str, start: int, left: int, hanging: int) -> Element:
    return element(
        "lvl",
        element("start", val=start),
        element("numFmt", val=form),
        element("lvlText", val=text),
        element("lvlJc", val="left"),
        element("pPr", element("ind", left=left * TWIPS, hanging=hanging * TWIPS)),
        ilvl=at,
    )
