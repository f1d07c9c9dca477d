import pytest

from reqlint.analysis.gate.declared_verdicts import with_declared_verdicts
from reqlint.analysis.numbers.compliance import compliance

CHANGED = [("suspect-link", "SW-1"), ("changed-since-review", "SYS-1")]
DECLARE = ("review", "SW-1", "--against", "SYS-1", "--by", "Reviewer", "--reason", "See AR-4.", "--verdict")


def test_layout_and_place_are_no_change(press):
    press.run("review", "--all")
    (press.root / "requirements-src/sys.yml").unlink()
    press.write(
        "requirements-src/x/sys.md",
        b"# Safety\r\n\r\n## SYS-1: Stop\r\n\r\n- status: approved\r\n\r\nWhen the guard opens,\r\nthe press  **shall** stop the ram within 100 ms.\r\n\r\nA note.\r\n",
    )
    assert (press.trace(), press.figure("sys", "reviewed"), press.figure("sw", "reviewed")) == (
        [],
        (1, 1),
        (1, 1),
    )


def test_a_custom_field_is_meaning_but_its_order_is_not(press):
    press.write("reqlint.yml", "fields: {sil: {type: integer}, modes: {type: list}}")
    press.edit("sys", "id: SYS-1", "id: SYS-1\n  sil: 2\n  modes: [auto, manual]")
    press.run("review", "--all")
    press.edit("sys", "auto, manual", "manual, auto")
    assert press.trace() == []
    press.edit("sys", "sil: 2", "sil: 3")
    assert press.trace() == CHANGED
    assert 'field sil was "2" and is now "3"' in press.run("check").stdout


def test_a_named_parameter_is_meaning(press):
    press.document(
        "terms",
        kind="glossary",
        terms=[{"term": "T_STOP", "value": "100 ms"}, {"term": "T_GO", "value": "1 s"}],
    )
    press.edit("sys", "100 ms", "T_STOP")
    press.run("review", "--all")
    press.commit()
    press.edit("terms", "1 s", "2 s")
    assert press.trace() == []
    press.edit("terms", "100 ms", "200 ms")
    assert press.trace() == CHANGED
    assert press.json("diff", "HEAD")["changes"][0]["kinds"][0] == "loosened"


def test_a_new_link_needs_review_but_troubles_no_child(press):
    press.document("top", "The press shall protect the operator.")
    press.run("review", "--all")
    press.edit("sys", "id: SYS-1", "id: SYS-1\n  parents: [TOP-1]")
    assert press.trace() == [("changed-since-review", "SYS-1")]


def test_reviewing_again_rewrites_nothing(press):
    press.run("review", "--document", "sw", "--by", "First")
    before = press.snapshot()
    assert "1 unchanged" in press.run("review", "SW-1", "--by", "Second").stdout
    assert press.snapshot() == before


def test_stamps_of_any_two_ids_merge(workspace):
    ids = [
        "A-1",
        "a-1",
        "A/1",
        "../A-1",
        "A.1",
        "Ä-1",
        "需求1",
        "需要1",
        "CON",
        "L" * 90 + "1",
        "L" * 90 + "2",
        "A:1*?",
    ]
    workspace.document(
        "odd",
        *({"id": id, "text": f"The lamp shall blink {number + 2} times."} for number, id in enumerate(ids)),
    )
    workspace.commit()
    for branch, own in (("left", ids[::2]), ("right", ids[1::2])):
        workspace.git("checkout", "-qb", branch, "main")
        assert workspace.run("review", *own).exit_code == 0
        workspace.commit()
    workspace.git("merge", "left")
    names = {path.name.lower() for path in (workspace.root / ".reqlint/reviews").iterdir()}
    assert len(names) == len(ids)
    assert all(name.isascii() for name in names)
    assert [each["met"] for each in workspace.json("check")["figures"] if each["figure"] == "reviewed"] == [
        len(ids)
    ]


@pytest.mark.parametrize(
    "content", ["<<<<<<< a\n{}\n=======\n", "[]", '{"version": 0}', '{"version": 1, "id": 3}', "[" * 100_000]
)
def test_a_broken_stamp_is_an_error_that_review_mends(press, content):
    press.run("review", "SW-1")
    next((press.root / ".reqlint/reviews").iterdir()).write_text(content)
    assert (press.trace(), press.figure("sw", "reviewed")) == ([("unreadable-record", None)], (0, 1))
    press.run("review", "SW-1")
    assert press.trace() == []


def test_a_declared_verdict_decides_and_lapses(press):
    press.document("sw", {"text": "The drive shall log each fault.", "parents": ["SYS-1"]}, refines=["sys"])
    press.write("reqlint.yml", "gate: {minimum: {decided: 100}}")
    assert ("undecided", "SW-1") in press.trace()
    press.run(*DECLARE, "conforms")
    assert press.status("check") == 0
    project = press.load()
    (verdict,) = with_declared_verdicts(project, compliance(project))
    assert (verdict.verdict, verdict.basis) == ("conforms", "declared")
    assert verdict.rationale.startswith("See AR-4. (Reviewer, ")
    press.edit("sys", "100 ms", "90 ms")
    assert ("lapsed-verdict", "SW-1") in press.trace()
    assert press.status("check") == 1


def test_a_declared_violation_fails(press):
    press.run(*DECLARE, "violates")
    assert (press.trace(), press.status("check")) == ([("declared-violation", "SW-1")], 1)


def test_overruling_a_rule_stays_visible(press):
    press.edit("sw", "80 ms", "2 s")
    press.commit()
    press.run(*DECLARE, "conforms")
    assert press.status("check") == 0
    for command in (["check"], ["check", "--base", "HEAD"]):
        (waived,) = press.json(*command)["waived"]
        assert waived["reason"].startswith("declared to conform: See AR-4.")


@pytest.mark.parametrize(
    "arguments",
    [[], ["SW-1", "SW-9"], ["--document", "nope"], ["SW-1", "--verdict", "conforms"], ["SW-1", "--result", "pass"], ["SW-1", "--result", "pass", "--reference", " "], ["SW-1", "--against", "SW-1", "--verdict", "conforms", "--reason", "x"]],
)  # fmt: skip
def test_a_bad_request_writes_nothing(press, arguments):
    assert press.status("review", *arguments) == 2
    assert not (press.root / ".reqlint").exists()


@pytest.mark.parametrize(
    ("parent", "rule"),
    [({"status": "retired"}, "trace/retired-link"), ({"id": "SYS-2"}, "structure/unknown-id")],
)
def test_a_review_does_not_outlive_the_parent(press, parent, rule):
    text = press.load().requirements["SYS-1"].text
    press.run("review", "SW-1", "--by", "Ada")
    press.document("sys", {"text": text, **parent})
    assert press.figure("sw", "reviewed") == (0, 1)
    rules = [each["rule"] for each in press.findings("", ("check",))]
    assert rule in rules and "trace/suspect-link" not in rules
    assert "SW-1, link to SYS-1" in press.run("review", "SW-1", "--by", "Ada").stdout
    assert press.figure("sw", "reviewed") == (1, 1)


def test_a_parent_that_cannot_be_read_is_not_deleted(press):
    press.run("review", "SW-1", "--by", "Ada")
    press.write("requirements-src/sys.yml", "requirements: [")
    assert press.figure("sw", "reviewed") == (1, 1)
