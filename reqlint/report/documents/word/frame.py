"""All around the text: the title page, the headers and footers, the page's shape and the contents."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from datetime import datetime

from docx.document import Document
from docx.enum.section import WD_ORIENTATION, WD_SECTION_START
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.section import Section
from docx.shared import Pt

from reqlint.model import ReqlintError
from reqlint.model.settings.delivery import Paper
from reqlint.report.documents.blocks import Deliverable, Tone
from reqlint.report.documents.word.body import BodyWriter
from reqlint.report.documents.word.elements import TWIPS, Element, element, field, run, styled, tab
from reqlint.report.documents.word.placeholders import PLACEHOLDER, fill_placeholders, text_in
from reqlint.report.documents.word.styles import INK, Styles

_CONTENT = "content"
_LEAST_ROOM = 100  # points
# The settings that the schema puts after `updateFields`.
_LATER_SETTINGS = (
    "hdrShapeDefaults", "footnotePr", "endnotePr", "compat", "docVars", "rsids", "mathPr", "attachedSchema",
    "themeFontLang", "clrSchemeMapping", "doNotIncludeSubdocsInStats", "doNotAutoCompressPictures",
    "shapeDefaults", "decimalSymbol", "listSeparator",
)  # fmt: skip


class Frame:
    """The text goes to the paragraph `{{content}}`, or else after all that the template holds."""

    def __init__(self, file: Document, document: Deliverable, warn: Callable[[str], None]) -> None:
        self._file, self._document, self._identity = file, document, document.identity
        self._body: Element = file.element.body
        self.styles = Styles(file)
        self._place = self._find_place()
        self._section = self._shape_section()
        self.room = self._room()
        has_margins = any(map(_shows_something, self._margin_parts()))
        has_title_page = any(map(_shows_something, self._place.itersiblings(preceding=True)))
        self._fill_placeholders(warn)
        if not has_title_page:
            for paragraph in self._title_page():
                self._place.addprevious(paragraph)
        self._start_section()
        if not has_margins:
            self._add_margins()
        if self._identity.status:
            self._mark_headers()
        self._describe()

    def fill(self, writer: BodyWriter) -> None:
        document = self._document
        front, body = writer.blocks(document.front), writer.blocks(document.body)
        contents = writer.contents([*document.front, *document.body])
        if stale := self._own_contents():
            for entry in contents:
                stale[0].addprevious(entry)
            for each in stale:
                _remove_keeping_section(each)
            contents = []
        else:
            heading = styled(self.styles.id_of("TOC Heading"), run("Contents"))
            heading.get_or_add_pPr().pageBreakBefore_val = True
            gallery = element("docPartObj", element("docPartGallery", val="Table of Contents"))
            contents = [element("sdt", element("sdtPr", gallery), element("sdtContent", heading, *contents))]
        if body and body[0].tag == qn("w:p"):
            body[0].get_or_add_pPr().pageBreakBefore_val = True
        for each in (*front, *contents, *body):
            self._place.addprevious(each)
        _remove_keeping_section(self._place)

    def _find_place(self) -> Element:
        for paragraph in self._body.iter(qn("w:p")):
            if any(name.lower() == _CONTENT for name in PLACEHOLDER.findall(text_in(paragraph))):
                if paragraph.getparent() is not self._body or not PLACEHOLDER.fullmatch(
                    text_in(paragraph).strip()
                ):
                    raise ReqlintError(
                        "in the template, {{content}} must be a paragraph of its own, in no table"
                    )
                return paragraph
        place = element("p")
        self._body.get_or_add_sectPr().addprevious(place)
        return place

    def _shape_section(self) -> Section:
        self._body.get_or_add_sectPr()
        section = Section(self._place.xpath("(.//w:sectPr | following::w:sectPr)[1]")[0], self._file.part)
        if not section.page_width or not section.page_height:
            section.page_width, section.page_height = map(Pt, Paper.A4.size)
        self._before = deepcopy(section._sectPr)
        if self._document.is_landscape and (section.page_width or 0) < (section.page_height or 0):
            section.page_width, section.page_height = section.page_height, section.page_width
            section.orientation = WD_ORIENTATION.LANDSCAPE
        return section

    def _room(self) -> tuple[float, float]:
        page = self._section
        sizes = (page.page_width, page.left_margin, page.right_margin)
        sizes += (page.page_height, page.top_margin, page.bottom_margin)  # type: ignore[assignment]
        width, left, right, height, top, bottom = (72 if each is None else abs(each.pt) for each in [*sizes])
        return max(width - left - right, _LEAST_ROOM), max(height - top - bottom, _LEAST_ROOM)

    def _margin_parts(self, *kinds: str) -> list[Element]:
        kinds = kinds or (RELATIONSHIP_TYPE.HEADER, RELATIONSHIP_TYPE.FOOTER)
        return [each.target_part.element for each in self._file.part.rels.values() if each.reltype in kinds]

    def _fill_placeholders(self, warn: Callable[[str], None]) -> None:
        values = self._identity._asdict()
        met = {
            name for root in (self._body, *self._margin_parts()) for name in fill_placeholders(root, values)
        }
        for name in sorted(met - {*values, _CONTENT}):
            warn(f"the template's {{{{{name}}}}} stays; there are {', '.join(values)} and {_CONTENT}")

    def _title_page(self) -> Iterator[Element]:
        identity, subtitle = self._identity, self.styles.id_of("Subtitle")

        def above(points: int) -> tuple[Element]:
            return (element("spacing", before=points * TWIPS),)

        rule = element("pBdr", element("bottom", val="single", sz=8, space=10, color=INK))
        yield styled(subtitle, run(identity.organisation))
        yield styled(subtitle, run(identity.project), properties=above(150))
        yield styled(self.styles.id_of("Title"), run(identity.title), properties=(rule,))
        yield styled(subtitle, run(identity.type), properties=(element("spacing", after=28 * TWIPS),))
        for label, value in identity.labelled:
            stop = element("tabs", element("tab", val="left", pos=110 * TWIPS))
            words = run(label, element("color", val=Tone.QUIET)), tab(), run(value)
            yield styled(self.styles.id_of("Body Text"), *words, properties=(stop,))
        if identity.status:
            yield styled(subtitle, self._status(element("sz", val=44)), properties=above(28))

    def _status(self, size: Element | None = None) -> Element:
        return run(self._identity.status, element("b"), element("color", val=Tone.BAD), size)

    def _start_section(self) -> None:
        """The title page keeps its own shape and header, unless the template ends its section itself."""
        while (last := self._place.getprevious()).tag == qn("w:p") and not _shows_something(last):
            if last.xpath(".//w:sectPr | .//w:fldChar"):
                break
            self._body.remove(last)
        if last.find(f"{qn('w:pPr')}/{qn('w:sectPr')}") is not None:
            return
        for page_break in (
            last.xpath("w:r[last()]/*[last()][@w:type='page']") if last.tag == qn("w:p") else ()
        ):
            page_break.getparent().remove(page_break)
        self._place.addprevious(element("p", element("pPr", self._before)))
        self._section.start_type = WD_SECTION_START.NEW_PAGE
        self._section.different_first_page_header_footer = False
        for numbers in self._section._sectPr.findall(qn("w:pgNumType")):
            numbers.attrib.pop(qn("w:start"), None)

    def _add_margins(self) -> None:
        identity, width = self._identity, round(self.room[0] * TWIPS)
        page = [run("Page "), *field("PAGE", "1"), run(" of "), *field("NUMPAGES", "1")]
        for name, margin, content in (
            ("header", self._section.header, [run(identity.title), tab(), run(identity.reference)]),
            ("footer", self._section.footer, [run(identity.organisation or identity.type), tab(), *page]),
        ):
            margin.is_linked_to_previous = False
            stop = element("tabs", element("tab", val="right", pos=width))
            margin._element[:] = [styled(self.styles.id_of(name), *content, properties=(stop,))]

    def _mark_headers(self) -> None:
        """A draft says so on each page, also if the template has no place for that."""
        status = self._identity.status
        if status in text_in(self._section.footer._element):
            return
        self._section.header._element  # noqa: B018  Asking for it makes one.
        for header in self._margin_parts(RELATIONSHIP_TYPE.HEADER):
            if status not in text_in(header):
                centred = (element("jc", val="center"),)
                header.insert(0, styled(self.styles.id_of("header"), self._status(), properties=centred))

    def _own_contents(self) -> list[Element]:
        """The paragraphs of a table of contents that the template has."""
        codes = (
            each for each in self._body.iter(qn("w:instrText")) if (each.text or "").split()[:1] == ["TOC"]
        )
        # With `\c`, it lists figures or tables.
        code = next((each for each in codes if "\\c" not in each.text), None)
        paragraph = None if code is None else next(code.iterancestors(qn("w:p")))
        found, depth = [], 0
        for each in () if paragraph is None else (paragraph, *paragraph.itersiblings()):
            found.append(each)
            for mark in each.iter(qn("w:fldChar")):
                depth += {"begin": 1, "end": -1}.get(mark.get(qn("w:fldCharType")), 0)
            if depth <= 0:
                return found
        return []

    def _describe(self) -> None:
        identity, properties = self._identity, self._file.core_properties
        # Word allows 255 characters.
        properties.title, properties.subject = identity.title[:255], identity.type
        properties.identifier, properties.version = identity.number[:255], identity.issue[:255]
        properties.author = properties.last_modified_by = identity.organisation[:255]
        properties.content_status = identity.status
        properties.created = properties.modified = datetime.fromisoformat(identity.date or "1980-01-01")
        settings = self._file.settings.element
        for old in settings.findall(qn("w:updateFields")):
            settings.remove(old)
        later = (
            at for at, each in enumerate(settings) if str(each.tag).rpartition("}")[2] in _LATER_SETTINGS
        )
        settings.insert(next(later, len(settings)), element("updateFields", val="true"))


def _shows_something(root: Element) -> bool:
    tags = map(qn, ("w:drawing", "w:pict", "w:object", "w:instrText", "w:fldSimple"))
    return bool(text_in(root).strip()) or next(root.iter(*tags), None) is not None


def _remove_keeping_section(paragraph: Element) -> None:
    if (section := paragraph.find(f"{qn('w:pPr')}/{qn('w:sectPr')}")) is not None:
        paragraph.addprevious(element("p", element("pPr", section)))
    paragraph.getparent().remove(paragraph)
