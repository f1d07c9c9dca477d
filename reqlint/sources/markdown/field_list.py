"""The list under a requirement's heading, as the nodes that YAML would give."""

import re
from collections.abc import Container

from reqlint.model.faults import FaultKind
from reqlint.sources.fields.nodes import COMMA_SEPARATED, VERBATIM, ListNode, MapNode, Node, Scalar
from reqlint.sources.fields.values import ValueReader
from reqlint.sources.markdown.blocks import LISTS, Block, Page
from reqlint.sources.markdown.inline import PlainText, joined, plain_text, shifted
from reqlint.sources.markdown.outline import texts_in
from reqlint.sources.yaml.reader import duplicate_key

_PLAIN_MAPS = ("links", "waive", "elements")
FIELD = re.compile(r"(?P<name>[^:\n]+):\s*(?P<value>.*)", re.DOTALL)

Entries = dict[str, tuple[Scalar, Node]]


def map_fields(declared: Container[str]) -> Container[str]:
    return _PLAIN_MAPS if "limits" in declared else (*_PLAIN_MAPS, "limits")


def read_fields(
    page: Page, values: ValueReader, lists: list[Block], entries: Entries, maps: Container[str] | None
) -> None:
    """`maps` are the names whose nested list is a map. None stands for all."""
    for item in (item for block in lists for item in block.children):
        if not item.children or item.children[0].is_comment:
            continue
        text = own_text(page, item)
        if not (field := FIELD.fullmatch(text.text)):
            message = 'a list right under a requirement holds its fields, but this is no "name: value"'
            hint = "write it as a field, or move the list below the statement"
            values.report(FaultKind.WRONG_TYPE, page.source.whole_line(item.first + 1), message, hint)
            continue
        name = field["name"].rstrip()
        key = Scalar(name, text.locate(page.source.path, 0, len(name)), VERBATIM)
        if name in entries:
            values.faults.append(duplicate_key(key, entries[name][0])._replace(id=values.id, hint="keep one"))
        else:
            entries[name] = (key, _value(page, values, item, key, text, field.start("value"), maps))


def own_text(page: Page, item: Block) -> PlainText:
    paragraphs = [plain_text(page, block) for block in item.children if block.kind == "paragraph"]
    return paragraphs[0] if len(paragraphs) == 1 else joined(paragraphs, "\n\n")


def _value(
    page: Page,
    values: ValueReader,
    item: Block,
    key: Scalar,
    text: PlainText,
    start: int,
    maps: Container[str] | None,
) -> Node:
    path = page.source.path
    nested = [block for block in item.children if block.kind in LISTS]
    if not nested:
        return Scalar(
            text.text[start:], text.locate(path, start), COMMA_SEPARATED, shifted(text.anchors, -start)
        )
    if (maps is None or key.value in maps) and start == len(text.text):
        entries: Entries = {}
        read_fields(page, values, nested, entries, None if key.value in ("limits", "waive") else _PLAIN_MAPS)
        return MapNode(entries, key.location)
    items: list[Node] = [
        Scalar(line.text, line.locate(path), VERBATIM) for block in nested for line in texts_in(page, block)
    ]
    if start < len(text.text):
        items.insert(0, Scalar(text.text[start:], text.locate(path, start), VERBATIM))
    return ListNode(items, key.location)
