"""Users' Markdown as HTML, with raw HTML off, its images copied and no link left broken."""

import posixpath
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from reqlint.analysis.gate.former_ids import successors
from reqlint.model import Project, ReqlintError
from reqlint.report.maths import formulas_plugin
from reqlint.report.site.addresses import addresses

_IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp")
_ELSEWHERE = ("https://", "http://", "mailto:")


class Note(NamedTuple):
    markdown: str
    targets: tuple[tuple[str, str], ...] = ()  # each image and link as written, and its address in the site


class Notes:
    """Prepares notes for their pages, and collects the images that they show."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.images: dict[str, bytes] = {}

    def prepare(self, markdown: str, source: str) -> Note | None:
        if not markdown:
            return None
        if "](" not in markdown and "]:" not in markdown:
            return Note(markdown)
        targets = []
        for token in _inline_tokens(_parser().parse(markdown)):
            if token.type in ("image", "link_open"):
                resolve = self._image if token.type == "image" else self._link
                targets.append((_key(token), resolve(_target(token), posixpath.dirname(source))))
        return Note(markdown, tuple(targets))

    def _image(self, written: str, folder: str) -> str:
        if written.startswith("data:image/"):
            return written
        path = _project_path(written, folder)
        ending = posixpath.splitext(path)[1].lower()
        content = None
        with suppress(ReqlintError):  # a link that leads out of the project
            content = self._project.files.read(path) if ending in (*_IMAGES, ".svg") else None
        if content is None:
            return ""
        if ending == ".svg":  # opened as a file of the site, it could run scripts there
            return f"data:image/svg+xml;base64,{b64encode(content).decode()}"
        name = f"images/{sha256(content).hexdigest()[:16]}{ending}"
        self.images[name] = content
        return name

    def _link(self, written: str, folder: str) -> str:
        where = addresses(self._project)
        document = self._project.document_at(_project_path(written, folder))
        id = unquote(written.rpartition("#")[2])
        card = where.card(id) or where.card(successors(self._project).get(id, ""))
        return card or (where.document(document) if document else "")


def render_note(note: Note) -> Markup:
    tokens = _parser().parse(note.markdown)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h4"  # below the page's own headings
        if token.children:
            token.children = list(_retargeted(token.children, dict(note.targets)))
    return Markup(_parser().renderer.render(tokens, _parser().options, {}))


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).use(formulas_plugin)


def _inline_tokens(tokens: Sequence[Token]) -> Iterator[Token]:
    return (child for token in tokens for child in token.children or ())


def _target(token: Token) -> str:
    return str(token.attrs["src" if token.type == "image" else "href"])


def _key(token: Token) -> str:
    return f"{token.type} {_target(token)}"


def _project_path(written: str, folder: str) -> str:
    """Nothing for an address on another host or outside the project."""
    name = unquote(written.partition("#")[0].partition("?")[0]).replace("\\", "/")
    path = posixpath.normpath(posixpath.join(folder, name)).lstrip("/")
    return (
        ""
        if not name or ":" in name or "\0" in name or name.startswith("//") or path.startswith("..")
        else path
    )


def _retargeted(tokens: Sequence[Token], targets: dict[str, str]) -> Iterator[Token]:
    is_dead_link = False
    for token in tokens:
        if token.type == "image":
            yield from _image_tokens(token, targets.get(_key(token), ""))
        elif token.type == "link_open":
            written = _target(token)
            address = written if written.lower().startswith(_ELSEWHERE) else targets.get(_key(token), "")
            is_dead_link = not address
            yield Token("link_open", "a", 1, attrs={"href": address}) if address else _span(written)
        elif token.type == "link_close" and is_dead_link:
            yield Token("span_close", "span", -1)
        else:
            yield token


def _image_tokens(image: Token, address: str) -> list[Token]:
    if address:
        image.attrs["src"] = address
        return [image]
    written = _target(image)
    words = Token("text", "", 0, content=f"[image: {image.content or unquote(written)}]")
    # Showing an image from another host would tell that host who reads the page.
    if written.lower().startswith(_ELSEWHERE):
        return [Token("link_open", "a", 1, attrs={"href": written}), words, Token("link_close", "a", -1)]
    return [_span(written), words, Token("span_close", "span", -1)]


def _span(written: str) -> Token:
    return Token(
        "span_open", "span", 1, attrs={"class": "rl-quiet", "title": f"Not in this site: {unquote(written)}"}
    )
