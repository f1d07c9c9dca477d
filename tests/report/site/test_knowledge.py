"""A part's page, the glossary's Find, the entities of a community, and formulas in notes."""

import pytest

from tests.report.site.browsing import follow, settle
from tests.report.site.conftest import shared_workspace

NOTES = r"""The energy is $Q = m*c*\Delta T_1 + a_2$, and a test costs $5 and $6.

$$\frac{F}{A} \le \sqrt{p}$$

Neither $\text{<img src=x onerror=alert(1)>}$ nor $\unknown_a*b* <i>$ is markup.
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with shared_workspace(tmp_path_factory) as workspace:
        terms = [{"term": "ram", "aliases": ["slide"]}, {"term": "T_STOP", "value": "90 ms"}, {"term": "die"}]
        workspace.document("terms", kind="glossary", terms=terms)
        workspace.document(
            "std",
            "The guard shall cover the tool and the flywheel.",
            "The guard shall have a hinge.",
            "The guard shall have a lock and a hinge.",
            kind="reference",
        )
        workspace.document(
            "sys",
            {"text": "The press shall stop the ram within T_STOP.", "notes": NOTES},
            "The frame shall carry the program switch.",
            "While the slide moves, the press shall light the lamp.",
            "The press oil cooler shall start the fan.",
            "When the PLC starts, the press shall test the oil cooler.",
            "If the oil coolers fail, then the press shall warn the PLC.",
            "While the PLC is off, the press shall rest.",
            "The spare press shall wait.",
            refines=["std"],
        )
        assert workspace.run("build", "--no-embeddings").exit_code == 0
    return workspace.root / "site"


def quoted(page):
    return page.locator(".rl-demand .rl-id").all_inner_texts()


def test_a_part_has_one_page_with_all_that_name_it(visit, site):
    page = settle(visit(site, "systems.html"))
    assert page.get_by_role("link", name="oil cooler").count() == 1
    assert page.get_by_role("link", name="T_STOP").count() == 0
    assert quoted(follow(page, "PLC")) == ["SYS-5", "SYS-6", "SYS-7"]
    page.locator("#rl-search").fill("press oil cooler")
    page.locator(".rl-results a", has_text="System or part").click()
    page.wait_for_url("**/system.html#oil%20cooler")
    page = settle(visit(site, "system.html#spare press"))
    assert page.locator("dt:text('See also') + dd").inner_text() == "press"
    for name in ("oil cooler", "press oil cooler"):
        page = settle(visit(site, f"system.html#{name}"))
        assert quoted(page) == ["SYS-4", "SYS-5", "SYS-6"]
        assert (
            page.locator(".rl-lead").inner_text()
            == "Named in 3 requirements. Also written as: press oil cooler."
        )


@pytest.mark.parametrize(("term", "ids"), [("ram", ["SYS-1", "SYS-3"]), ("T_STOP", ["SYS-1"]), ("die", [])])
def test_the_glossary_finds_whole_words_and_aliases(visit, site, term, ids):
    page = follow(visit(site, "glossary.html"), f"Find {term}")
    assert (page.locator("h1").inner_text(), quoted(page)) == (term, ids)


@pytest.mark.parametrize(("entity", "ids"), [("hinge", ["STD-2", "STD-3"]), ("flywheel", ["STD-1"])])
def test_an_entity_quotes_the_clauses_that_name_it(visit, site, entity, ids):
    page = settle(visit(site, f"community-graph.html#entity {entity}"))
    assert sorted(page.locator(".rl-panel .rl-quote .rl-id").all_inner_texts()) == ids


def test_formulas_are_typeset_and_prices_are_not(visit, site):
    notes = visit(site, "doc-sys.html").locator(".rl-notes")
    assert notes.locator("math").first.text_content() == "Q=m*c*ΔT1+a2"
    assert "costs $5 and $6." in notes.inner_text()
    above, below = (each.bounding_box() for each in notes.locator("mfrac > *").all())
    assert above["y"] + above["height"] <= below["y"]
    assert notes.locator("code").all_inner_texts() == [r"$\unknown_a*b* <i>$"]
    assert notes.locator("img, i, em").count() == 0
