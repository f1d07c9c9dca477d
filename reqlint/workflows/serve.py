"""Serve a site on this machine, and build it again when a source changes."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from reqlint.model import Project, ReqlintError
from reqlint.report.site.assets import SCRIPTS, SITE_TEMPLATES
from reqlint.report.site.theme import MKDOCS_FILE, load_theme
from reqlint.sources.config import CONFIG_FILE
from reqlint.sources.file_patterns import fixed_part
from reqlint.workflows.build import Built

HOST = "127.0.0.1"
_PAUSE = 0.4  # seconds between two looks at the sources

_Snapshot = dict[str, tuple[int, int]]


class SiteServer(ThreadingHTTPServer):
    def __init__(self, folder: Path, port: int) -> None:
        self.mark_as_built()
        try:
            super().__init__((HOST, port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            raise ReqlintError(
                f"port {port} is not free ({error.strerror}): choose another with --port"
            ) from error

    def mark_as_built(self) -> None:
        """Open pages see that this has changed, and load again."""
        self.edition = str(time.time_ns())

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves in the middle of a page is no fault."""


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        # Another site's name that resolves to this machine must not be able to read the requirements.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, f"Open the site as {HOST} or localhost")
        elif self.path == "/.edition":
            self._send(self.server.edition.encode(), "text/plain")
        elif self.path == f"/{SCRIPTS[1]}":
            reloading = (
                (SITE_TEMPLATES / "reload.js").read_text("utf-8").replace("EDITION", self.server.edition)
            )
            self._send(Path(self.directory, SCRIPTS[1]).read_bytes() + reloading.encode(), "text/javascript")
        else:
            del self.headers["If-Modified-Since"]  # it counts whole seconds, and builds may be quicker
            super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the builds."""

    def _send(self, content: bytes, content_type: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


def serve_site(build: Callable[[], Built], port: int, tell: Callable[[str], None]) -> None:
    """Run until interrupted. After the first build, one that fails leaves the last good site in place."""
    built = build()
    with SiteServer(built.folder, port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            watched = _watched(built.results.project)
            seen = _snapshot(watched, built.folder)
            tell(f"Serving at http://{HOST}:{server.server_port}/ until Ctrl-C")
            while True:
                time.sleep(_PAUSE)
                if (now := _snapshot(watched, built.folder)) == seen:
                    continue
                seen = now
                try:
                    built = build()
                    watched = _watched(built.results.project)
                    server.mark_as_built()
                except (ReqlintError, OSError) as error:
                    tell(f"reqlint: {error}; the last good site stays")
        finally:
            server.shutdown()


def _watched(project: Project) -> list[Path]:
    config = project.config
    reports = map(fixed_part, (*config.gate.results, *config.gate.measurements))
    names = [CONFIG_FILE, MKDOCS_FILE, ".reqlint", *config.sources, *config.gate.code, *reports]
    pages = load_theme(project.root).pages_folder
    return [*(project.root / name for name in names), *([pages] if pages else [])]


def _snapshot(paths: list[Path], output: Path) -> _Snapshot:
    snapshot = {}
    for file in (file for path in paths for file in _files(path, output.resolve())):
        with suppress(OSError):
            stat = file.stat()
            snapshot[str(file)] = stat.st_mtime_ns, stat.st_size
    return snapshot


def _files(path: Path, output: Path) -> Iterator[Path]:
    yield from [] if path.is_dir() else [path]
    for parent, folders, names in os.walk(path):
        folders[:] = [name for name in folders if name[0] != "." and Path(parent, name).resolve() != output]
        yield from (Path(parent, name) for name in names if name[0] != ".")
