"""Put the words of a page with several columns of prose into reading order."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from reqlint.exchange.documents.pdf.words import Word, rows_of, runs_of

_GUTTER = 0.8  # font sizes, at least
_FEWEST_LINES = 3
_FEWEST_WORDS = 4  # in a line of prose


class Region(NamedTuple):
    words: Sequence[Word]
    shift: float = 0  # from the first column
    is_column: bool = False


def regions(words: Sequence[Word]) -> list[Region]:
    """A line that crosses the gutter, such as a title, ends the columns above it."""
    rows = rows_of(words)
    gutter = _gutter([runs_of(row, _GUTTER) for row in rows])
    if gutter is None:
        return [Region(words)]
    shift = gutter - min(word.left for word in words)
    found: list[Region] = []
    left: list[Word] = []
    right: list[Word] = []
    for row in [*rows, []]:
        if row and not any(_crosses(run, gutter) for run in runs_of(row, _GUTTER)):
            for word in row:
                (left if word.left < gutter else right).append(word)
            continue
        further = [Region(each.words, shift + each.shift, True) for each in regions(right)] if left else []
        nearer = [each._replace(is_column=True) for each in regions(left)] if right else [Region(left)]
        found += [*nearer, *(further or [Region(right, shift, True)]), Region(row)]
        left, right = [], []
    return [region for region in found if region.words]


def _crosses(run: Sequence[Word], gutter: float) -> bool:
    return run[0].left < gutter < run[-1].right


def _gutter(rows: Sequence[Sequence[Sequence[Word]]]) -> float | None:
    """Just left of the second column. Unlike the terms of a glossary, the first column is full of prose."""
    runs = [run for row in rows for run in row]
    if not runs:
        return None
    start, end = min(run[0].left for run in runs), max(run[-1].right for run in runs)
    edges = Counter(round(run[0].left) - 2 for run in runs)
    for edge, count in edges.most_common():
        if count < 2 or not 0.28 < (edge - start) / max(end - start, 1) < 0.68:
            continue
        beside = [row for row in rows if not any(_crosses(run, edge) for run in row)]
        lefts = [[word for run in row for word in run if word.left < edge] for row in beside]
        full = sum(_is_prose(line, edge - start) for line in lefts)
        rights = sum(sum(len(run) for run in row if run[0].left > edge) >= _FEWEST_WORDS for row in beside)
        if full >= max(_FEWEST_LINES, 0.35 * sum(map(bool, lefts))) and rights >= _FEWEST_LINES:
            return edge
    return None


def _is_prose(line: Sequence[Word], width: float) -> bool:
    is_long = len(line) >= _FEWEST_WORDS and line[-1].right - line[0].left > 0.65 * width
    if not is_long:
        return False
    # Justified spaces are all wide, but the gap between a table's cells is far wider than the others.
    gaps = sorted(word.left - before.right for before, word in pairwise(line[1:]))
    return gaps[-1] < max(2 * line[0].size, 1.5 * gaps[0])
