"""The site of a product that comes for 230 V and for 12 V."""

import json
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.report.site.browsing import downloaded_csv, first_ids, follow, settle
from tests.report.site.conftest import shared_workspace
from tests.report.site.test_every_page import serious_violations, walk

STOP = "When the guard opens, the {} shall stop the ram within {}."
SUPPLY = "The supply shall deliver a voltage of {} ± 5 %."


def write_press(workspace, portable="50 ms", battery="portable"):
    workspace.write("reqlint.yml", "variants: [mains, portable]\n")
    terms = [
        {"term": "T_STOP", "value": {"mains": "100 ms", "portable": portable}},
        {"term": "T_HALT", "value": "2 * T_STOP"},
    ]
    workspace.document("terms", kind="glossary", terms=terms)
    workspace.document(
        "sys",
        STOP.format("press", "T_STOP"),
        {"text": SUPPLY.format("230 V"), "applies": ["mains"]},
        {"text": SUPPLY.format("12 V"), "applies": ["portable"]},
        {"text": "The press shall weigh at most 10 kg.", "budget": True},
    )
    parts = [("frame", 5, {}), ("transformer", 4, {"applies": "mains"}), ("battery", 6, {"applies": battery})]
    workspace.document(
        "hw",
        {"text": STOP.format("controller", "80 ms"), "parents": ["SYS-1"]},
        *(
            {"text": f"The {name} shall weigh at most {mass} kg.", "parents": ["SYS-4"], **own}
            for name, mass, own in parts
        ),
        refines=["sys"],
    )
    workspace.document("case", "The case shall have a handle.", applies=["portable"])


def build(workspace, *options):
    result = workspace.run("build", "--no-embeddings", *options)
    assert (result.exit_code, result.stderr) == (0, "")
    return workspace.root / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with shared_workspace(tmp_path_factory) as workspace:
        write_press(workspace)
        return build(workspace)


def switch(page, name):
    page.locator(".rl-switch summary").click()
    with page.expect_navigation():
        page.locator(".rl-switch").get_by_role("link", name=name).click()
    return settle(page)


def test_the_switch_keeps_the_card_and_works_by_keyboard(visit, site):
    page = settle(visit(site, "doc-hw.html#HW-1"))
    expect(page.locator("#HW-1")).to_contain_text("(for portable)")
    expect(page.locator("#HW-3 header")).to_contain_text("for mains")
    page.locator(".rl-switch summary").focus()
    for key in ("Enter", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    assert serious_violations(page) == []
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.url.endswith("variants/mains/doc-hw.html#HW-1")
    expect(page.locator("#HW-1 header")).to_contain_text("conforms")
    expect(switch(page, "portable").locator("#HW-1 header")).to_contain_text("violates")
    page.locator("#HW-1 .rl-chain summary").click()
    expect(page.locator("#HW-1 canvas")).to_be_visible()


def test_a_card_or_page_that_a_variant_lacks_is_no_dead_end(visit, site):
    page = switch(visit(site, "doc-sys.html#SYS-2"), "portable")
    expect(page.get_by_role("alert")).to_contain_text("SYS-2 does not apply to portable")
    page.get_by_role("link", name="See it among all variants").click()
    page.wait_for_url(f"{site.as_uri()}/doc-sys.html#SYS-2")
    assert switch(visit(site, "differences.html"), "mains").url.endswith("variants/mains/index.html")


def test_what_differs(visit, site):
    rows = downloaded_csv(settle(visit(site, "differences.html")))
    found = {row["What differs"].partition(":")[0]: (row["mains"], row["portable"]) for row in rows}
    assert found["case"] == found["SYS-3"] == ("does not apply", "applies")
    assert found["T_STOP"] == ("100 ms", "50 ms")
    assert found["T_HALT"] == ("200 ms", "100 ms")
    assert found["SYS-1"] == ("T_STOP = 100 ms", "T_STOP = 50 ms")
    assert "HW-1" not in found


def test_the_whole_names_the_variants_of_what_it_shows(visit, site):
    page = settle(visit(site, "table.html?variant=mains&document=sys"))
    assert first_ids(page) == ["SYS-1", "SYS-2", "SYS-4"]
    assert [row["Variants"] for row in downloaded_csv(page)] == [
        "mains; portable",
        "mains",
        "mains; portable",
    ]
    page = settle(visit(site, "numbers.html?id=SYS-1"))
    assert [(row["Worst below"], row["Variants"]) for row in downloaded_csv(page)] == [
        ("violates", "portable"),
        ("conforms", "mains"),
    ]
    expect(visit(site, "budgets.html").locator(".rl-box header")).to_contain_text(
        ["(for portable)overrun", "(for mains)within budget"]
    )
    expect(visit(site, "glossary.html").locator("#term-T_STOP")).to_contain_text(
        "100 ms for mains; 50 ms for portable"
    )
    assert follow(visit(site), "hw (portable)").url.endswith("variants/portable/doc-hw.html")
    assert first_ids(settle(visit(site, "suggestions.html?variant=(none)"))) == []


def test_the_switch_works_in_the_dark_on_a_phone(visit, site):
    page = visit(site, color_scheme="dark", viewport={"width": 380, "height": 800})
    for name in ("index.html", "differences.html", "variants/portable/findings.html"):
        page.goto(f"{site.as_uri()}/{name}")
        assert settle(page).evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        assert serious_violations(page) == []


def test_no_link_of_a_variant_is_broken_and_its_assets_are_shared(visit, site):
    own = site / "variants/mains"
    page = visit(site)
    assert "numbers.html" in list(walk(page, own))
    assert not (own / "assets").exists()
    assert downloaded_csv(settle(visit(site, "variants/mains/table.html")))[0]["Variants"] == "mains"


def content_of(path):
    return (
        path.read_text("utf-8")
        .partition('id="rl-content"')[2]
        .partition("</article>\n</div>")[0]
        .partition("</main>")[0]
    )


def test_under_the_switch_stands_what_is_built_for_that_variant_alone(workspace, site):
    write_press(workspace)
    alone = build(workspace, "--variant", "portable")
    for name in ("index", "table", "findings", "numbers", "budgets", "trace", "verification", "glossary"):
        assert content_of(alone / f"{name}.html") == content_of(site / f"variants/portable/{name}.html") != ""
    gate = json.loads(workspace.run("check", "--variant", "portable", "--format", "json").stdout)
    errors = sum(each["severity"] == "error" for each in gate["findings"])
    assert f"stops a merge for {errors} errors" in content_of(alone / "index.html")


def test_a_cached_build_equals_a_cold_one(workspace):
    def files(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    write_press(workspace)
    build(workspace)
    write_press(workspace, portable="90 ms", battery="mains")
    cached = files(build(workspace))
    for name in ("site", ".reqlint-cache"):
        shutil.rmtree(workspace.root / name)
    assert files(build(workspace)) == cached


def test_mkdocs_builds_the_variants_from_markdown(workspace, visit):
    write_press(workspace)
    folder = build(workspace, "--markdown")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q", "--strict"], cwd=folder, check=True)
    page = switch(visit(folder / "site"), "mains")
    assert "SYS-3" not in first_ids(follow(page, "All requirements"))
    assert page.url.endswith("variants/mains/table.html")


def test_there_is_no_switch_without_variants(visit, dishwasher_site):
    assert settle(visit(dishwasher_site)).locator(".rl-switch").count() == 0
    assert not list(dishwasher_site.glob("**/*variant*")) + list(dishwasher_site.glob("differences*"))
