"""The server as a process: what it survives, what it skips, and what it needs."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsprotocol import types as lsp

from reqlint.cli import lsp as command
from reqlint.editor.text import Text
from tests.editor.editor import SYSTEM


def framed(message):
    body = message if isinstance(message, bytes) else json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def served(workspace, *messages):
    """All that a server sends for messages which wait for it at its start."""
    start = {
        "id": 0,
        "method": "initialize",
        "params": {"capabilities": {}, "rootUri": workspace.root.as_uri()},
    }
    end = [
        {"id": "last", "method": "workspace/symbol", "params": {"query": "SW-1"}},
        {"id": "end", "method": "shutdown"},
        {"method": "exit"},
    ]
    sent = [start, {"method": "initialized", "params": {}}, *messages, *end]
    with workspace.write("../input", b"".join(map(framed, sent))).open("rb") as stdin:
        done = subprocess.run(
            [sys.executable, "-m", "reqlint", "lsp"], stdin=stdin, capture_output=True, check=True
        )
    return [json.loads(each.partition(b"\r\n\r\n")[2]) for each in done.stdout.split(b"Content-Length")[1:]]


def test_no_message_ends_the_server(press):
    document = {"uri": (press.root / SYSTEM).as_uri(), "version": 1}
    far = {"line": 10**6, "character": 10**6}
    replies = served(
        press,
        b"{not json",
        {"id": 1, "method": "no/such", "params": {}},
        {
            "method": "textDocument/didChange",
            "params": {"textDocument": document, "contentChanges": [{"text": "a"}]},
        },
        {
            "method": "textDocument/didOpen",
            "params": {"textDocument": {**document, "languageId": "", "text": "a: \ud800\0"}},
        },
        {"id": 2, "method": "textDocument/hover", "params": {"textDocument": document, "position": far}},
        {
            "id": 3,
            "method": "textDocument/hover",
            "params": {"textDocument": {"uri": "file:///%00/a"}, "position": far},
        },
        {
            "id": 4,
            "method": "workspace/executeCommand",
            "params": {"command": "reqlint.answer", "arguments": [1]},
        },
    )
    by_id = {each["id"]: each for each in replies if "id" in each}
    assert ["error" in by_id[id] for id in (1, 2, 3, 4)] == [True, False, False, True]
    assert [each["name"] for each in by_id["last"]["result"]] == ["SW-1: Stop"]


def test_keystrokes_that_wait_are_checked_at_once(press):
    uri, messages = (press.root / SYSTEM).as_uri(), []
    for version in range(200):
        text = press.read(SYSTEM).replace("100 ms", f"{100 + version} ms")
        document = {"uri": uri, "version": version}
        opened = {
            "method": "textDocument/didOpen",
            "params": {"textDocument": {**document, "languageId": "", "text": text}},
        }
        changed = {
            "method": "textDocument/didChange",
            "params": {"textDocument": document, "contentChanges": [{"text": text}]},
        }
        outline = {
            "id": version + 1,
            "method": "textDocument/documentSymbol",
            "params": {"textDocument": {"uri": uri}},
        }
        messages += [changed if version else opened, outline]
    replies = served(press, *messages)
    versions = [each["params"]["version"] for each in replies if each.get("params", {}).get("uri") == uri]
    assert versions[-1] == 199
    assert len(versions) < 100
    assert sum("id" in each for each in replies) == 203
    assert "result" in next(each for each in replies if each.get("id") == 200)


def test_the_server_ends_with_its_input(workspace):
    assert workspace.spawn("lsp", "--stdio", input="", timeout=60).stdout == ""


def test_without_pygls_one_line_names_the_extra(workspace, monkeypatch):
    monkeypatch.setattr(command, "find_spec", lambda name: None)
    result = workspace.run("lsp")
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert "'editor' extra" in result.stderr


def test_the_help_does_not_import_pygls():
    script = "import sys; from reqlint.cli.group import cli; cli(['--help'], standalone_mode=False); sys.exit('pygls' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


LINES = st.lists(st.text("ab é𝜔\u2028", max_size=3), min_size=1, max_size=8)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@given(old=LINES, new=LINES, line_end=st.sampled_from(["\n", "\r\n"]), mark=st.sampled_from(["", "\ufeff"]))
def test_edits_make_the_one_text_of_the_other(encoding, old, new, line_end, mark):
    text, wanted = (Text(mark + line_end.join(["top", *lines]), encoding) for lines in (old, new))
    for edit in reversed(text.edits_to(wanted)):
        text = text.changed(lsp.TextDocumentContentChangePartial(edit.range, edit.new_text))
    assert text.lines == wanted.lines
    assert text.content == wanted.content
