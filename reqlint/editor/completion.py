"""Offer IDs, fields, their values, terms and parameters."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import NamedTuple

from lsprotocol import types as lsp

from reqlint.editor.cursor import Cursor
from reqlint.editor.fields import Field, field_at
from reqlint.model import Document, Location, Project, ReqlintError
from reqlint.model.fields import FieldType
from reqlint.rules.registry import GROUPS, all_rules
from reqlint.sources.config import CONFIG_FILE
from reqlint.sources.documents import is_markdown
from reqlint.sources.schema import Schema, schemas
from reqlint.workflows.new import next_id

TRIGGERS = ("[", ",", " ", "-")
_MOST_OFFERS = 200
_IN_TAG = re.compile(r"""(?<![\w@])@req:?\s+(?:[^\s,]+\s*,\s*)*[^\s,]*$|\bmark\.req\([^)]*["'][^\s"',]*$""")
_TYPED = re.compile(r"""[^\s,\[{"']*$""")
_PROSE = ("text", "title", "rationale", "notes", "definition", "value")
_Kind = lsp.CompletionItemKind


class _Offer(NamedTuple):
    label: str
    kind: lsp.CompletionItemKind
    detail: str = ""
    documentation: str = ""
    written: str = ""  # if that is not the label


def complete(cursor: Cursor, *, is_triggered: bool) -> lsp.CompletionList | None:
    """`is_triggered` by a sign and not by the author, who does not want a list after each space in prose."""
    number, column = cursor.position
    before = cursor.text.line(number)[: column - 1]
    typed = found[0] if (found := _TYPED.search(before[-300:])) else ""
    if not cursor.document and cursor.path != CONFIG_FILE:
        return _listed(cursor, _ids(cursor.project, None, typed), typed) if _IN_TAG.search(before) else None
    field = field_at([*cursor.text.lines[: number - 1], before], is_markdown=is_markdown(cursor.path))
    if field is None:
        return None
    if cursor.document and _is_prose(cursor.project, cursor.document, field.keys):
        return None if is_triggered else _terms(cursor, before)
    if is_triggered and not field.is_value and not before.strip():
        return None
    return _listed(cursor, _offers(cursor.project, cursor.document, field, typed), typed)


def _listed(cursor: Cursor, offers: Iterable[_Offer], typed: str) -> lsp.CompletionList:
    items = [_item(cursor, each, typed, rank) for rank, each in enumerate(islice(offers, _MOST_OFFERS + 1))]
    return lsp.CompletionList(is_incomplete=len(items) > _MOST_OFFERS, items=items[:_MOST_OFFERS])


def _item(cursor: Cursor, offer: _Offer, typed: str, rank: int) -> lsp.CompletionItem:
    number, column = cursor.position
    range = cursor.text.range(Location(cursor.path, number, column - len(typed), number, column))
    return lsp.CompletionItem(
        label=offer.label,
        kind=offer.kind,
        detail=offer.detail or None,
        documentation=offer.documentation or None,
        sort_text=f"{rank:05}",
        filter_text=offer.label,
        text_edit=lsp.TextEdit(range, offer.written or offer.label),
    )


def _is_prose(project: Project, document: Document, keys: Sequence[str]) -> bool:
    entry, name, *_ = *keys, "", ""
    if entry not in ("requirements", "terms"):
        return entry == "notes"
    if declared := project.fields_of(document).get(name):
        return declared.type in (FieldType.TEXT, FieldType.NORMATIVE)
    return name in _PROSE or (name == "limits" and len(keys) > 2)


def _terms(cursor: Cursor, before: str) -> lsp.CompletionList:
    """A term of several words replaces all of them that are typed. An alias gives its term."""
    tail = before[-80:]
    typed = [tail[each.start() :] for each in re.finditer(r"(?<!\w)(?:\w|$)", tail)]
    items = []
    for term in cursor.project.terms:
        value = term.value or ", ".join(term.values.values())
        for name in (term.term, *term.aliases):
            start = next((each for each in typed if name.casefold().startswith(each.casefold())), None)
            if start is not None and (start or name == term.term):
                detail = value if name == term.term else f"write {term.term}"
                offer = _Offer(
                    name, _Kind.Constant if value else _Kind.Text, detail, term.definition, term.term
                )
                items.append(_item(cursor, offer, start, len(tail) - len(start)))
    return lsp.CompletionList(is_incomplete=False, items=items)


def _offers(project: Project, document: Document | None, field: Field, typed: str) -> Iterable[_Offer]:
    declared = project.fields_of(document) if document else {}
    match field.keys:
        case ("requirements", "parents") | ("requirements", "links", _):
            return _ids(project, document, typed)
        case ("requirements", "id") if document:
            return _next_id(project, document)
        case ("requirements", name) if name in declared:
            is_flag = declared[name].type is FieldType.BOOLEAN
            return _values(("true", "false") if is_flag else declared[name].values)
        case ("requirements", "waive") | ("rules",) if not field.is_value:
            rules = [_key(name, rule.summary) for name, rule in all_rules().items()]
            return [*rules, *map(_key, GROUPS)]
        case ("requirements", "applies") | ("applies",):
            return _values(project.config.variants)
        case ("refines",):
            others = (each for each in project.documents if each.requirements and each is not document)
            return [_Offer(each.name, _Kind.File, each.title) for each in others]
    shapes = _shapes_at(field.keys, "document" if document else "settings")
    own = {("requirements",): declared, ("requirements", "links"): project.config.links}.get(field.keys, {})
    keys = [*(name for shape in shapes for name in shape.get("properties", ())), *own]
    choices = [each for shape in shapes for each in shape.get("enum", ()) if isinstance(each, str)]
    if any("boolean" in shape.get("type", ()) and "string" not in shape["type"] for shape in shapes):
        choices += ["true", "false"]
    return map(_key, dict.fromkeys(keys)) if keys and not field.is_value else _values(choices)


def _ids(project: Project, document: Document | None, typed: str) -> Iterator[_Offer]:
    """Those of the documents that this one refines come first."""
    refined, wanted = document.refines if document else (), typed.casefold()
    for each in sorted(project.documents, key=lambda each: each.name not in refined):
        for entry in each.requirements:
            if wanted in entry.id.casefold() and not entry.is_retired:
                yield _Offer(
                    entry.id, _Kind.Reference, entry.title or " ".join(entry.text.split()), entry.text
                )


def _next_id(project: Project, document: Document) -> Iterator[_Offer]:
    with suppress(ReqlintError):
        yield _Offer(next_id(project, document).id, _Kind.Value, "the next free ID")


def _key(name: str, detail: str = "") -> _Offer:
    return _Offer(name, _Kind.Field, detail, written=f"{name}: ")


def _values(names: Iterable[str]) -> list[_Offer]:
    return [_Offer(name, _Kind.EnumMember) for name in dict.fromkeys(names)]


def _shapes_at(keys: Sequence[str], name: str) -> list[Schema]:
    """What the JSON Schema allows there."""
    top = _schema(name)

    def alternatives(shape: Schema) -> Iterator[Schema]:
        if "$ref" in shape:
            shape = top["definitions"][shape["$ref"].rpartition("/")[2]]
        yield shape
        for each in (*shape.get("anyOf", ()), *filter(None, [shape.get("items")])):
            yield from alternatives(each)

    shapes = [top]
    for key in keys:
        below = (
            shape.get("properties", {}).get(key) or shape.get("additionalProperties") for shape in shapes
        )
        shapes = [each for shape in below if shape for each in alternatives(shape)]
    return shapes


@cache
def _schema(name: str) -> Schema:
    schema: Schema = json.loads(schemas()[f"{name}.schema.json"])
    return schema
