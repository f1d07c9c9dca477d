"""The search box."""

import pytest

from tests.report.site.conftest import shared_workspace


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    texts = {
        "SYS-012": "The hoist shall stop within 100 ms.",
        "SYS-1-2": "The hoist shall lower the hook within 1100 ms.",
        "SYS-120": "The operator’s panel shall show “Load too high” within 20ms.",
        "SYS-121": "If the load is too high, then the crane's horn shall sound.",
        "SYS-122": "The façade  lamp shall use the RS232 port down to −40 °C.",
    }
    with shared_workspace(tmp_path_factory) as workspace:
        workspace.document("sys", *({"id": id, "text": text} for id, text in texts.items()))
        assert workspace.run("build", "--no-embeddings").exit_code == 0
    return workspace.root / "site"


def search(page, typed):
    page.get_by_role("searchbox").fill("")
    page.locator(".rl-results").wait_for(state="hidden")
    page.get_by_role("searchbox").fill(typed)
    page.locator(".rl-results").wait_for()
    return page.locator(".rl-results .rl-id").all_inner_texts()


def test_words_are_found_as_people_type_and_paste_them(visit, site):
    page = visit(site)
    wanted = {
        "100ms": ["SYS-012"],
        "20 ms": ["SYS-120"],
        "operator's panel": ["SYS-120"],
        "crane’s": ["SYS-121"],
        '"load too high"': ["SYS-120"],
        "“load too high”": ["SYS-120"],
        "too high load": ["SYS-120", "SYS-121"],
        "'horn'": ["SYS-121"],
        '"horn': ["SYS-121"],
        "-40°C": ["SYS-122"],
        "RS232": ["SYS-122"],
        "SYS-012,": ["SYS-012"],
        "(sys 12).": ["SYS-012", "SYS-120", "SYS-121", "SYS-122"],
        "SYS‑1‑2": ["SYS-1-2"],
        "(*[\\": [],
    }
    assert {typed: search(page, typed) for typed in wanted} == wanted
    for typed, marked in {"100ms": "100 ms", '"facade lamp"': "façade lamp", "rs232": "RS232"}.items():
        search(page, typed)
        assert page.locator(".rl-results a:has(.rl-id) mark").all_inner_texts() == [marked]


def test_enter_opens_an_id_and_nothing_for_one_that_does_not_exist(visit, site):
    page = visit(site)
    page.evaluate("addEventListener('click', () => (window.wasClicked = true), true)")
    for typed in ("SYS001", "SYS-1", "sys 13", "HW-7"):
        search(page, typed)
        page.keyboard.press("Enter")
        assert f"no such ID: {typed}." in page.locator(".rl-results [role=status]").inner_text()
    assert page.evaluate("window.wasClicked") is None
    search(page, "SYS-012,")
    page.keyboard.press("Enter")
    page.wait_for_url("**/doc-sys.html#SYS-012")
