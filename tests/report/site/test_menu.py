from playwright.sync_api import expect

from tests.report.site.browsing import follow, settle


def test_the_menu_opens_by_keyboard_on_a_narrow_screen(visit, dishwasher_site):
    page = visit(dishwasher_site, viewport={"width": 1000, "height": 700})
    button, menu = page.get_by_role("button", name="Menu"), page.locator(".md-sidebar--primary")
    expect(menu).to_be_hidden()
    for _ in range(2):
        page.keyboard.press("Tab")
    expect(button).to_be_focused()
    page.keyboard.press("Enter")
    expect(menu.get_by_role("link", name="Overview")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button).to_be_focused()
    expect(button).to_have_attribute("aria-expanded", "false")
    page.keyboard.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    expect(menu.get_by_role("link", name="Dishwasher", exact=True)).to_be_in_viewport()
    with page.expect_navigation(url="**/doc-sys.html"):
        page.keyboard.press("Enter")


def test_the_first_stop_skips_the_menu_and_keeps_the_address(visit, dishwasher_site):
    page = settle(visit(dishwasher_site, "table.html?status=draft"))
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to content")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Any text")).to_be_focused()
    assert page.url.endswith("table.html?status=draft")


def entries(page):
    return [label.strip() for label in page.locator(".md-nav--primary a.md-nav__link").all_text_contents()]


def test_pages_that_answer_one_question_share_an_entry(visit, dishwasher_site):
    page = settle(visit(dishwasher_site, "budgets.html"))
    assert len(entries(page)) == 19
    expect(page.locator("a.md-nav__link--active")).to_have_text("Numbers")
    expect(page.locator(".rl-tabs a")).to_have_text(["Numbers", "Budgets"])
    expect(page.locator(".rl-tabs [aria-current]")).to_have_text("Budgets")
    listed = follow(page, "All pages").locator("#rl-content a").evaluate_all("all => all.map(a => a.href)")
    pages = {path.as_uri() for path in dishwasher_site.glob("*.html")}
    unlisted = {address.rpartition("/")[2] for address in pages - set(listed)}
    own = {name for name in unlisted if not name.startswith(("doc-", "source-"))}
    assert own == {"all-pages.html", "requirement.html", "system.html"}


def test_a_page_with_nothing_to_show_is_left_out_and_says_how_to_fill_it(visit, large_site):
    page = visit(large_site)
    assert not {"Conflicts", "Changes", "Feasibility", "Numbers", "Budgets"} & set(entries(page))
    row = follow(page, "All pages").get_by_role("row").filter(has_text="Budgets")
    expect(row).to_contain_text("budget: true on a requirement")
    expect(follow(page, "Budgets").locator(".rl-empty")).to_contain_text("There is no budget")


def test_every_address_of_the_first_release_is_still_a_page(large_site):
    names = """index glossary requirement table findings changes suspect suggestions report trace verification
        dependencies clauses compliance conflicts budgets feasibility evidence systems system knowledge-graph
        physical-graph trace-graph dependency-graph community-graph doc-top doc-low_2"""
    assert [name for name in names.split() if not (large_site / f"{name}.html").is_file()] == []
