from playwright.sync_api import expect

from tests.report.site.browsing import settle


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
