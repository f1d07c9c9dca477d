"""The page that says whether every hazard is mitigated by a verified requirement."""

import re

from tests.report.site.browsing import downloaded_csv, follow, settle
from tests.test_manual import blocks


def write_example(workspace):
    for block in blocks("docs/hazards.md", "yaml"):
        if named := re.match(r"# (\S+)\n", block):
            workspace.write(named[1], block)


def build(workspace):
    assert workspace.run("build", "--no-embeddings").exit_code == 0
    return workspace.root / "site"


def test_a_project_without_a_register_has_no_such_page(workspace):
    workspace.document("sys", "The panel shall light the lamp.")
    site = build(workspace)
    assert not (site / "registers.html").exists()
    assert "Covered by" not in workspace.read("site/trace.html")


def test_each_entry_with_what_covers_it(workspace, visit):
    write_example(workspace)
    workspace.document(
        "risk",
        {"text": "A <b>scratch</b>.", "waive": {"trace/no-child": "Negligible."}},
        "A leak.",
        kind="register",
    )
    seal = {"text": "The seal shall hold.", "status": "draft", "links": {"mitigates": ["RISK-2", "HAZ-1"]}}
    workspace.document("hw", seal)
    workspace.run("record", "SYS-1", "--result", "pass", "--reference", "TR-7", "--by", "QA")
    workspace.run("review", "SYS-1", "--by", "QA")
    page = settle(visit(build(workspace), "registers.html"))
    assert "hazards: 1 of 2 covered, 1 of 2 verified" in page.locator("body").inner_text().lower()
    names = ("Severity", "Covered by", "Their reviews", "Covered", "Verified")
    rows = {row["Entry"].partition(":")[0]: row for row in downloaded_csv(page)}
    assert {id: tuple(map(row.get, names)) for id, row in rows.items()} == {
        "HAZ-1": ("critical", "SYS-1 (verified); HW-1 (draft)", "SYS-1 (reviewed)", "covered", "verified"),
        "HAZ-2": ("serious", "", "", "not covered", "not verified"),
        "RISK-1": ("", "", "", "not covered, waived", ""),
        "RISK-2": ("", "HW-1 (draft)", "", "not covered", "not verified"),
    }
    assert (rows["RISK-1"]["Why"], page.locator(".rl-table b").count()) == ("Waived: Negligible.", 0)

    card = follow(page, "HAZ-1").locator("#HAZ-1")
    assert re.search(r"Covered by\s+HW-1.*SYS-1\W+verified", card.inner_text(), re.DOTALL)
    assert card.locator(".rl-limit, .rl-reading").count() == 0
    assert '"mitigates"' in workspace.read("site/data/trace-graph.js")
    assert '["HAZ-1","","mitigates"]' in workspace.read("site/trace.html")
