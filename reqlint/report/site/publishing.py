"""Write a site, rendering only the pages whose facts have changed since the last build."""

import json
import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import chain
from pathlib import Path

import yaml

from reqlint.model import Project
from reqlint.report.site.folder import SiteFolder
from reqlint.report.site.frames import build_frames, fill_frame, markdown_page
from reqlint.report.site.pages import Page, Site, data_path, data_script
from reqlint.report.site.rendering import Renderer
from reqlint.report.site.theme import MKDOCS_FILE, Theme, mkdocs_settings
from reqlint.report.site.variants import variant_folders
from reqlint.storage.cache_folder import cache_stamp, read_cached, write_cached
from reqlint.storage.workers import in_shares

_CACHE = "site-pages.json"
_LEAST_SHARE = 500  # requirements whose pages are worth a process of their own
_REFERENCE = re.compile(rb'((?:href|src)=")((?:\.\./)*)([^"]+)')

_File = tuple[str, bytes | None]  # None if the one in the folder is still right


def write_site(
    project: Project, site: Site, theme: Theme, folder: SiteFolder, warn: Callable[[str], None]
) -> Mapping[str, bytes]:
    """Returns the frames that the pages of the whole stand in."""
    frames = build_frames(project, theme, site.menu, warn)
    writer = _Pages(project, folder)
    # The team's own files may refer to each other in any way, so each variant has a copy.
    shared = {name for name in (*frames, *site.files) if name.startswith("assets/")} - {*theme.files}
    shared.add(data_path("site"))

    def files_of(view: Project, own: Site, frames: Mapping[str, bytes], prefix: str) -> Iterator[_File]:
        generated = {page.path for page in own.pages}
        yield from writer.contents(view, own.pages, frames, prefix)
        # The team's own files win over the shared assets.
        files = {**own.files, **frames}
        yield from ((prefix + name, content) for name, content in files.items() if name not in generated)

    def all_files() -> Iterator[_File]:
        yield from files_of(project, site, frames, "")
        by_menu: dict[bytes, Mapping[str, bytes]] = {}
        for name, prefix in variant_folders(project).items():
            own = site.variants[name]
            if (menu := _digest(own.menu)) not in by_menu:
                built = build_frames(project, theme, own.menu, _ignore, f"site-frames-{len(by_menu)}.zip")
                by_menu[menu] = _moved_down(built, shared, prefix.count("/"))
            yield from files_of(project.variants[name], own, by_menu[menu], prefix)

    folder.replace(all_files())
    write_cached(project.root, _CACHE, json.dumps(writer.seals).encode())
    return frames


def _ignore(_warning: str) -> None:
    """MkDocs has said it of the whole."""


def _moved_down(frames: Mapping[str, bytes], shared: Container[str], depth: int) -> dict[str, bytes]:
    """The frames for a folder below the root, where the shared files stay."""

    def moved(found: re.Match[bytes]) -> bytes:
        is_shared = found[3].decode(errors="replace") in shared
        return found[1] + b"../" * depth * is_shared + found[2] + found[3]

    return {
        name: _REFERENCE.sub(moved, content) if name.endswith(".html") else content
        for name, content in frames.items()
        if name not in shared and name != "404.html"
    }


def write_mkdocs_project(project: Project, site: Site, theme: Theme, folder: SiteFolder) -> None:
    """The same site as Markdown pages with their settings, for a plain `mkdocs build`."""
    settings = {**mkdocs_settings(theme, project.root, project.config.title, site.menu), "not_in_nav": "*"}
    files = {**site.files, **theme.files, **dict(_markdown_pages(project, site, theme))}
    for name, prefix in variant_folders(project).items():
        own = site.variants[name]
        pages = _markdown_pages(project.variants[name], own, theme)
        files.update(
            (prefix + path, content) for path, content in chain(own.files.items(), theme.files.items(), pages)
        )
    written = [(f"docs/{name}", content) for name, content in files.items()]
    # Zensical would add a second search box, which does not work from a file.
    settings["plugins"] = [*settings["plugins"], {"search": {"enabled": False}}]
    folder.replace([(MKDOCS_FILE, yaml.dump(settings, sort_keys=False, encoding="utf-8")), *written])


def _markdown_pages(project: Project, site: Site, theme: Theme) -> Iterator[tuple[str, bytes]]:
    renderer = Renderer(project)
    for page in site.pages:
        html = renderer.render(page)
        if page.is_fragment:
            yield page.path, data_script(page.name, html)
        else:
            yield f"{page.name}.md", markdown_page(theme, page.name, page.title, html)


class _Pages:
    """A page's seal covers all that it is made from and the bytes that came of it."""

    def __init__(self, project: Project, folder: SiteFolder) -> None:
        self._folder = folder
        self._renderer = Renderer(project)
        stamp = cache_stamp(project.root)
        self._old_seals = _read_seals(project.root) if stamp else {}
        self._shared = _digest((stamp, project.config, project.variant, project.whole.terms))
        self._last_context: tuple[object, bytes] = (None, b"")
        self.seals: dict[str, str] = {}

    def contents(
        self, view: Project, pages: Sequence[Page], frames: Mapping[str, bytes], prefix: str
    ) -> Iterator[_File]:
        """`view` is the project or one of its variants."""
        self._renderer.project = view

        def work(share: Sequence[Page]) -> list[tuple[str, bytes | None, str]]:
            return [(prefix + page.path, *self._content(page, frames, prefix + page.path)) for page in share]

        for path, content, seal in in_shares(work, pages, len(view.requirements) // _LEAST_SHARE):
            self.seals[path] = seal
            yield path, content

    def _content(self, page: Page, frames: Mapping[str, bytes], path: str) -> tuple[bytes | None, str]:
        if page.context is not self._last_context[0]:  # a document's page and its print view share one
            self._last_context = page.context, _digest(page.context)
        frame = frames.get(f"{page.frame or page.name}.html", b"")
        inputs = self._shared + self._last_context[1] + _digest((path, page._replace(context={}))) + frame
        present = self._folder.read(path) if path in self._old_seals else None
        if present and (seal := sha256(inputs + present).hexdigest()) == self._old_seals[path]:
            return None, seal
        html = self._renderer.render(page)
        content = data_script(page.name, html) if page.is_fragment else fill_frame(frames, page, html)
        return content, sha256(inputs + content).hexdigest()


def _digest(value: object) -> bytes:
    return sha256(repr(value).encode(errors="backslashreplace")).digest()


def _read_seals(root: Path) -> Mapping[str, object]:
    with suppress(ValueError, RecursionError):
        if isinstance(seals := json.loads(read_cached(root, _CACHE) or b"{}"), dict):
            return seals
    return {}
