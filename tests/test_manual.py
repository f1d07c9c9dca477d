"""The manual's commands run, and print what it shows."""

import os
import re
import subprocess

import pytest

from reqlint.cli.group import COMMANDS
from reqlint.report.explanations import rule_reference
from tests.workspace import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```",
        (REPOSITORY / page).read_text(encoding="utf-8"),
        re.MULTILINE | re.DOTALL,
    )


def play(workspace, session):
    """Run each `$` line. It must print the lines below it, and fail exactly if one of those is an error."""
    for step in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        done = subprocess.run(
            command,
            shell=True,
            env=os.environ | {"PATH": workspace.path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        assert [line for line in shown if line not in done.stdout] == [], done.stdout
        assert done.returncode == any(line.startswith("error") for line in shown), done.stdout


def test_the_tutorial(workspace):
    workspace.write("../gitconfig", "[user]\nname = Test\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GIT_CONFIG_GLOBAL", str(workspace.root.parent / "gitconfig"))
        play(workspace, "".join(blocks("docs/tutorial.md", "console")))
    assert "SW-002" in workspace.read("site/doc-software.html")


def test_the_readme(example):
    play(example, "".join(blocks("README.md", "console")))
    assert "within 2 s" in example.read("requirements-src/software.md")


def test_the_python_example(example, capsys):
    exec(blocks("docs/python.md", "python")[0], {})
    printed = capsys.readouterr().out
    assert "SYS-001 time to stop the ram 1/10 s" in printed
    assert "SW-011 violates SYS-011 rule" in printed


def test_the_rule_reference_is_current():
    assert (REPOSITORY / "docs/rules.md").read_text(encoding="utf-8") == rule_reference(), "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)(?:#([^)]*))?\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_the_readme_names_every_page_and_command():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
    assert [command for command in COMMANDS if f"`{command}`" not in readme] == []
