"""Rename and code actions, from a real server. They give what the commands give."""

import shutil

import pytest
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from tests.editor.editor import SOFTWARE, SYSTEM
from tests.workspace import Workspace

pytestmark = pytest.mark.asyncio
# One leaves the edits for later, and one needs them at once.
CLIENTS = pytest.mark.parametrize("capabilities", [None, lsp.ClientCapabilities()], ids=["vscode", "plain"])


def contents(workspace):
    files = (path.relative_to(workspace.root) for path in workspace.root.rglob("*") if path.is_file())
    return {name: workspace.read(name) for name in files if name.parts[0] not in (".git", ".reqlint-cache")}


def by_command(workspace, *command):
    copy = Workspace(shutil.copytree(workspace.root, workspace.root.parent / "copy"))
    copy.spawn(*command)
    return contents(copy)


async def rename(editor, name, words, new):
    document, position = editor.at(name, words)
    return await editor.client.text_document_rename_async(lsp.RenameParams(document, position, new))


async def test_rename_carries_links_tags_and_records(press, start):
    press.write("src/horn.c", "/* 𝜔 */ // @req SYS-2, SYS-1\r\nvoid horn(void) {}\r\n".encode())
    press.run("review", "--all")
    # The record of this former ID goes, and another comes.
    press.run("rename", "SYS-1", "SYS-10")
    press.run("rename", "SYS-10", "SYS-1")
    before, expected = contents(press), by_command(press, "rename", "SYS-1", "SYS-10")
    editor = await start()
    prepared = await editor.client.text_document_prepare_rename_async(
        lsp.PrepareRenameParams(*editor.at(SOFTWARE, "SYS|-1"))
    )
    assert editor.words(SOFTWARE, prepared) == "SYS-1"
    edit = await rename(editor, SOFTWARE, "SYS|-1", "SYS-10")
    assert contents(press) == before
    editor.apply(edit)
    editor.save()
    assert contents(press) == expected != before


async def test_rename_takes_unsaved_text_and_says_why_it_refuses(press, start):
    editor = await start(capabilities=lsp.ClientCapabilities())
    editor.type(SYSTEM, "  - id: SYS-2\n", "  - id: SYS-2\n    parents: [SYS-1]\n")
    editor.apply(await rename(editor, SYSTEM, "SYS|-1", "SYS-7"))
    assert "parents: [SYS-7]" in editor.text(SYSTEM)
    assert "parents: SYS-7" in editor.text(SOFTWARE)
    assert "Permanent links to SYS-1 will not follow" in editor.client.messages[-1].message
    with pytest.raises(JsonRpcException, match="there is a requirement SYS-2 already"):
        await rename(editor, SYSTEM, "SYS|-7", "SYS-2")
    editor.save()
    press.run("review", "--all")
    with pytest.raises(JsonRpcException, match="records must be moved"):
        await rename(editor, SYSTEM, "SYS|-7", "SYS-8")
    editor.type(SOFTWARE, "[system]", "[system")
    with pytest.raises(JsonRpcException, match=r"software\.md cannot be read whole"):
        await rename(editor, SYSTEM, "SYS|-7", "SYS-8")


@CLIENTS
async def test_fixes_and_rewrites(press, start, capabilities):
    text = (
        press.read(SYSTEM)
        .replace("When the guard opens,", "If the guard fails")
        .replace("light curtain", "beam array")
    )
    press.write(SYSTEM, text.replace("\n", "\r\n").encode())
    expected = by_command(press, "lint", "--fix")
    editor = await start(capabilities=capabilities)
    await editor.act(SYSTEM, "If the gu|ard", "^Fix:")
    assert "If the guard fails, " in editor.text(SYSTEM)
    editor.close(SYSTEM)
    await editor.act(SYSTEM, "requirements|:", "^Fix all")
    editor.save()
    assert "If the guard fails, then the press" in editor.text(SYSTEM)
    assert contents(press) == expected
    await editor.act(SYSTEM, "beam| array", "^Write: When the light curtain")
    assert await editor.marked(SYSTEM) == []


@pytest.mark.parametrize("name", [SYSTEM, SOFTWARE])
async def test_a_waiver_holds_once_it_has_a_reason(press, start, name):
    editor = await start()
    editor.type(name, "the ram", "the robust ram")
    await editor.act(name, "rob|ust", "^Waive wording/vague-term")
    assert {rule for rule, _ in await editor.marked(name)} == {
        "wording/vague-term",
        "structure/waiver-without-reason",
    }
    line = next(each for each in editor.text(name).split("\n") if "vague-term" in each)
    editor.type(name, line, line.partition("term:")[0] + "term: The contract's word.")
    assert await editor.marked(name) == []


@CLIENTS
async def test_the_next_free_id_is_never_a_deleted_one(press, start, capabilities):
    kept = press.read(SYSTEM)
    press.write(SYSTEM, kept + "  - id: SYS-5\n    text: The press shall beep.\n")
    press.commit()
    press.write(SYSTEM, kept)
    editor = await start(capabilities=capabilities)
    for typed, words in (
        ("  - id: SYS-1\n    text: The press shall hum.\n", "SYS-|1\n    text: The press shall hum"),
        ("  - id:\n    text: The press shall blink.\n", "id:|\n"),
        ("  - text: The press shall idle.\n", "shall i|dle"),
        ("  - {text: The press shall rest.}\n", "shall r|est"),
    ):
        editor.type(SYSTEM, editor.text(SYSTEM), editor.text(SYSTEM) + typed)
        await editor.act(SYSTEM, words, "^Give it the next free ID")
    await editor.act(SYSTEM, "requirements|:", "^Add a requirement")
    await editor.act(SOFTWARE, "SW|-1", "^Add a requirement")
    editor.save()
    project = press.load()
    assert list(project.requirements) == [
        "SW-1",
        "SW-2",
        *(f"SYS-{number}" for number in (1, 2, 6, 7, 8, 9, 10)),
    ]
    assert not project.faults


@pytest.mark.parametrize(
    ("title", "rules"), [("are one parameter$", ["compliance/exceeds-parent"]), ("are two parameters", [])]
)
async def test_an_answer_to_a_question_is_recorded(workspace, start, title, rules):
    name = "requirements-src/orbit.yml"
    child = {"text": "The final orbit shall have a residual lifetime under 30 years.", "parents": ["ORBIT-1"]}
    workspace.document("orbit", "The satellite shall deorbit within 25 years.", child)
    editor = await start()
    assert await editor.marked(name) == [("compliance/open-question", "under 30 years")]
    stale = (await editor.actions(name, "30| years"))[0]
    assert not (workspace.root / ".reqlint").exists()
    await editor.act(name, "30| years", title)
    assert [rule for rule, _ in await editor.marked(name)] == rules
    assert [each["rule"] for each in workspace.findings("compliance")] == rules
    assert "Commit .reqlint/" in editor.client.messages[-1].message
    with pytest.raises(JsonRpcException, match="no longer open"):
        await editor.run(stale)
