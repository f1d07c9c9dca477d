"""The project's requirements in a format for other people's tools."""

from collections.abc import Sequence
from pathlib import Path

from reqlint.analysis.knowledge.classes import classes
from reqlint.exchange.exports import data
from reqlint.exchange.exports.code import render_header, render_module
from reqlint.exchange.exports.constants import constant_groups
from reqlint.exchange.exports.delimited import render_csv
from reqlint.exchange.exports.layouts import fields_sheet, objects_sheet
from reqlint.exchange.exports.workbook import render_workbook
from reqlint.exchange.reading import LOSSLESS_FAULTS, Doubts, some
from reqlint.exchange.reqif.writer import render_reqif
from reqlint.model import Document, Project, ReqlintError
from reqlint.workflows.analyze import analyze_project

FORMATS = ("csv", "xlsx", "json", "yaml", "reqif", "reqifz", "h", "py", "docx", "pdf")
LAYOUTS = ("fields", "objects")
_DATA_FORMATS = {"json": data.render_json, "yaml": data.render_yaml}
_ENDINGS = {".yml": "yaml", ".hpp": "h", **{f".{name}": name for name in FORMATS}}


def export_project(
    project: Project,
    output_format: str,
    *,
    layout: str = "fields",
    documents: Sequence[str] = (),
    embeddings: bool = True,
    doubts: Doubts | None = None,
    file_name: str = "",
) -> bytes:
    """The named documents, or all that have requirements. The same project gives the same bytes."""
    chosen = _chosen(project, documents)
    if output_format in ("h", "py"):
        if project.vocabulary.varying:
            raise ReqlintError(
                f"values differ by variant: add --variant with one of {', '.join(project.variants)}"
            )
        groups = constant_groups(project, chosen, doubts or Doubts())
        return render_header(groups, documents, file_name) if output_format == "h" else render_module(groups)
    if output_format in ("reqif", "reqifz"):
        return render_reqif(project, chosen, doubts or Doubts(), is_zipped=output_format == "reqifz")
    if layout == "fields" and output_format in _DATA_FORMATS:
        return _DATA_FORMATS[output_format](data.documents_data(project, chosen))
    if layout == "fields":
        sheet = fields_sheet(project, chosen)
    else:
        sheet = objects_sheet(chosen, classes(project, embeddings=embeddings))
    if output_format in _DATA_FORMATS:
        return _DATA_FORMATS[output_format](data.objects_data(sheet))
    if output_format == "csv":
        return render_csv(sheet)
    requirements = [entry for document in chosen for entry in document.requirements]
    return render_workbook(sheet, requirements, analyze_project(project, embeddings=embeddings))


def format_of(output: Path) -> str:
    if output.suffix.lower() not in _ENDINGS:
        raise ReqlintError(
            f"{output}: its ending names no format; add --format with one of {', '.join(FORMATS)}"
        )
    return _ENDINGS[output.suffix.lower()]


def _chosen(project: Project, names: Sequence[str]) -> list[Document]:
    documents = [document for document in project.documents if document.requirements]
    known = [document.name for document in documents]
    paths = {document.path for document in project.documents if document.name in names}
    for fault in project.faults:
        if fault.kind not in LOSSLESS_FAULTS and (not names or fault.location.path in paths):
            raise ReqlintError(
                f"{fault.location}: {fault.message}; mend it first, or the export would be incomplete"
            )
    for name in names:
        if name not in known:
            raise ReqlintError(
                f'there is no document "{name}" with requirements; there are {some(known, 20)}'
            )
    return [document for document in documents if not names or document.name in names]
