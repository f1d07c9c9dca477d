"""A team's own mkdocs.yml, and the pages as a plain MkDocs project."""

import subprocess
import sys

import pytest

from tests.report.site.browsing import settle
from tests.report.site.dishwasher import PIXEL, write_dishwasher


@pytest.fixture
def team(workspace):
    workspace.document("sys", "The pump shall start within 2 s.")
    workspace.write(
        "docs/process/reviews.md", "# How we review\n\nOn Fridays, from [the findings](../findings.md).\n"
    )
    workspace.write("docs/logo.png", PIXEL)
    return workspace


def test_own_pages_logo_name_and_folder_are_honoured(team):
    team.write("docs/index.md", "# Welcome\n\nRead this first.\n")
    team.write(
        "mkdocs.yml",
        """
        site_name: Pump works
        site_dir: public
        strict: true
        theme: {name: material, logo: logo.png}
        plugins: [search]
        nav:
          - Home: index.md
          - Process: process/reviews.md
        """,
    )
    result = team.run("build", "--no-embeddings")
    assert (result.exit_code, result.stderr) == (0, "")
    front = team.read("public/index.html")
    assert all(
        words in front
        for words in (
            "Pump works",
            'src="logo.png"',
            "Read this first.",
            "The gate passes",
            "process/reviews.html",
        )
    )
    assert 'href="../findings.html"' in team.read("public/process/reviews.html")
    assert "On Fridays" in team.read("public/data/search.js")

    team.write("docs/process/reviews.md", "# How we review\n\nOn Mondays.\n")
    team.run("build", "--no-embeddings")
    assert "On Mondays" in team.read("public/process/reviews.html")


def test_without_mkdocs_yml_a_docs_folder_is_not_published(team):
    team.run("build", "--no-embeddings")
    assert not (team.root / "site/process").exists()


def test_another_theme_frames_the_same_pages(team):
    team.write("mkdocs.yml", "theme: readthedocs\n")
    assert team.run("build", "--no-embeddings").exit_code == 0
    page = team.read("site/doc-sys.html")
    assert "wy-nav-content" in page
    assert 'id="SYS-1"' in page
    assert "REQLINT-" not in page


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("site_name: [", "mkdocs.yml: MkDocs encountered an error parsing"),
        ("- a list", "mkdocs.yml"),
        ("nav: 3", "`nav` must be a list"),
        ("theme: no-such-theme", "no-such-theme"),
        ("plugins: [no-such-plugin]", "no-such-plugin"),
        ("strict: true\nnav: [missing.md]", "missing.md"),
        ("site_dir: docs/site", "`site_dir` lies inside `docs_dir`"),
        ("docs_dir: nowhere", "nowhere"),
    ],
)
def test_a_bad_mkdocs_yml_gets_one_line(team, settings, cause):
    team.write("mkdocs.yml", settings)
    result = team.run("build", "--no-embeddings")
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr
    assert not (team.root / "site").exists()


def test_mkdocs_builds_the_generated_pages_strictly(workspace):
    write_dishwasher(workspace)
    assert workspace.run("build", "--no-embeddings", "--markdown", "--output", "pages").exit_code == 0
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict", "-f", "pages/mkdocs.yml"],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert '<mark class="rl-limit">within 500 ms</mark>' in workspace.read("pages/site/doc-sys.html")


def test_zensical_builds_the_generated_pages_strictly(workspace, visit):
    pytest.importorskip("zensical", reason="it comes with the dev extra")
    write_dishwasher(workspace)
    text = "The lamp shall show [red](on) or [green][off] as [TBD]."
    workspace.document("odd", {"text": text, "title": text, "notes": "It takes $P = U*I_0$."})
    assert workspace.run("build", "--no-embeddings", "--markdown", "--output", "pages").exit_code == 0
    done = subprocess.run(
        [sys.executable, "-m", "zensical", "build", "--strict", "-f", "pages/mkdocs.yml"],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    site = workspace.root / "pages/site"
    assert text in settle(visit(site, "table.html")).locator(".rl-table").inner_text()
    page = visit(site, "doc-sys.html")
    page.locator("#rl-search").fill("odd 1")
    page.keyboard.press("Enter")
    page.wait_for_url("**/doc-odd.html#ODD-1")
    assert text in page.locator("#ODD-1").inner_text()
    assert page.locator("#ODD-1 math").text_content() == "P=U*I0"
