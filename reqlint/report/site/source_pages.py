"""Links to source lines: in the repository's web view, or else in copies that the site holds."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from reqlint.model import Location, Project, ReqlintError
from reqlint.report.site.addresses import fragment, slug, unused_name
from reqlint.report.site.pages import Page

_LINES_PER_PAGE = 3000


class Sources:
    def __init__(self, project: Project, commit: str) -> None:
        settings = project.config.site
        self._url = settings.source_url.replace("{commit}", commit or "HEAD")
        if self._url and not (self._url.startswith(("https://", "http://")) and "{path}" in self._url):
            raise ReqlintError(
                "reqlint.yml: site.source_url must be a web address with {path} in it, "
                "such as https://git.example.com/team/repository/blob/{commit}/{path}#L{line}"
            )
        self._copies: dict[str, tuple[str, list[bytes]]] = {}  # by path: the page's name, and the lines
        names: set[str] = set()
        for document in project.documents if settings.copy_sources and not self._url else ():
            names.add(name := unused_name(f"source-{slug(document.name)}", names, document.path))
            self._copies[document.path] = name, (project.files.read(document.path) or b"").splitlines()

    def link(self, location: Location) -> tuple[str, str]:
        """Words for the place, and its address if it has one."""
        words = f"{location.path.rpartition('/')[2]}:{location.line}"
        if self._url:
            url = self._url.replace("{line}", str(location.line))
            return words, url.replace("{path}", fragment(location.path, safe="/"))
        name, lines = self._copies.get(location.path, ("", []))
        if location.line > len(lines):
            return words, ""
        return words, f"{_page_name(name, location.line - 1)}.html#L{location.line}"

    def pages(self) -> Iterator[Page]:
        for path, (name, lines) in self._copies.items():
            for start in range(0, len(lines), _LINES_PER_PAGE):
                text = b"\n".join(lines[start : start + _LINES_PER_PAGE]).decode("utf-8-sig", "replace")
                context = {"path": path, "first": start + 1, "text": text, "total": len(lines)}
                yield Page(
                    _page_name(name, start), PurePosixPath(path).name, "source", context, frame="table"
                )


def _page_name(name: str, offset: int) -> str:
    return f"{name}_{offset // _LINES_PER_PAGE + 1}" if offset >= _LINES_PER_PAGE else name
