import json
import subprocess

import pytest
import yaml

from reqlint.model.approvals import Decision
from reqlint.sources.records.store import path_of, read_records, render_record

BRAKE = "The press shall stop the ram within 100 ms."


class Team:
    """A repository with three people, each of whom has a key. The author has no role."""

    def __init__(self, workspace, folder):
        self.workspace, self.folder = workspace, folder
        self.settings = {
            "roles": {"lead": ["lead@example.com"], "safety": ["Safety@Example.com"]},
            "gate": {"approvals": {"system": ["lead", "safety"]}},
        }
        self.configure()
        workspace.document("system", BRAKE)
        workspace.commit()

    def key(self, name):
        return (self.folder / f"{name}.pub").read_text().strip()

    def configure(self, **settings):
        self.settings |= settings
        self.workspace.write("reqlint.yml", yaml.safe_dump(self.settings, width=1000))

    def demand_signatures(self):
        self.settings["gate"]["signed_approvals"] = True
        self.configure(keys={f"{name}@example.com": self.key(name) for name in ("lead", "safety")})

    def review(self, person, *arguments, key=None):
        self.workspace.git("config", "user.email", f"{person.title()}@example.com")
        self.workspace.git("config", "user.signingkey", key or str(self.folder / person))
        return self.workspace.run("review", *arguments)

    def approve(self, *people, ids=("--all",)):
        for person in people or ("lead", "safety"):
            done = self.review(person, *ids, "--as", person)
            assert done.exit_code == 0, done.output

    def object(self):
        done = self.review("safety", "SYSTEM-1", "--as", "safety", "--reject", "--reason", "Too slow.")
        assert done.exit_code == 0, done.output

    def branch(self):
        self.workspace.commit(check=False)
        self.workspace.git("checkout", "-qb", "change")

    def errors(self, *options):
        done = self.workspace.run("check", *options, "--format", "json")
        found = [each for each in json.loads(done.stdout)["findings"] if each["severity"] == "error"]
        assert done.exit_code == bool(found)
        return "\n".join(f"{each['rule']}: {each['message']}" for each in found)

    def loosened(self):
        found = self.workspace.findings("trace/policy-loosened", ("check", "--base", "main"))
        return [each["message"] for each in found]

    def reviewed(self):
        figures = self.workspace.json("check")["figures"]
        return sum(each["met"] for each in figures if each["figure"] == "reviewed")

    def decisions(self, role):
        found = read_records(self.workspace.load().files, Decision)[0]
        return sorted((each for each in found if each.role == role), key=lambda each: each.sequence)

    def store(self, decision):
        self.workspace.write(path_of(decision), render_record(decision))

    def delete(self, decision):
        (self.workspace.root / path_of(decision)).unlink()


@pytest.fixture(scope="session")
def key_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    for name in ("lead", "safety", "author"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name], check=True)
    return folder


@pytest.fixture
def team(workspace, key_folder):
    return Team(workspace, key_folder)


@pytest.fixture
def signing_team(team):
    team.demand_signatures()
    team.workspace.commit()
    return team
