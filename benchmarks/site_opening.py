"""The size of a built site, and how soon its tables and graphs are usable in Chromium.

    python benchmarks/site_opening.py SITE [PAGE...]

Times run from the start of the navigation to the first drawn frame, from a file, and are the median of
three. CPU is that of the page's own thread, which other work on the machine disturbs less.
"""

import argparse
import shutil
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

DRAWN = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (document.querySelector("[data-widget]:not([data-ready])")) await frame();
    await frame();
    return performance.now() / 1000;
}"""


def seconds_to_open(page: Page, address: str) -> tuple[float, float]:
    """Wall time and CPU time."""
    page.goto("about:blank")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.goto(address, timeout=0)
    wall = page.evaluate(DRAWN)
    metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
    session.detach()
    return wall, metrics["TaskDuration"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("site", type=Path)
    parser.add_argument("pages", nargs="*", help="by default, every page with a table or a graph")
    options = parser.parse_args()
    site = options.site.resolve()
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or sys.exit("No Chromium on PATH")
    size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    names = options.pages or [
        path.name for path in sorted(site.glob("*.html")) if b"data-widget" in path.read_bytes()
    ]
    print(f"The site takes {size / 1e6:.1f} MB.\n\n| Page | Wall s | CPU s |\n|---|---|---|")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"]).new_page()
        for name in names:
            walls, cpus = zip(
                *(seconds_to_open(page, f"{site.as_uri()}/{name}") for _ in range(3)), strict=True
            )
            print(f"| {name} | {median(walls):.2f} | {median(cpus):.2f} |", flush=True)


if __name__ == "__main__":
    main()
