"""JSON Schemas for editors, made from the declarations that the readers follow.

`python -m reqlint.sources.schema FOLDER` writes them.
"""

import json
import sys
from collections.abc import Iterable, Mapping
from enum import Enum
from pathlib import Path
from types import NoneType
from typing import Any, get_args, get_origin, get_type_hints

from reqlint.model import Config, Document, Requirement, Role, Severity, Term
from reqlint.model.elements import ELEMENT_NAMES
from reqlint.model.evidence import Product
from reqlint.model.fields import ATTRIBUTES, BUILT_IN_FIELDS, FieldDeclaration, FieldType
from reqlint.model.settings.config import SETTINGS, RuleSettings
from reqlint.model.settings.gate import GateSettings
from reqlint.sources.fields.document_reader import CONTENT_FIELDS, HEAD_FIELDS
from reqlint.sources.fields.requirement_reader import LINK_TYPES
from reqlint.sources.fields.waivers import WAIVER_KEYS
from reqlint.storage.atomic import write_files

Schema = dict[str, Any]

# An editor takes `1.10` for a number and an empty value for null, where reqlint reads text.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_SCALARS: Mapping[type, Schema] = {
    str: _TEXT,
    bool: {"type": ["boolean", "null"]},
    int: {"type": ["integer", "null"], "minimum": 0},
    float: {"type": ["number", "null"], "minimum": 0},
}


def schemas() -> dict[str, str]:
    """The content of each schema's file, by its name."""
    document = _record(Document, (*HEAD_FIELDS, *dict.fromkeys(CONTENT_FIELDS.values())), required=())
    bodies = {
        "document": {"title": "A reqlint document", **document, "definitions": {"product": _record(Product)}},
        "settings": {"title": "reqlint.yml", **_record(Config, SETTINGS)},
    }
    dialect = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return {
        f"{name}.schema.json": json.dumps(dialect | body, indent=2) + "\n" for name, body in bodies.items()
    }


def _schema(annotation: Any) -> Schema:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if NoneType in arguments:
        return _schema(arguments[0])
    if origin is tuple:
        item = _schema(arguments[0])
        return {"anyOf": [{"type": "array", "items": item}, item]}
    if origin is Mapping:
        return _object({}, _schema(arguments[1]))
    if annotation is Product:
        return {"$ref": "#/definitions/product"}
    if annotation is Requirement:
        return _requirement()
    if annotation is Term:
        term = _record(Term, ("term", "aliases", "definition", "value"))
        term["properties"]["value"] = {"anyOf": [_TEXT, _object({}, _TEXT)]}
        return term
    if annotation is RuleSettings:
        return {"anyOf": [_schema(Severity), _object({"severity": _schema(Severity)}, _TEXT)]}
    if annotation is FieldDeclaration:
        return {"anyOf": [_schema(FieldType), _record(FieldDeclaration)]}
    if annotation is GateSettings:
        gate = _record(GateSettings)
        by_rule = gate["properties"]["waiver_approvals"]
        gate["properties"]["waiver_approvals"] = {"anyOf": [by_rule, _schema(tuple[str, ...])]}
        return gate
    if hasattr(annotation, "_fields"):
        return _record(annotation)
    if issubclass(annotation, Enum):
        # To YAML 1.1, a bare `off` is false.
        return {"enum": [*map(str, annotation), *([False] if annotation is Severity else []), None]}
    return _SCALARS[annotation]


def _object(properties: Mapping[str, Schema], others: Schema | bool = False) -> Schema:
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": others}


def _record(record: Any, names: Iterable[str] = (), required: Iterable[str] | None = None) -> Schema:
    annotations = get_type_hints(record)
    names = list(names) or [name for name in record._fields if name != "location"]
    if required is None:
        required = [name for name in names if name not in record._field_defaults]
    return _object({name: _schema(annotations[name]) for name in names}) | {"required": list(required)}


def _requirement() -> Schema:
    annotations = get_type_hints(Requirement)
    texts = _schema(tuple[str, ...])
    fields = {name: _schema(annotations[ATTRIBUTES.get(name, name)]) for name in BUILT_IN_FIELDS}
    # The project may declare more types.
    fields["links"] = _object(dict.fromkeys(LINK_TYPES, texts), texts)
    fields["elements"] = _object(dict.fromkeys(ELEMENT_NAMES, texts))
    with_terms = _object(dict.fromkeys(WAIVER_KEYS, _TEXT) | {"articles": texts})
    fields["waive"] = _object({}, {"anyOf": [_TEXT, with_terms]})
    in_words = {"type": "string", "pattern": "rss|linear|reserve"}
    fields["budget"] = {"anyOf": [_schema(bool), in_words, fields["budget"]]}
    under_role = _object(dict.fromkeys(map(str, Role), _TEXT)) | {"maxProperties": 1}
    # A project may declare a field of its own by this name.
    fields["limits"] = {"anyOf": [_object({}, {"anyOf": [_TEXT, under_role]}), texts]}
    # A schema cannot see which other fields the project declares.
    return _object(fields, texts) | {"required": ["id", "text"]}


if __name__ == "__main__":
    write_files(Path(sys.argv[1] if sys.argv[1:] else "schemas"), schemas())
