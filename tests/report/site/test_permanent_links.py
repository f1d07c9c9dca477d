"""A link in a ticket outlives `rename`."""

import itertools

import pytest
from playwright.sync_api import expect

from reqlint.analysis.gate.former_ids import successors
from tests.report.site.browsing import settle, shown_nodes


@pytest.fixture
def pumps(workspace):
    workspace.document("sys", *(f"Pump P{number} shall start within 2 s." for number in range(3)))
    return workspace


def rename(workspace, *ids):
    for old, new in itertools.pairwise(ids):
        result = workspace.run("rename", old, new)
        assert result.exit_code == 0, result.stderr
    return result


def test_a_link_follows_two_renames(pumps, visit):
    rename(pumps, "SYS-3", "PMP-1", "PMP-2")
    rename(pumps, "SYS-2", "OLD-2")
    pumps.document(
        "sys",
        "The pump shall stop.",
        {"id": "PMP-2", "text": "The pump shall start."},
        notes="[Start](#SYS-3)",
    )
    assert pumps.run("build", "--no-embeddings").exit_code == 0
    site = pumps.root / "site"
    for address, former in [("requirement.html", "SYS-3"), ("doc-sys.html", "PMP-1")]:
        page = visit(site, f"{address}#{former}")
        expect(page.locator(".rl-card:target")).to_contain_text(f"{former} has been renamed to PMP-2.")
    expect(page.locator(".rl-notes a")).to_have_attribute("href", "doc-sys.html#PMP-2")
    page = visit(site, "requirement.html#SYS-2")
    expect(page.get_by_role("alert")).to_contain_text("renamed to OLD-2, and no requirement has that ID")
    page.get_by_role("searchbox").fill("SYS-3")
    expect(page.locator(".rl-results a").first).to_contain_text("Renamed to PMP-2")
    assert shown_nodes(settle(visit(site, "trace-graph.html#SYS-3"))) == ["PMP-2"]


def test_the_button_copies_the_whole_address(visit, served_site):
    page = visit(served_site, "doc-sys.html", permissions=["clipboard-read", "clipboard-write"])
    button = page.get_by_role("button", name="Copy the link to SYS-2")
    button.click()
    expect(button).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{served_site}requirement.html#SYS-2"
    page.evaluate("delete Navigator.prototype.clipboard")
    page.get_by_role("button", name="Copy the link to SYS-1").click()
    assert page.evaluate("String(getSelection())") == f"{served_site}requirement.html#SYS-1"


def test_new_gives_out_no_former_id_even_without_git(pumps):
    rename(pumps, "SYS-3", "PMP-1")
    assert pumps.run("new", "sys", "--prefix", "SYS-").stdout.strip() == "SYS-4"


def test_a_rename_can_be_undone_and_two_ids_can_be_swapped(pumps):
    assert rename(pumps, "SYS-3", "PMP-1", "SYS-3").stderr == ""
    assert successors(pumps.load()) == {"PMP-1": "SYS-3"}
    rename(pumps, "SYS-3", "TMP-1")
    assert "SYS-3 was once the ID of TMP-1" in rename(pumps, "SYS-2", "SYS-3").stderr
    rename(pumps, "TMP-1", "SYS-2")
    assert successors(pumps.load()) == {"PMP-1": "SYS-2", "TMP-1": "SYS-2"}


def test_a_damaged_record_is_reported_and_stops_a_rename(pumps):
    rename(pumps, "SYS-3", "PMP-1")
    (record,) = (pumps.root / ".reqlint/renamed").iterdir()
    record.write_text("{")
    assert len(pumps.findings("trace/unreadable-record", ("check",))) == 1
    assert "cannot be read" in pumps.run("rename", "PMP-1", "PMP-2").stderr
