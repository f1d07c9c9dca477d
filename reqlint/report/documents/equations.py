"""MathML in the few shapes that Word and Typst both have."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reqlint.report.documents.blocks import cleaned
from reqlint.report.maths import MathNode

_ACCENTS = {
    "^": "\u0302", "ˆ": "\u0302", "~": "\u0303", "˜": "\u0303", "¯": "\u0304", "˘": "\u0306", "˙": "\u0307",
    "¨": "\u0308", "ˇ": "\u030c", "→": "\u20d7", "´": "\u0301", "`": "\u0300",
}  # fmt: skip
_BARS = ("―", "‾", "_")
_OPENING, _CLOSING = tuple("([{|‖⟨"), tuple(")]}|‖⟩")
_SCRIPTS = {
    "msub": ("scripts", 1, 0), "msup": ("scripts", 0, 1), "msubsup": ("scripts", 1, 2),
    "munder": ("limits", 1, 0), "mover": ("limits", 0, 1), "munderover": ("limits", 1, 2),
}  # fmt: skip


class Term(NamedTuple):
    """Its kind says what its parts are.

    variable, sign, words, name (of a function), space, break: none.  row: any number.
    fraction, stack: above and below.  root: the radicand and the degree.  accent, brace, overline,
    underline: one.
    scripts, limits: the base, the lower and the upper.  fenced: the opening sign, the body and the closing.
    grid: rows, whose parts are its cells.
    """

    kind: str
    text: str = ""
    parts: tuple["Term", ...] = ()


NOTHING = Term("row")


def term_of(node: MathNode, is_upright: bool = False) -> Term:
    tag, text = node.tag, cleaned(node.text)
    is_upright = is_upright or node.attributes.get("mathvariant") == "normal"
    parts = tuple(term_of(child, is_upright) for child in node.children)
    if tag == "mspace":
        if node.attributes.get("linebreak"):
            return Term("break")
        width = node.attributes.get("width", "")
        return (
            NOTHING
            if width.startswith(("-", "neg"))
            else Term("space", "\u2009" if width < "0.3" else "\u2003")
        )
    if tag in ("mi", "mo", "mn", "mtext"):
        return _leaf(tag, text, is_upright)
    if tag == "mfrac":
        return Term("stack" if node.attributes.get("linethickness") == "0" else "fraction", "", parts)
    if tag in ("msqrt", "mroot"):
        return Term("root", "", parts if tag == "mroot" else (Term("row", "", parts), NOTHING))
    if tag in ("mover", "munder") and parts[1].text in _BARS:
        return Term("overline" if tag == "mover" else "underline", "", parts[:1])
    if tag in ("mover", "munder") and parts[1].text in ("⏞", "⏟"):
        return Term("brace", parts[1].text, parts[:1])
    if tag == "mover" and parts[1].text in _ACCENTS:
        return Term("accent", _ACCENTS[parts[1].text], parts[:1])
    if tag in _SCRIPTS:
        kind, *places = _SCRIPTS[tag]
        return Term(kind, "", (parts[0], *(parts[at] if at else NOTHING for at in places)))
    if tag == "mtable":
        return Term("grid", "", parts)
    if tag == "mtr":
        return Term("row", "", parts)
    if tag == "mphantom":
        return Term("space", "\u2003")
    if parts and node.children[0].attributes.get("form") == "prefix":
        is_closed = len(parts) > 1 and node.children[-1].attributes.get("form") == "postfix"
        body = _row(parts[1 : -1 if is_closed else None])
        return Term("fenced", "", (parts[0], body, parts[-1] if is_closed else NOTHING))
    return _row(parts)


def _leaf(tag: str, text: str, is_upright: bool) -> Term:
    if not text:
        return NOTHING
    if tag in ("mn", "mtext") or (is_upright and text.isalpha() and len(text) == 1):
        return Term("words", text)
    if len(text) > 1:
        return Term("name" if text.isalpha() else "words", text)
    return Term("variable" if text.isalpha() else "sign", text)


def _row(parts: Sequence[Term]) -> Term:
    joined: list[Term] = []
    for part in _with_fences(parts):
        # An upright word comes letter by letter.
        if joined and joined[-1].kind == part.kind == "words" and (joined[-1].text + part.text).isalpha():
            part = Term("words", joined.pop().text + part.text)
        joined.append(part)
    return joined[0] if len(joined) == 1 else Term("row", "", tuple(joined))


def _with_fences(parts: Sequence[Term]) -> Iterator[Term]:
    """The brackets of a matrix come as plain signs, and must grow with it."""
    at = 0
    while at < len(parts):
        three = tuple(parts[at : at + 3])
        is_tall = len(three) == 3 and three[1].kind in ("grid", "stack")
        is_fenced = is_tall and three[0].text in _OPENING and three[2].text in _CLOSING
        yield Term("fenced", "", three) if is_fenced else parts[at]
        at += 3 if is_fenced else 1
