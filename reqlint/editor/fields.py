"""Which field a position is in. It goes by indentation, since a text that is being typed seldom parses."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_ENTRY = re.compile(
    r"""(?P<margin>\s*(?:[-*+](?:\s+|$))*)(?:["']?(?P<key>\w[^:#"'{\[]*?)["']?\s*:(?:\s+|$))?"""
)
_FLOW = re.compile(r""""[^"]*"?|'[^']*'?|(?P<key>[\w./-]+)\s*:\s|[{}\[\],]""")
_HEADING = re.compile(r"\s*#+(?:\s+|$)")
_BLOCK_TEXT = re.compile(r"[|>][-+\d]*\s*$")


class Field(NamedTuple):
    keys: tuple[str, ...]  # from the top of a YAML document, without the lists between
    is_value: bool = True  # False at the start of a line, where a key may stand too


def field_at(lines: Sequence[str], *, is_markdown: bool) -> Field | None:
    """The lines end at the position. None in a comment or a title."""
    if not is_markdown:
        return _in_yaml(lines)
    if lines[0].strip() == "---" and not any(line.rstrip() in ("---", "...") for line in lines[1:-1]):
        return _in_yaml(lines[1:]) if lines[1:] else None
    if heading := _HEADING.match(lines[-1]):
        return None if re.search(r"[\s:]", lines[-1][heading.end() :]) else Field(("requirements", "id"))
    start = next((index + 1 for index in reversed(range(len(lines))) if _HEADING.match(lines[index])), 0)
    body = lines[start:]
    is_in_list = all(re.match(r"\s|[-*+](\s|$)|$", line) for line in body) and bool(body[-1])
    if start and is_in_list and (field := _in_yaml(body)):
        return field._replace(keys=("requirements", *field.keys))
    return Field(("requirements", "text"))


def _in_yaml(lines: Sequence[str]) -> Field | None:
    entry = _ENTRY.match(lines[-1])
    assert entry
    if re.search(r"(^|\s)#", lines[-1]):
        return None
    keys: list[str] = []
    column = entry.end("margin")
    for line in reversed(lines[:-1]):
        above = _ENTRY.match(line)
        if above and above["key"] and above.end("margin") < column:
            if _BLOCK_TEXT.match(line, above.end()):
                keys = []
            keys.insert(0, above["key"])
            if not (column := above.end("margin")):
                break
    own = [entry["key"]] if entry["key"] else []
    rest = lines[-1][entry.end() :]
    if not rest.startswith(("{", "[")):
        return Field((*keys, *own), bool(own))
    opened: list[str] = []  # for each open bracket, the key that it is at; empty before one, "[" in a list
    for token in _FLOW.finditer(rest):
        if token[0] in "{[":
            opened.append(token[0].strip("{"))
        elif token[0] in "}]":
            opened = opened[:-1]
        elif opened and opened[-1] != "[" and (token["key"] or token[0] == ","):
            opened[-1] = token["key"] or ""
    return Field((*keys, *own, *(key for key in opened if key not in ("", "["))), opened[-1:] != [""])
