"""Find the cells of tables: from ruled lines, or from the columns under a row of known headers."""

import ctypes
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from reqlint.exchange.documents.cues import ends_sentence
from reqlint.exchange.documents.pdf.words import Frame, Word, rows_of, runs_of
from reqlint.exchange.files import exchange_extra
from reqlint.exchange.tables.columns import known_labels

with exchange_extra("Importing PDF"):
    import pypdfium2.raw as pdfium
    from pdfplumber import table as plumber

_THIN = 3  # points
_MOST_STROKES = 4000  # more make a drawing, and crossing them all takes long

Point = tuple[float, float]
Stroke = tuple[Point, Point]


class Cell(NamedTuple):
    words: list[Word]
    right: float


class Grid(NamedTuple):
    top: float
    rows: Sequence[Sequence[Cell]]

    @property
    def words(self) -> set[Word]:
        return {word for row in self.rows for cell in row for word in cell.words}


def page_strokes(page: Any) -> list[Stroke]:
    """A filled shape counts only if it is thin: the others are shading."""
    strokes: list[Stroke] = []
    fill, is_stroked = ctypes.c_int(), ctypes.c_int()
    for path in page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_PATH], max_depth=1):
        pdfium.FPDFPath_GetDrawMode(path.raw, fill, is_stroked)
        for points in _outlines(path):
            extents = (max(axis) - min(axis) for axis in zip(*points, strict=True))
            if is_stroked.value or min(extents) < _THIN:
                strokes += pairwise(points)
        if len(strokes) > 4 * _MOST_STROKES:
            return []
    return strokes


def _outlines(path: Any) -> list[list[Point]]:
    matrix, x, y = path.get_matrix(), ctypes.c_float(), ctypes.c_float()
    outlines: list[list[Point]] = []
    for index in range(pdfium.FPDFPath_CountSegments(path.raw)):
        segment = pdfium.FPDFPath_GetPathSegment(path.raw, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        if not outlines or pdfium.FPDFPathSegment_GetType(segment) != pdfium.FPDF_SEGMENT_LINETO:
            outlines.append([])
        outlines[-1].append(matrix.on_point(x.value, y.value))
    return outlines


def ruled_grids(strokes: Sequence[Stroke], frame: Frame, words: Sequence[Word]) -> Iterator[Grid]:
    """pdfplumber finds the cells. It gets the lines from PDFium, since its own reading of a page is slow."""
    edges = [edge for start, end in strokes if (edge := _edge(frame.point(*start), frame.point(*end)))]
    if len({edge["orientation"] for edge in edges}) < 2 or len(edges) > _MOST_STROKES:
        return
    crossings = plumber.edges_to_intersections(plumber.merge_edges(edges, *[_THIN] * 4), _THIN, _THIN)
    for boxes in plumber.cells_to_tables(plumber.intersections_to_cells(crossings)):
        lefts, tops = sorted({box[0] for box in boxes}), sorted({box[1] for box in boxes})
        rows = [[Cell([], 0) for _ in lefts] for _ in tops]
        for left, top, right, bottom in boxes:
            inside = [
                word
                for word in words
                if top <= word.base - word.size / 3 < bottom and left <= (word.left + word.right) / 2 < right
            ]
            rows[tops.index(top)][lefts.index(left)] = Cell(inside, right - 2 * _THIN)
        # A frame around the page or around a note has one cell with text in each row.
        if any(sum(bool(cell.words) for cell in row) > 1 for row in rows) and not _is_frame(
            rows, frame, tops
        ):
            yield Grid(tops[0], rows)


def _is_frame(rows: Sequence[Sequence[Cell]], frame: Frame, tops: Sequence[float]) -> bool:
    return any(
        bottom - top > 0.6 * frame.height and sum(bool(cell.right) for cell in row) == 1
        for row, (top, bottom) in zip(rows, pairwise(tops), strict=False)
    )


def _edge(start: Point, end: Point) -> dict[str, Any] | None:
    (left, right), (top, bottom) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    width, height = right - left, bottom - top
    if min(width, height) > 1 or max(width, height) < _THIN:
        return None
    box = {
        "x0": left,
        "x1": right,
        "top": top,
        "bottom": bottom,
        "doctop": top,
        "width": width,
        "height": height,
    }
    return {**box, "orientation": "h" if width > height else "v", "object_type": "line"}


def unruled_grids(words: Sequence[Word], carried: list[float]) -> Iterator[Grid]:
    """`carried` holds the left edges of the columns of a table that is open, from one page to the next."""
    rows: list[list[Cell]] = []
    top = base = 0.0
    for line in rows_of(words):
        runs = runs_of(line, 0.7)
        is_header = len(runs) > 2 and known_labels([" ".join(word.text for word in run) for run in runs]) > 1
        is_wrapped = line[0].base - base < 1.5 * line[0].size
        cells = None if is_header else _cells(line, carried, is_wrapped=is_wrapped)
        if cells is None:
            if rows:
                yield Grid(top, rows)
            carried[:] = [run[0].left - run[0].size / 2 for run in runs] if is_header else []
            rows, cells = [], _cells(line, carried, is_wrapped=False)
        base = line[0].base
        if cells is None:
            continue
        if not rows:
            top = base - line[0].size
        if rows and is_wrapped and not _opens_row(cells, rows[-1]):
            for cell, more in zip(rows[-1], cells, strict=True):
                cell.words.extend(more.words)
        else:
            rows.append(cells)
    if rows:
        yield Grid(top, rows)


def _cells(line: Sequence[Word], edges: Sequence[float], *, is_wrapped: bool) -> list[Cell] | None:
    """None if the line does not keep to the columns, or is a heading after the table."""
    if not edges or any(word.left < edge < word.right for word in line for edge in edges[1:]):
        return None
    cells = [Cell([], right) for right in (*edges[1:], 0)]
    for word in line:
        cells[max(bisect_right(edges, word.left) - 1, 0)].words.append(word)
    return cells if is_wrapped or any(cell.words for cell in cells[1:]) else None


def _opens_row(cells: Sequence[Cell], above: Sequence[Cell]) -> bool:
    longest = max(above, key=lambda cell: len(cell.words))
    is_full = sum(bool(cell.words) for cell in cells) >= sum(bool(cell.words) for cell in above)
    return bool(cells[0].words) and (is_full or ends_sentence(longest.words[-1].text))
