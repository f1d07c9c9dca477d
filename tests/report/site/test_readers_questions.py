"""Each of a reader's questions, from the front page, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.report.site.browsing import (
    click_node,
    downloaded_csv,
    first_ids,
    follow,
    follow_tab,
    printed_text,
    settle,
    shown_nodes,
    tick,
)


@pytest.fixture(params=["dishwasher_site", "served_site"], ids=["file", "sub-path"])
def front(request, visit):
    return visit(request.getfixturevalue(request.param))


def test_can_we_release(front):
    gate = front.locator(".rl-gate")
    expect(gate).to_contain_text("The gate fails")
    expect(gate).to_contain_text("compliance/exceeds-parent")
    expect(front.locator(".rl-lead")).to_contain_text(re.compile(r"Commit [0-9a-f]{12}\.\s+Engines: rules"))
    controller = front.get_by_role("row").filter(has_text="Controller")
    figures = [" ".join(text.split()) for text in controller.locator(".rl-figure").all_inner_texts()]
    assert [figures[at] for at in (0, 2, 3)] == ["75 % 3 of 4", "25 % 1 of 4", "25 % 1 of 4"]
    with front.expect_navigation():
        controller.get_by_role("link", name="1 violates").click()
    assert first_ids(settle(front)) == ["SW-2"]


def test_what_does_it_say_and_why(front):
    front.keyboard.press("/")
    front.keyboard.type("sys 01")
    with front.expect_navigation():
        front.keyboard.press("Enter")
    card = front.locator(".rl-card:target")
    expect(card.locator(".rl-text .rl-clause")).to_have_text("When the door opens")
    expect(card.locator(".rl-text .rl-limit")).to_have_text("within 500 ms")
    expect(card.locator(".rl-reading dl")).to_be_visible()
    expect(card.locator(".rl-reading")).to_contain_text("≤ 0.5 s")
    expect(card.locator("dd").filter(has_text="REG-1").first).to_contain_text("conforms")
    expect(card.locator(".rl-notes td").first).to_have_text("Eco")
    expect(card.get_by_alt_text("The door latch")).to_have_js_property("naturalWidth", 1)

    card.get_by_role("link", name="wash pump").hover()
    expect(front.get_by_role("tooltip")).to_contain_text("Drives water through the spray arms.")

    card.get_by_text("Chain and graph").click()
    card.locator("[data-ready]").wait_for()
    assert card.locator(".rl-chain > div > dl .rl-id").all_inner_texts() == ["REG-1", "SYS-1", "SW-1"]
    assert set(shown_nodes(front)) == {"REG-1", "SYS-1", "SW-1", "test test_door.test_stops"}

    card.get_by_role("link", name="sys.yml:").click()
    expect(front.locator(":target")).to_contain_text("id: SYS-1")


def test_what_is_approved_and_untested(front):
    follow(front, "What is approved and still untested?")
    assert first_ids(front) == ["SYS-1", "SYS-2", "SW-2"]
    tick(front, "document", "sys")
    for _ in range(2):
        front.get_by_role("button", name="ID", exact=True).click()
    assert front.url.endswith("?status=approved&verified=not+verified&document=sys&sort=-id")
    front.reload()
    assert first_ids(settle(front)) == ["SYS-2", "SYS-1"]
    front.get_by_label("Another filter").select_option("Level")
    tick(front, "field.level", "high")
    (row,) = downloaded_csv(front)
    assert (row["ID"], row["Title"], row["Parents"], row["Level"]) == (
        "SYS-1",
        "Stop on open door",
        "REG-1",
        "high",
    )


def test_do_we_meet_the_clause(front):
    follow(front, "Compliance")
    met, missed, guessed = (front.locator(".rl-table tbody tr").nth(at) for at in range(3))
    expect(met.locator(".rl-cell-evidence .rl-limit").first).to_have_text("within 500 ms")
    expect(missed).to_contain_text("not addressed")
    expect(guessed).to_contain_text("SYS-2")
    expect(met.get_by_text("conforms", exact=True).first).to_have_css("border-top-style", "solid")
    expect(guessed.get_by_text("may conform", exact=True).first).to_have_css("border-top-style", "dashed")


def test_what_changed(front):
    follow(front, "1 change since baseline")
    row = front.locator(".rl-table tbody tr")
    expect(row.locator(".rl-badge").first).to_have_text("loosened")
    assert (row.locator("del").inner_text(), row.locator("ins").inner_text()) == ("60", "90")
    expect(row.locator(".rl-cell-links")).to_contain_text("SW-2")
    assert sorted(first_ids(follow(front, "Suspect links"))) == ["SW-2", "SYS-2"]


def test_what_hangs_on_it(front):
    follow_tab(front, "Trace", "Trace graph")
    front.get_by_label("Find a node").fill("SYS-2")
    front.keyboard.press("Enter")
    assert shown_nodes(front) == ["SYS-2", "SW-2"]
    front.get_by_label("violates its parent").uncheck()
    assert shown_nodes(front) == ["SYS-2"]
    front.get_by_label("violates its parent").check()
    click_node(front, "SW-2")
    front.locator(".rl-panel").get_by_role("link", name="SW-2").click()
    expect(front.locator(".rl-card:target")).to_contain_text("5 min")
    assert {"SYS-1", "SYS-2"} <= set(shown_nodes(follow_tab(front, "Dependencies", "Dependency graph")))
    assert "REG-1" in shown_nodes(follow_tab(front, "Compliance", "Community graph"))


def test_what_is_demanded_of_a_part(front):
    follow(front, "What hangs on a system or part?")
    follow(front, "wash pump")
    expect(front.locator("h1")).to_have_text("wash pump")
    assert {"SW-1", "SW-3", "SYS-1"} <= set(front.locator(".rl-demand .rl-id").all_inner_texts())
    assert "controller" in shown_nodes(front)
    click_node(follow_tab(front, "Systems and parts", "Knowledge graph"), "wash pump")
    expect(front.locator(".rl-panel").get_by_role("link", name="SW-3")).to_be_visible()


def test_do_the_numbers_hold(visit, dishwasher_site):
    page = follow(visit(dishwasher_site), "Conflicts")
    assert page.locator(".rl-table tbody tr").first.locator(".rl-limit").all_inner_texts() == [
        "at most 60 °C",
        "at least 70 °C",
    ]
    expect(follow_tab(page, "Numbers", "Budgets").locator(".rl-box")).to_contain_text("37 kg of margin")
    expect(follow(page, "Feasibility").get_by_role("row").filter(has_text="SYS-3")).to_contain_text(
        "passD8weight38 kgtub material: steel"
    )
    expect(
        follow(page, "Known products").get_by_role("row").filter(has_text="maps to nothing")
    ).to_contain_text("handle")


def test_can_i_file_this(front):
    follow(front, "Can I file this as a PDF?")
    whole = printed_text(front)
    assert all(
        words in whole for words in ("The gate fails", "rating plate", "within 500 ms", "within 5 min")
    )
    assert not any(words in whole for words in ("Print or save", "Trace graph", "Go to an ID"))
    with front.expect_navigation():
        front.get_by_label("What to print").select_option(label="Controller")
    settle(front)
    assert "within 200 ms" in printed_text(front)
    assert "rating plate" not in printed_text(front)


def test_a_link_follows_a_requirement_to_another_document(visit, dishwasher_site):
    for address in ("requirement.html#SW-2", "doc-sys.html#SW-2"):
        expect(visit(dishwasher_site, address).locator(".rl-card:target")).to_contain_text("5 min")
    expect(visit(dishwasher_site, "requirement.html#SW-99").get_by_role("alert")).to_contain_text(
        "No requirement has the ID SW-99"
    )


def test_a_large_graph_opens_as_an_overview_and_expands(visit, large_site):
    page = settle(visit(large_site, "trace-graph.html"))
    assert shown_nodes(page) == ["top", "low"]
    click_node(page, "top")
    before = len(shown_nodes(page))
    click_node(page, "TOP-1")
    assert before < len(shown_nodes(page)) < 70


def test_a_long_document_and_its_table_come_in_parts(visit, large_site):
    page = visit(large_site, "requirement.html#LOW-260")
    expect(page.locator(".rl-card")).to_have_count(60)
    assert len(first_ids(follow(page, "As a table"))) == 100
    assert len(downloaded_csv(page)) == 260
    page.get_by_role("button", name="Show more").click()
    assert len(first_ids(page)) == 260
