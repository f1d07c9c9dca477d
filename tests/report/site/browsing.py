"""Steps that the browser tests share."""

import csv
import io

import pypdfium2


def settle(page):
    """Wait until every table and graph of the page is drawn."""
    page.wait_for_load_state()
    page.wait_for_function("!document.querySelector('[data-widget]:not([data-ready])')")
    return page


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name, exact=True).first.click()
    return settle(page)


def follow_tab(page, entry, name):
    return follow(follow(page, entry), name)


def first_ids(page):
    """The first ID of each row of the table."""
    return page.locator(".rl-table tbody tr").evaluate_all(
        "rows => rows.map(row => row.querySelector('.rl-id').textContent)"
    )


def downloaded_csv(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    return list(
        csv.DictReader(io.StringIO(download.value.path().read_bytes().decode("utf-8-sig"), newline=""))
    )


def shown_nodes(page):
    return page.locator(".rl-graph").first.evaluate(
        "root => [...root.viewer.view.keys()].map(node => node.id)"
    )


def click_node(page, id):
    """Click on the canvas, where the node is drawn."""
    place = page.locator(".rl-graph").first.evaluate(
        """({viewer}, id) => {
            const node = [...viewer.view.keys()].find(each => each.id === id);
            scrollBy(0, viewer.canvas.position(node).y - innerHeight / 2);
            return viewer.canvas.position(node);
        }""",
        id,
    )
    page.mouse.click(place["x"], place["y"])


def open_filter(page, key):
    control = page.locator(f".rl-filter[data-key='{key}']")
    if control.get_attribute("open") is None:
        control.locator("summary").click()
    return control


def tick(page, key, *values):
    """Choose values in a table's filter."""
    for value in values:
        open_filter(page, key).locator(f"input[value='{value}']").check()
    page.keyboard.press("Escape")


def printed_text(page):
    """What the browser's own Print puts on A4."""
    pages = pypdfium2.PdfDocument(page.pdf(format="A4"))
    return " ".join(" ".join(each.get_textpage().get_text_bounded().split()) for each in pages)
