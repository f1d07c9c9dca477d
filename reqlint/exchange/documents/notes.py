"""Write what is no requirement as Markdown."""

import re

from reqlint.exchange.documents.blocks import Block, Rows, one_line
from reqlint.exchange.documents.markers import Mark, marker_of

_MARKUP = re.compile(r"[\\*`]|<(?=[A-Za-z/!?])|(?<!\w)_|\](?=[(:])|^[#>]|^[-=~](?=[-=~]+\s*$|~~)")


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def as_note(block: Block) -> str:
    if block.markdown:
        return block.markdown
    if block.rows:
        return _table(block.rows)
    marker = marker_of(block.text)
    return f"- {escaped(marker.rest)}" if marker.mark is Mark.BULLET else escaped(block.text)


def _table(rows: Rows) -> str:
    width = max(map(len, rows))
    head, *body = [
        [escaped(cell).replace("|", r"\|") for cell in row] + [""] * (width - len(row)) for row in rows
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * width, *body))
