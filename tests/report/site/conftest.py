import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from reqlint.workflows.build import build_site
from tests.report.site.dishwasher import write_dishwasher
from tests.report.site.markup import analyze_with_reply, write_markup
from tests.workspace import Workspace


@contextmanager
def shared_workspace(factory):
    """Like `workspace`, for a fixture that outlives the function's plain environment."""
    root = factory.mktemp("project")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        for name in [name for name in os.environ if name.startswith("GIT_")]:
            patch.delenv(name)
        patch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        for role in ("AUTHOR", "COMMITTER"):
            patch.setenv(f"GIT_{role}_NAME", "Test")
            patch.setenv(f"GIT_{role}_EMAIL", "test@example.invalid")
        yield Workspace(root)


@pytest.fixture(scope="session")
def dishwasher_site(tmp_path_factory):
    with shared_workspace(tmp_path_factory) as workspace:
        write_dishwasher(workspace)
        result = workspace.run("build", "--no-embeddings", "--base", "baseline")
        assert (result.exit_code, result.stderr) == (0, "")
    return workspace.root / "site"


@pytest.fixture(scope="session")
def markup_site(tmp_path_factory):
    with shared_workspace(tmp_path_factory) as workspace:
        write_markup(workspace)
        return build_site(workspace.load(), analyze=analyze_with_reply).folder


def wide_table(columns):
    """Each cell's number says which table and column it is in."""
    rows = [[f"Case{at}", "---", f"{columns}{at:02}.125"] for at in range(columns)]
    return "\n".join(f"| {' | '.join(line)} |" for line in zip(*rows, strict=True))


@pytest.fixture(scope="session")
def large_site(tmp_path_factory):
    with shared_workspace(tmp_path_factory) as workspace:
        workspace.document("top", *(f"The plant shall monitor line {number}." for number in range(1, 6)))
        workspace.document(
            "low",
            *(
                {"text": f"Sensor S{number} shall report its state.", "parents": [f"TOP-{number % 5 + 1}"]}
                for number in range(260)
            ),
            refines=["top"],
            notes=f"{wide_table(12)}\n\n{wide_table(30)}",
        )
        assert workspace.run("build", "--no-embeddings").exit_code == 0
    return workspace.root / "site"


@pytest.fixture(scope="package")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    executable = next(filter(None, map(shutil.which, names)), None)
    if executable is None:
        pytest.skip("the browser tests need Chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # only a failing test waits this long, and a busy machine needs it
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable, args=["--disable-gpu"])


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def served_site(dishwasher_site):
    """The site's address below a sub-path, as on GitHub or GitLab Pages."""
    handler = partial(QuietHandler, directory=str(dishwasher_site.parent.parent))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{dishwasher_site.parent.name}/site/"
        server.shutdown()


@pytest.fixture(scope="package")
def window(browser):
    """A tab costs much less than a window."""
    return browser.new_context(viewport={"width": 1400, "height": 1000})


@pytest.fixture
def visit(browser, window):
    """Open a site's page. The test fails on any console error, and on any request that leaves the site."""
    problems, pages = [], []

    def open_page(site, name="index.html", **options):
        base = site if isinstance(site, str) else f"{site.as_uri()}/"
        page = browser.new_page(**options) if options else window.new_page()
        pages.append(page)
        page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on(
            "request",
            lambda request: request.url.startswith((base, "data:", "blob:")) or problems.append(request.url),
        )
        page.goto(base + name)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert problems == []
