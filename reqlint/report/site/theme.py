"""The MkDocs settings: reqlint's defaults, under the project's own `mkdocs.yml`."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from reqlint.model import ReqlintError
from reqlint.report.site.assets import SCRIPTS, SITE_TEMPLATES, STYLESHEET
from reqlint.report.site.pages import MenuSection

MKDOCS_FILE = "mkdocs.yml"
# reqlint's own search takes their place, and works from a file too.
_SEARCH_PLUGINS = ("search", "offline", "material/search", "material/offline")
_LISTS = ("nav", "extra_css", "extra_javascript")


class Theme(NamedTuple):
    """What the team's `mkdocs.yml` brings, if there is one."""

    settings: Mapping[str, Any] = {}
    files: Mapping[str, bytes] = {}  # the content of its `docs_dir`
    pages_folder: Path | None = None

    @property
    def reads_other_files(self) -> bool:
        """Then MkDocs may give another result although the settings and the pages are the same."""
        extends = self.settings.get("hooks") or self.settings.get("markdown_extensions")
        return bool(extends or _plugins(self.settings) or _theme_of(self.settings).get("custom_dir"))


def load_theme(root: Path) -> Theme:
    path = root / MKDOCS_FILE
    if not path.is_file():
        return Theme()
    settings = _read_settings(path)
    for key in _LISTS:
        if not isinstance(settings.get(key, []), list):
            raise ReqlintError(f"{MKDOCS_FILE}: `{key}` must be a list")
    folder = root / str(settings.get("docs_dir", "docs"))
    if "docs_dir" in settings and not folder.is_dir():
        raise ReqlintError(f"{MKDOCS_FILE}: `docs_dir` names {settings['docs_dir']}, which is no folder")
    if (root / str(settings.get("site_dir", "site"))).resolve().is_relative_to(folder.resolve()):
        raise ReqlintError(f"{MKDOCS_FILE}: `site_dir` lies inside `docs_dir`; give each a folder of its own")
    files = {
        file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob("*")) if file.is_file()
    }
    contents = {name: file.read_bytes() for name, file in files.items() if "/." not in f"/{name}"}
    return Theme(settings, contents, folder)


def mkdocs_settings(theme: Theme, root: Path, title: str, menu: Sequence[MenuSection]) -> dict[str, Any]:
    defaults = yaml.safe_load((SITE_TEMPLATES / MKDOCS_FILE).read_bytes())
    own = {key: value for key, value in theme.settings.items() if key not in ("docs_dir", "site_dir")}
    unlisted = [f"/{name}.md" for section in menu for name in section.unlisted]
    return {
        # The theme prints titles as HTML.
        "site_name": escape(title),
        **defaults,
        **own,
        "theme": _merged_theme(defaults["theme"], _theme_of(own), root),
        "plugins": _plugins(own),
        "use_directory_urls": False,  # a folder's address opens no page from a file
        "extra_css": [STYLESHEET, *own.get("extra_css", [])],
        "extra_javascript": [*SCRIPTS, *own.get("extra_javascript", [])],
        "not_in_nav": "\n".join([str(own.get("not_in_nav", "")), *unlisted]),
        "nav": _navigation(theme, menu),
    }


def _read_settings(path: Path) -> dict[str, Any]:
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.exceptions import MkDocsException
    from mkdocs.utils.yaml import get_yaml_loader, yaml_load

    try:
        with path.open("rb") as source:
            settings = yaml_load(source, get_yaml_loader(config=MkDocsConfig(config_file_path=str(path))))
    except MkDocsException as error:
        raise ReqlintError(f"{MKDOCS_FILE}: {' '.join(error.message.split())}") from error
    if not isinstance(settings, dict):
        raise ReqlintError(f"{MKDOCS_FILE} must be a map of settings, such as `site_name: Requirements`")
    return {key: value for key, value in settings.items() if value is not None}


def _theme_of(settings: Mapping[str, Any]) -> dict[str, Any]:
    theme = settings.get("theme", {})
    return theme if isinstance(theme, dict) else {"name": theme}


def _merged_theme(default: dict[str, Any], own: dict[str, Any], root: Path) -> dict[str, Any]:
    merged = {**default, **own} if own.get("name", "material") == "material" else dict(own)
    if merged.get("custom_dir"):
        merged["custom_dir"] = str(root / merged["custom_dir"])
    # Instant loading swaps pages without running their scripts.
    merged["features"] = [each for each in merged.get("features") or () if "instant" not in str(each)]
    return merged


def _plugins(settings: Mapping[str, Any]) -> list[Any]:
    plugins = settings.get("plugins", [])
    entries = plugins if isinstance(plugins, list) else [plugins]
    if isinstance(plugins, dict):
        entries = [{name: options} for name, options in plugins.items()]
    return [
        entry
        for entry in entries
        if (next(iter(entry), "") if isinstance(entry, dict) else entry) not in _SEARCH_PLUGINS
    ]


def _navigation(theme: Theme, menu: Sequence[MenuSection]) -> list[Any]:
    """The generated pages that the team's `nav` does not place, and then the team's own."""
    generated = {f"{name}.md" for section in menu for name in section.names}
    unlisted = [name for name in theme.files if name.endswith(".md") and name not in generated]
    own = theme.settings.get("nav", [{"More": unlisted}] if unlisted else [])
    own = [entry for entry in own if list(_targets(entry)) != ["index.md"]]
    placed = set(_targets(own))
    navigation: list[Any] = []
    for section in menu:
        entries = [
            {escape(label): f"{name}.md"} for name, label in section.entries if f"{name}.md" not in placed
        ]
        navigation += [{section.title: entries}] if section.title and entries else entries
    return navigation + own


def _targets(entry: object) -> Iterator[object]:
    if isinstance(entry, dict | list):
        for below in entry.values() if isinstance(entry, dict) else entry:
            yield from _targets(below)
    else:
        yield entry
