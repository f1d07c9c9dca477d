"""The workspace changes how long `lint` takes, and nothing else."""

import json
import random
import shutil
import subprocess
import sys
from functools import partial

import pytest

from reqlint.analysis import queries
from reqlint.language import parser
from reqlint.language.lexicon.tokens import tokenize
from reqlint.report.site import publishing
from reqlint.rules.runner import run_rules, with_fingerprints
from reqlint.sources import document_cache, loader
from reqlint.storage import workers
from reqlint.workflows import analyze, preview
from reqlint.workflows.analyze import analyze_project
from reqlint.workflows.build import build_site
from reqlint.workflows.file_findings import FileFindings
from reqlint.workflows.lint import lint_project
from reqlint.workflows.workspace import Workspace

TEXTS = [
    "When the gate opens, the lock shall stop the pump within {n} s.",
    "When the gate opens, the lock shall stop the pump within T_HALT.",
    "The barge shall weigh at most {n} t.",
    "The barge shall weigh at least {n} t.",
    "The hull shall weigh at most {n} t.",
    "When the gate opens, the lock shall start the pump.",
    "The lock shall not log the vessel.",
    "The lock shall log the vessel.",
    "If the weir overflows, the lock shall quickly warn the keeper.",
    "The barge shall withstand a load of {n} kN.",
]
NAMES = ("a", "b", "c")


class RandomProject:
    def __init__(self, workspace, seed):
        self.workspace, self.random = workspace, random.Random(seed)
        self.documents = {name: [] for name in NAMES}
        self.heads = {name: {} for name in NAMES}
        self.halt, self.settings = 2, ""
        for _ in range(14):
            self.add()

    def any_id(self):
        return f"R-{self.random.randrange(24)}"

    def text(self):
        return self.random.choice(TEXTS).format(n=self.random.randint(1, 6))

    def add(self):
        entries, taken = self.documents[self.random.choice(NAMES)], {each["id"] for each in self.entries()}
        if (id := self.any_id()) not in taken or self.random.random() < 0.1:
            entries.insert(
                self.random.randint(0, len(entries)),
                {"id": id, "text": self.text(), "parents": [self.any_id()]},
            )

    def entries(self):
        return [entry for entries in self.documents.values() for entry in entries]

    def edit(self):
        entry, kind = self.random.choice(self.entries()), self.random.randrange(14)
        if kind < 3:
            entry["text"] = self.text()
        elif kind < 5:
            entry["parents"] = [self.random.choice(self.entries())["id"]][: self.random.randrange(2)]
        elif kind == 5:
            entry.update(
                self.random.choice(
                    [{"budget": True}, {"status": "retired"}, {"status": "draft"}, {"title": "Shifts lines"}]
                )
            )
        elif kind == 6:
            self.add()
        elif kind in (7, 8):
            next(entries for entries in self.documents.values() if entry in entries).remove(entry)
            if kind == 8:
                self.documents[self.random.choice(NAMES)].insert(0, entry)
        elif kind == 9:
            self.heads[self.random.choice(NAMES)] = self.random.choice(
                [{}, {"kind": "reference"}, {"rules": {"ears": "off"}}]
            )
        elif kind == 12:
            entries = self.documents[self.random.choice(NAMES)]
            entries[:] = entries[len(entries) // 2 :] + entries[: len(entries) // 2]
        elif kind == 13:
            entry["waive"] = {self.random.choice(["compliance", "wording", "consistency"]): "Agreed."}
        elif kind == 10:
            self.halt = self.random.randint(1, 6)
        else:
            self.settings = self.random.choice(["", "rules: {wording: off}"])

    def write(self):
        for name, entries in self.documents.items():
            self.workspace.document(name, *entries, **self.heads[name])
        self.workspace.document(
            "glossary", kind="glossary", terms=[{"term": "T_HALT", "value": f"{self.halt} s"}]
        )
        self.workspace.write("reqlint.yml", self.settings)


@pytest.mark.parametrize("seed", range(6))
def test_cached_and_fresh_results_are_the_same_after_random_edits(workspace, monkeypatch, seed):
    project = RandomProject(workspace, seed)
    monkeypatch.setattr("reqlint.workflows.workspace._LEAST_TO_WRITE", 0.4 * (seed % 2))
    in_memory, by_file = Workspace(workspace.root, on_disk=False), FileFindings()
    for _ in range(30):
        project.edit()
        project.write()
        cached = workspace.load()
        cached_findings = lint_project(cached)
        with monkeypatch.context() as patch:
            patch.setenv("REQLINT_NO_CACHE", "1")
            fresh = workspace.load()
            assert (cached.documents, cached.faults) == (fresh.documents, fresh.faults)
            assert cached_findings == run_rules(fresh)
            kept = in_memory.load()
            assert cached_findings == run_rules(kept)
            listed = [each for _, found in sorted(by_file.of(kept, "").items()) for each in found]
            assert with_fingerprints(listed) == cached_findings


@pytest.mark.parametrize("seed", range(8))
def test_workers_find_what_one_process_finds(workspace, monkeypatch, seed):
    RandomProject(workspace, seed).write()
    monkeypatch.setenv("REQLINT_NO_CACHE", "1")
    alone = workspace.load()
    monkeypatch.setattr(workers, "_usable_cores", lambda: 3)
    monkeypatch.setattr(queries, "_LEAST_SHARE", 1)
    monkeypatch.setattr(document_cache, "_LEAST_SHARE", 1)
    shared = workspace.load()
    assert (shared.documents, shared.faults) == (alone.documents, alone.faults)
    assert lint_project(shared) == run_rules(alone)


@pytest.fixture
def linted(workspace):
    RandomProject(workspace, 1).write()
    return workspace, workspace.run("lint").stdout


def cache_files(workspace):
    return [
        path
        for path in (workspace.root / ".reqlint-cache").rglob("*")
        if path.is_file() and path.name != ".gitignore"
    ]


def test_one_edit_is_all_that_is_parsed_again(workspace, monkeypatch):
    texts = [f"The {part} shall sound the {part} horn." for part in ("barge", "lock", "weir", "crane")]
    workspace.document("a", *texts)
    workspace.run("lint")
    parsed = []
    monkeypatch.setattr(parser, "tokenize", lambda text: parsed.append(text) or tokenize(text))
    workspace.document("a", *texts[:3], "The crane shall lift the hatch.")
    assert workspace.run("lint").exit_code == 0
    assert parsed == ["The crane shall lift the hatch."]


@pytest.mark.parametrize(
    "damage",
    [lambda content: content[:-20], lambda content: content.replace(b"1", b"2"), lambda content: b"\xff\0"],
)
def test_a_corrupt_cache_is_ignored(linted, damage):
    workspace, expected = linted
    for path in cache_files(workspace):
        path.write_bytes(damage(path.read_bytes()))
    assert workspace.run("lint").stdout == expected


def test_a_cache_that_cannot_be_written_is_no_fault(linted):
    workspace, expected = linted
    shutil.rmtree(".reqlint-cache")
    workspace.write(".reqlint-cache", "A file stands in the folder's place.")
    assert workspace.run("lint").stdout == expected


def test_a_link_does_not_lead_the_cache_out_of_the_project(linted, tmp_path):
    workspace, expected = linted
    shutil.rmtree(".reqlint-cache")
    (tmp_path / "outside").mkdir()
    (workspace.root / ".reqlint-cache").symlink_to(tmp_path / "outside")
    assert workspace.run("lint").stdout == expected
    assert not any((tmp_path / "outside").iterdir())


def test_a_cache_from_another_folder_is_not_believed(linted, tmp_path):
    workspace, _ = linted
    shutil.copytree(workspace.root, tmp_path / "clone")
    seal = (tmp_path / "clone/.reqlint-cache/findings").read_bytes().split()[0]
    lint_project(loader.load_project(tmp_path / "clone"))
    assert (tmp_path / "clone/.reqlint-cache/findings").read_bytes().split()[0] != seal


def test_the_cache_keeps_itself_out_of_git(linted):
    workspace, _ = linted
    workspace.commit()
    assert cache_files(workspace)
    assert ".reqlint-cache" not in workspace.git("ls-files").stdout


def test_runs_at_once_share_a_cache(linted):
    workspace, _ = linted
    expected = workspace.json("lint")
    shutil.rmtree(".reqlint-cache")
    runs = [
        subprocess.Popen(
            [sys.executable, "-m", "reqlint", "lint", "--format", "json"], stdout=subprocess.PIPE
        )
        for _ in range(3)
    ]
    assert [json.loads(run.communicate()[0]) for run in runs] == [expected] * 3


def test_a_folder_without_sources_gets_no_cache(workspace):
    assert workspace.run("lint").exit_code == 1
    assert not (workspace.root / ".reqlint-cache").exists()


def test_a_stamp_that_git_replaces_is_seen(workspace):
    stop = "When the gate opens, the lock shall stop the pump within 2 s."
    workspace.document("a", stop, {"text": "The relay shall drop within 2 s.", "parents": ["A-1"]})
    workspace.run("review", "--all")
    workspace.commit()
    workspace.document("a", stop, {"text": "The relay shall drop within 3 s.", "parents": ["A-1"]})
    with_history = workspace.findings()
    for path in (workspace.root / ".reqlint/reviews").iterdir():
        content = path.read_bytes().replace(b"drop within 2 s", b"drop within 3 s")
        path.unlink()
        path.write_bytes(content)
    assert workspace.findings() != with_history
    workspace.git("checkout", ".reqlint")
    assert workspace.findings() == with_history


def test_a_moved_line_parses_nothing(workspace, monkeypatch):
    texts = ["The barge shall quickly sound the horn.", "The lock shall open."]
    workspace.document("a", *texts)
    (before,) = workspace.findings("wording")
    parsed = []
    monkeypatch.setattr(parser, "tokenize", lambda text: parsed.append(text) or tokenize(text))
    workspace.document("a", *texts, title="One more line")
    (after,) = workspace.findings("wording")
    assert (after["line"], parsed) == (before["line"] + 1, [])


def site_of(project, folder):
    built = build_site(project, output=folder, analyze=partial(analyze_project, embeddings=False))
    return built, {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.mark.parametrize("seed", [1, 4])
def test_a_site_has_the_same_bytes_from_the_disk_from_memory_from_workers_and_afresh(
    workspace, monkeypatch, tmp_path, seed
):
    project, in_memory = RandomProject(workspace, seed), Workspace(workspace.root, on_disk=False)
    for _ in range(8):
        project.edit()
        project.edit()
        project.write()
        _, from_disk = site_of(workspace.load(), tmp_path / "disk")
        assert from_disk == site_of(in_memory.load(), tmp_path / "memory")[1]
        with monkeypatch.context() as patch:
            patch.setattr(workers, "_usable_cores", lambda: 2)
            for module, name in (
                (queries, "_LEAST_SHARE"),
                (publishing, "_LEAST_SHARE"),
                (analyze, "_LEAST_TO_SHARE"),
            ):
                patch.setattr(module, name, 1)
            shutil.rmtree(tmp_path / "fresh", ignore_errors=True)
            assert (
                from_disk == site_of(Workspace(workspace.root, on_disk=False).load(), tmp_path / "fresh")[1]
            )


def test_a_preview_is_the_page_that_the_build_then_writes(workspace, monkeypatch, tmp_path):
    monkeypatch.setattr(preview, "_LEAST_REQUIREMENTS", 1)
    kept = Workspace(workspace.root)
    workspace.document("top", TEXTS[0].format(n=2), TEXTS[8])
    workspace.document("low", {"text": TEXTS[0].format(n=1), "parents": ["TOP-1"]})
    built, before = site_of(kept.load(), tmp_path / "site")
    workspace.document("low", {"text": TEXTS[0].format(n=3), "parents": ["TOP-1"]})
    ((path, page),) = preview.preview_pages(kept.load(), built).items()
    assert b"exceeds-parent" in page
    assert before[path] != page == site_of(kept.load(), tmp_path / "site")[1][path]
    workspace.document("low", TEXTS[2].format(n=1), TEXTS[3].format(n=1))
    assert preview.preview_pages(kept.load(), built) == {}
