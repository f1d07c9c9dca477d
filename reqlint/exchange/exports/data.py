"""JSON and YAML."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from reqlint.exchange.exports.layouts import Sheet
from reqlint.exchange.exports.read_only import read_only_cells
from reqlint.model import Document, Project
from reqlint.sources.fields.written import written_fields, written_head


def documents_data(project: Project, documents: Sequence[Document]) -> dict[str, Any]:
    """Each document in the form of a source, with its name and every declaration that it needs."""
    data = {"version": 1, "documents": [_document(project, document) for document in documents]}
    read_only = {
        requirement.id: {key.partition("/")[2]: cell.splitlines() for key, cell in cells.items()}
        for document in documents
        for requirement in document.requirements
        if (cells := read_only_cells(project, requirement))
    }
    return {**data, "read_only": read_only} if read_only else data


def objects_data(sheet: Sheet) -> dict[str, Any]:
    return {"version": 1, "objects": [dict(zip(sheet.header, row, strict=True)) for row in sheet.rows]}


def render_json(data: Mapping[str, Any]) -> bytes:
    return (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()


def render_yaml(data: Mapping[str, Any]) -> bytes:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1 << 20).encode()


def _document(project: Project, document: Document) -> dict[str, Any]:
    used = {name for requirement in document.requirements for name in requirement.fields}
    inherited = {
        name: field._replace(required=False) for name, field in project.config.fields.items() if name in used
    }
    head = written_head(document._replace(fields={**inherited, **document.fields}))
    return {"name": document.name, **head, "requirements": list(map(written_fields, document.requirements))}
