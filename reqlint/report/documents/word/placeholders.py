"""`{{title}}` and its like in a template."""

import re
from collections.abc import Iterator, Mapping

from docx.oxml.ns import qn

from reqlint.report.documents.word.elements import Element

PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")


def text_in(root: Element) -> str:
    return "".join(each.text or "" for each in root.iter(qn("w:t")))


def fill_placeholders(root: Element, values: Mapping[str, str]) -> Iterator[str]:
    """Gives the name of each that it meets. Word splits one over several runs as it pleases."""
    for paragraph in root.iter(qn("w:p")):
        # A text box has paragraphs of its own.
        pieces = [
            each for each in paragraph.iter(qn("w:t")) if next(each.iterancestors(qn("w:p"))) is paragraph
        ]
        owners = [(piece, at) for piece in pieces for at in range(len(piece.text or ""))]
        for found in reversed(list(PLACEHOLDER.finditer("".join(piece.text or "" for piece in pieces)))):
            name = found[1].lower().replace("organization", "organisation")
            yield name
            for place in reversed(range(*found.span())) if name in values else ():
                piece, at = owners[place]
                new = values[name] if place == found.start() else ""
                piece.text = piece.text[:at] + new + piece.text[at + 1 :]
                piece.set(qn("xml:space"), "preserve")
