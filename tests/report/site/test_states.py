"""The site says what the gate knows, and no more."""

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.report.site.browsing import downloaded_csv, settle
from tests.report.site.conftest import shared_workspace

TERMS = {
    "reason": "The <b>old</b> drive stays.",
    "until": "9000-01-01",
    "reference": "RFD-7",
    "articles": ["SN-1"],
}
WAIVER = "Waived: The <b>old</b> drive stays. (RFD-7; until 9000-01-01; for SN-1)"
SETTINGS = "gate:\n  results: [junit.xml]\n  documents: {sw: {verified: 80}}\nrules: {trace/below-minimum: warning}\n"
REPORT = """<testsuite><testcase classname="rig" name="vents"><failure message="Stuck."/>
<properties><property name="req" value="SW-1"/></properties></testcase></testsuite>"""


def timed(action, limit, subject="press"):
    return f"When the guard opens, the {subject} shall {action} within {limit}."


def write_press(workspace, *, is_later):
    actions = ["stop the ram", "lock the door", "vent the cylinder", "sound the horn", "dim the lamp"]
    clauses = [{"text": timed(each, "2 s")} for each in actions]
    clauses[4]["waive"] = {"trace/no-child": TERMS}
    workspace.document("law", *clauses, kind="reference")
    system = {
        1: {"text": timed(actions[0], "1 s"), "parents": ["LAW-1"], "status": "draft"},
        2: {"text": timed(actions[1], "1 s"), "parents": ["LAW-2"]},
        3: {"text": timed(actions[2], "1 s"), "parents": ["LAW-3"]},
        4: {"text": timed(actions[3], "9 s"), "parents": ["LAW-4"], "waive": {"compliance": TERMS}},
        5: {"text": "The pump shall heat the oil to at least 70 °C.", "links": {"conflicts": ["SYS-6"]}},
        6: {"text": "The pump shall heat the oil to at most 60 °C.", "links": {"conflicts": ["SYS-5"]}, "waive": {"consistency": TERMS}},
        7: {"text": "The panel shall show the stroke count.", "links": {"conflicts": ["SYS-5"]}, "status": "retired" if is_later else "approved"},
        8: {"text": "The panel shall show the fault log."},
        9: {"text": f"The panel {'should' if is_later else 'shall'} show the date."},
        10: {"text": "The press shall weigh at most 900 kg.", "budget": True, "waive": {"compliance/over-budget": TERMS}},
    }  # fmt: skip
    kept = ({"id": f"SYS-{at}", **each} for at, each in system.items() if not (is_later and at == 8))
    workspace.document("sys", *kept, refines=["law"])
    workspace.document(
        "sw",
        {"text": timed(actions[2], "500 ms", "controller"), "parents": ["SYS-3"]},
        {"text": "The display shall draw the stroke count.", "parents": ["SYS-7"]},
        {"text": "The display shall draw the fault log.", "parents": ["SYS-8"]},
        {"text": "The display shall draw the date.", "parents": ["SYS-9"], "status": "retired" if is_later else "approved"},
        {"text": "The display shall draw the day.", "parents": ["SYS-9"], "title": "Day" * is_later},
        {"text": "The frame shall weigh at most 600 kg.", "parents": ["SYS-10"]},
        {"text": "The ram shall weigh at most 400 kg.", "parents": ["SYS-10"]},
        refines=["sys"],
    )  # fmt: skip


@pytest.fixture(scope="module")
def press(tmp_path_factory):
    with shared_workspace(tmp_path_factory) as workspace:
        workspace.write("reqlint.yml", SETTINGS)
        workspace.write("junit.xml", REPORT)
        write_press(workspace, is_later=False)
        workspace.commit()
        assert workspace.run("review", "SW-2", "SW-3", "--by", "Ada").exit_code == 0
        failure = ("--result", "fail", "--reference", "TR-1", "--by", "Ada")
        assert workspace.run("record", "SYS-2", *failure).exit_code == 0
        workspace.commit()
        write_press(workspace, is_later=True)
        workspace.said = workspace.run("build", "--no-embeddings", "--base", "HEAD").stdout
        workspace.analysis = workspace.json("analyze", "--no-embeddings")
        assert workspace.run("export", "--no-embeddings", "--output", "out.xlsx").exit_code == 0
    return workspace


@pytest.fixture
def open_page(press, visit):
    return lambda name: settle(visit(press.root / "site", name))


def by_id(page, column):
    return {row[column].partition(":")[0]: row for row in downloaded_csv(page)}


def row_of(page, id):
    return page.locator(".rl-table tbody tr").filter(has=page.get_by_role("link", name=id, exact=True)).first


def clause(press, id):
    return next(each for each in press.analysis["clauses"] if each["clause"] == id)


def test_a_draft_addresses_nothing(press, open_page):
    page = open_page("clauses.html")
    expect(row_of(page, "LAW-1")).to_contain_text("not addressed")
    expect(row_of(page, "LAW-1").locator(".rl-good")).to_have_count(0)
    row = by_id(page, "Clause")["LAW-1"]
    assert (row["State"], row["Verdict"], row["Verified"]) == ("not addressed", "", "")
    assert "draft, so no answer" in row["Addressed by"]
    assert (clause(press, "LAW-1")["state"], clause(press, "LAW-1")["answers"]) == ("not addressed", [])
    assert by_id(open_page("trace.html"), "Requirement")["LAW-1"]["Children"] == "SYS-1 (draft)"


@pytest.mark.parametrize(
    ("id", "failed", "reason"),
    [("LAW-2", "SYS-2", "recorded as failed in TR-1"), ("LAW-3", "SW-1", "rig.vents failed")],
)
def test_a_failure_at_or_below_an_answer_is_in_the_clause_s_row(press, open_page, id, failed, reason):
    page = open_page("clauses.html")
    expect(row_of(page, id).locator(".rl-bad").first).to_have_text("failed")
    row = by_id(page, "Clause")[id]
    assert (row["Verified"], row["Remarks"]) == ("failed", f"{failed} failed: {reason}")
    assert clause(press, id)["failures"] == [{"id": failed, "reason": reason}]


def test_the_child_of_a_deleted_or_retired_parent_is_listed_for_review(open_page):
    rows = by_id(open_page("suspect.html"), "To review again")
    assert {id: row["Other differences"] for id, row in rows.items()} == {
        "SW-2": "SYS-7 was retired",
        "SW-3": "SYS-8 was deleted",
    }
    page = open_page("doc-sw.html")
    for id, state in [("SW-2", "retired"), ("SW-3", "missing")]:
        expect(page.locator(f"#{id} header")).to_contain_text("suspect")
        expect(page.locator(f"#{id} dd .rl-badge").first).to_have_text(state)


def drawn(page):
    """The labels of the nodes, and each line with its ends, its kind and whether it is red."""
    return page.locator(".rl-graph").first.evaluate(
        """({viewer}) => [
            [...viewer.view.keys()].map(node => node.label),
            viewer.graph.edgesIn(viewer.view).edges.map(
                ({source, target, kind, isFault}) => [source.id, target.id, kind, Boolean(isFault)]),
        ]"""
    )


def test_the_graph_shows_what_is_missing_retired_or_waived(open_page):
    labels, lines = drawn(open_page("trace-graph.html"))
    assert "SYS-8 (missing)" in labels
    assert any(label.startswith("SW-4 (retired)") for label in labels)
    for line in (
        ["SW-3", "SYS-8", "names a missing ID", True],
        ["SW-4", "SYS-9", "does not count", False],
        ["SW-2", "SYS-7", "does not count", False],
        ["SYS-4", "LAW-4", "violates its parent, waived", False],
    ):
        assert line in lines
    assert [line for line in drawn(open_page("dependency-graph.html"))[1] if line[3]] == []


@pytest.mark.parametrize(
    ("name", "id", "state"),
    [
        ("compliance.html", "SYS-4", "violates, waived"),
        ("clauses.html", "LAW-4", "violates, waived"),
        ("clauses.html", "LAW-5", "not addressed, waived"),
        ("conflicts.html", "SYS-6", "conflict, waived"),
        ("findings.html?severity=waived", "SYS-4", "waived"),
    ],
)
def test_a_waived_state_comes_with_its_waiver(open_page, name, id, state):
    page = open_page(name)
    row = row_of(page, id)
    expect(row.locator(".rl-badge", has_text=state).first).to_be_visible()
    expect(row).to_contain_text(WAIVER)
    expect(row.locator(".rl-bad")).to_have_count(0)
    assert any(state in row.values() and WAIVER in "".join(row.values()) for row in downloaded_csv(page))


def test_so_it_does_on_cards_budgets_and_numbers(open_page):
    for name, place, state in [
        ("doc-sys.html", "#SYS-4", "violates, waived"),
        ("doc-sys.html", "#SYS-5", "conflict, waived"),
        ("doc-law.html", "#LAW-5", "not covered, waived"),
        ("budgets.html", ".rl-box", "overrun, waived"),
        ("numbers.html?state=violates%2C+waived", ".rl-table", "violates, waived"),
        ("numbers.html?state=overrun%2C+waived", ".rl-table", "overrun, waived"),
    ]:
        shown = open_page(name).locator(place)
        expect(shown.locator(".rl-badge", has_text=state)).not_to_have_count(0)
        expect(shown).to_contain_text(WAIVER)
        expect(shown.locator(".rl-badge.rl-bad", has_text=state.partition(",")[0])).to_have_count(0)


def test_the_json_and_the_workbook_say_the_same(press):
    waived = {
        key: [each["waivers"][0]["reference"] for each in press.analysis[key] if "waivers" in each]
        for key in ("compliance", "relations", "clauses")
    }
    assert waived == {"compliance": ["RFD-7"], "relations": ["RFD-7"], "clauses": ["RFD-7"] * 2}
    header, *rows = load_workbook(press.root / "out.xlsx")["Compliance"].values
    remarks = {row[0]: row[header.index("Remarks")] for row in rows}
    assert [remarks[f"SYS-{number}"] for number in (1, 2, 3, 4)] == [
        "SYS-1 does not count (draft)",
        "SYS-2 failed: recorded as failed in TR-1",
        "SW-1 failed: rig.vents failed",
        WAIVER,
    ]


def test_conflicts_has_each_live_pair_once(open_page):
    (row,) = downloaded_csv(open_page("conflicts.html"))
    assert "70 °C" in row["Why"] and row["Why"].count("From a person") == 1


def test_changes_puts_withdrawals_first_with_what_they_touch(open_page):
    rows = downloaded_csv(open_page("changes.html"))
    assert [(row["Change"], row["ID"], row["Touches"]) for row in rows] == [
        ("weakened", "SYS-9", "SW-4: is retired; SW-5 (undecided)"),
        ("removed", "SYS-8", "SW-3: is still linked to it"),
        ("retired", "SW-4", "SYS-9: its parent"),
        ("retired", "SYS-7", "SW-2: is still linked to it; SYS-5: is still linked to it"),
        ("edited", "SW-5", ""),
    ]


def test_the_overview_counts_as_build_does_and_marks_a_shortfall(press, open_page):
    page = open_page("index.html")
    size = "16 requirements and 5 clauses (3 in no figure)"
    assert f"Published {size}" in press.said
    expect(page.locator(".rl-lead")).to_contain_text(size)
    marked = page.locator(".rl-charts td", has_text="below the minimum")
    expect(marked).to_have_attribute("data-title", "Verified")
    expect(marked).to_contain_text("minimum 80")


def test_the_trace_overview_draws_every_fault_and_owns_up_to_the_rest(workspace, visit):
    def entries(kind, parents):
        for at in range(60):
            limit = "9 s" if (kind, at) == ("low", 5) else "2 s"
            text = f"When alarm A{at} is raised, the plant shall close valve V{at} within {limit}."
            yield {"text": text, "section": f"Part {at // 12 if kind == 'top' else 0}", **parents(at)}

    workspace.document("top", *entries("top", lambda _: {}))
    # The weakest of the five ties is the one with the violation.
    workspace.document(
        "low",
        *entries("low", lambda at: {"parents": [f"TOP-{at + 1}"]} if at > 11 or at == 5 else {}),
        refines=["top"],
    )
    assert workspace.run("build", "--no-embeddings").exit_code == 0
    page = settle(visit(workspace.root / "site", "trace-graph.html"))
    assert [line[1:] for line in drawn(page)[1] if line[3]] == [["Part 0 · top", "violates its parent", True]]
    expect(page.locator(".rl-graph")).to_contain_text("4 of 5 lines are drawn")
