"""Findings while the author types, from a real server."""

import shutil

import pytest
from lsprotocol import types as lsp

from reqlint.model.variants import for_variants
from reqlint.rules.runner import run_rules
from tests.editor.editor import GLOSSARY, SOFTWARE, SYSTEM
from tests.workflows.test_workspace import RandomProject

pytestmark = pytest.mark.asyncio
EXCEEDS = ("compliance/exceeds-parent", "within 80 ms")
VAGUE = ("wording/vague-term", "robust")


def files_of(workspace):
    return {path: path.read_bytes() for path in workspace.root.rglob("*") if path.is_file()}


async def test_an_unsaved_parent_marks_its_child_in_another_file_and_writes_nothing(press, start):
    before, editor = files_of(press), await start()
    assert await editor.marked(SOFTWARE) == []
    editor.type(SYSTEM, "100 ms", "50 ms")
    assert await editor.marked(SOFTWARE) == [EXCEEDS]
    (found,) = await editor.diagnostics(SOFTWARE)
    assert found.severity == lsp.DiagnosticSeverity.Error
    assert "SW-1 allows 80 ms, but its parent SYS-1 allows 50 ms" in found.message
    assert "hint: tighten SW-1" in found.message
    editor.type(SYSTEM, "  # Agreed", "\n\n  # Agreed")
    (found,) = await editor.diagnostics(SOFTWARE)
    assert [editor.place(each.location) for each in found.related_information] == [(SYSTEM, "within 50 ms")]
    editor.close(SYSTEM)
    assert await editor.marked(SOFTWARE) == []
    assert files_of(press) == before


async def test_half_typed_yaml_keeps_the_other_findings_on_their_words(press, start):
    editor = await start()
    editor.type(SYSTEM, "100 ms", "50 ms")
    editor.type(SYSTEM, "the horn", "the robust horn")
    assert await editor.marked(SYSTEM) == [VAGUE]
    editor.type(SYSTEM, "    title: Stop\n", "    title: Stop\n\n    tags: [a\n")
    editor.type(SYSTEM, "shall sound", "shall then sound")
    assert await editor.marked(SYSTEM) == [("structure/bad-yaml", "["), VAGUE]
    (found,) = await editor.diagnostics(SOFTWARE)
    assert editor.place(found.related_information[0].location) == (SYSTEM, "within 50 ms")
    assert "≤ 50 ms" in await editor.hover(SYSTEM, "5|0 ms")
    editor.type(SYSTEM, "robust ", "")
    assert await editor.marked(SYSTEM) == [("structure/bad-yaml", "[")]
    editor.type(SYSTEM, "[a", "[a]")
    assert await editor.marked(SYSTEM) == []
    editor.type(SYSTEM, "requirements:", "requirement:")
    assert await editor.marked(SYSTEM) == [("structure/unknown-field", "requirement")]
    assert await editor.marked(SOFTWARE) == [EXCEEDS]


@pytest.mark.parametrize(
    ("name", "old", "new", "rule"),
    [
        (SOFTWARE, "[system]", "[system", "structure/bad-yaml"),
        (SOFTWARE, "]\n---", "]\n--", "structure/unclosed-block"),
        (GLOSSARY, "2 s", '"2 s', "structure/bad-yaml"),
    ],
)
async def test_a_file_that_is_opened_half_typed_counts_as_saved(press, start, name, old, new, rule):
    press.write(SYSTEM, press.read(SYSTEM).replace("100 ms", "50 ms"))
    editor = await start()
    editor.open(name, press.read(name).replace(old, new))
    assert (await editor.marked(name))[0][0] == rule
    assert EXCEEDS in await editor.marked(SOFTWARE)
    assert await editor.marked(SYSTEM) == []


async def test_bad_settings_are_marked_and_the_last_good_ones_hold(press, start):
    editor = await start()
    editor.type(SYSTEM, "the horn", "the robust horn")
    editor.type("reqlint.yml", "gate:", "rules: {wording: error}\ngate:")
    assert [each.severity for each in await editor.diagnostics(SYSTEM)] == [lsp.DiagnosticSeverity.Error]
    for old, new, marked in (("wording", "wordin", "wordin"), ("gate", "gat", "gat")):
        editor.type("reqlint.yml", old, new)
        assert await editor.marked("reqlint.yml") == [("settings", marked)]
        assert [each.severity for each in await editor.diagnostics(SYSTEM)] == [lsp.DiagnosticSeverity.Error]
    editor.close("reqlint.yml")
    assert await editor.marked("reqlint.yml") == []
    assert [each.severity for each in await editor.diagnostics(SYSTEM)] == [lsp.DiagnosticSeverity.Warning]


async def test_what_stops_lint_is_shown_until_it_is_mended(press, start):
    settings = press.read("reqlint.yml")
    press.write("reqlint.yml", "titel: Press\n")
    press.write(SYSTEM, press.read(SYSTEM).replace("100 ms", "50 ms"))
    editor = await start()
    assert await editor.marked("reqlint.yml") == [("settings", "titel")]
    assert await editor.hover(SOFTWARE, "SYS|-1") is None
    press.write("reqlint.yml", settings)
    await editor.comes_to(SOFTWARE, [EXCEEDS])
    record = press.write(".reqlint/pairings/later.json", '{"version": 99}')
    await editor.comes_to("reqlint.yml", [("settings", "")])
    assert "upgrade reqlint" in (await editor.diagnostics("reqlint.yml"))[0].message
    record.unlink()
    await editor.comes_to(SOFTWARE, [EXCEEDS])


async def test_it_follows_a_branch_switch_and_a_new_record_unasked(press, start):
    press.commit()
    press.git("checkout", "-b", "tighter")
    press.git("mv", SYSTEM, moved := "requirements-src/system.yaml")
    press.write(moved, press.read(moved).replace("100 ms", "50 ms"))
    press.commit()
    press.git("checkout", "main")
    editor = await start()
    editor.open(SYSTEM)
    assert await editor.marked(SOFTWARE) == []
    press.git("checkout", "tighter")
    await editor.comes_to(SOFTWARE, [EXCEEDS])
    assert (await editor.marked(SYSTEM), await editor.marked(moved)) == ([], [])
    assert press.run("review", "SW-1", "--against", "SYS-1", "--different").exit_code == 0
    await editor.comes_to(SOFTWARE, [])


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-32"])
async def test_columns_are_counted_as_agreed(press, start, encoding):
    name = "requirements-src/größe #1 100%.yml"
    entry = '{id: Ä-1, title: "𝜔\u2028é", text: The 𝜔 Maß shall be robust.}'
    press.write(
        name,
        f"\ufeffrequirements: [{entry},\r\n  {entry.replace('Ä-1', 'Ä-2').replace('Maß', 'Tür')}]\r\n".encode(),
    )
    editor = await start(encoding=encoding)
    assert editor.encoding == (encoding or "utf-16")
    assert [each for each in await editor.marked(name) if each[0] == VAGUE[0]] == [VAGUE] * 2
    editor.open(name, press.read(name))  # with its byte order mark
    editor.type(name, "Maß", "𝜔𝜔 Maß")
    editor.type(name, "Tür shall be robust", "Tür shall be flexible")
    assert [words for rule, words in await editor.marked(name) if rule == VAGUE[0]] == ["robust", "flexible"]
    assert "𝜔𝜔 Maß" in await editor.hover(name, "Ä|-1")


async def test_a_file_keeps_the_clients_spelling_of_its_uri(press, start):
    press.write(SYSTEM, press.read(SYSTEM).replace("the horn", "the robust horn"))
    editor = await start()
    assert await editor.marked(SYSTEM) == [VAGUE]
    uri = editor.uri(SYSTEM).replace("-src", "%2Dsrc")
    item = lsp.TextDocumentItem(uri, "yaml", 1, press.read(SYSTEM))
    editor.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
    assert await editor.marked(SYSTEM) == []
    assert [each.code for each in editor.client.diagnostics[uri]] == [VAGUE[0]]


async def test_several_folders_a_project_below_one_and_files_outside_all(workspace, start):
    text = "requirements:\n- id: A-1\n  text: The horn shall be robust.\n"
    one, two, below = (f"{folder}/requirements-src/a.yml" for folder in ("one", "two", "three/spec"))
    for name in (one, two, below, "three/loose.yml"):
        workspace.write(name, text)
    editor = await start(folders=[workspace.root / "one", workspace.root / "three"])
    editor.open("three/loose.yml")
    editor.open(below)
    editor.client.text_document_did_open(
        lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem("untitled:1", "yaml", 1, text))
    )
    assert [VAGUE in await editor.marked(name) for name in (one, two, below)] == [True, False, True]
    assert await editor.marked("three/loose.yml") == []
    assert await editor.hover("three/loose.yml", "A|-1") is None
    added, removed = ([lsp.WorkspaceFolder(editor.uri(name), name)] for name in ("two", "one"))
    event = lsp.WorkspaceFoldersChangeEvent(added, removed)
    editor.client.workspace_did_change_workspace_folders(lsp.DidChangeWorkspaceFoldersParams(event))
    assert [VAGUE in await editor.marked(name) for name in (one, two, below)] == [False, True, True]
    workspace.write("three/reqlint.yml", "sources: [loose.yml]")
    await editor.comes_to("three/loose.yml", await editor.marked(two))
    shutil.rmtree(workspace.root / "two")
    editor.close(below)
    assert await editor.diagnostics(two) == []


async def test_a_new_file_counts_before_it_is_saved(press, start):
    editor = await start()
    editor.open(
        name := "requirements-src/new.yml", "requirements:\n- id: SYS-2\n  text: The ram shall rise.\n"
    )
    assert ("structure/duplicate-id", "SYS-2") in await editor.marked(SYSTEM)
    editor.close(name)
    assert await editor.marked(SYSTEM) == []


async def test_tags_in_open_code_are_checked(press, start):
    editor = await start()
    editor.type("src/drive.c", "SW-1", "SW-1, SW-9")
    assert await editor.marked("src/drive.c") == [("trace/unknown-tag", "SW-9")]
    editor.type(SOFTWARE, "- parents", "- status: retired\n- parents")
    assert await editor.marked("src/drive.c") == [
        ("trace/retired-tag", "SW-1"),
        ("trace/unknown-tag", "SW-9"),
    ]
    editor.type("src/drive.c", "SW-1, SW-9", "SYS-1")
    assert await editor.marked("src/drive.c") == []


@pytest.mark.parametrize("seed", range(3))
async def test_after_random_edits_the_diagnostics_are_those_of_a_cold_lint(
    workspace, start, monkeypatch, seed
):
    """Some files are typed into and some change on disk, and the typed ones are never saved."""
    project = RandomProject(type(workspace)(workspace.root.parent / "cold"), seed)
    project.write()
    shutil.copytree(project.workspace.root, workspace.root, dirs_exist_ok=True)
    monkeypatch.setenv("REQLINT_NO_CACHE", "1")
    editor = await start()
    names = [path.relative_to(workspace.root).as_posix() for path in sorted(workspace.root.rglob("*.yml"))]
    for name in project.random.sample(names, 3):
        editor.open(name)
    for _ in range(30):
        project.edit()
        project.write()
        for name in names:
            if (text := project.workspace.read(name)) != editor.text(name) and name in editor.buffers:
                editor.type(name, editor.text(name), text + "\n[")
                await editor.diagnostics(name)
                editor.splice(name, len(text), len(text) + 2, "")
            elif text != editor.text(name):
                workspace.write(name, text.encode())
        editor.client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([]))
        cold = [each for each in run_rules(project.workspace.load()) if not each.waiver]
        shown = [(name, each) for name in sorted(names) for each in await editor.diagnostics(name)]
        assert len(shown) == len(cold)
        for (name, diagnostic), finding in zip(shown, cold, strict=True):
            assert (location_of(name, diagnostic.range), diagnostic.code) == (finding.location, finding.rule)
            assert diagnostic.message.startswith(finding.message + for_variants(finding.variants))
            assert diagnostic.severity == 4 - finding.severity
            others = [each.location for each in diagnostic.related_information or ()]
            assert [location_of(editor.name(each.uri), each.range) for each in others] == [
                each.location for each in finding.marks
            ]


def location_of(name, range):
    return name, range.start.line + 1, range.start.character + 1, range.end.line + 1, range.end.character + 1
