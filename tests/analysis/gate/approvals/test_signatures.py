import shutil
import subprocess
import tempfile

import pytest

from reqlint.sources.records.store import path_of

BRAKE = "The press shall stop the ram within 100 ms."
SLOWER = "The press shall stop the ram within 900 ms."


@pytest.fixture
def team(team):
    team.demand_signatures()
    team.workspace.commit()
    return team


def test_one_signature_serves_a_command_and_survives_a_squash_and_renames(team, workspace):
    team.branch()
    workspace.document("system", BRAKE, {"text": "The valve shall close.", "parents": ["SYSTEM-1"]})
    team.approve()
    assert len(list((workspace.root / ".reqlint/signatures").iterdir())) == 2
    workspace.commit()
    workspace.git("checkout", "-q", "main")
    workspace.git("merge", "--squash", "change")
    workspace.commit()
    for old, new in (("SYSTEM-1", "SYSTEM-8"), ("SYSTEM-2", "SYSTEM-1"), ("SYSTEM-8", "SYSTEM-9")):
        assert workspace.run("rename", old, new).exit_code == 0
        assert (team.errors(), team.reviewed()) == ("", 2)
    assert "trace/bad-approval" not in team.errors("--base", "main")


@pytest.mark.parametrize(
    "forgery",
    [
        {"role": "safety", "by": "safety@example.com"},
        {"meaning": {"text": SLOWER}},
        {"id": "SYSTEM-2"},
        {"id": "SYSTEM-2", "former_ids": {"SYSTEM-2": "SYSTEM-1"}},
        {"signature": "0000"},
    ],
)
def test_a_signature_serves_nothing_else(team, workspace, forgery):
    workspace.document("system", BRAKE, BRAKE)
    team.approve("lead", ids=["SYSTEM-1"])
    (real,) = team.decisions("lead")
    team.delete(real)
    team.store(real._replace(**forgery))
    team.branch()
    assert "trace/bad-approval" in team.errors("--base", "main")
    assert team.errors().count("lacks the approval of lead and safety") == 2


def test_a_rename_makes_no_second_approval(team, workspace):
    team.approve("lead")
    (real,) = team.decisions("lead")
    workspace.document("system", SLOWER, BRAKE, BRAKE)
    for id in ("SYSTEM-2", "SYSTEM-3"):
        team.store(real._replace(id=id, former_ids={id: "SYSTEM-1"}))
    assert team.errors().count("trace/bad-approval") == 2


def test_an_edited_file_is_an_error_that_is_never_old(team, workspace):
    team.object()
    path = path_of(team.decisions("safety")[0])
    workspace.write(path, workspace.read(path).replace('"approves": false', '"approves": true'))
    team.branch()
    assert "edited or damaged" in team.errors("--base", "main")


def test_an_unsigned_approval_neither_counts_nor_lifts_an_objection(team):
    team.object()
    team.branch()
    team.store(team.decisions("safety")[0]._replace(approves=True, sequence=2, signature=""))
    assert "as it is not signed" in team.errors()
    assert "trace/objection" in team.errors()
    assert "trace/bad-approval" in team.errors("--base", "main")


def test_no_verdict_is_cached(team, workspace):
    team.approve()
    assert workspace.json("analyze")["approvals"][0]["approved"]
    for path in (workspace.root / ".reqlint/signatures").iterdir():
        path.write_text(path.read_text().replace('"digests": "', '"digests": "0\\n'))
    assert not workspace.json("analyze")["approvals"][0]["approved"]
    team.approve()
    assert team.errors() == ""


def test_without_ssh_keygen_nothing_counts(team, monkeypatch, tmp_path):
    team.approve()
    (tmp_path / "git").symlink_to(shutil.which("git"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "no approval counts as signed: ssh-keygen cannot be run" in team.errors("--base", "main")
    assert team.reviewed() == 0


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("3AA5C34371567BD2", "GPG"),
        ("keys/none", "no such file"),
        ("{}/author", "not one that reqlint.yml lists"),
    ],
)
def test_a_key_that_will_not_do(team, key, message):
    done = team.review("lead", "--all", "--as", "lead", key=key.format(team.folder))
    assert (done.exit_code, message in done.stderr) == (2, True)
    assert team.workspace.git("status", "--porcelain").stdout == ""


def test_the_public_half_and_a_program_of_ones_own(team, workspace, tmp_path):
    program = tmp_path / "signer"
    program.write_text(f'#!/bin/sh\ntouch "{tmp_path}/used"\nexec ssh-keygen "$@"\n')
    program.chmod(0o755)
    workspace.git("config", "gpg.ssh.program", str(program))
    workspace.git("config", "reqlint.signingkey", str(team.folder / "lead.pub"))
    assert "signed" in team.review("lead", "--all", "--as", "lead", key="3AA5C34371567BD2").stdout
    assert (tmp_path / "used").exists()


def test_a_literal_key_in_an_agent(team, monkeypatch):
    # The path of a socket must be short.
    with tempfile.TemporaryDirectory() as folder:
        command = ["ssh-agent", "-D", "-a", f"{folder}/agent"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as agent:
            try:
                agent.stdout.readline()
                monkeypatch.setenv("SSH_AUTH_SOCK", f"{folder}/agent")
                subprocess.run(["ssh-add", "-q", team.folder / "lead"], check=True)
                done = team.review("lead", "--all", "--as", "lead", key=f"key::{team.key('lead')}")
            finally:
                agent.terminate()
    assert done.exit_code == 0
    assert team.errors() == "trace/unapproved: SYSTEM-1 lacks the approval of safety"
