import re
import signal
import socket
import subprocess
import sys
from functools import partial
from http.client import HTTPConnection

import pytest
from playwright.sync_api import expect


@pytest.fixture
def serving(workspace):
    workspace.document("sys", "The pump shall start within 2 s.")
    command = [sys.executable, "-m", "reqlint", "serve", "--no-embeddings", "--port", "0"]
    # A shell starts its background jobs with Ctrl-C switched off.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, preexec_fn=heed_ctrl_c, **streams) as process:
        try:
            yield process, int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stderr.readline())[1])
        finally:
            process.kill()


def get(port, path, **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.read().decode()


def test_serve_outlives_a_bad_edit_and_ends_on_ctrl_c(workspace, serving):
    process, port = serving
    assert get(port, "/", Host="elsewhere.invalid")[0] == 403
    workspace.write("reqlint.yml", "no_such_setting: 1\n")
    assert "the last good site stays" in process.stderr.readline()
    assert "within 2 s" in get(port, "/doc-sys.html")[1]
    process.send_signal(signal.SIGINT)
    assert process.stderr.read() == "reqlint: interrupted\n"


def test_an_open_page_follows_an_edit(workspace, serving, visit):
    page = visit(f"http://127.0.0.1:{serving[1]}/", "doc-sys.html")
    workspace.document("sys", "The pump shall start within 3 s.")
    expect(page.locator(".rl-text")).to_contain_text("within 3 s", timeout=60_000)


def test_a_page_that_is_slow_to_come_is_asked_for_once(workspace, serving, visit):
    page = visit(f"http://127.0.0.1:{serving[1]}/", "doc-sys.html")
    held = []
    page.route("**/doc-sys.html", lambda route: held.append(route))
    with page.expect_request("**/doc-sys.html", timeout=60_000):
        workspace.document("sys", "The pump shall start within 3 s.")
    page.wait_for_timeout(6000)  # the browser itself drops a repeated reload for a few seconds
    assert len(held) == 1
    held[0].continue_()
    expect(page.locator(".rl-text")).to_contain_text("within 3 s", timeout=60_000)


def test_an_open_page_follows_a_table_and_a_record(workspace, serving, visit):
    page = visit(f"http://127.0.0.1:{serving[1]}/", "doc-sys.html")
    workspace.write("runs/1/start.csv", "id,value\nSYS-1,1.1 s\n")
    workspace.write("reqlint.yml", "gate: {measurements: ['runs/?/start.csv']}\n")
    expect(page.locator(".rl-card")).to_contain_text("1.1 s", timeout=60_000)
    workspace.write("runs/2/start.csv", "id,value\nSYS-1,1.2 s\n")
    expect(page.locator(".rl-card")).to_contain_text("1.2 s", timeout=60_000)
    workspace.run("record", "SYS-1", "--value", "1.3 s", "--reference", "TR-1", "--by", "Ada")
    expect(page.locator(".rl-card")).to_contain_text("1.3 s", timeout=60_000)


def test_a_typo_keeps_the_page_and_shows_its_line_until_it_is_mended(workspace, serving, browser):
    def write(count, seconds):
        texts = (f"Pump P{number} shall start within {seconds} s." for number in range(count))
        workspace.document("sys", *texts)

    def save_typo(text):
        # In one step: a file caught empty would be built, and become the last good site.
        workspace.write("saved.tmp", text)
        (workspace.root / "saved.tmp").replace(workspace.root / "requirements-src/sys.yml")

    # Without `visit`, since the browser reports a missing page as an error.
    with browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{serving[1]}/doc-sys_2.html")
        expect(page.locator("body")).to_contain_text("no such page")
        write(160, 2)
        expect(page.locator(".rl-card")).to_have_count(60, timeout=60_000)
        good = workspace.read("requirements-src/sys.yml")
        save_typo(good.replace("text: Pump P3 ", "text: <b>Pump: P3 "))
        problems = page.locator("#rl-problems")
        expect(problems).to_contain_text("requirements-src/sys.yml:9:")
        page.reload()
        expect(problems).to_contain_text("9 |   text: <b>Pump: P3 shall start")
        save_typo(good.replace("requirements:", "requirments:"))
        expect(problems).to_contain_text("1 | requirments:")
        expect(page.locator(".rl-card")).to_have_count(60)
        write(160, 3)
        expect(page.locator("#SYS-160")).to_contain_text("within 3 s", timeout=60_000)
        expect(problems).to_have_count(0)
        page.evaluate("location.hash = 'SYS-120'")
        write(140, 3)
        # Not `wait_for_url`, which fails if the end of the build reloads a page on the way.
        expect(page).to_have_url(re.compile(r"/doc-sys\.html#SYS-120$"), timeout=60_000)


def test_an_open_page_follows_an_image_outside_the_sources(workspace, serving, visit):
    page = visit(f"http://127.0.0.1:{serving[1]}/", "doc-sys.html")
    workspace.document("sys", "The pump shall start within 2 s.", notes="![Pump](../figures/pump.svg)")
    expect(page.locator(".rl-notes")).to_contain_text("[image: Pump]", timeout=60_000)
    for width in (10, 200):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="9"/>'
        workspace.write("figures/pump.svg", svg)
        expect(page.locator(".rl-notes img")).to_have_js_property("naturalWidth", width, timeout=60_000)


def test_a_taken_port_gets_one_line(workspace):
    workspace.document("sys", "The pump shall start within 2 s.")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = workspace.run("serve", "--no-embeddings", "--port", taken.getsockname()[1])
    assert result.exit_code == 2
    assert "choose another with --port" in result.stderr
