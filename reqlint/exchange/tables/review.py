"""Tells what a reviewer changed in an exported workbook from what reqlint wrote there."""

import json
from collections.abc import Mapping, Sequence

from reqlint.exchange.cells import READ_ONLY, as_cell, digest, parse_map, split_list
from reqlint.exchange.names import meaning, plain
from reqlint.exchange.records import Record
from reqlint.exchange.tables.answers import answer_rows
from reqlint.exchange.tables.grid import Grid
from reqlint.model.elements import ELEMENT_NAMES

ELEMENTS_SHEET = "Elements"
TRACE_SHEET = "Trace"
COMPLIANCE_SHEET = "Compliance"
BASELINE_SHEET = "reqlint"
REPORT_SHEETS = (ELEMENTS_SHEET, TRACE_SHEET, COMPLIANCE_SHEET, BASELINE_SHEET)
BASELINE_HEADER = ["reqlint baseline 1", "Requirement cells", "Analysis cells"]
ANALYSIS_KEYS = ("class", "category", *ELEMENT_NAMES)


def baseline_row(cells: Mapping[str, str], analysis: Mapping[str, str]) -> list[str]:
    digests = [{key: digest(cell) for key, cell in shown.items() if cell} for shown in (cells, analysis)]
    return [cells["id"], *map(json.dumps, digests)]


class Review:
    def __init__(self, exported: Grid, elements: Grid | None, compliance: Grid | None) -> None:
        self.answers = list(answer_rows(compliance)) if compliance else []
        self._exported = {row[0]: (parse_map(row[1]), parse_map(row[2])) for row in exported.rows[1:]}
        self.baseline: dict[str, Mapping[str, str]] = {id: {} for id in self._exported}
        self.edited_read_only: list[str] = []  # IDs
        header, *rows = elements.rows if elements and elements.rows else [[]]
        analyses = [dict(zip(map(plain, header), row, strict=True)) for row in rows]
        self._analyses = {analysis.get("id"): analysis for analysis in analyses}

    @classmethod
    def find(cls, grids: Sequence[Grid]) -> "Review | None":
        by_name = {grid.name: grid for grid in grids}
        exported = by_name.get(BASELINE_SHEET)
        if exported and exported.rows[:1] == [BASELINE_HEADER]:
            return cls(exported, by_name.get(ELEMENTS_SHEET), by_name.get(COMPLIANCE_SHEET))
        return None

    def apply(self, records: Sequence[Record]) -> None:
        """Move each correction on the sheet of elements into its requirement's cells."""
        for record in records:
            cells = record.cells
            if cells.get("id") not in self._exported:
                continue
            stated, shown = self._exported[cells["id"]]
            # A column that the reviewer deleted says nothing, so it gets no baseline.
            self.baseline[cells["id"]] = {key: stated.get(key, "") for key in cells}
            if any(digest(cells[key]) != stated.get(key, "") for key in READ_ONLY if key in cells):
                self.edited_read_only.append(cells["id"])
            # The objects layout shows the class that was found, which is not one that the source states.
            label = meaning("class", cells.get("class", "")) or cells.get("class", "").lower()
            if "class" not in stated and label and digest(label) == shown.get("class"):
                cells["class"] = ""
            analysis = self._analyses.get(cells["id"], {})
            for key in ANALYSIS_KEYS:
                if key not in analysis or digest(analysis[key]) == shown.get(key, ""):
                    continue
                if key in ELEMENT_NAMES:
                    corrected = {**parse_map(cells.get("elements", "")), key: split_list(analysis[key])}
                    cells["elements"] = as_cell(corrected)
                else:
                    cells[key] = analysis[key]
