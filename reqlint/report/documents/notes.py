"""Users' Markdown as blocks. HTML in it is text, as on the site."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from reqlint.model import Project
from reqlint.report.documents.blocks import (
    Block,
    Formula,
    Listing,
    Paragraph,
    Picture,
    Quotation,
    Run,
    Style,
    Table,
    Text,
    Tone,
    paragraph,
)
from reqlint.report.documents.pictures import PictureError, load_picture
from reqlint.report.maths import BLOCK_FORMULA, INLINE_FORMULA, formulas_plugin, read_formula

_ON_THE_WEB = ("https://", "http://", "mailto:")
_LONGEST_ADDRESS = 2000


@cache
def _parser() -> MarkdownIt:
    # Deeper than `maxNesting`, markdown-it drops text.
    options = {"html": False, "maxNesting": 100}
    return MarkdownIt("commonmark", options).enable(["table", "strikethrough"]).use(formulas_plugin)


class NoteReader:
    """For the notes in the file `source`."""

    def __init__(self, project: Project, source: str, warn: Callable[[str], None]) -> None:
        self._project, self._source, self._warn = project, source, warn

    def blocks(self, markdown: str) -> list[Block]:
        tokens = _parser().parse(markdown) if markdown else []
        for token in tokens:
            # Emphasis nests without bound, so it is read as a flat list.
            token.meta["inline"], token.children = token.children or [], None
        return list(self._blocks(SyntaxTreeNode(tokens).children))

    def _blocks(self, nodes: Sequence[SyntaxTreeNode]) -> Iterator[Block]:
        for node in nodes:
            if node.type in ("paragraph", "heading"):
                style = Style.BODY if node.type == "paragraph" else Style.SUBHEADING
                yield from _paragraphs(self._inline(node), style)
            elif node.type in ("bullet_list", "ordered_list"):
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield Listing(tuple(tuple(self._blocks(item.children)) for item in node.children), start)
            elif node.type == "blockquote":
                yield Quotation(tuple(self._blocks(node.children)))
            elif node.type in ("fence", "code_block"):
                yield paragraph(node.content.rstrip("\n").expandtabs(4), style=Style.CODE)
            elif node.type == BLOCK_FORMULA:
                yield from _paragraphs([self._formula(node.content, node.markup, Run(""))], Style.BODY)
            elif node.type == "table":
                yield from self._table(node)

    def _table(self, node: SyntaxTreeNode) -> Iterator[Block]:
        """A cell names its picture, which follows the table at its full size."""
        pictures: list[Picture] = []

        def text_in(cell: SyntaxTreeNode) -> Text:
            runs = []
            for part in self._inline(cell):
                if isinstance(part, Picture):
                    name = f"Picture {len(pictures) + 1} of the table"
                    pictures.append(
                        part._replace(description=": ".join(filter(None, (name, part.description))))
                    )
                    runs.append(Run(f"[picture {len(pictures)}, below]"))
                else:
                    runs.append(Run(part.tex, formula=part.formula) if isinstance(part, Formula) else part)
            return tuple(runs)

        head, *rows = (row.children for part in node.children for row in part.children)
        yield Table(
            tuple(map(text_in, head)),
            tuple(tuple((text_in(cell),) for cell in row) for row in rows),
            tuple(str(cell.attrs.get("style", "left")).rpartition(":")[2] for cell in head),
        )
        yield from _paragraphs(pictures, Style.BODY)

    def _inline(self, parent: SyntaxTreeNode) -> list[Run | Picture | Formula]:
        parts: list[Run | Picture | Formula] = []
        looks = [Run("")]
        for token in parent.children[0].meta["inline"]:
            look = looks[-1]
            if token.nesting:
                looks = [*looks, _look_within(token, look)] if token.nesting > 0 else looks[:-1]
            elif token.type == "image":
                parts.append(self._picture(token))
            elif token.type == INLINE_FORMULA:
                parts.append(self._formula(token.content, token.markup, look))
            elif text := {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content):
                parts.append(look._replace(text=text, is_code=token.type == "code_inline"))
        return parts

    def _formula(self, tex: str, signs: str, look: Run) -> Run | Formula:
        if not (formula := read_formula(tex, is_display=signs == "$$")):
            self._warn(
                f"{self._source}: the formula {signs}{tex}{signs} is not understood, and is shown as written"
            )
            return look._replace(text=signs + tex + signs, is_code=True)
        return Formula(tex, formula) if signs == "$$" else Run(tex, formula=formula)

    def _picture(self, token: Token) -> Run | Picture:
        written = str(token.attrs["src"])
        description = "".join(each.content for each in token.children or ())
        try:
            return load_picture(self._project, self._source, written, description)
        except PictureError as error:
            name = unquote(written)[:200]
            self._warn(f"{self._source}: the picture {name} {error}")
            return Run(f"[picture not included: {description or name}]", tone=Tone.BAD)


def _look_within(token: Token, look: Run) -> Run:
    if token.type == "link_open":
        address = str(token.attrs["href"])
        is_followed = address.lower().startswith(_ON_THE_WEB) and len(address) <= _LONGEST_ADDRESS
        return look._replace(address=address if is_followed else "")
    return look._replace(
        is_bold=look.is_bold or token.tag == "strong",
        is_italic=look.is_italic or token.tag == "em",
        is_struck=look.is_struck or token.tag == "s",
    )


def _paragraphs(parts: Sequence[Run | Picture | Formula], style: Style) -> Iterator[Block]:
    """A picture or a displayed formula stands between the words before it and those after it."""
    runs: list[Run] = []
    for part in (*parts, None):
        if isinstance(part, Run):
            runs.append(part if runs else part._replace(text=part.text.lstrip()))
            continue
        if any(run.text.strip() for run in runs):
            yield Paragraph(tuple(runs), style)
        runs = []
        if part:
            yield part
        if isinstance(part, Picture) and part.description:
            yield paragraph(part.description, style=Style.CAPTION)
