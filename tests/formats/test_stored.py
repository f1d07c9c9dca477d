"""What users stored opens whole in every later release.

`version-1/` is as that version's commands left it. Never edit it: if a test here fails, so would users'
projects. A new format gets a folder of its own.
"""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from reqlint.analysis.gate.declared_verdicts import declared_verdicts
from reqlint.analysis.gate.reviews import reviews, stored_stamps
from reqlint.analysis.gate.verification import verifications
from reqlint.model.reviews import ReviewState
from reqlint.sources.markdown import inline
from reqlint.sources.records.decisions import dismissed_pairs, not_applicable_clauses

FROZEN = Path(__file__).parent / "version-1"
REVIEWED = {"CTL-1", "CTL-2", "CTL-3", "SYS-1", "SYS-2", "SYS-3", "SYS-5", "4.1", "4.10", "§5/ä"}


@pytest.fixture
def stored(workspace, monkeypatch):
    monkeypatch.setenv("REQLINT_NO_CACHE", "1")
    shutil.copytree(FROZEN, workspace.root, dirs_exist_ok=True)
    return workspace


def reviewed(project):
    return {id for id, review in reviews(project).items() if review.state is ReviewState.REVIEWED}


def assert_every_record_holds(project):
    assert reviewed(project) == REVIEWED
    assert {pair: each.verdict for pair, each in declared_verdicts(project).items()} == {
        ("CTL-2", "SYS-3"): "conforms",
        ("CTL-3", "SYS-3"): "violates",
    }
    statuses = verifications(project).items()
    results = {id: record.passed for id, each in statuses for record in each.standing_records}
    assert results == {"CTL-2": True, "SYS-2": True, "SYS-3": False}
    assert set(dismissed_pairs(project)) == {frozenset(("CTL-2", "SYS-2")), frozenset(("CTL-3", "§5/ä"))}
    assert not_applicable_clauses(project) == {"4.10": "It burns gas."}


def assert_holds(read, written, place):
    """All that is written is in what was read. A later release may read more."""
    if isinstance(written, dict):
        for key, value in written.items():
            assert_holds(read[key] if isinstance(read, dict) else getattr(read, key), value, f"{place}.{key}")
    elif isinstance(written, list):
        assert len(read) == len(written), place
        for index, value in enumerate(written):
            assert_holds(read[index], value, f"{place}[{index}]")
    else:
        assert read == written, place


def test_every_field_and_setting_is_read_as_it_was(stored):
    project = stored.load()
    assert project.faults == ()
    expected = yaml.safe_load(stored.read("as-read.yml"))
    assert_holds(project.config, expected["settings"], "settings")
    assert_holds(dict(project.documents_by_name), expected["documents"], "documents")


def test_every_record_holds(stored):
    assert_every_record_holds(stored.load())


def test_the_gate_knows_every_rule_tag_and_record(stored):
    report = stored.json("check")
    errors = {(each["rule"], each["id"]) for each in report["findings"] if each["severity"] == "error"}
    assert errors == {("trace/declared-violation", "CTL-3"), ("trace/failed-result", "SYS-3")}
    verified = {each["document"]: each["met"] for each in report["figures"] if each["figure"] == "verified"}
    assert (verified["control"], verified["system"]) == (3, 2)


def test_records_hold_when_markdown_is_read_in_another_way(stored, monkeypatch):
    before = stored.load().requirements["CTL-2"].text
    monkeypatch.setattr(inline, "_html_text", lambda tag: "_" if tag == "<sub>" else "")
    project = stored.load()
    assert project.requirements["CTL-2"].text != before
    assert_every_record_holds(project)


def test_records_hold_after_a_checkout_with_other_line_ends(stored):
    for path in stored.root.rglob("*"):
        if path.suffix in (".md", ".yml", ".json"):
            path.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join(path.read_bytes().splitlines()))
    assert_every_record_holds(stored.load())


@pytest.mark.parametrize(
    ("path", "old", "new", "lapsed"),
    [
        ("reqlint.yml", "50 ms", "50 s", {"SYS-1", "CTL-1"}),
        ("reqlint.yml", "4 scan cycles", "9 scan cycles", {"SYS-1", "CTL-1"}),
        ("specs/terms.yml", "5 sweeps", "6 sweeps", {"SYS-1", "CTL-1"}),
        ("reqlint.yml", "decimal_comma: true", "", {"SYS-3", "SYS-1", "CTL-1", "CTL-2", "CTL-3"}),
        ("specs/control.md", "<sup>3</sup>", "<sup>2</sup>", {"CTL-2", "CTL-1"}),
        ("specs/control.md", "_level_", "**level**", set()),
    ],
)
def test_a_stamp_lapses_with_what_its_numbers_rest_on(stored, path, old, new, lapsed):
    stored.write(path, stored.read(path).replace(old, new).encode())
    assert REVIEWED - reviewed(stored.load()) == lapsed


def test_a_result_lapses_with_the_method(stored):
    stored.write("specs/system.yml", stored.read("specs/system.yml").replace("inspection", "test"))
    assert verifications(stored.load())["SYS-2"].records[0].is_lapsed


def test_not_applicable_does_not_pass_to_another_clause_with_the_same_words(stored):
    stored.write("law/dust-code.yml", stored.read("law/dust-code.yml").replace("4.10", "7.2"))
    assert not_applicable_clauses(stored.load()) == {}


def test_a_rename_and_back_loses_nothing(stored):
    before = stored_stamps(stored.load())
    for id in ("CTL-2", "4.10", "§5/ä"):
        assert stored.run("rename", id, "A-9").exit_code == stored.run("rename", "A-9", id).exit_code == 0
    assert stored_stamps(stored.load()) == before
    assert_every_record_holds(stored.load())


def test_a_record_of_a_later_release_is_not_overwritten(stored):
    (path,) = stored.root.glob(".reqlint/reviews/ctl-1-*")
    path.write_text(json.dumps({"version": 2}))
    result = stored.run("review", "CTL-1")
    assert (result.exit_code, json.loads(path.read_text())) == (2, {"version": 2})
    assert "upgrade reqlint" in result.stderr


def test_a_workbook_that_comes_back_unedited_changes_nothing(stored):
    before = stored.load().documents
    assert stored.run("import", "review.xlsx", "--update", "--no-embeddings").exit_code == 0
    assert stored.load().documents == before
