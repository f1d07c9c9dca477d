"""The workbook for reviewers and customers."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from reqlint.analysis.gate.covering import covering_links, covers_of
from reqlint.exchange.cells import cells_of, join_list
from reqlint.exchange.exports.compliance import compliance_sheet
from reqlint.exchange.exports.layouts import Input, Sheet
from reqlint.exchange.exports.read_only import read_only_cells
from reqlint.exchange.files import exchange_extra, xml_safe
from reqlint.exchange.tables import review
from reqlint.exchange.tables.grid import column_letter
from reqlint.model import Project, RelationType, ReqlintError, Requirement
from reqlint.model.results import Results

_LONGEST_CELL = 32_767  # Excel's limit
_LAST_ROW = 1_048_576  # likewise
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # Excel reads _x000D_ as a carriage return
_NO_DATE = datetime.datetime(1980, 1, 1)  # the earliest that a zip archive can hold


def render_workbook(table: Sheet, requirements: Sequence[Requirement], results: Results) -> bytes:
    analyses = [_analysis(requirement, results) for requirement in requirements]
    pairs = list(zip(requirements, analyses, strict=True))
    baseline = [
        review.baseline_row(cells_of(requirement) | read_only_cells(results.project, requirement), analysis)
        for requirement, analysis in pairs
    ]
    return _save(
        {
            "Requirements": table,
            review.ELEMENTS_SHEET: Sheet(
                ["ID", "Text", *(key.capitalize() for key in review.ANALYSIS_KEYS)],
                [[requirement.id, requirement.text, *analysis.values()] for requirement, analysis in pairs],
            ),
            review.TRACE_SHEET: _trace(requirements, results.project),
            review.COMPLIANCE_SHEET: compliance_sheet(requirements, results),
            review.BASELINE_SHEET: Sheet(review.BASELINE_HEADER, baseline),
        }
    )


def _analysis(requirement: Requirement, results: Results) -> dict[str, str]:
    classified = results.classes.get(requirement.id)
    extraction = None if requirement.in_register else results.extractions.get(requirement.id)
    elements = {**(extraction.elements if extraction else {}), **requirement.elements}
    cells = {
        "class": requirement.text_class or (classified.label if classified else ""),
        "category": requirement.category or (extraction.category if extraction else ""),
        **{name: join_list(values) for name, values in elements.items()},
    }
    return {key: str(cells.get(key, "")) for key in review.ANALYSIS_KEYS}


def _trace(requirements: Sequence[Requirement], project: Project) -> Sheet:
    """A column for each document, since one for each requirement would not fit a real project."""
    known = project.requirements
    traced = [
        {
            "Parents": project.parents_of(requirement),
            "Children": project.children_of(requirement),
            "Covers": [known[id] for id in covering_links(project, requirement) if id in known],
            "Covered by": [
                each for each, link in covers_of(project, requirement) if link is not RelationType.PARENT
            ],
        }
        for requirement in requirements
    ]
    columns = sorted(
        {(role, other.document) for links in traced for role, others in links.items() for other in others},
        key=lambda column: (column[0] != "Parents", column[1]),
    )
    rows = [
        [requirement.id, requirement.document, requirement.text]
        + [join_list(other.id for other in links[role] if other.document == name) for role, name in columns]
        for requirement, links in zip(requirements, traced, strict=True)
    ]
    return Sheet(["ID", "Document", "Text", *(f"{role} in {name}" for role, name in columns)], rows)


def _save(sheets: Mapping[str, Sheet]) -> bytes:
    with exchange_extra("Writing .xlsx files"):
        from openpyxl import Workbook
        from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side

    workbook = Workbook(write_only=True)
    workbook.properties.creator = "reqlint"
    # In the text format, what a reviewer types stays text too: 1.10, 1-2, =5 V.
    wrapped = Alignment(wrap_text=True, vertical="top")
    workbook.add_named_style(
        NamedStyle("cell", font=Font(name="Calibri", size=11), alignment=wrapped, number_format="@")
    )
    workbook.add_named_style(
        NamedStyle(
            "header",
            font=Font(name="Calibri", size=11, bold=True),
            fill=PatternFill("solid", fgColor="DDE3EA"),
        )
    )
    edge = Side("thin", color="D9CFA3")
    workbook.add_named_style(
        NamedStyle(
            "answer",
            font=Font(name="Calibri", size=11),
            fill=PatternFill("solid", fgColor="FFF9DB"),
            border=Border(edge, edge, edge, edge),
            alignment=wrapped,
            number_format="@",
        )
    )
    for sheet in sheets.values():
        _refuse_overlong_cells(sheet)
    saved = io.BytesIO()
    with _scratch_files_reported(workbook):
        for name, sheet in sheets.items():
            page = workbook.create_sheet(name)
            page.sheet_state = "hidden" if name == review.BASELINE_SHEET else "visible"
            _fill(page, sheet)
        workbook.save(saved)
    return _without_dates(saved)


@contextmanager
def _scratch_files_reported(workbook: Any) -> Iterator[None]:
    """openpyxl writes each sheet to a temporary file first."""
    from lxml.etree import LxmlError

    try:
        yield
    except (OSError, LxmlError) as error:
        # A sheet that is left open would fail again when Python exits, with a traceback.
        for page in workbook:
            with suppress(Exception):
                page.close()
        raise ReqlintError(
            f"the workbook cannot be put together in the temporary folder ({error}): "
            "free some space there, or name another in TMPDIR; no file was changed"
        ) from error


def _refuse_overlong_cells(sheet: Sheet) -> None:
    for row in sheet.rows:
        if max(map(len, row)) > _LONGEST_CELL:
            raise ReqlintError(
                f"a field of {row[0]} is too long for Excel's cells: shorten it, or export CSV"
            )


def _fill(page: Any, sheet: Sheet) -> None:
    from openpyxl.cell import WriteOnlyCell

    def text_cell(text: str, style: str) -> Any:
        cell = WriteOnlyCell(page, _LIKE_AN_ESCAPE.sub("_x005F_", xml_safe(text)) or None)
        cell.style = style
        if text:
            cell.data_type = "s"  # or a leading "=" would make it a formula
        return cell

    for index, label in enumerate(sheet.header):
        longest = max((len(row[index]) for row in sheet.rows), default=0)
        letter, to_fill = column_letter(index), sheet.inputs.get(label)
        column = page.column_dimensions[letter]
        column.width = to_fill.width if to_fill else min(max(longest, len(label) + 2) + 3, sheet.widest)
        column.hidden = label in sheet.hidden
        if to_fill:
            page.data_validations.append(_validation(label, to_fill, f"{letter}2:{letter}{_LAST_ROW}"))
    page.freeze_panes = "B2"
    page.auto_filter.ref = f"A1:{column_letter(len(sheet.header) - 1)}{len(sheet.rows) + 1}"
    page.append([text_cell(label, "header") for label in sheet.header])
    styles = ["answer" if label in sheet.inputs else "cell" for label in sheet.header]
    for row in sheet.rows:
        page.append([text_cell(text, style) for text, style in zip(row, styles, strict=True)])


def _validation(label: str, column: Input, cells: str) -> Any:
    """A prompt that shows when a cell is selected, and a drop-down if there are choices."""
    from openpyxl.worksheet.datavalidation import DataValidation

    validation = DataValidation(
        sqref=cells, allow_blank=True, showInputMessage=True, promptTitle=label, prompt=column.prompt
    )
    if column.choices:
        validation.type, validation.formula1 = "list", f'"{",".join(column.choices)}"'
        validation.showErrorMessage, validation.error = True, f"Choose one of {', '.join(column.choices)}."
    return validation


def _without_dates(saved: io.BytesIO) -> bytes:
    """The same project gives the same bytes, so the time of saving has to go."""
    stable = io.BytesIO()
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(stable, "w") as target:
        for name in source.namelist():
            content = source.read(name)
            if name == "docProps/core.xml":
                content = re.sub(rb"\d{4}-\d\d-\d\dT[\d:.]+", _NO_DATE.isoformat().encode(), content)
            target.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stable.getvalue()
