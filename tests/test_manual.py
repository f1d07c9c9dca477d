"""The manual's commands run, and print what it shows."""

import os
import re
import shlex
import subprocess
from xml.etree import ElementTree

import pytest

from reqlint.cli.group import JOBS, cli
from reqlint.report.explanations import rule_reference
from tests.workspace import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]
README, INDEX, TUTORIAL = (REPOSITORY / name for name in ("README.md", "docs/README.md", "docs/tutorial.md"))


def read(page):
    return (REPOSITORY / page).read_text(encoding="utf-8")


def name_of(page):
    return page.relative_to(REPOSITORY).as_posix()


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", read(page), re.MULTILINE | re.DOTALL)


def run(workspace, command):
    """The exit code and all output. A plain reqlint command runs in this process, which is quicker."""
    if command.startswith("reqlint ") and not re.search(r"[|&<>]", command):
        result = workspace.run(*shlex.split(command)[1:])
        return result.exit_code, result.stdout + result.stderr
    done = subprocess.run(
        command,
        shell=True,
        env=os.environ | {"PATH": workspace.path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    return done.returncode, done.stdout


def play(workspace, session):
    """Run each `$` line. It must print the lines below it, and fail exactly if one of those is an error.

    "…" stands for any part of a line, and `cat` shows a file that the reader is to write.
    """
    for step in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        if command.startswith("cat "):
            workspace.write(command.removeprefix("cat "), "\n".join(shown) + "\n")
            continue
        code, printed = run(workspace, command)
        missing = [
            line for line in shown if not re.search(".*".join(map(re.escape, line.split("…"))), printed)
        ]
        assert missing == [], f"$ {command}\n{printed}"
        assert code == any(line.startswith("error") for line in shown), f"$ {command}\n{printed}"


def follow(workspace, page):
    """Do as a reader would: save each block that starts with a file's name, and run the sessions."""
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", read(page), re.MULTILINE | re.DOTALL):
        if language == "console":
            play(workspace, block)
        elif named := re.match(r"# (\S+\.yml)\n", block):
            workspace.write(named[1], block)


@pytest.fixture(autouse=True)
def git_user(tmp_path, monkeypatch):
    (tmp_path / "gitconfig").write_text("[user]\nname = Test\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))


def test_the_tutorial(workspace):
    follow(workspace, TUTORIAL)
    assert "SW-002" in workspace.read("site/doc-software.html")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```console" in read(page) and page != TUTORIAL], ids=name_of
)
def test_the_examples_of_a_page(page, workspace, request):
    if "(tutorial.md#the-example-press)" in read(page):
        request.getfixturevalue("example").commit()
    else:
        workspace.git("init", "-q")
    follow(workspace, page)


def test_the_picture_of_the_readme(example):
    texts = list(ElementTree.parse(REPOSITORY / "docs/loop.svg").iterfind(".//{*}text"))

    def lines(kind):
        return ["".join(text.itertext()) for text in texts if kind in text.get("class", "").split()]

    id, sentence = lines("source")
    assert example.load().requirements[id].text == sentence
    example.commit()
    example.run("init", "--ci", "none")
    source = "requirements-src/software.md"
    example.write(source, example.read(source).replace("within 5 control cycles", "within 2 s"))
    assert [line.split()[1] for line in lines("shell") if line.startswith("$")] == ["git", "reqlint"]
    play(example, "\n".join(lines("shell")))


def test_the_python_example(example, capsys):
    exec(blocks("docs/python.md", "python")[0], {})
    printed = capsys.readouterr().out
    assert "SYS-001 time to stop the ram 1/10 s" in printed
    assert "SW-011 violates SYS-011 rule" in printed


def test_the_rule_reference_is_current():
    assert (REPOSITORY / "docs/rules.md").read_text(encoding="utf-8") == rule_reference(), "run `make docs`"


def without_blocks(page):
    return re.sub(r"^ *```.*?^ *```", "", read(page), flags=re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", without_blocks(page))
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)(?:#([^)]*))?\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", without_blocks(path), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchors.count(anchor) == 1, f"{target}#{anchor}"


def test_the_index_the_readme_and_the_help_have_the_same_jobs():
    sections = re.split(r"^## (.*)", read(INDEX), flags=re.MULTILINE)[1:]
    pages = {
        job: re.findall(r"\(([\w-]+\.md)\)", text)
        for job, text in zip(sections[::2], sections[1::2], strict=True)
    }
    assert sorted(name for names in pages.values() for name in names) == sorted(
        page.name for page in PAGES if page not in (README, INDEX)
    )
    rows = re.findall(r"^\| (\w+) \| (`.*) \| (.*) \|$", read(README), re.MULTILINE)
    assert [(job, re.findall(r"\(docs/(.*?)\)", links)) for job, _, links in rows] == list(pages.items())
    assert [(job, re.findall(r"`(\w+)`", commands)) for job, commands, _ in rows] == [
        (job.split()[0], list(summaries)) for job, summaries in JOBS.items()
    ]


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_commands_and_their_options_exist(page):
    """Also in the examples that are not run."""
    for name, rest in re.findall(
        r"(?:^|\$ |`)reqlint ([a-z]+)\b([^`#|\n]*)", commands_of(page), re.MULTILINE
    ):
        command = cli.get_command(None, name)
        assert command, name
        options = {option for each in command.params for option in (*each.opts, *each.secondary_opts)}
        assert set(re.findall(r" (--[a-z-]+)", rest)) <= {*options, "--help"}, f"reqlint {name}{rest}"


def commands_of(page):
    return "\n".join([*blocks(page, "(?:sh|text)"), *re.findall(r"`[^`\n]+`", without_blocks(page))])
