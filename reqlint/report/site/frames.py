"""MkDocs builds the frame of each page in the menu: header, navigation and theme, around a slot.

Ready HTML fills the slots afterwards. MkDocs' time therefore does not grow with the project, it need
not run while the menu stays the same, and no requirement passes through its Markdown or its plugins.
"""

import io
import logging
import os
import re
import tempfile
import zipfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from reqlint.model import Project, ReqlintError
from reqlint.report.site.pages import MenuSection, Page, script_json
from reqlint.report.site.theme import MKDOCS_FILE, Theme, mkdocs_settings
from reqlint.storage.cache_folder import cache_stamp, read_cached, write_cached

_TITLE = "REQLINT-TITLE"
_CONTENT = "REQLINT-CONTENT"
_CACHE = "site-frames.zip"
_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/", "sitemap.xml")


def markdown_page(theme: Theme, name: str, title: str, content: str) -> bytes:
    """A page for MkDocs around ready HTML. The team's page of the same name introduces it."""
    # The theme prints the title as HTML.
    front_matter = f"---\ntitle: {script_json(escape(title))}\nhide: [toc]\n---"
    head = f"{front_matter}\n\n<h1>{escape(title)}</h1>"
    introduction = theme.files.get(f"{name}.md", head.encode(errors="replace"))
    body = f'\n\n<div class="rl" id="rl-content">{_without_link_marks(content)}</div>\n'
    return introduction + body.encode(errors="replace")


def _without_link_marks(html: str) -> str:
    """Zensical checks whatever looks like a Markdown link, even a user's text inside HTML."""
    pieces = re.split(r'(<script type="application/json">.*?</script>)', html)
    return "".join(piece.replace("](", "]\\u0028" if at % 2 else "]&#40;") for at, piece in enumerate(pieces))


def fill_frame(frames: Mapping[str, bytes], page: Page, content: str) -> bytes:
    frame_path = f"{page.frame or page.name}.html"
    before, slot, after = frames.get(frame_path, b"").decode().partition(_CONTENT)
    if not slot:
        raise ReqlintError(
            f"{MKDOCS_FILE} leaves out the page {frame_path}: check `exclude_docs` and the theme"
        )
    before = before.replace(f'/{frame_path}">', f'/{page.path}">', 1)  # the canonical address
    return (before.replace(_TITLE, escape(page.title)) + content + after).encode(errors="replace")


def build_frames(
    project: Project,
    theme: Theme,
    menu: Sequence[MenuSection],
    warn: Callable[[str], None],
    cache: str = _CACHE,
) -> dict[str, bytes]:
    """All that MkDocs writes: the frames, the team's own pages and the theme's assets."""
    settings = mkdocs_settings(theme, project.root, project.config.title, menu)
    sources = dict(theme.files)
    for section in menu:
        for name in section.names:
            sources[f"{name}.md"] = markdown_page(theme, name, _TITLE, _CONTENT)
    stamp = cache_stamp(project.root)
    key = sha256(repr((stamp, _installed_theme(), settings, sources)).encode(errors="replace")).digest()
    if stamp and not theme.reads_other_files and (frames := _cached(project.root, cache, key)):
        return frames
    frames, warnings = _run_mkdocs(project.root, settings, sources)
    for warning in warnings:
        warn(f"MkDocs: {warning}")
    if not warnings:
        write_cached(project.root, cache, _packed(frames, key))
    return frames


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(" ".join(record.getMessage().split()))


def _run_mkdocs(
    root: Path, settings: dict[str, Any], sources: Mapping[str, bytes]
) -> tuple[dict[str, bytes], list[str]]:
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from jinja2 import TemplateError
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    warnings = _Warnings()
    logging.getLogger("mkdocs").addHandler(warnings)
    with tempfile.TemporaryDirectory(prefix="reqlint-") as scratch:
        pages, output = Path(scratch, "pages"), Path(scratch, "site")
        for name, content in sources.items():
            (pages / name).parent.mkdir(parents=True, exist_ok=True)
            (pages / name).write_bytes(content)
        try:
            folders = {"docs_dir": str(pages), "site_dir": str(output)}
            config = load_config(
                io.StringIO(), config_file_path=str(root / MKDOCS_FILE), **settings, **folders
            )
            config.plugins.on_startup(command="build", dirty=False)
            try:
                build(config)
            finally:
                config.plugins.on_shutdown()
        except (MkDocsException, TemplateError, UnicodeDecodeError) as error:
            causes = "; ".join(warnings.messages) or str(error)
            raise ReqlintError(f"MkDocs stopped: {causes} (see {MKDOCS_FILE})") from error
        finally:
            logging.getLogger("mkdocs").removeHandler(warnings)
        return _built_files(output, has_address="site_url" in settings), warnings.messages


def _built_files(output: Path, *, has_address: bool) -> dict[str, bytes]:
    files = {
        path.relative_to(output).as_posix(): path for path in sorted(output.rglob("*")) if path.is_file()
    }
    return {
        name: path.read_bytes()
        for name, path in files.items()
        # The page for a missing address needs to know where the site is.
        if not name.startswith(_UNUSED) and not name.endswith(".map") and (has_address or name != "404.html")
    }


def _installed_theme() -> list[bytes]:
    """These files hold the versions, and reading them is quicker than importing anything."""
    specs = (find_spec(package) for package in ("mkdocs", "material"))
    return [Path(spec.origin).read_bytes() for spec in specs if spec and spec.origin]


def _packed(frames: Mapping[str, bytes], key: bytes) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = key.hex().encode()
        for name, content in frames.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


def _cached(root: Path, cache: str, key: bytes) -> dict[str, bytes] | None:
    packed = io.BytesIO(read_cached(root, cache) or b"")
    damage = (zipfile.BadZipFile, EOFError, OSError, RuntimeError, ValueError)
    with suppress(*damage), zipfile.ZipFile(packed) as archive:
        if archive.comment == key.hex().encode():
            return {name: archive.read(name) for name in archive.namelist()}
    return None
