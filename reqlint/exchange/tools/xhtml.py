"""ReqIF's formatted text as plain text."""

import re
from typing import Any

KEPT_SPACES = "white-space: pre-wrap"
_BLOCKS = {"p", "div", "ul", "ol", "dl", "table", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6"}
_LINES = {"li", "tr", "dt", "dd"}
_RAISED = dict(zip("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", strict=True))
# Marks for where a block or a line ends, until their runs are merged. XML cannot hold either.
_BLOCK_END, _LINE_END = "\x01", "\x02"


def plain_text(element: Any) -> str:
    """Keeps paragraphs, lists, table rows, exponents, and the names of embedded files."""
    if (
        len(element) == 1
        and element[0].get("style") == KEPT_SPACES
        and all(_tag(each) == "br" for each in element[0])
    ):
        return "\n".join([element[0].text or "", *(each.tail or "" for each in element[0])]).strip()
    text = re.sub(r"[ \n]*[\x01\x02][ \n\x01\x02]*", _break, _content(element))
    return re.sub(r" *\n *", "\n", re.sub(" {2,}", " ", text)).strip()


def _break(run: re.Match[str]) -> str:
    return "\n\n" if _BLOCK_END in run[0] else "\n"


def _tag(element: Any) -> str:
    return str(element.tag).rpartition("}")[2].lower()


def _flow(text: str | None) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text or "")


def _content(element: Any) -> str:
    parts = [_flow(element.text)]
    for number, child in enumerate(element, 1):
        parts += [_marked_up(child, f"{number}. " if _tag(element) == "ol" else "- "), _flow(child.tail)]
    return "".join(parts)


def _marked_up(element: Any, bullet: str) -> str:
    tag, content = _tag(element), _content(element)
    if tag == "br":
        return "\n"
    if tag == "sup" and content.strip():
        is_number = all(character in _RAISED for character in content)
        return "".join(_RAISED[character] for character in content) if is_number else f"^{content}"
    if tag in ("del", "s", "strike") or "line-through" in element.get("style", ""):
        return f"~~{content}~~"
    if tag in ("object", "img"):
        return f"[file: {element.get('data') or element.get('src')}]"
    if tag == "a" and element.get("href", content) != content:
        return f"{content} ({element.get('href')})"
    if tag in ("td", "th"):
        return re.sub("[\x01\x02]", " ", content) + " | "
    if tag in _LINES:
        line = content.strip(" \x01").removesuffix(" |")
        return f"{_LINE_END}{bullet if tag == 'li' else ''}{line}{_LINE_END}"
    return f"{_BLOCK_END}{content}{_BLOCK_END}" if tag in _BLOCKS else content
