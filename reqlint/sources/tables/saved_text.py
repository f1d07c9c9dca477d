"""Text that another program saved, and its cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Sequence

USUAL_ENCODINGS = "UTF-8, UTF-16 or Windows-1252"
_SEPARATORS = ",;\t|"
_LONGEST_CELL = 1 << 24


def decoded(content: bytes, encoding: str | None = None) -> tuple[str, str] | None:
    """The text, with line feeds for line ends, and its encoding."""
    from charset_normalizer import from_bytes

    # Symbols and units are no sign of a wrong encoding, so no sample is judged: the first that fits is taken.
    match = from_bytes(
        content,
        # Among all code pages, a short text fits several, and a wrong one turns µ into another letter.
        cp_isolation=[encoding] if encoding else ["utf_8", "utf_16", "utf_32", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=10.0,
        preemptive_behaviour=False,
    ).best()
    return None if match is None else (io.StringIO(str(match), newline=None).read(), match.encoding)


def with_separator(content: str, known_labels: Callable[[Sequence[str]], int]) -> tuple[str, str]:
    """The text without Excel's "sep=", and the separator of its cells.

    The right one brings out the most known headers, and then the most rows of one width.
    """

    def fit(separator: str) -> tuple[int, int]:
        rows = list(csv.reader(io.StringIO(content[:200_000]), delimiter=separator, skipinitialspace=True))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max(map(known_labels, rows[:50]), default=0), max(widths.values(), default=0)

    csv.field_size_limit(_LONGEST_CELL)
    if stated := re.match(r'"?sep=(.)"?\n', content, re.IGNORECASE):
        return content[stated.end() - 1 :], stated[1]
    return content, max(_SEPARATORS, key=fit)
