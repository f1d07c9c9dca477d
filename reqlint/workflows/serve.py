"""Serve a site on this machine, and build it again when a source changes."""

import gc
import json
import re
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from reqlint.model import Project, ReqlintError
from reqlint.model.faults import FaultKind
from reqlint.report.site.assets import SCRIPTS, SITE_TEMPLATES
from reqlint.report.styles import printable
from reqlint.storage.trees import WorkTree
from reqlint.workflows.build import Built
from reqlint.workflows.preview import preview_pages
from reqlint.workflows.watching import WatchedTree
from reqlint.workflows.workspace import Workspace

HOST = "127.0.0.1"
_LEAST_PAUSE = 0.05  # seconds between two looks at the sources
_MOST_LOOKING = 0.1  # of the time
_LONGEST_WAIT = 1  # seconds for which an open page's question about a new edition is held
_MOST_PROBLEMS = 5
_LONGEST_LINE = 200
_KEPT = "This is the last good page. It follows your files again when this is mended:"
_PARTLY = "This site lacks what could not be read:"
_TYPOS = (FaultKind.UNKNOWN_FIELD, FaultKind.WRONG_TYPE)
_PLACE = re.compile(r"(.+?):(\d+):\d+: ")


class SiteServer(ThreadingHTTPServer):
    def __init__(self, folder: Path, port: int) -> None:
        self._news = threading.Condition()
        self.mark_as_built()
        self.problems = ""  # open pages show these
        try:
            super().__init__((HOST, port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            raise ReqlintError(
                f"port {port} is not free ({error.strerror}): choose another with --port"
            ) from error

    def mark_as_built(self, previews: Mapping[str, bytes] | None = None) -> None:
        """Open pages see that this has changed, and load again. `previews` are newer than the folder."""
        with self._news:
            self.previews, self.edition = previews or {}, str(time.time_ns())
            self._news.notify_all()

    def wait_for_another(self, edition: str) -> None:
        with self._news:
            self._news.wait_for(lambda: self.edition != edition, _LONGEST_WAIT)

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves in the middle of a page is no fault."""


class _Handler(SimpleHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        # Another site's name that resolves to this machine must not be able to read the requirements.
        if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, f"Open the site as {HOST} or localhost")
        elif self.path.partition("?")[0] == "/.edition":
            self.server.wait_for_another(self.path.partition("?")[2])
            state = {"edition": self.server.edition, "problems": self.server.problems}
            self._send(json.dumps(state).encode(), "application/json")
        elif preview := self.server.previews.get(unquote(self.path.partition("?")[0][1:])):
            self._send(preview, "text/html")
        elif self.path == "/.reload.js":
            self._send(self._reloading(), "text/javascript")
        elif self.path == f"/{SCRIPTS[1]}":
            self._send(Path(self.directory, SCRIPTS[1]).read_bytes() + self._reloading(), "text/javascript")
        else:
            del self.headers["If-Modified-Since"]  # it counts whole seconds, and builds may be quicker
            super().do_GET()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """A missing page follows the builds too, or it would stay missing."""
        if code == HTTPStatus.NOT_FOUND and self.command == "GET":
            self._send((SITE_TEMPLATES / "missing.html").read_bytes(), "text/html", HTTPStatus.NOT_FOUND)
        else:
            super().send_error(code, message, explain)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the builds."""

    def _reloading(self) -> bytes:
        return (SITE_TEMPLATES / "reload.js").read_bytes().replace(b"EDITION", self.server.edition.encode())

    def _send(self, content: bytes, content_type: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


def serve_site(root: Path, build: Callable[[Project], Built], port: int, tell: Callable[[str], None]) -> None:
    """Run until interrupted. After the first build, one that fails leaves the last good site in place."""
    files, workspace = WatchedTree(root), Workspace(root)
    project = workspace.load(files)
    built = build(project)
    folder = built.folder
    workspace.leave_disk()
    files.watch(project, folder)
    has_good_site = not _unread(project)
    with SiteServer(folder, port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            server.problems = _report(root, _unread(project), _PARTLY)
            tell(f"Serving at http://{HOST}:{server.server_port}/ until Ctrl-C")
            while True:
                _wait_for_change(files)
                files = WatchedTree(root)
                files.watch(project, folder)  # by the last settings that could be read
                try:
                    config, project = project.config, workspace.load(files)
                    if project.config != config:
                        files.watch(project, folder)
                    problems = _unread(project)
                    is_kept = bool(problems) and has_good_site
                    if not is_kept:
                        if previews := preview_pages(project, built):
                            server.mark_as_built(previews)
                        built = build(project)
                        server.mark_as_built()
                        has_good_site = not problems
                except (ReqlintError, OSError) as error:
                    problems, is_kept = [str(error)], True
                server.problems = _report(root, problems, _KEPT if is_kept else _PARTLY)
                for problem in problems[:_MOST_PROBLEMS] if is_kept else ():
                    tell(printable(f"reqlint: {problem}; the last good site stays"))
        finally:
            server.shutdown()


def _wait_for_change(files: WatchedTree) -> None:
    """The collector runs here, when nobody is waiting."""
    gc.collect()
    pause = _LEAST_PAUSE
    while True:
        time.sleep(pause)
        started = time.thread_time()
        if files.has_changed():
            return
        pause = max((time.thread_time() - started) / _MOST_LOOKING, _LEAST_PAUSE)


def _unread(project: Project) -> list[str]:
    """A build would go on without these files, and so drop their pages."""
    # As with a misspelt `requirements:`.
    emptied = {
        each.path for each in project.documents if not (each.requirements or each.terms or each.products)
    }
    return [
        "; ".join(filter(None, (f"{fault.location}: {fault.message}", fault.hint)))
        for fault in project.faults
        if fault.kind.hides_requirements or (fault.kind in _TYPOS and fault.location.path in emptied)
    ]


def _report(root: Path, problems: Sequence[str], heading: str) -> str:
    """For the open pages: each problem over the line that it names."""
    shown = [problem + _named_line(root, problem) for problem in problems[:_MOST_PROBLEMS]]
    more = [f"and {len(problems) - len(shown)} more"] if len(problems) > len(shown) else []
    return "\n\n".join([heading, *shown, *more]) if problems else ""


def _named_line(root: Path, problem: str) -> str:
    with suppress(ReqlintError, IndexError):
        if place := _PLACE.match(problem):
            line = (WorkTree(root).read(place[1]) or b"").splitlines()[int(place[2]) - 1]
            text = line.decode("utf-8-sig", "replace")
            return f"\n{place[2]} | {text[:_LONGEST_LINE]}{'…' * (len(text) > _LONGEST_LINE)}"
    return ""
