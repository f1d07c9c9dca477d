"""Word's XML. Text only ever becomes an element's text or an attribute's value."""

from typing import Any, TypeAlias

from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement

from reqlint.report.documents.blocks import cleaned

Element: TypeAlias = Any  # lxml has no types
TWIPS = 20  # in a point


def element(tag: str, *children: Element | None, **attributes: object) -> Element:
    """Without a prefix, the tag is in `w:`. The attributes are in the tag's namespace."""
    prefix, _, name = tag.rpartition(":")
    prefix = prefix or "w"
    made = OxmlElement(f"{prefix}:{name}")
    for key, value in attributes.items():
        made.set(qn(f"{prefix}:{key}"), str(value))
    made.extend(child for child in children if child is not None)
    return made


def text_element(text: str, tag: str = "t") -> Element:
    made = element(tag)
    made.text = text
    made.set(qn("xml:space"), "preserve")
    return made


def run(text: str, *properties: Element | None) -> Element:
    made = element("r", element("rPr", *properties) if any(each is not None for each in properties) else None)
    for at, line in enumerate(cleaned(text).split("\n")):
        made.extend([element("br")] * bool(at) + [text_element(line)])
    return made


def tab() -> Element:
    return element("r", element("tab"))


def styled(style: str, *content: Element, properties: tuple[Element | None, ...] = ()) -> Element:
    """A paragraph. Word insists on the schema's order of its properties."""
    return element("p", element("pPr", element("pStyle", val=style), *properties), *content)


def field_start(instruction: str) -> list[Element]:
    parts = (
        element("fldChar", fldCharType="begin"),
        text_element(f" {instruction} ", "instrText"),
        element("fldChar", fldCharType="separate"),
    )
    return [element("r", part) for part in parts]


def field_end() -> Element:
    return element("r", element("fldChar", fldCharType="end"))


def field(instruction: str, shown: str) -> list[Element]:
    return [*field_start(instruction), run(shown), field_end()]
