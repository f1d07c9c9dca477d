import errno
import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from reqlint.report.site import pages
from reqlint.report.site.folder import SiteFolder
from reqlint.report.site.rendering import Renderer
from tests.report.site.browsing import downloaded_csv, settle
from tests.report.site.dishwasher import PIXEL, write_dishwasher

PUMP = "The pump shall start within 2 s."


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def build(workspace, *options):
    return workspace.run("build", "--no-embeddings", *options)


def test_build_reports_errors_and_still_exits_0(workspace):
    workspace.document("sys", PUMP, {"text": "The pump shall start within 9 s.", "parents": ["SYS-1"]})
    workspace.write("requirements-src/broken.yml", "requirements: [")
    result = build(workspace)
    assert result.exit_code == 0
    assert "Published 2 requirements, with 2 errors" in result.stdout
    assert result.stdout.endswith(f"Open {(workspace.root / 'site/index.html').as_uri()}\n")
    assert "The gate fails" in workspace.read("site/index.html")
    assert "broken.yml" in workspace.read("site/findings.html")


def test_empty_pages_say_how_to_fill_them(workspace):
    workspace.document("sys", PUMP)
    build(workspace)
    advice = {
        "changes": "--base REV",
        "budgets": "budget: true",
        "clauses": "kind: reference",
        "glossary": "kind: glossary",
        "suspect": "reqlint review",
    }
    assert [name for name, words in advice.items() if words not in workspace.read(f"site/{name}.html")] == []


def test_two_builds_give_the_same_bytes_in_any_folder_and_hash_seed(workspace, tmp_path):
    write_dishwasher(workspace)
    workspace.git("clone", "-q", ".", str(tmp_path / "other"))
    sites = []
    for seed, root in enumerate((workspace.root, tmp_path / "other")):
        command = [sys.executable, "-m", "reqlint", "build", "--no-embeddings", "--base", "baseline"]
        subprocess.run(
            command,
            cwd=root,
            env={**os.environ, "PYTHONHASHSEED": str(seed)},
            check=True,
            capture_output=True,
        )
        sites.append(contents(root / "site"))
    assert sites[0] == sites[1]


def test_cached_and_fresh_builds_agree_after_random_edits(workspace, tmp_path, monkeypatch):
    chance = random.Random(7)

    def rewrite(name):
        entries = [
            {
                "text": f"The {chance.choice(['pump', 'fan'])} shall start within {chance.choice(['2 s', '5 s', 'T_GO'])}.",
                "parents": [] if name == "top" else [f"TOP-{chance.randint(1, 3)}"],
                "notes": "![plan](plan.png)",
            }
            for _ in range(chance.randint(2, 4))
        ]
        workspace.document(name, *entries)

    edits = [
        lambda: rewrite("top"),
        lambda: rewrite("low"),
        lambda: workspace.document(
            "terms", kind="glossary", terms=[{"term": "T_GO", "value": f"{chance.randint(1, 9)} s"}]
        ),
        lambda: workspace.write("requirements-src/plan.png", PIXEL + chance.randbytes(2)),
        lambda: workspace.write("site/doc-top.html", "tampered"),
    ]
    for edit in edits[:3]:
        edit()
    build(workspace)
    for edit in chance.sample(edits * 2, 10):
        edit()
        build(workspace)
        (workspace.root / ".reqlint-cache/site-pages.json").rename(tmp_path / "kept")
        build(workspace, "--output", tmp_path / "fresh")
        (tmp_path / "kept").replace(workspace.root / ".reqlint-cache/site-pages.json")
        assert contents(workspace.root / "site") == contents(tmp_path / "fresh")
    monkeypatch.setenv("REQLINT_NO_CACHE", "1")
    build(workspace, "--output", tmp_path / "uncached")
    assert contents(workspace.root / "site") == contents(tmp_path / "uncached")


def test_cached_and_fresh_builds_agree_after_each_measurement(workspace, tmp_path, monkeypatch):
    workspace.document("top", PUMP)
    workspace.document("low", {"text": PUMP, "parents": ["TOP-1"]}, refines=["top"])
    workspace.write("reqlint.yml", "gate: {measurements: [bench.csv], results: [report.xml]}\n")
    report = (
        '<testsuite><testcase name="start"><properties><property name="measured.LOW-1" value="1.9 s"/>'
        "</properties></testcase></testsuite>"
    )
    edits = [
        lambda: workspace.write("bench.csv", "id,value\nLOW-1,1.1 s\n"),
        lambda: workspace.write("bench.csv", "id,value\nLOW-1,1.2 s\n"),
        lambda: workspace.run("record", "LOW-1", "--value", "1.7 s", "--reference", "TR-1", "--by", "Ada"),
        lambda: workspace.write("report.xml", report),
        lambda: (workspace.root / "report.xml").unlink(),
    ]
    build(workspace)
    for edit in edits:
        before = contents(workspace.root / "site")
        edit()
        build(workspace)
        with monkeypatch.context() as patch:
            patch.setenv("REQLINT_NO_CACHE", "1")
            build(workspace, "--output", tmp_path / "fresh")
        after = contents(workspace.root / "site")
        assert after == contents(tmp_path / "fresh")
        assert all(
            before[name] != after[name] for name in ("numbers.html", "doc-low.html", "verification.html")
        )


def test_an_edit_renders_only_its_pages_and_runs_no_mkdocs(workspace, monkeypatch):
    workspace.document("sys", PUMP)
    workspace.document("hmi", "The panel shall be grey.")
    build(workspace)
    rendered, render = [], Renderer.render
    monkeypatch.setattr(
        Renderer, "render", lambda self, page: rendered.append(page.name) or render(self, page)
    )
    monkeypatch.delattr("mkdocs.commands.build.build")
    workspace.document("sys", "The pump shall start within 3 s.")
    build(workspace)
    assert "doc-sys" in rendered
    assert not {"doc-hmi", "index", "glossary"} & set(rendered)


def test_a_corrupt_cache_changes_nothing(workspace):
    workspace.document("sys", PUMP)
    build(workspace)
    before = contents(workspace.root / "site")
    for path in (workspace.root / ".reqlint-cache").glob("site-*"):
        content = path.read_bytes()
        path.write_bytes(content[:500] + b"\xff" * 50 + content[550:])
    assert build(workspace).exit_code == 0
    assert contents(workspace.root / "site") == before


def test_build_refuses_a_folder_that_it_did_not_write(workspace):
    workspace.document("sys", PUMP)
    workspace.write("site/thesis.txt", "years of work")
    result = build(workspace)
    assert (result.exit_code, contents(workspace.root / "site")) == (2, {"thesis.txt": b"years of work"})
    assert "reqlint did not write, such as thesis.txt" in result.stderr


def test_a_linked_site_folder_is_not_followed_out_of_the_project(workspace, tmp_path):
    workspace.document("sys", PUMP)
    (tmp_path / "elsewhere").mkdir()
    (workspace.root / "site").symlink_to(tmp_path / "elsewhere")
    assert (build(workspace).exit_code, contents(tmp_path / "elsewhere")) == (2, {})


@pytest.fixture
def old_site(tmp_path):
    SiteFolder(tmp_path / "site").replace([("a.html", b"old"), ("gone/b.html", b"old")])
    (tmp_path / "site/.gitignore").write_text("*")
    return tmp_path / "site"


def test_stale_files_go_and_hidden_ones_stay(old_site, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (old_site / "data").symlink_to(tmp_path / "elsewhere")
    SiteFolder(old_site).replace([("a.html", None), ("data/c.js", b"new")])
    assert sorted(path.name for path in old_site.rglob("*")) == [
        ".gitignore",
        ".reqlint-site",
        "a.html",
        "c.js",
        "data",
    ]
    assert contents(tmp_path / "elsewhere") == {}


@pytest.mark.parametrize("mishap", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_build_that_stops_leaves_the_old_site_whole(old_site, mishap):
    def files():
        yield "a.html", b"new"
        raise mishap

    before = contents(old_site)
    with pytest.raises(type(mishap)):
        SiteFolder(old_site).replace(files())
    assert contents(old_site) == before


def test_ctrl_c_waits_until_the_new_site_is_whole(old_site, monkeypatch, request):
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: (signal.raise_signal(signal.SIGINT), replace(*paths)))
    with pytest.raises(KeyboardInterrupt):
        SiteFolder(old_site).replace([("a.html", b"new"), ("c.html", b"new")])
    assert {name: content for name, content in contents(old_site).items() if name[0] != "."} == {
        "a.html": b"new",
        "c.html": b"new",
    }


def test_documents_whose_names_differ_only_in_signs_get_a_page_each(workspace):
    for name in ("a b", "a-b", "要求"):
        workspace.document(name, {"id": f"R-{name.replace(' ', '')}1", "text": PUMP})
    build(workspace)
    assert len(list((workspace.root / "site").glob("doc-*.html"))) == 3


def test_a_file_name_that_is_not_utf_8_still_gets_a_page(workspace):
    workspace.document(os.fsdecode(b"caf\xe9"), {"id": "A-1", "text": PUMP})
    assert build(workspace).exit_code == 0
    assert 'id="A-1"' in workspace.read("site/doc-caf.html")


def test_source_links_can_lead_to_the_repository(workspace):
    workspace.document("my sys", {"id": "SYS-1", "text": PUMP})
    workspace.write(
        "reqlint.yml", "site:\n  source_url: https://git.example.com/r/blob/{commit}/{path}#L{line}\n"
    )
    workspace.commit()
    build(workspace)
    commit = workspace.git("rev-parse", "HEAD").stdout.strip()
    assert (
        f'href="https://git.example.com/r/blob/{commit}/requirements-src/my%20sys.yml#L2"'
        in workspace.read("site/doc-my-sys.html")
    )
    assert not list((workspace.root / "site").glob("source-*"))
    workspace.write("reqlint.yml", "site:\n  source_url: javascript:alert('{path}')\n")
    assert "site.source_url must be a web address" in build(workspace).stderr


def test_the_front_page_says_when_the_sources_differ_from_the_commit(workspace):
    workspace.document("sys", PUMP)
    workspace.commit()
    workspace.document("sys", PUMP, "The fan shall stop.")
    build(workspace)
    assert "with changes that are not committed" in workspace.read("site/index.html")


def test_a_packed_table_shows_what_a_plain_one_does(workspace, monkeypatch, visit):
    workspace.document("sys", PUMP, {"text": "Die Pumpe shall start <b>within</b> 2 µs.", "title": "泵"})
    build(workspace, "--output", "plain")
    monkeypatch.setattr(pages, "_LEAST_TO_PACK", 1)
    build(workspace, "--output", "packed")
    assert '"rows"' in workspace.read("plain/table.html")
    assert '"rows"' not in workspace.read("packed/table.html")
    plain, packed = (
        downloaded_csv(settle(visit(workspace.root / each, "table.html"))) for each in ("plain", "packed")
    )
    assert packed == plain
    assert len(plain) == 2
