"""What a site is made of, before any of it is rendered."""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_LEAST_TO_PACK = 500_000  # characters


class Page(NamedTuple):
    """A page at the site's root. All stand in one folder, so a link reads the same on each."""

    name: str  # without ".html"
    title: str
    template: str
    # Plain values with a stable repr: a page is rendered again only when that changes.
    context: Mapping[str, object] = {}
    frame: str = ""  # for one of very many: the page whose header and menu it borrows
    is_fragment: bool = False  # HTML for another page to load, as `data/<name>.js`
    tabs: Sequence[tuple[str, str]] = ()  # the names and titles of the pages that share its entry in the menu

    @property
    def path(self) -> str:
        return data_path(self.name) if self.is_fragment else f"{self.name}.html"


class MenuSection(NamedTuple):
    title: str  # empty for entries at the top level
    entries: Sequence[tuple[str, str]]  # each a page's name and its label
    unlisted: Sequence[str] = ()  # further tabs, and pages with nothing to show

    @property
    def names(self) -> list[str]:
        """MkDocs knows all of these, so the team's own pages and `nav` can name each."""
        return [*(name for name, _ in self.entries), *self.unlisted]


class Site(NamedTuple):
    menu: Sequence[MenuSection]
    pages: Sequence[Page]
    files: Mapping[str, bytes]
    variants: Mapping[str, "Site"] = {}  # by name. They use the assets of this one.


def script_json(value: object) -> str:
    """JSON that cannot end the script element that it stands in."""
    return json.dumps(value, separators=(",", ":"), check_circular=False).replace("<", "\\u003c")


def packed_json(text: str) -> str:
    """The rows of a large table repeat their words, and take a tenth of the room when they are deflated."""
    if len(text) < _LEAST_TO_PACK:
        return text
    return f'"{base64.b64encode(zlib.compress(text.encode(), 3)).decode()}"'


def data_path(name: str) -> str:
    return f"data/{name}.js"


def data_script(name: str, value: object) -> bytes:
    """Data as a script, because a page that is opened from a file may load scripts but fetch nothing."""
    return f"reqlint.receive({script_json(name)},{script_json(value)});\n".encode()
