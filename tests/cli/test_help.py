"""`reqlint --help` and the commands' own."""

import re
import subprocess
import sys

import pytest

from reqlint.cli.group import COMMANDS, JOBS


def test_the_help_lists_each_command_under_its_job(workspace):
    sections = re.findall(r"^(\w[\w ]*):\n((?:  .*\n)+)", workspace.run("--help").stdout, re.MULTILINE)
    listed = {job: re.findall(r"^  (\w+)", lines, re.MULTILINE) for job, lines in sections[1:]}
    assert listed == {job: list(summaries) for job, summaries in JOBS.items()}
    assert len(set(COMMANDS)) == len(COMMANDS)


def test_the_help_imports_no_command():
    command = [sys.executable, "-v", "-m", "reqlint", "--help"]
    log = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    imported = set(re.findall(r"^import 'reqlint\.cli\.(\w+)'", log, re.MULTILINE))
    assert "group" in imported and imported.isdisjoint(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_each_listed_command_has_a_help(workspace, command):
    assert f" {command} [OPTIONS]" in workspace.run(command, "--help").stdout


@pytest.mark.parametrize("command", ["verify", "validate"])
def test_those_that_judge_a_sentence_point_to_those_for_the_product(workspace, command):
    text = " ".join(workspace.run(command, "--help").stdout.split())
    assert "judges a sentence" in text and "`record` and `check`" in text
