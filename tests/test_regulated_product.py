"""A product with two variants, from a hazard to an expired deviation, with real git and real SSH keys."""

import json
import shutil
import subprocess

import pytest

SYSTEM, SOFTWARE, HAZARDS = (f"requirements-src/{name}.yml" for name in ("system", "software", "hazards"))


class Team:
    """An author, who has no role, and the holders of the template's two roles."""

    def __init__(self, workspace, key_folder):
        self.workspace, self._keys = workspace, key_folder
        for name in ("author", "lead", "safety"):
            subprocess.run(
                ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", name, "-f", key_folder / name],
                check=True,
            )

    def public_key(self, name):
        return (self._keys / f"{name}.pub").read_text().strip()

    def act_as(self, name, key=None):
        self.workspace.git("config", "user.name", name)
        self.workspace.git("config", "user.email", f"{name}@example.com")
        self.workspace.git("config", "user.signingkey", str(self._keys / (key or name)))

    def review(self, role, *arguments):
        self.act_as(role)
        result = self.workspace.run("review", *arguments, "--as", role)
        assert result.exit_code == 0, result.stderr
        self.workspace.commit(f"Review as {role}", check=False)
        self.act_as("author")
        return result.stdout

    def edit(self, path, old, new):
        assert old in self.workspace.read(path)
        self.workspace.write(path, self.workspace.read(path).replace(old, new).encode())

    def errors(self, *options):
        """Those that fail `check`, as (rule, ID)."""
        result = self.workspace.run("check", *options, "--format", "json")
        findings = json.loads(result.stdout)["findings"]
        found = {
            (each["rule"], each["id"])
            for each in findings
            if each["severity"] == "error" and not each.get("waiver")
        }
        assert result.exit_code == bool(found), result.stdout
        return found

    def branch(self, name):
        self.workspace.git("switch", "-q", "-c", name, "main")

    def merge(self, name):
        """By a squash, which keeps none of the commits that the approvals were made in."""
        assert self.errors("--base", "main") == set()
        self.workspace.git("switch", "-q", "main")
        self.workspace.git("merge", "--squash", name)
        self.workspace.commit(name)
        assert self.errors() == set()


@pytest.fixture
def team(workspace, tmp_path_factory, monkeypatch):
    """The safety template with signatures turned on, approved and merged."""
    if not shutil.which("ssh-keygen"):
        pytest.skip("needs ssh-keygen")
    for name in ("SSH_AUTH_SOCK", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_EMAIL"):
        monkeypatch.delenv(name, raising=False)
    team = Team(workspace, tmp_path_factory.mktemp("keys"))
    workspace.git("init", "-q", "-b", "main")
    team.act_as("author")
    assert workspace.run("init", "--template", "safety", "--no-hook").exit_code == 0
    team.edit("reqlint.yml", "# keys:", "keys:")
    team.edit(
        "reqlint.yml", "# signed_approvals: true", "signed_approvals: true\n  waiver_approvals: [safety]"
    )
    for role in ("lead", "safety"):
        line = f"  {role}@example.com: "
        team.edit("reqlint.yml", f"# {line}ssh-ed25519 AAAA...", line + team.public_key(role))
    workspace.commit("Start")
    team.review("lead", "--document", "system")
    team.review("safety", "--all")
    assert team.errors() == set()
    return team


def test_from_a_hazard_to_an_expired_deviation(team, workspace):
    team.branch("shock")
    hazard = "  - id: HAZ-003\n    text: A live housing gives a shock.\n    severity: critical\n    applies: [mains]\n"
    workspace.write(HAZARDS, (workspace.read(HAZARDS) + hazard).encode())
    assert "trace/below-minimum" in dict(team.errors("--variant", "mains"))
    assert team.errors("--variant", "portable") == set()

    text = "If the leakage current exceeds 30 mA, then the {} shall open the mains relay within {} ms."
    common = "    applies: [mains]\n    safety_level: high\n"
    parent = (
        f"  - id: SYS-003\n    text: {text.format('machine', 300)}\n    links: {{mitigates: [HAZ-003]}}\n"
    )
    child = f"  - id: SW-003\n    text: {text.format('controller', 60)}\n    parents: [SYS-003]\n"
    workspace.write(SYSTEM, (workspace.read(SYSTEM) + parent + common).encode())
    workspace.write(SOFTWARE, (workspace.read(SOFTWARE) + child + common).encode())
    workspace.commit("Mitigate the shock")
    assert team.errors("--base", "main") == {("trace/unapproved", "HAZ-003"), ("trace/unapproved", "SYS-003")}

    # One role approves, and the other objects.
    assert "SYS-003" in team.review("lead", "--waiting")
    assert "signed" in team.review("lead", "SYS-003").replace("unsigned", "")
    team.review("safety", "HAZ-003")
    team.review("safety", "SYS-003", "--reject", "--reason", "300 ms is too slow.")
    assert ("trace/objection", "SYS-003") in team.errors("--base", "main")

    # The change lifts no objection, and lapses the approval.
    team.edit(SYSTEM, "300 ms", "70 ms")
    workspace.commit("Open the relay sooner")
    assert ("trace/objection", "SYS-003") in team.errors("--base", "main")
    team.review("safety", "SYS-003")
    assert team.errors("--base", "main") == {("trace/unapproved", "SYS-003")}
    team.review("lead", "SYS-003")
    team.merge("shock")

    team.branch("deviation")
    team.edit(SYSTEM, "owner: lead@example.com", "owner: safety@example.com")
    assert team.errors("--base", "main") == set()
    team.edit(SOFTWARE, "60 ms.", "90 ms.")
    exceeds = {("compliance/exceeds-parent", "SW-003")}
    assert team.errors("--base", "main") == exceeds
    waiver = "{compliance/exceeds-parent: {reason: A slow relay., until: 2999-03-31, reference: DEV-2}}"
    team.edit(SOFTWARE, "90 ms.", f"90 ms.\n    waive: {waiver}")
    workspace.commit("Ask for a deviation")
    assert team.errors("--base", "main") == exceeds
    team.review("safety", "SW-003", "--waiver", "compliance/exceeds-parent")
    team.merge("deviation")
    shown = json.loads(workspace.run("export", "--format", "json").stdout)["read_only"]
    (approval,) = shown["SW-003"]["approvals"]
    assert approval.startswith("waiver of compliance/exceeds-parent: safety@example.com as safety, ")
    assert approval.endswith(", signed")

    assert team.errors("--as-of", "2999-03-31") == set()
    assert team.errors("--as-of", "2999-04-01", "--base", "main") == exceeds
    assert team.errors("--as-of", "2999-04-01", "--variant", "portable") == set()


def test_a_forged_approval_fails(team, workspace):
    team.branch("forged")
    team.edit(SYSTEM, "100 ms", "900 ms")
    team.review("lead", "SYS-001")
    assert workspace.run("review", "SYS-001", "--as", "safety").exit_code == 2
    team.act_as("safety", key="author")
    assert workspace.run("review", "SYS-001", "--as", "safety").exit_code == 2

    # So the author rewrites what safety once approved.
    for path in (workspace.root / ".reqlint/approvals").rglob("*.json"):
        if json.loads(record := path.read_text())["by"] == "safety@example.com":
            path.write_text(record.replace("100 ms", "900 ms"))
    workspace.commit("Forge")
    for options in ((), ("--base", "main")):
        errors = team.errors(*options)
        assert ("trace/unapproved", "SYS-001") in errors
        assert "trace/bad-approval" in dict(errors)


@pytest.mark.parametrize("address", ["author", "safety"])
def test_a_self_appointed_approver_fails(team, workspace, address):
    """The author takes the role, or puts their own key under its holder's address."""
    team.branch("appointed")
    team.edit(SYSTEM, "100 ms", "900 ms")
    team.review("lead", "SYS-001")
    team.edit("reqlint.yml", "safety@example.com", f"{address}@example.com")
    team.edit("reqlint.yml", team.public_key("safety"), team.public_key("author"))
    team.act_as(address, key="author")
    assert workspace.run("review", "--all", "--as", "safety").exit_code == 0
    workspace.commit("Approve my own change")
    assert team.errors() == set()
    assert ("trace/unapproved", "SYS-001") in team.errors("--base", "main")


def test_the_template_passes_lint_and_check_says_what_comes_next(workspace):
    assert "`reqlint check`" in workspace.run("init", "--template", "safety", "--no-hook").stdout
    assert workspace.findings() == []
    findings = workspace.findings(command=["check"])
    assert {each["rule"] for each in findings} == {"trace/unapproved"}
    assert all("reqlint review" in each["hint"] for each in findings)
    workspace.git("init", "-q")
    workspace.git("config", "user.email", "author@example.com")
    assert "has no role; add it under `roles`" in workspace.run("review", "--waiting").stdout


def test_the_template_is_not_mixed_into_a_project(workspace):
    workspace.write("reqlint.yml", "title: Pump\n")
    result = workspace.run("init", "--template", "safety")
    assert (result.exit_code, workspace.load().documents) == (2, ())
    assert "starts a new project" in result.stderr
