import runpy
from fractions import Fraction

import pytest

STOP = "When the guard opens, the press shall stop the ram within {}."
VALUES = {"T_TICK": "5 ms", "T_CYCLE": "2*T_TICK", "T_DETECT": "30 ms", "T_STOP": "T_DETECT + 2 * T_CYCLE"}


def glossary(workspace, **values):
    terms = [{"term": name, "value": value} for name, value in {**VALUES, **values}.items()]
    workspace.document("terms", kind="glossary", terms=terms)


def press(workspace):
    glossary(workspace)
    workspace.document(
        "sys",
        STOP.format("T_STOP"),
        "When the operator asks, the panel shall answer within (T_DETECT-T_CYCLE)/2.",
        {"text": "The log shall keep to table 3.", "limits": {"write time": "at most 3 * T_CYCLE"}},
        "When the door opens, the lamp shall light within T_DETECT.",
    )


def test_diff_follows_a_parameter_through_every_formula(workspace):
    press(workspace)
    workspace.commit()
    glossary(workspace, T_TICK="6 ms")
    changes = workspace.json("diff", "HEAD")["changes"]
    assert {change["id"]: change["kinds"][0] for change in changes} == {
        "SYS-1": "loosened",
        "SYS-2": "tightened",
        "SYS-3": "loosened",
    }
    shown = workspace.run("diff", "HEAD").stdout
    assert "within T_STOP (50 ms) → within T_STOP (54 ms)" in shown
    assert "at most 3 * T_CYCLE (30 ms) → at most 3 * T_CYCLE (36 ms)" in shown


def test_a_parameter_lapses_the_reviews_that_rest_on_it(workspace):
    press(workspace)
    children = [{"text": STOP.format("1 ms"), "parents": [parent]} for parent in ("SYS-1", "SYS-4")]
    workspace.document("sw", *children)
    workspace.commit()
    assert workspace.run("review", "--all").exit_code == 0
    assert workspace.findings("trace/suspect", ("check",)) == []
    glossary(workspace, T_TICK="6 ms")
    assert [finding["id"] for finding in workspace.findings("trace/suspect", ("check",))] == ["SW-1"]


def test_a_child_is_held_to_its_parents_formula(workspace):
    glossary(workspace)
    workspace.document("sys", STOP.format("T_DETECT + 2 * T_CYCLE"))
    workspace.document("sw", {"text": STOP.format("51 ms"), "parents": ["SYS-1"]})
    (finding,) = workspace.findings("compliance/")
    assert (finding["rule"], finding["severity"]) == ("compliance/exceeds-parent", "error")


def test_a_fault_is_reported_once_where_it_is(workspace):
    press(workspace)
    glossary(workspace, T_CYCLE="2 * T_TIKC")
    found = [each for each in workspace.findings("units/") if each["path"].endswith("terms.yml")]
    assert [(each["severity"], each["message"], each["hint"]) for each in found] == [
        ("error", 'T_CYCLE cannot be worked out: "T_TIKC" is not a named parameter', 'did you mean "T_TICK"?')
    ]
    assert "T_CYCLE" in workspace.read(found[0]["path"]).splitlines()[found[0]["line"] - 1]


def test_each_member_of_a_cycle_shows_it(workspace):
    glossary(workspace, T_TICK="T_CYCLE / 2")
    assert [each["message"].partition("cycle ")[2] for each in workspace.findings("units/")] == [
        "T_TICK → T_CYCLE → T_TICK",
        "T_CYCLE → T_TICK → T_CYCLE",
    ]


def test_a_declared_limit_says_why_its_formula_fails(workspace):
    glossary(workspace)
    workspace.document("sys", {"text": "The log shall keep to table 3.", "limits": {"delay": "T_STOP + 2 V"}})
    (finding,) = workspace.findings("units/")
    assert finding["message"].endswith('"T_STOP + 2 V" adds a voltage to a time')


def test_constants_hold_the_results(workspace):
    press(workspace)
    glossary(workspace, T_HOT="85 °C", T_SPAN="T_HOT - 25 °C", T_COLD="-4 °F")
    workspace.run("export", "--output", "limits.py")
    names = runpy.run_path("limits.py")
    assert names["T_STOP_S"] == names["SYS_1_TIME_TO_STOP_RAM_MAX_S"] == 0.05
    assert (names["T_HOT_DEGC"], names["T_SPAN_DEGC"], names["T_COLD_DEGF"]) == (85, 60, -4)


def test_the_glossary_shows_each_result(workspace):
    press(workspace)
    glossary(workspace, T_BAD="T_STOP / 0")
    workspace.run("build", "--no-embeddings")
    page = workspace.read("site/glossary.html")
    assert 'T_DETECT + 2 * T_CYCLE → <mark class="rl-limit">50 ms</mark>' in page
    assert '<td><mark class="rl-limit">30 ms</mark>' in page
    assert "T_STOP / 0 <strong>(cannot be worked out)</strong>" in page


@pytest.mark.parametrize(
    ("formula", "seconds"),
    [
        ("2*T_CYCLE + 3*T_DETECT", "0.11"),
        ("2*T_CYCLE*3", "0.06"),
        ("2*(T_TICK+T_CYCLE)*2", "0.06"),
        ("*T_STOP*", "0.05"),
    ],
)
def test_stars_in_markdown(workspace, formula, seconds):
    glossary(workspace)
    workspace.write("requirements-src/sw.md", f"# Software\n\n## SW-1: Stop\n\n{STOP.format(formula)}\n")
    project = workspace.load()
    (limit,) = project.statement(project.requirements["SW-1"]).limits
    assert limit.interval.max == Fraction(seconds)


def test_the_impact_of_a_parameter(workspace):
    press(workspace)
    glossary(workspace, T_IDLE="1 s")
    workspace.document("sw", {"text": STOP.format("1 ms"), "parents": ["SYS-1", "SYS-2"]})
    reached = [(each["id"], each["depth"]) for each in workspace.json("impact", "T_TICK")["impact"]]
    assert reached == [("SYS-1", 0), ("SYS-2", 0), ("SYS-3", 0), ("SW-1", 1)]
    assert workspace.run("impact", "T_TICK").stdout.endswith("T_TICK is used by 3 requirements\n")
    assert workspace.json("impact", "T_IDLE")["impact"] == []


def test_a_parameter_lapses_the_results_that_rest_on_it(workspace):
    glossary(workspace)
    inspected = [{"text": STOP.format(name), "verification": "inspection"} for name in ("T_STOP", "T_DETECT")]
    workspace.document("sys", *inspected)
    workspace.commit()
    for id in ("SYS-1", "SYS-2"):
        assert workspace.run("record", id, "--result", "pass", "--reference", "IR-1").exit_code == 0
    before = workspace.findings("trace/", ("check",))
    glossary(workspace, T_TICK="6 ms")
    assert {each["id"] for each in workspace.findings("trace/", ("check",)) if each not in before} == {
        "SYS-1"
    }
