"""What a Word paragraph inherits from its style, and the number that Word puts before it."""

import re
from collections.abc import Iterator
from typing import Any

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_NAMESPACES = {"w": W[1:-1]}
_LEVELS = 9
_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"),
    (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip


def value_of(element: Any, path: str, attribute: str = "val") -> str | None:
    """None if the element is not there. A switch such as `w:b` is on when it has no value."""
    found = None if element is None else element.find(path, _NAMESPACES)
    if found is None:
        return None
    value: str | None = found.get(W + attribute, "1" if attribute == "val" else None)
    return value


def is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")


def whole_number(value: str | None, default: int = 0) -> int:
    return int(value) if value and re.fullmatch(r"-?\d{1,9}", value) else default


class Styles:
    def __init__(self, root: Any) -> None:
        self._by_id = {style.get(f"{W}styleId"): style for style in root.iter(f"{W}style")}

    def chain(self, id: str | None) -> Iterator[Any]:
        """A style and those that it is based on."""
        seen = set()
        while id in self._by_id and id not in seen:
            seen.add(id)
            yield self._by_id[id]
            id = value_of(self._by_id[id], "w:basedOn")

    def name(self, paragraph: Any) -> str:
        return (value_of(self._by_id.get(value_of(paragraph, "w:pPr/w:pStyle")), "w:name") or "").lower()

    def inherited(self, paragraph: Any, path: str, attribute: str = "val") -> str | None:
        holders = (paragraph, *self.chain(value_of(paragraph, "w:pPr/w:pStyle")))
        return next(
            (value for each in holders if (value := value_of(each, path, attribute)) is not None), None
        )


class Numbering:
    """Word stores no numbers, so they are counted again: ask for each paragraph once, in order."""

    def __init__(self, root: Any, styles: Styles) -> None:
        self._styles = styles
        children = [] if root is None else list(root)
        self._lists = {each.get(f"{W}numId"): each for each in children if each.tag == f"{W}num"}
        self._abstract = {
            each.get(f"{W}abstractNumId"): each for each in children if each.tag == f"{W}abstractNum"
        }
        self._counts: dict[Any, dict[int, int]] = {}
        self._restarted: set[tuple[str | None, int]] = set()

    def advance(self, paragraph: Any) -> tuple[str, Any]:
        """The paragraph's number or bullet, and the definition of its level."""
        id = self._styles.inherited(paragraph, "w:pPr/w:numPr/w:numId")
        instance = self._lists.get(id)
        if (abstract := self._abstract_of(instance)) is None:
            return "", None
        depth = self._depth(paragraph, abstract)
        level = _level(instance, abstract, depth)
        counts = self._counts.setdefault(abstract, {})
        restart = value_of(instance, f"w:lvlOverride[@w:ilvl='{depth}']/w:startOverride")
        if restart is not None and (id, depth) not in self._restarted:
            self._restarted.add((id, depth))
            counts[depth] = whole_number(restart) - 1
        counts[depth] = counts[depth] + 1 if depth in counts else whole_number(value_of(level, "w:start"))
        for deeper in [each for each in counts if each > depth]:
            if value_of(_level(instance, abstract, deeper), "w:lvlRestart") != "0":
                del counts[deeper]
        if value_of(level, "w:numFmt") == "bullet":
            return "•", level

        def written(placeholder: re.Match[str]) -> str:
            outer = _level(instance, abstract, int(placeholder[1]) - 1)
            count = counts.setdefault(int(placeholder[1]) - 1, whole_number(value_of(outer, "w:start")))
            return _formatted(
                count, None if is_on(value_of(level, "w:isLgl")) else value_of(outer, "w:numFmt")
            )

        return re.sub(r"%([1-9])", written, value_of(level, "w:lvlText") or ""), level

    def _abstract_of(self, instance: Any) -> Any:
        abstract = self._abstract.get(value_of(instance, "w:abstractNumId"))
        for style in self._styles.chain(value_of(abstract, "w:numStyleLink")):
            linked = self._lists.get(value_of(style, "w:pPr/w:numPr/w:numId"))
            return self._abstract.get(value_of(linked, "w:abstractNumId"))
        return abstract

    def _depth(self, paragraph: Any, abstract: Any) -> int:
        depth = self._styles.inherited(paragraph, "w:pPr/w:numPr/w:ilvl")
        if depth is None and (style := value_of(paragraph, "w:pPr/w:pStyle")):
            levels = (each for each in abstract.iter(f"{W}lvl") if value_of(each, "w:pStyle") == style)
            depth = next((each.get(f"{W}ilvl") for each in levels), None)
        return min(max(whole_number(depth), 0), _LEVELS - 1)


def _level(instance: Any, abstract: Any, depth: int) -> Any:
    own = instance.find(f"w:lvlOverride[@w:ilvl='{depth}']/w:lvl", _NAMESPACES)
    return own if own is not None else abstract.find(f"w:lvl[@w:ilvl='{depth}']", _NAMESPACES)


def _formatted(count: int, form: str | None) -> str:
    if form == "none":
        return ""
    if form == "decimalZero":
        return f"{count:02}"
    if not form or not form.endswith(("Letter", "Roman")) or not 0 < count < 4000:
        return str(count)
    text = (
        _roman(count) if form.endswith("Roman") else chr(ord("a") + (count - 1) % 26) * ((count + 25) // 26)
    )
    return text.upper() if form.startswith("upper") else text


def _roman(count: int) -> str:
    text = ""
    for worth, letters in _ROMAN:
        times, count = divmod(count, worth)
        text += letters * times
    return text
