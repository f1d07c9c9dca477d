"""Edits that run at the same time, or are killed."""

import subprocess
import sys

import pytest

from reqlint.storage.atomic import write_files
from reqlint.storage.locks import JOURNAL

# Runs a command, and ends the process with no clean-up just before it makes that many changes to files.
KILLED = """
import os, sys
from reqlint.cli.main import main
left = int(sys.argv.pop(1))
def watch(event, arguments):
    global left
    if event in ("os.rename", "os.remove", "shutil.copyfile") and (left := left - 1) < 0:
        os._exit(9)
sys.addaudithook(watch)
main()
"""


def snapshot(workspace):
    files = (path for path in workspace.root.rglob("*") if path.is_file() and ".git" not in path.parts)
    return {path.relative_to(workspace.root).as_posix(): path.read_bytes() for path in files}


def killed_rename(workspace, steps):
    return subprocess.run([sys.executable, "-c", KILLED, str(steps), "rename", "TOP-1", "TOP-7"]).returncode


@pytest.fixture
def crane(workspace, monkeypatch):
    monkeypatch.setenv("REQLINT_NO_CACHE", "1")
    workspace.document("top", "The crane shall lift the load.")
    workspace.document("low", {"text": "The hoist shall lift the load.", "parents": ["TOP-1"]})
    workspace.run("review", "TOP-1")
    return workspace


def test_a_rename_that_is_killed_at_any_step_is_undone_by_the_next_command(crane):
    before, half_done = snapshot(crane), 0
    for steps in range(20):
        assert killed_rename(crane, steps) == 9
        if steps and not (crane.root / JOURNAL).exists():
            break
        result = crane.run("lint")
        half_done += "undone" in result.stderr
        assert (result.exit_code, snapshot(crane)) == (0, before)
    assert half_done == 5
    assert (crane.run("lint").exit_code, sorted(crane.load().requirements)) == (0, ["LOW-1", "TOP-7"])


def kill_after_the_first_source(crane):
    for steps in range(20):
        killed_rename(crane, steps)
        if "TOP-7" in crane.read("requirements-src/low.yml"):
            return
        crane.run("lint")


def test_undoing_keeps_what_was_edited_since(crane):
    kill_after_the_first_source(crane)
    crane.document("low", "The hoist shall hold the load.")
    crane.run("lint")
    assert "hold the load" in crane.read("requirements-src/low.yml")
    assert not list(crane.root.rglob("*.tmp"))


def test_a_journal_that_came_with_a_commit_changes_nothing(crane, monkeypatch):
    kill_after_the_first_source(crane)
    crane.commit()
    crane.git("clone", "-q", ".", "../clone")
    monkeypatch.chdir("../clone")
    assert crane.run("check").exit_code == 1
    assert crane.git("-C", "../clone", "status", "--short").stdout == ""


def test_commands_at_once_each_get_their_own_id(crane):
    commands = [
        [
            sys.executable,
            "-m",
            "reqlint",
            "new",
            document,
            f"The horn shall sound tone {number}.",
            "--prefix",
            "ANY-",
        ]
        for number, document in enumerate(["top", "low"] * 3)
    ]
    running = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for command in commands]
    ids = [process.communicate()[0].strip() for process in running]
    requirements = crane.load().requirements
    assert [requirements[id].text for id in ids] == [command[5] for command in commands]


def test_several_files_can_go_into_a_folder_that_is_yet_to_be_made(tmp_path):
    write_files(tmp_path / "new/spec", {"a.yml": "a", "b.yml": "b"})
    assert sorted(path.name for path in (tmp_path / "new/spec").iterdir()) == ["a.yml", "b.yml"]
