"""A project folder that a test fills and runs reqlint in."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import yaml
from click.testing import CliRunner

from reqlint.cli.group import cli

REPOSITORY = Path(__file__).parent.parent


class Workspace:
    def __init__(self, root):
        self.root = root
        # Hooks call `reqlint` by name.
        self.path = str(Path(sys.executable).parent) + os.pathsep + os.environ["PATH"]

    def write(self, name, content):
        """Text is dedented; bytes are written as they are."""
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode()
        )
        return path

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def document(self, name, *requirements, **head):
        """Write requirements-src/<name>.yml. A requirement is a dict, or a text that gets the ID NAME-1, NAME-2, ..."""
        entries = [
            {"id": f"{name.upper()}-{number}", **({"text": entry} if isinstance(entry, str) else entry)}
            for number, entry in enumerate(requirements, 1)
        ]
        content = {**head, "requirements": entries} if entries else head
        return self.write(
            f"requirements-src/{name}.yml",
            yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=10_000).encode(),
        )

    def load(self):
        from reqlint.sources.loader import load_project

        return load_project(self.root)

    def run(self, *arguments, input=None):
        """Run a command in this process. The result has exit_code, stdout and stderr."""
        return CliRunner().invoke(
            cli, [str(argument) for argument in arguments], input=input, catch_exceptions=False
        )

    def spawn(self, *arguments, **options):
        """Run a command in a process of its own."""
        return subprocess.run(
            [sys.executable, "-m", "reqlint", *arguments],
            cwd=self.root,
            capture_output=True,
            encoding="utf-8",
            **options,
        )

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--format", "json").stdout)

    def findings(self, rule="", command=("lint",)):
        """The findings of a rule or a group, as JSON."""
        return [finding for finding in self.json(*command)["findings"] if finding["rule"].startswith(rule)]

    def git(self, *arguments, check=True):
        environment = {**os.environ, "PATH": self.path}
        return subprocess.run(
            ["git", *arguments],
            cwd=self.root,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            check=check,
        )

    def commit(self, message="Change", check=True):
        """Commit everything, in a new repository if there is none."""
        if not (self.root / ".git").exists():
            self.git("init", "-q", "-b", "main")
        self.git("add", "-A")
        return self.git("commit", "-q", "-m", message, check=check)
