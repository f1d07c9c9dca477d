"""A table's filters, and what Back and a reload keep of a table and of a graph."""

import pytest
from playwright.sync_api import expect

from reqlint.report.site.labels import shortened
from tests.report.site.browsing import click_node, first_ids, open_filter, settle, shown_nodes, tick

ROW_IN_SIGHT = """[...document.querySelectorAll('tbody tr')]
    .find(row => row.getBoundingClientRect().bottom > 60).querySelector('.rl-id').textContent"""


def choices(page, key):
    lines = open_filter(page, key).locator("label").all_text_contents()
    page.keyboard.press("Escape")
    return lines


def test_a_filter_takes_several_values_and_counts_within_the_others(visit, dishwasher_site):
    page = settle(visit(dishwasher_site, "table.html"))
    assert choices(page, "status") == ["(none) 7", "approved 4", "draft 1"]
    tick(page, "document", "reg", "sw")
    assert first_ids(page) == ["SW-1", "SW-2", "SW-3", "SW-4", "REG-1", "REG-2", "REG-3"]
    assert choices(page, "status") == ["(none) 5", "approved 2", "draft 0"]
    tick(page, "status", "approved")
    assert choices(page, "document") == ["reg 0", "sw 2", "sys 2"]
    assert page.url.endswith("table.html?document=reg&document=sw&status=approved")
    page.reload()
    expect(settle(page).locator("[data-key=document] summary")).to_have_text("Document reg or sw")
    page.get_by_role("button", name="Clear filters").click()
    assert len(first_ids(page)) == 12


def test_a_text_filter_takes_several_values(visit, dishwasher_site):
    page = settle(visit(dishwasher_site, "table.html?text=~rating&text=~40kg"))
    assert first_ids(page) == ["SYS-3", "REG-2"]
    expect(page.locator("input[name=text]")).to_have_value("rating | 40kg")
    page.locator("input[name=text]").fill("3 kg|possible")
    assert first_ids(page) == ["SW-3", "SW-4"]


@pytest.mark.parametrize(
    ("name", "typed", "found"),
    [
        ("table.html", "“within 500ms”,", ["SYS-1"]),
        ("compliance.html", '"stop on open door"', ["SW-1", "SYS-1"]),
        ("numbers.html", '"stop on open door"', ["SYS-1"]),
        ("clauses.html", '"not verified" 500', ["REG-1"]),
    ],
)
def test_any_text_reads_titles_and_states(visit, dishwasher_site, name, typed, found):
    page = settle(visit(dishwasher_site, name))
    page.get_by_label("Any text").fill(typed)
    assert set(found) <= set(first_ids(page))
    assert "SYS-2" not in first_ids(page)


def test_back_and_reload_keep_a_tables_row(visit, large_site):
    page = settle(visit(large_site, "table.html?document=low&sort=-id"))
    page.get_by_role("button", name="Show more").click()
    link = page.locator("tbody").get_by_role("link", name="LOW-60", exact=True)
    link.scroll_into_view_if_needed()
    page.wait_for_url("**row=*")
    before = page.evaluate(ROW_IN_SIGHT)
    with page.expect_navigation(url="**/doc-low.html#LOW-60"):
        link.click()
    for step in (page.go_back, page.reload):
        step()
        expect(link).to_be_in_viewport()
        assert page.evaluate(ROW_IN_SIGHT) == before
    expect(settle(visit(large_site, "table.html?row=9999")).locator("tbody tr").last).to_be_in_viewport()


def test_back_and_reload_keep_a_graphs_view(visit, large_site):
    def scale():
        return page.evaluate("document.querySelector('.rl-graph').viewer.canvas.network.getScale()")

    page = settle(visit(large_site, "trace-graph.html"))
    overview = shown_nodes(page)
    click_node(page, overview[-1])
    page.get_by_role("button", name="Next").click()
    second = shown_nodes(page)
    click_node(page, "TOP-1")
    page.get_by_role("button", name="Zoom out").click()
    expanded, zoom = shown_nodes(page), scale()
    assert len(expanded) > len(second)
    with page.expect_navigation(url="**/doc-top.html#TOP-1"):
        page.locator(".rl-panel").get_by_role("link", name="TOP-1").click()
    for step in (page.go_back, page.reload):
        step()
        assert (shown_nodes(settle(page)), scale()) == (expanded, pytest.approx(zoom, abs=0.001))
        expect(page.locator(".rl-panel")).to_contain_text("TOP-1")
    page.go_back()
    expect(page.locator(".rl-graph .rl-toolbar").first).to_contain_text("1 to 30 of 260")
    page.go_back()
    expect(page.locator(".rl-graph .rl-toolbar").first).to_contain_text("groups")
    assert shown_nodes(page) == overview


def test_a_graph_keeps_its_filters_and_outlives_a_stale_address(visit, dishwasher_site):
    page = settle(visit(dishwasher_site, "trace-graph.html#SYS-2"))
    page.get_by_label("violates its parent").uncheck()
    page.reload()
    assert shown_nodes(settle(page)) == ["SYS-2"]
    expect(page.get_by_label("violates its parent")).not_to_be_checked()
    page = settle(visit(dishwasher_site, "trace-graph.html#?around=GONE&open=x&page=7&camera=1_z"))
    expect(page.locator(".rl-graph .rl-toolbar").first).to_contain_text("This graph has no GONE. All ")


def test_a_cut_label_has_a_mark_and_no_number_without_its_unit(visit, dishwasher_site):
    cases = {
        ("SYS-1 stop within 500 ms", 24): "SYS-1 stop within 500 ms",
        ("SYS-1 stop within 500 ms", 23): "SYS-1 stop within …",
        ("SYS-1 stop within 500 ms", 20): "SYS-1 stop within …",
        ("SYS-1 stop within 500 ms of it", 26): "SYS-1 stop within 500 ms …",
        ("SYS-1 hold a gap of 10 ± 0.5 mm", 30): "SYS-1 hold a gap of …",
        ("SYS-1 泵应在门打开后500ms内停止", 18): "SYS-1 泵应在门打开后…",
        ("Druckbegrenzungsventil", 10): "Druckbegr…",
    }
    assert [shortened(*each) for each in cases] == [*cases.values()]
    page = visit(dishwasher_site)
    assert page.evaluate("all => all.map(each => reqlint.shortened(...each))", list(cases)) == [
        *cases.values()
    ]


def test_a_nodes_name_has_a_mark_where_it_is_cut(visit, dishwasher_site):
    page = settle(visit(dishwasher_site, "trace-graph.html#REG-1"))
    name = "REG-1 When the door opens, the appliance shall stop the wash pump …"
    expect(page.locator(".rl-panel b").first).to_have_text(name)
