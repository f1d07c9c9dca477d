import os
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from reqlint.sources.records.decisions import dismissed_pairs, not_applicable_clauses

YAML = """\
# Keep this comment, and its SW-1.
requirements:
    - id: {quote}{id}{quote}   # aligned
      text: >-
        The horn shall
        sound.
    - text: The lamp shall glow.
      id: SW-10
      parents: [ SW-11,{quote}{id}{quote} ]
      links: {{requires: {id}}}
    - {{id: SW-11, text: The fan shall turn.}}
"""
MARKDOWN = """\
<!-- Keep this comment, and its SW-1. -->

## {id}: Horn

The horn *shall*
sound.

### SW-10

* parents: SW-11,  {id}

The lamp shall glow.

## SW-11

The fan shall turn.
"""
layouts = st.tuples(
    st.sampled_from([("sw.yml", YAML), ("sw.md", MARKDOWN)]),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from(["", "\ufeff"]),
    st.sampled_from(["", "'", '"']),
)
reusing_the_workspace = settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])


def source(layout, id):
    (name, template), end, mark, quote = layout
    return f"requirements-src/{name}", (
        mark + template.format(id=id, quote=quote).replace("\n", end)
    ).encode()


def start_with(workspace, layout):
    for folder in ("requirements-src", ".reqlint"):
        shutil.rmtree(workspace.root / folder, ignore_errors=True)
    return workspace.write(*source(layout, "SW-1"))


@reusing_the_workspace
@given(layouts, st.sampled_from(["SW-2", "sw-1", "A/1", "Ü-100.2"]))
def test_rename_changes_only_the_id_and_review_no_source(workspace, layout, new):
    path = start_with(workspace, layout)
    assert workspace.run("review", "--all").exit_code == 0
    assert workspace.run("rename", "SW-1", new).exit_code == 0
    assert path.read_bytes() == source(layout, new)[1]
    assert "3 unchanged" in workspace.run("review", "--all").stdout


@reusing_the_workspace
@given(
    layouts,
    st.sampled_from(
        ["The valve #2 shall open: fully.", "The *pump* shall run at 3 µm.", "'A' shall be \"B\"."]
    ),
)
def test_new_only_appends(workspace, layout, text):
    path = start_with(workspace, layout)
    before = path.read_bytes()
    assert workspace.run("new", "sw", text, "--parent", "SW-1", "--title", "A: b").stdout == "SW-12\n"
    after = path.read_bytes()
    assert after.startswith(before)
    assert after.count(b"\r\n") in (0, after.count(b"\n"))
    added = workspace.load().requirements["SW-12"]
    assert (added.text, added.title, added.parents) == (text, "A: b", ("SW-1",))


@pytest.fixture
def traced(press):
    press.write("reqlint.yml", "gate: {code: [src]}")
    press.write("src/drive.c", b"// @req SYS-1, SW-1\r\n")
    press.run("review", "--all")
    press.run("review", "SYS-1", "--result", "pass", "--reference", "TR-1")
    press.run("review", "SW-1", "--against", "SYS-1", "--verdict", "violates", "--reason", "Too late.")
    return press


def test_rename_carries_stamps_verdicts_results_and_tags(traced):
    assert traced.status("rename", "SYS-1", "TOP-7") == 0
    assert traced.trace() == [("declared-violation", "SW-1")]
    assert [
        traced.figure(*each) for each in (("sw", "reviewed"), ("sys", "reviewed"), ("sys", "verified"))
    ] == [(1, 1)] * 3
    (left,) = (content for content in traced.snapshot().values() if b"SYS-1" in content)
    assert b'"former": "SYS-1"' in left


def test_rename_keeps_a_suspect_link_suspect(traced):
    traced.edit("sys", "100 ms", "90 ms")
    traced.run("rename", "SYS-1", "TOP-7")
    assert ("suspect-link", "SW-1") in traced.trace()


@pytest.mark.parametrize("failing", range(7))
def test_a_failed_write_leaves_all_files_as_they_were(traced, monkeypatch, failing):
    before = traced.snapshot()
    replace, calls = os.replace, iter(range(1000))

    def replace_or_fail(*arguments):
        if next(calls) == failing:
            raise OSError(28, "No space left on device")
        replace(*arguments)

    monkeypatch.setattr(os, "replace", replace_or_fail)
    assert traced.status("rename", "SYS-1", "TOP-7") == 2
    assert traced.snapshot() == before


@pytest.mark.parametrize(
    ("old", "new"), [("SW-9", "SW-2"), ("SW-1", "SYS-1"), ("SW-1", "SW 2"), ("SW-1", "")]
)
def test_a_bad_rename_changes_nothing(traced, old, new):
    before = traced.snapshot()
    assert traced.status("rename", old, new) == 2
    assert traced.snapshot() == before


def test_new_skips_ids_that_were_deleted_or_are_on_another_branch(press):
    press.commit()
    assert press.run("new", "sw").stdout == "SW-2\n"
    press.write("requirements-src/old.md", "## SW-007: Gone\n\nThe fan shall turn, unlike SW-500.\n")
    press.commit()
    press.git("rm", "-q", "requirements-src/old.md")
    press.commit()
    assert press.run("new", "sw").stdout == "SW-008\n"
    press.git("checkout", "-qb", "other")
    press.add("sw", '"SW-041"')
    press.commit()
    press.git("checkout", "-q", "main")
    assert press.run("new", "requirements-src/sw.yml").stdout == "SW-042\n"
    assert press.run("new", "sw", "--prefix", "HMI.").stdout == "HMI.001\n"


def test_rename_carries_dismissals_even_between_equal_texts(press):
    press.edit("sys", "requirements:", "kind: reference\nrequirements:")
    press.add("sys", "SYS-2")
    press.add("sw", "SW-2")
    press.run("dismiss", "SYS-2", "--not-applicable", "--reason", "No lamp is fitted.")
    press.run("dismiss", "SW-1", "SYS-2")
    assert press.status("rename", "SYS-2", "A-2") == 0
    project = press.load()
    assert list(not_applicable_clauses(project)) == ["A-2"]
    assert list(dismissed_pairs(project)) == [{"A-2", "SW-1"}]


def test_an_id_must_fit_its_pattern_and_rename_can_make_it(press):
    press.write("reqlint.yml", "ids: {sw: 'DRV-[0-9]+'}")
    assert (press.status("new", "sw"), press.status("rename", "SW-1", "SW-2")) == (2, 2)
    assert press.status("rename", "SW-1", "DRV-1") == 0
    assert press.run("new", "sw").stdout == "DRV-2\n"


def test_rename_does_not_inherit_what_a_deleted_requirement_left(press):
    alone = press.read("requirements-src/sw.yml")
    press.add("sw", "SW-2")
    press.run("review", "SW-2")
    press.write("requirements-src/sw.yml", alone.encode())
    press.write("reqlint.yml", "gate: {code: [src]}")
    press.write("src/lamp.c", "// @req SW-3")
    assert press.status("rename", "SW-1", "SW-2") == 2
    assert "1 tag named SW-3 already" in press.run("rename", "SW-1", "SW-3").stderr


@pytest.mark.parametrize(
    "command",
    [
        "impact SYS-1",
        "verify SYS-1",
        "review SYS-1 --result pass --reference R1",
        "review SW-1 --against SYS-1 --verdict conforms --reason Fast",
    ],
)
def test_no_answer_or_record_rests_on_half_a_project(press, command):
    press.write("requirements-src/terms.yml", "kind: glossary\nterms: [")
    result = press.run(*command.split())
    assert (result.exit_code, "terms.yml cannot be read" in result.stderr) == (2, True)
