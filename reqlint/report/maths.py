"""Formulas in notes: `$…$` and `$$…$$` in TeX, read once for the site and the documents."""

import re
from collections.abc import Mapping
from functools import cache
from html import escape
from typing import NamedTuple
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

# The types of markdown-it's tokens. Their `content` is the TeX, and their `markup` is "$" or "$$".
INLINE_FORMULA, BLOCK_FORMULA = "formula_inline", "formula_block"

# As in Pandoc: no space inside the signs and no digit after them, so "$5 to $10" is money.
_INLINE = re.compile(r"\$\$((?:\\.|[^\\$`])+?)\$\$|\$(?!\s)((?:\\.|[^\\$`])+?)(?<!\s)\$(?!\d)", re.DOTALL)
_CHARACTER = re.compile(r"&#x([0-9A-Fa-f]{1,5});")
_ALIGNED = re.compile(r"(\\(?:begin|end))\{(?:aligned|align|gathered|gather\*?)\}")
_LEAVES = frozenset({"mi", "mn", "mo", "mtext", "mspace"})
_GROUPS = frozenset({"mrow", "mstyle", "mpadded", "mphantom", "msqrt", "mtable", "mtr", "mtd"})
_CHILD_COUNTS = {
    **dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2),
    **dict.fromkeys(("msubsup", "munderover"), 3),
}
# TeX can also ask for a link or a style, which a note must not bring into a page.
_ATTRIBUTES = frozenset(
    {
        "accent", "columnalign", "displaystyle", "fence", "form", "linebreak", "linethickness",
        "mathvariant", "maxsize", "minsize", "movablelimits", "stretchy", "width",
    }
)  # fmt: skip
_DEEPEST = 40


class MathNode(NamedTuple):
    """An element of MathML."""

    tag: str
    text: str = ""
    attributes: Mapping[str, str] = {}
    children: tuple["MathNode", ...] = ()


def formulas_plugin(parser: MarkdownIt) -> None:
    """For `MarkdownIt.use`. As HTML a formula is MathML, or its source if it cannot be read."""
    parser.inline.ruler.before("escape", INLINE_FORMULA, _inline_rule)
    parser.block.ruler.before("fence", BLOCK_FORMULA, _block_rule, {"alt": ["paragraph"]})
    for name in (INLINE_FORMULA, BLOCK_FORMULA):
        parser.add_render_rule(
            name, lambda _, tokens, at, *__: formula_html(tokens[at].content, tokens[at].markup)
        )


def formula_html(tex: str, signs: str = "$") -> str:
    if formula := read_formula(tex, is_display=signs == "$$"):
        return f'<math display="{"block" if signs == "$$" else "inline"}">{_markup(formula)}</math>'
    return f"<code>{escape(signs + tex + signs)}</code>"


@cache
def read_formula(tex: str, *, is_display: bool = False) -> MathNode | None:
    """None unless all of it is understood: half a formula would say something else."""
    from latex2mathml.converter import convert_to_element

    signs = re.sub(r"\\.", "", tex)
    # In TeX, "%" hides the rest of the line.
    tex = re.sub(r"\\.|%", lambda found: r"\%" if found[0] == "%" else found[0], tex)
    if signs.count("{") != signs.count("}"):
        return None
    try:
        root = convert_to_element(
            _ALIGNED.sub(r"\1{align*}", tex), display="block" if is_display else "inline"
        )
        return MathNode("mrow", children=tuple(_node(child, 0) for child in root))
    except Exception:  # The library's errors have no common base.
        return None


def _node(element: Element, depth: int) -> MathNode:
    tag, count = element.tag, len(element)
    text = _CHARACTER.sub(lambda found: chr(int(found[1], 16)), element.text or "")
    is_known = (tag in _LEAVES and not count) or tag in _GROUPS or _CHILD_COUNTS.get(tag) == count
    is_unknown_command = tag != "mtext" and re.match(r"\\.", text)
    if not is_known or is_unknown_command or depth > _DEEPEST or re.search("[\ud800-\udfff]", text):
        raise ValueError(tag)
    attributes = {name: value for name, value in element.attrib.items() if name in _ATTRIBUTES}
    return MathNode(tag, text, attributes, tuple(_node(child, depth + 1) for child in element))


def _markup(node: MathNode) -> str:
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in node.attributes.items())
    return f"<{node.tag}{attributes}>{escape(node.text)}{''.join(map(_markup, node.children))}</{node.tag}>"


def _inline_rule(state: StateInline, silent: bool) -> bool:
    found = state.src[state.pos] == "$" and _INLINE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push(INLINE_FORMULA, "math", 0)
        token.content, token.markup = (found[1] or found[2]).strip(), "$$" if found[1] else "$"
    state.pos = found.end()
    return True


def _block_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Its lines may start with "-" or "+", which would otherwise start a list."""
    if state.is_code_block(start) or not state.src.startswith(
        "$$", state.bMarks[start] + state.tShift[start]
    ):
        return False
    lines = []
    for line in range(start, end):
        if state.isEmpty(line):
            return False
        lines.append(state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]])
        if "$$" in lines[-1][2 if line == start else 0 :]:
            break
    tex, signs, rest = "\n".join(lines)[2:].partition("$$")
    if not signs or rest.strip() or not tex.strip():
        return False
    if not silent:
        token = state.push(BLOCK_FORMULA, "math", 0)
        token.content, token.markup, token.block = tex.strip(), "$$", True
        state.line = start + len(lines)
        token.map = [start, state.line]
    return True
