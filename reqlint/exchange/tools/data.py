"""JSON and YAML: what reqlint exports, a source file, a needs.json, or a plain list of entries."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from reqlint.exchange.cells import as_cell, split_list
from reqlint.exchange.files import damage_reported, read_text
from reqlint.exchange.names import plain
from reqlint.exchange.reading import FileContent, ReadOptions
from reqlint.exchange.tables.grid import Grid, even_rows
from reqlint.exchange.tables.rows import read_grids
from reqlint.exchange.tools.needs import read_needs
from reqlint.model import Config, Document, ReqlintError
from reqlint.model.faults import Fault
from reqlint.model.relations import LinkDeclaration
from reqlint.sources.documents import read_document
from reqlint.sources.fields.nodes import ListNode, Node, Scalar, UnreadableError
from reqlint.sources.source_text import SourceText
from reqlint.sources.yaml.reader import compose


def read(path: Path, options: ReadOptions) -> FileContent:
    text = read_text(path, options.encoding)
    is_json = path.suffix.lower() == ".json"
    with damage_reported(path, "JSON" if is_json else "YAML"):
        # Numbers stay as they were written.
        content = (
            json.loads(text.content, parse_float=str, parse_int=str)
            if is_json
            else parse_yaml(path, text.content)
        )
    with damage_reported(path, "a file of requirements"):
        reading = _read_content(path, content, options)
    return reading._replace(doubts=[*text.doubts, *reading.doubts])


def parse_yaml(path: Path, text: str) -> Any:
    """Lists, maps and text, by the reader of sources: 1.10 stays 1.10, and aliases have a bound."""
    faults: list[Fault] = []
    try:
        node = compose(SourceText(str(path), text), faults)
    except UnreadableError as error:
        faults = [error.fault]
    if faults:
        raise ReqlintError(f"{faults[0].location}: {faults[0].message}")
    return _plain_value(node) if node else None


def _plain_value(node: Node) -> Any:
    if isinstance(node, Scalar):
        return "" if node.is_empty else node.value
    if isinstance(node, ListNode):
        return [_plain_value(item) for item in node.items]
    return {name: _plain_value(value) for name, (_, value) in node.entries.items()}


def _read_content(path: Path, content: Any, options: ReadOptions) -> FileContent:
    if isinstance(content, dict):
        if "versions" in content:
            return read_needs(path, content, options)
        if "documents" in content and "version" in content:
            if options.columns:
                raise ReqlintError(
                    f"{path} is an export of reqlint's, whose fields are known: leave out --map"
                )
            return _read_export(path, content)
        if not options.columns and (reading := _read_source(path, content)):
            return reading
        lists = [value for value in content.values() if _is_table(value)]
        content = lists[0] if len(lists) == 1 else None
    if not _is_table(content):
        raise ReqlintError(f"{path} is not a needs.json, an export of reqlint's, or one list of entries")
    return read_grids(path, [_grid(path.stem, content)], options)


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(entry, dict) for entry in value)


def _grid(name: str, entries: Sequence[Mapping[str, Any]]) -> Grid:
    labels = {plain(label): label for entry in entries for label in entry}
    cells = [{plain(label): as_cell(value) for label, value in entry.items()} for entry in entries]
    rows = [[entry.get(label, "") for label in labels] for entry in cells]
    return Grid(name, even_rows([list(labels.values()), *rows]), header=0)


def _as_source(content: Mapping[str, Any]) -> bytes:
    # JSON is YAML, so the reader of sources checks every field.
    return json.dumps(content, ensure_ascii=False).encode()


def _admitting(source: Mapping[str, Any]) -> Config:
    """Settings with each variant and type of link that it names. The import holds them to the project's."""
    listed = source.get("requirements")
    entries = [each for each in (listed if isinstance(listed, list) else ()) if isinstance(each, dict)]
    variants = (name for each in (source, *entries) for name in split_list(as_cell(each.get("applies"))))
    types = {name for each in entries if isinstance(each.get("links"), dict) for name in each["links"]}
    return Config(
        variants=tuple(dict.fromkeys(variants)),
        links=dict.fromkeys(types - {"parent", "parents"}, LinkDeclaration()),
    )


def _read_source(path: Path, content: Mapping[str, Any]) -> FileContent | None:
    document, faults = read_document(path.name, _as_source(content), _admitting(content))
    return None if faults else _as_stated([document])


def _read_export(path: Path, content: Mapping[str, Any]) -> FileContent:
    if content["version"] != "1":
        raise ReqlintError(f"{path} has version {content['version']}, and this reqlint reads version 1")
    documents = []
    for source in content["documents"]:
        name = source.pop("name")
        document, faults = read_document("export.yml", _as_source(source), _admitting(source))
        if faults:
            raise ReqlintError(f'{path}, document "{name}": {faults[0].message}')
        documents.append(document._replace(name=name))
    return _as_stated(documents)


def _as_stated(documents: Sequence[Document]) -> FileContent:
    count = sum(len(document.requirements) for document in documents)
    return FileContent(documents, count, "requirement", is_export=True)
