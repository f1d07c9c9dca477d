"""Split a sentence into words, numbers and symbols."""

import re

from reqlint.model import Token, TokenKind

_TOKEN = re.compile(
    r"(?P<number>[0-9]+(?:[.,][0-9]+)*)"
    r"|(?P<word>[^\W0-9]\w*(?:[-'’]\w+)*)"
    r"|(?P<symbol><=|>=|\+/-|\S)"
)
_KINDS = {kind.value: kind for kind in TokenKind}
_QUOTATION_MARK = re.compile("[\"“`'‘]")
# A straight mark after a digit is inches or feet, and one inside a word is an apostrophe.
_QUOTATION = re.compile(r"""(?<!\w)"[^"]*"|“[^“”]*”|`[^`]*`|(?<!\w)'[^']+'(?!\w)|(?<!\w)‘[^‘’]+’(?!\w)""")


def tokenize(text: str) -> tuple[Token, ...]:
    quoted = _quoted_offsets(text) if _QUOTATION_MARK.search(text) else ()
    tokens = []
    for match in _TOKEN.finditer(text):
        word = match[0]
        start, end = match.span()
        tokens.append(
            Token._make((_KINDS[match.lastgroup or ""], word, word.lower(), start, end, start in quoted))
        )
    return tuple(tokens)


def _quoted_offsets(text: str) -> set[int]:
    return {offset for match in _QUOTATION.finditer(text) for offset in range(*match.span())}
