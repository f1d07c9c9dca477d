"""The size of a built site, and how soon its tables, graphs and search are usable in Chromium.

    python benchmarks/site_opening.py SITE

Each time runs from the start of the navigation, from a file, and is the median of three.
"""

import argparse
import shutil
import statistics
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

DRAWN = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (document.querySelector("[data-widget]:not([data-ready])")) await frame();
    await frame();
    return performance.now() / 1000;
}"""


def seconds_to_open(page: Page, address: str, query: str = "") -> float:
    page.goto("about:blank")
    page.goto(address)
    if query:
        page.locator("#rl-search").fill(query)
        page.locator(".rl-results [role=status]").wait_for()
    return float(page.evaluate(DRAWN))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("site", type=Path)
    site = parser.parse_args().site.resolve()
    chromium = (
        shutil.which("chromium") or shutil.which("chromium-browser") or sys.exit("Chromium is not on PATH")
    )
    size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    names = [path.name for path in sorted(site.glob("*.html")) if b"data-widget" in path.read_bytes()]
    names += [min(site.glob("doc-*.html")).name, "table.html?q=shall&sort=-text"]
    print(f"The site takes {size / 1e6:.1f} MB.\n\n| Page | Usable after, s |\n|---|---|")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for name, query in [*((name, "") for name in names), ("index.html", "shall")]:
            times = [seconds_to_open(page, f"{site.as_uri()}/{name}", query) for _ in range(3)]
            print(
                f"| {name}{', with a search' if query else ''} | {statistics.median(times):.2f} |", flush=True
            )


if __name__ == "__main__":
    main()
