"""The fields that a project or a document declares, and their values."""

import re

from reqlint.model.faults import FaultKind
from reqlint.model.fields import RESERVED_FIELDS, FieldDeclaration, FieldType, FieldValue, Inheritance
from reqlint.sources.fields.nodes import MapNode, Node
from reqlint.sources.fields.values import ValueReader, is_empty

ORDERED_TYPES = (FieldType.CHOICE, FieldType.INTEGER, FieldType.NUMBER)
FORMS = {
    FieldType.INTEGER: (r"[+-]?[0-9]+", "a whole number"),
    FieldType.NUMBER: (r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?", "a number such as 2.5"),
    FieldType.DATE: (r"[0-9]{4}-[0-9]{2}-[0-9]{2}", "a date such as 2030-12-31"),
}


def read_declarations(reader: ValueReader, node: Node) -> dict[str, FieldDeclaration]:
    declarations = {}
    for key, value in reader.entries(node, "fields", "owner: text"):
        if key.value in RESERVED_FIELDS:
            message = f'"{key.value}" is built in, and cannot be declared'
            reader.report(FaultKind.DUPLICATE_KEY, key.location, message, "choose another name")
        else:
            declarations[key.value] = _read_declaration(reader, value, key.value)
    return declarations


def _read_declaration(reader: ValueReader, node: Node, name: str) -> FieldDeclaration:
    """A type alone, or a map of `type` and the other settings of a field."""
    if not isinstance(node, MapNode):
        written = reader.choice(node, f"the type of {name}", FieldType)
        return _checked(reader, node, name, FieldDeclaration(written or FieldType.TEXT))
    declaration = FieldDeclaration(FieldType.CHOICE if "values" in node.entries else FieldType.TEXT)
    for key, value in node.entries.values():
        if key.value == "type":
            written = reader.choice(value, f"the type of {name}", FieldType)
            declaration = declaration._replace(type=written or FieldType.TEXT)
        elif key.value == "values":
            declaration = declaration._replace(values=reader.texts(value, "values"))
        elif key.value == "required":
            declaration = declaration._replace(required=reader.flag(value, "required"))
        elif key.value == "administrative":
            declaration = declaration._replace(administrative=reader.flag(value, "administrative"))
        elif key.value == "inherit":
            declaration = declaration._replace(inherit=reader.choice(value, "inherit", Inheritance))
        else:
            reader.unknown(key, FieldDeclaration._fields, "setting")
    return _checked(reader, node, name, declaration)


def _checked(reader: ValueReader, node: Node, name: str, declaration: FieldDeclaration) -> FieldDeclaration:
    if declaration.type is FieldType.CHOICE and not declaration.values:
        hint = f'write "{name}: {{type: choice, values: [low, high]}}"'
        reader.report(FaultKind.MISSING_FIELD, node.location, f"the choice {name} has no values", hint)
        return declaration._replace(type=FieldType.TEXT, inherit=None)
    if declaration.values and declaration.type not in (FieldType.CHOICE, FieldType.LIST):
        message = f"{name} has values, which only a choice or a list can have"
        reader.report(FaultKind.WRONG_TYPE, node.location, message, 'write "type: choice"')
    if declaration.inherit and declaration.type not in ORDERED_TYPES:
        message = f"{name} is inherited, which only a choice, an integer or a number can be"
        hint = 'write "type: choice", with the values from the lowest to the highest'
        reader.report(FaultKind.WRONG_TYPE, node.location, message, hint)
        declaration = declaration._replace(inherit=None)
    if declaration.administrative and (cause := declaration.bar_to_administrative):
        message = f"{name} is {cause}, so it cannot be administrative"
        reader.report(FaultKind.WRONG_TYPE, node.location, message, 'delete "administrative"')
        declaration = declaration._replace(administrative=False)
    return declaration


def read_custom_value(
    reader: ValueReader, node: Node, name: str, declaration: FieldDeclaration
) -> FieldValue | None:
    if is_empty(node):
        return None
    if declaration.type is FieldType.BOOLEAN:
        return reader.flag(node, name)
    if declaration.type is FieldType.CHOICE:
        return reader.one_of(node, name, declaration.values)
    if declaration.type is FieldType.LIST:
        if not declaration.values:
            return reader.texts(node, name)
        chosen = [reader.one_of(item, name, declaration.values) for item in reader.scalars(node, name)]
        return tuple(filter(None, chosen))
    if declaration.type not in FORMS:
        return reader.prose(node, name) or None
    written = reader.text(node, name)
    if written and not fits(written, declaration.type):
        reader.wrong_type(node, name, FORMS[declaration.type][1])
        return None
    return written or None


def fits(written: str, field_type: FieldType) -> bool:
    """Whether a text is a valid integer, number or date."""
    if not re.fullmatch(FORMS[field_type][0], written):
        return False
    if field_type is FieldType.DATE:
        from datetime import date

        try:
            date.fromisoformat(written)
        except ValueError:
            return False
    return True
