"""Typed values from nodes. What does not fit becomes a fault, and reading goes on."""

import re
from collections.abc import Collection, Iterator
from enum import Enum
from functools import cache
from typing import TypeVar

from reqlint.model import Location, Span
from reqlint.model.faults import Fault, FaultKind
from reqlint.model.positions import locate
from reqlint.model.spelling import did_you_mean
from reqlint.sources.fields.nodes import COMMA_SEPARATED, PLAIN, VERBATIM, ListNode, MapNode, Node, Scalar
from reqlint.sources.source_text import SourceText
from reqlint.sources.yaml.errors import QUOTE_IT, no_break_space

_COMMENT_REACH = 200  # characters; a whole file may stand on one line

E = TypeVar("E", bound=Enum)


@cache
def spellings(choices: type[E]) -> dict[str, E]:
    return {str(member): member for member in choices}


class ValueReader:
    def __init__(self, source: SourceText, faults: list[Fault]) -> None:
        self.source = source
        self.faults = faults
        self.id: str | None = None  # of the requirement that is being read
        self._has_hash = "#" in source.text
        self._suggestions: dict[tuple[str, tuple[str, ...]], str] = {}

    def report(self, kind: FaultKind, location: Location, message: str, hint: str = "") -> None:
        if location.end_line > location.line:
            line_end = self.source.whole_line(location.line).end_column
            location = location._replace(end_line=location.line, end_column=line_end)
        self.faults.append(Fault(kind, location, message, hint, self.id))

    def suggest(self, written: str, known: Collection[str]) -> str:
        """Remembered, because one slip is often copied through a whole file."""
        question = (written[:100], tuple(known))
        if question not in self._suggestions:
            self._suggestions[question] = did_you_mean(*question)
        return self._suggestions[question]

    def wrong_type(self, node: Node, name: str, wanted: str, hint: str = "") -> None:
        if isinstance(node, Scalar):
            written = " ".join(node.value.split())
            found = f'"{written[:57]}..."' if len(written) > 60 else f'"{written}"'
        else:
            found = "a list" if isinstance(node, ListNode) else "a map"
        self.report(FaultKind.WRONG_TYPE, node.location, f"{name} must be {wanted}, not {found}", hint)

    def unknown(self, key: Scalar, known: Collection[str], what: str = "field", advice: str = "") -> None:
        if key.value.startswith("\xa0"):
            self.faults.append(no_break_space(key.location))
            return
        hint = self.suggest(key.value, known) or advice or f"it can be {', '.join(known)}"
        self.report(FaultKind.UNKNOWN_FIELD, key.location, f'there is no {what} "{key.value}"', hint)

    def text(self, node: Node, name: str) -> str:
        if not isinstance(node, Scalar):
            self.wrong_type(node, name, "text", f"if it is one text, {QUOTE_IT}")
            return ""
        return "" if node.is_empty else node.value.strip()

    def prose(self, node: Node, name: str) -> str:
        """Text in which a "#" may have been meant as a character."""
        if self._has_hash and isinstance(node, Scalar) and node.style == PLAIN:
            self._check_comment(node, name)
        return self.text(node, name)

    def _check_comment(self, node: Scalar, name: str) -> None:
        path, _, _, line, column = node.location
        rest = "".join(self.source.lines[line - 1 : line])[column - 1 : column + _COMMENT_REACH].rstrip()
        comment = rest.lstrip()
        gap = len(rest) - len(comment)
        if comment.startswith("#") and _is_cut(node.value, gap, comment, is_statement=name == "text"):
            owner = f" of {self.id}" if self.id else ""
            self.report(
                FaultKind.CUT_TEXT,
                Location(path, line, column + gap, line, column + len(rest)),
                f'YAML reads " #" as a comment, which cuts the {name}{owner} short',
                f"{QUOTE_IT}; if it is a comment, put two spaces before the # and one after it",
            )

    def flag(self, node: Node, name: str) -> bool:
        written = node.value.lower() if isinstance(node, Scalar) and not node.is_empty else None
        if written not in ("true", "false") and not is_empty(node):
            self.wrong_type(node, name, "true or false")
        return written == "true"

    def one_of(self, node: Node, name: str, allowed: Collection[str]) -> str | None:
        if isinstance(node, Scalar) and node.value in allowed:
            return node.value
        if not is_empty(node):
            hint = self.suggest(node.value, allowed) if isinstance(node, Scalar) else "give one value"
            self.wrong_type(node, name, f"one of {', '.join(allowed)}", hint)
        return None

    def choice(self, node: Node, name: str, choices: type[E]) -> E | None:
        members = spellings(choices)
        written = self.one_of(node, name, members)
        return None if written is None else members[written]

    def choices(self, node: Node, name: str, choices: type[E]) -> tuple[E, ...]:
        """One or several, each once."""
        members, chosen = spellings(choices), []
        for scalar in self.scalars(node, name):
            if "," in scalar.value and all(part.strip() in members for part in scalar.value.split(",")):
                self.wrong_type(scalar, name, "one value or a list", f'write "[{scalar.value.strip()}]"')
            elif member := self.choice(scalar, name, choices):
                chosen.append(member)
        return tuple(dict.fromkeys(chosen))

    def scalars(self, node: Node, name: str) -> list[Scalar]:
        """One value stands for a list of one."""
        if isinstance(node, Scalar):
            if node.is_empty:
                return []
            return _split_at_commas(node) if node.style == COMMA_SEPARATED else [node]
        if isinstance(node, MapNode):
            self.wrong_type(node, name, "a list")
            return []
        scalars = []
        for item in node.items:
            if not isinstance(item, Scalar):
                self.wrong_type(item, f"each of {name}", "text", QUOTE_IT)
            elif item.value:
                scalars.append(item)
        return scalars

    def texts(self, node: Node, name: str) -> tuple[str, ...]:
        return tuple(scalar.value.strip() for scalar in self.scalars(node, name))

    def entries(self, node: Node, name: str, example: str = "name: value") -> Iterator[tuple[Scalar, Node]]:
        if isinstance(node, MapNode):
            yield from node.entries.values()
        elif not is_empty(node):
            self.wrong_type(node, name, "a map", f'write "{example}" on an indented line below it')

    def maps(self, node: Node, name: str, example: str) -> Iterator[MapNode]:
        for item in node.items if isinstance(node, ListNode) else [node]:
            if isinstance(item, MapNode):
                yield item
            elif not is_empty(item):
                self.wrong_type(item, f"each of {name}", "a map", f'start each with "- {example}"')


def is_empty(node: Node) -> bool:
    if isinstance(node, Scalar):
        return node.is_empty
    return not (node.items if isinstance(node, ListNode) else node.entries)


def _is_cut(value: str, gap: int, comment: str, *, is_statement: bool) -> bool:
    """Whether what YAML takes for a comment reads as the rest of the value."""
    is_spaced = comment[1:2] in ("", " ", "#")
    if is_spaced and (gap > 1 or not value):
        return False
    if value.rstrip("\"')”’").endswith((".", "!", "?")):
        # The full stop of "No. #2" ends no sentence.
        return comment[1:2].isdigit() and value.split()[-1].lower() in ("no.", "nr.", "fig.", "ref.")
    return is_statement or not is_spaced


def _split_at_commas(node: Scalar) -> list[Scalar]:
    return [
        Scalar(span.of(node.value), locate(node.location.path, node.anchors, span), VERBATIM)
        for span in between_commas(node.value)
    ]


def between_commas(text: str) -> list[Span]:
    # People who know YAML put brackets around the values.
    margin = int(text.startswith("[") and text.find("]") == len(text) - 1)
    parts = re.compile(r"[^,\s][^,]*").finditer(text, margin, len(text) - margin)
    return [Span(part.start(), part.start() + len(part[0].rstrip())) for part in parts]
