"""`reqlint.yml`, read by the annotations of `Config`."""

import math
import posixpath
import re
from collections.abc import Mapping
from enum import Enum
from types import NoneType
from typing import Any, get_args, get_origin, get_type_hints

from reqlint.language.lexicon.wording_lists import word_list_names
from reqlint.language.quantities.definitions import definitions_of
from reqlint.language.quantities.units import own_key
from reqlint.model import Config, Location, Severity, Vocabulary
from reqlint.model.errors import SettingsError
from reqlint.model.faults import Fault, FaultKind
from reqlint.model.fields import FieldDeclaration
from reqlint.model.files import FileTree
from reqlint.model.relations import link_type
from reqlint.model.settings.config import SETTINGS, RuleSettings
from reqlint.model.settings.gate import EVERY_RULE
from reqlint.sources.fields.custom import read_declarations
from reqlint.sources.fields.nodes import MapNode, Node, Scalar, UnreadableError
from reqlint.sources.fields.values import ValueReader, is_empty
from reqlint.sources.source_text import decode
from reqlint.sources.yaml.reader import compose
from reqlint.storage.trees import leaves_project

CONFIG_FILE = "reqlint.yml"


def read_config(content: bytes | None) -> Config:
    """A setting that cannot be followed stops the run: it would check other than the team believes."""
    if content is None:
        return Config()
    faults: list[Fault] = []
    try:
        source = decode(CONFIG_FILE, content)
        root = compose(source, faults)
    except UnreadableError as error:
        raise _refusal(error.fault) from None
    reader = ValueReader(source, faults)
    config: Config = Config() if root is None else _read_section(reader, root, Config, "the settings")
    if isinstance(root, MapNode) and not faults:
        _check_meanings(reader, root, config)
    if faults:
        raise _refusal(min(faults, key=lambda fault: fault.location))
    return config._replace(
        sources=tuple(posixpath.normpath(path.replace("\\", "/")) for path in config.sources)
    )


def locate_setting(files: FileTree, *keys: str) -> Location:
    """Where a setting is written, or else the nearest one that holds it."""
    location = Location(CONFIG_FILE)
    node = compose(decode(CONFIG_FILE, files.read(CONFIG_FILE) or b""), [])
    for key in keys:
        if not isinstance(node, MapNode) or key not in node.entries:
            break
        name, node = node.entries[key]
        location = name.location
    return location


def _refusal(fault: Fault) -> SettingsError:
    return SettingsError(fault.location, "; ".join(filter(None, (fault.message, fault.hint))))


def _read_section(reader: ValueReader, node: Node, section: Any, name: str) -> Any:
    annotations = get_type_hints(section)
    known = SETTINGS if section is Config else section._fields
    found = {}
    for key, value in reader.entries(node, name, f"{section._fields[0]}: ..."):
        if key.value not in known:
            reader.unknown(key, known, "setting")
        elif not (isinstance(value, Scalar) and value.is_empty):
            found[key.value] = _read_value(reader, value, annotations[key.value], key.value)
    for field in section._fields:
        if field not in found and field not in section._field_defaults:
            reader.report(FaultKind.MISSING_FIELD, node.location, f'{name} lacks "{field}"', "add it")
            found[field] = None
    return section(**found)


def _read_value(reader: ValueReader, node: Node, annotation: Any, name: str) -> Any:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if NoneType in arguments:
        return None if is_empty(node) else _read_value(reader, node, arguments[0], name)
    if origin is Mapping and arguments[1] is FieldDeclaration:
        return read_declarations(reader, node)
    if name == "waiver_approvals" and origin is Mapping and not isinstance(node, MapNode):
        return {EVERY_RULE: reader.texts(node, name)}
    if origin is Mapping:
        return {
            _read_value(reader, key, arguments[0], name): _read_value(reader, value, arguments[1], key.value)
            for key, value in reader.entries(node, name)
        }
    if origin is tuple:
        is_nested = hasattr(arguments[0], "_fields")
        items = reader.maps(node, name, "name: value") if is_nested else reader.scalars(node, name)
        return tuple(_read_value(reader, item, arguments[0], name) for item in items)
    if annotation is RuleSettings:
        return _read_rule(reader, node, name)
    if hasattr(annotation, "_fields"):
        return _read_section(reader, node, annotation, name)
    if issubclass(annotation, Enum):
        return reader.choice(node, name, annotation)
    if annotation is bool:
        return reader.flag(node, name)
    return reader.text(node, name) if annotation is str else _read_number(reader, node, annotation, name)


def _read_number(reader: ValueReader, node: Node, kind: type[int] | type[float], name: str) -> float:
    try:
        number = kind(node.value) if isinstance(node, Scalar) else math.nan
    except ValueError:
        number = math.nan
    if not 0 <= number < math.inf:
        hint = "leave out the %" if isinstance(node, Scalar) and node.value.endswith("%") else ""
        reader.wrong_type(node, name, f"a {'whole ' if kind is int else ''}number of 0 or more", hint)
    return number


def _read_rule(reader: ValueReader, node: Node, name: str) -> RuleSettings:
    what = f"the severity of {name}"
    if not isinstance(node, MapNode):
        return RuleSettings(reader.choice(node, what, Severity))
    options = {key: reader.text(value, key) for key, (_, value) in node.entries.items() if key != "severity"}
    severity = node.get("severity")
    return RuleSettings(reader.choice(severity, what, Severity) if severity else None, options)


def _check_meanings(reader: ValueReader, root: MapNode, config: Config) -> None:
    """Values of the right type that still cannot be followed."""
    settings = {name: value for name, (_, value) in root.entries.items()}
    for folder in reader.scalars(settings["sources"], "sources") if "sources" in settings else ():
        if leaves_project(folder.value):
            reader.wrong_type(
                folder, "sources", "inside the project", "give a path from reqlint.yml downwards"
            )
    for name, check in (("ids", _check_id_pattern), ("words", _check_word_list), ("links", _check_link_type)):
        for key, value in reader.entries(settings[name], name) if name in settings else ():
            check(reader, key, value)
    if config.variants:
        _check_variants(reader, settings["variants"])
    if config.units:
        _check_units(reader, settings["units"], config)


def _check_variants(reader: ValueReader, node: Node) -> None:
    """A name is also a folder of the site, and an item of a list in a cell."""
    seen = set()
    for name in reader.scalars(node, "variants"):
        if not re.fullmatch(r"\w[\w.+-]*", name.value):
            reader.wrong_type(
                name,
                "a variant",
                "a name of letters, digits and . + - _",
                'write it as in "mains" or "12V-EU"',
            )
        elif name.value.lower() in seen:
            reader.report(
                FaultKind.DUPLICATE_KEY, name.location, f'the variant "{name.value}" is listed twice'
            )
        seen.add(name.value.lower())


def _check_units(reader: ValueReader, node: Node, config: Config) -> None:
    understood = definitions_of(Vocabulary({}, config.units, config.decimal_comma)).units
    for name, definition in reader.entries(node, "units"):
        if own_key(name.value) not in understood:
            reader.wrong_type(
                definition, f'the unit "{name.value}"', 'an amount of a known unit, such as "20 ms"'
            )


def _check_id_pattern(reader: ValueReader, document: Scalar, pattern: Node) -> None:
    from reqlint.sources.ids.patterns import id_pattern

    try:
        id_pattern(reader.text(pattern, document.value))
    except ValueError as error:
        what = f"the pattern of {document.value}"
        reader.wrong_type(pattern, what, "a regular expression such as SYS-[0-9]+", str(error))


def _check_link_type(reader: ValueReader, name: Scalar, _: Node) -> None:
    if name.value in ("parent", "parents") or link_type(name.value).is_symmetric:
        message = f'"{name.value}" is built in, and cannot be declared'
        reader.report(FaultKind.WRONG_TYPE, name.location, message, "delete it, or choose another name")
    elif not re.fullmatch(r"\w[\w-]*", name.value):
        reader.wrong_type(name, "a type of link", "one word", 'join its words with "-"')


def _check_word_list(reader: ValueReader, name: Scalar, _: Node) -> None:
    if name.value not in word_list_names():
        reader.unknown(name, word_list_names(), "word list")
