"""Split a sentence into words, numbers and symbols."""

import re

from reqlint.model import Token, TokenKind

_TOKEN = re.compile(
    r"(?P<number>[0-9]+(?:[.,][0-9]+)*)"
    r"|(?P<word>[^\W0-9]\w*(?:[-'’]\w+)*)"
    r"|(?P<symbol><=|>=|\+/-|\S)"
)
_KINDS = {kind.value: kind for kind in TokenKind}
# A straight mark after a digit is inches or feet, and one inside a word is an apostrophe.
_QUOTATION = re.compile(r"""(?<!\w)"[^"]*"|“[^“”]*”|`[^`]*`|(?<!\w)'[^']+'(?!\w)|(?<!\w)‘[^‘’]+’(?!\w)""")


def tokenize(text: str) -> tuple[Token, ...]:
    quoted = {offset for match in _QUOTATION.finditer(text) for offset in range(*match.span())}
    return tuple(
        [
            Token(_KINDS[match.lastgroup or ""], word, word.lower(), start, match.end(), start in quoted)
            for match in _TOKEN.finditer(text)
            for word, start in [(match[0], match.start())]
        ]
    )
