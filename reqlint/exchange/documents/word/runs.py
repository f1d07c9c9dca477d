"""The text of a Word paragraph as it reads with all tracked changes accepted."""

import re
from collections.abc import Iterator
from typing import Any

from reqlint.exchange.documents.blocks import raised
from reqlint.exchange.documents.markers import TAG
from reqlint.exchange.documents.word.styles import Styles, W, is_on, value_of

_MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_NOT_READ = (f"{W}del", f"{W}moveFrom", f"{W}pPr", FALLBACK)
_CHARACTERS = {f"{W}tab": "\t", f"{W}ptab": "\t", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}


def runs_of(element: Any) -> Iterator[Any]:
    """Also those in insertions, links, fields, content controls and formulas."""
    for child in element:
        if child.tag in (f"{W}r", f"{_MATH}r"):
            yield child
        elif child.tag not in _NOT_READ:
            yield from runs_of(child)


def run_property(run: Any, styles: Styles, path: str) -> str | None:
    holders = (run, *styles.chain(value_of(run, "w:rPr/w:rStyle")))
    return next((value for each in holders if (value := value_of(each, f"w:rPr/{path}")) is not None), None)


def is_struck(run: Any, styles: Styles) -> bool:
    return any(is_on(run_property(run, styles, path)) for path in ("w:strike", "w:dstrike"))


def run_text(run: Any, styles: Styles) -> str:
    """A field gives its result, since its code is in elements of another name."""
    text = "".join(map(_characters, run))
    # Requirements tools put their IDs into a document as hidden text.
    is_hidden = is_on(run_property(run, styles, "w:vanish")) and not re.fullmatch(rf"\W*{TAG}\W*", text)
    if is_hidden or is_struck(run, styles):
        return ""
    if value_of(run, "w:rPr/w:rFonts", "ascii") == "Symbol":
        text = "".join(chr(0xF000 + ord(each)) if " " < each <= "\xff" else each for each in text)
    is_raised = (
        run_property(run, styles, "w:vertAlign") == "superscript" or run.getparent().tag == f"{_MATH}sup"
    )
    if is_raised and text.strip() == "o":
        return text.replace("o", "°")
    if run.getparent().tag == f"{_MATH}den" and run.getparent().find(run.tag) is run:
        return f"/{text}"
    return raised(text) if is_raised else text


def _characters(element: Any) -> str:
    if element.tag in (f"{W}t", f"{_MATH}t"):
        return str(element.text or "")
    if element.tag == f"{W}sym":
        return chr(int(element.get(f"{W}char", "20"), 16) & 0xFFFF)
    return _CHARACTERS.get(element.tag, "")
