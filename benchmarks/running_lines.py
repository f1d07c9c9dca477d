"""Precision and recall of the removal of running headers and footers, over the lines of PDF files.

    python benchmarks/running_lines.py ertms.pdf gamma-j.pdf hats.pdf themas.pdf

The files are specifications of the PURE corpus (Ferrari, Spagnolo and Gnesi, RE 2017). Their lines
are model-labelled: one is a header or footer if it lies near an edge and fits its file's pattern.
"""

import argparse
import re
from pathlib import Path

from reqlint.exchange.documents.pdf.reader import load_pages
from reqlint.exchange.documents.running import running_lines
from reqlint.exchange.reading import ReadOptions

LABELS = {
    "ertms": r"ERTMS/ETCS FRS v 5\.00(\s\d+)?|\d+",
    "gamma-j": r"(GAMMA-J Web Store\s)?\d+",
    "hats": r"Software Requirements Specification.*|[\d/]{10}\s\w+|.*CS4311.*",
    "themas": r"D_THEMAS_SRS_001|\w ?- ?\d+|[ivx]+",
}
NEAR_EDGE = 0.15  # of the page's height


def counts(path: Path) -> tuple[int, int, int, int]:
    """How many lines there are, and how many are labelled, removed, and both."""
    sheets = [page.sheet for page in load_pages(path, ReadOptions())[0]]
    labelled = {
        line
        for sheet in sheets
        for line in sheet.lines
        if min(line.base, sheet.height - line.base) < NEAR_EDGE * sheet.height
        and re.fullmatch(LABELS[path.stem], line.text)
    }
    removed = running_lines(sheets)
    return sum(len(sheet.lines) for sheet in sheets), len(labelled), len(removed), len(labelled & removed)


def report(name: str, lines: int, labelled: int, removed: int, both: int) -> None:
    precision, recall, f1 = both / removed, both / labelled, 2 * both / (labelled + removed)
    print(f"{name} {lines=} {labelled=} {precision=:.3f} {recall=:.3f} {f1=:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    results = {path.name: counts(path) for path in parser.parse_args().files}
    for name, result in results.items():
        report(name, *result)
    report("all", *map(sum, zip(*results.values(), strict=True)))


if __name__ == "__main__":
    main()
