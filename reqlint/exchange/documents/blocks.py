"""What every reader of a document yields."""

import re
import unicodedata
from typing import NamedTuple

Rows = tuple[tuple[str, ...], ...]

_SUPERSCRIPTS = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
# The Symbol and Wingdings fonts put their glyphs in the private use area.
_SYMBOLS = {
    0xF06D: "µ", 0xF0B1: "±", 0xF0A3: "≤", 0xF0B3: "≥", 0xF0B0: "°", 0xF0B4: "×", 0xF057: "Ω", 0xF044: "Δ",
    0xF0B9: "≠", 0xF0BB: "≈", 0xF0AE: "→", 0xF061: "α", 0xF062: "β", 0xF070: "π", 0xF073: "σ", 0xF02D: "-",
    0xF0D2: "®", 0xF0E2: "®", 0xF0D3: "©", 0xF0E3: "©", 0xF0D4: "™", 0xF0E4: "™",
    **{0xF000 + ord(same): same for same in " %()+,./0123456789:;<=>[]"},
}  # fmt: skip
_PLAIN = {
    **_SYMBOLS,
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},  # ligatures
    **dict.fromkeys(map(ord, "\xad\u200b\u2060\ufeff"), ""),
    **dict.fromkeys([*range(9), *range(11, 32), *range(0x7F, 0xA1), 0x2007, 0x2009, 0x202F, 0xFFFF], " "),
    0x2010: "-",
    0x2011: "-",
}


class Block(NamedTuple):
    """A paragraph, a heading, a list item or a table."""

    text: str = ""  # as a reader sees it, with its number or bullet
    page: int = 0  # from 1; 0 in a format without pages
    heading: int = 0  # its level, from 1
    indent: float = 0  # of its first line, in ems
    stands_out: bool = False  # bold, or larger than the body
    rows: Rows = ()  # a cell has a line for each of its paragraphs
    is_aside: bool = False  # code, an image or a footnote: never a requirement
    markdown: str = ""  # its source, if the file is Markdown


def clean(text: str) -> str:
    """Without invisible characters, and with single spaces. Tabs stay: they set off labels and cells."""
    text = unicodedata.normalize("NFC", text.translate(_PLAIN))
    return re.sub(r" ?\t[\t ]*", "\t", re.sub(" +", " ", text)).strip()


def raised(text: str) -> str:
    """An exponent stays one: 10⁻⁹ is not 10-9. The "th" of "4th" needs no mark."""
    return text.translate(_SUPERSCRIPTS) if re.fullmatch(r"[-+−–\d\s]+", text) else text


def one_line(text: str) -> str:
    return " ".join(text.split())
