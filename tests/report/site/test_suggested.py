"""What embeddings and a language model suggest is shown as a suggestion, and counts for nothing."""

import numpy as np
import pytest
from playwright.sync_api import expect

from reqlint.engines import embeddings
from reqlint.engines.embedding_model import ModelSource
from tests.analysis.llm.stand_in import StandIn, judgement
from tests.report.site.browsing import downloaded_csv, settle

# Each pair means much the same, and shares no word that counts.
PAIRS = [
    ("The car shall halt at obstacles.", "The vehicle shall stop before hitting an object."),
    ("The cabin shall stay warm in winter.", "The heater shall raise the interior temperature on cold days."),
    (
        "The owner shall get a monthly invoice.",
        "The accounts server shall send bills to customers every four weeks.",
    ),
]


class Topics:
    """A model that needs no torch: it knows which texts belong together."""

    def encode(self, texts, **_options):
        vectors = np.array([[0.01 + any(each in text for each in pair) for pair in PAIRS] for text in texts])
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@pytest.fixture(params=["stand-in", pytest.param("default", marks=pytest.mark.models)])
def embedding_model(request, monkeypatch):
    if request.param == "stand-in":
        monkeypatch.setattr(embeddings, "find_spec", lambda _name: True)
        monkeypatch.setattr(embeddings, "find_model", lambda *_: ModelSource("topics", None))
        monkeypatch.setattr(embeddings, "load_model", lambda _source: Topics())


def id_in(cell):
    return cell.partition(":")[0]


@pytest.mark.usefixtures("embedding_model")
def test_embeddings_suggest_a_parent_that_shares_no_word(workspace, visit):
    workspace.document("top", *(above for above, _ in PAIRS))
    workspace.document("low", *(below for _, below in PAIRS), refines=["top"])
    by_words = workspace.json("analyze", "--no-embeddings")["relations"]
    assert not [each for each in by_words if each["type"] == "parent"]
    assert "embeddings" in workspace.run("build").stdout
    site = workspace.root / "site"

    page = settle(visit(site, "suggestions.html?type=parent%3F"))
    expect(page.locator(".rl-table .rl-suggested").first).to_have_text("parent?")
    rows = {(id_in(row["Requirement"]), id_in(row["Other requirement"])): row for row in downloaded_csv(page)}
    assert "reqlint accept LOW-1 TOP-1" in rows["LOW-1", "TOP-1"]["Why, and what to run"]
    card = visit(site, "doc-low.html").locator("#LOW-1")
    expect(card.locator("header")).to_contain_text("not linked")
    expect(card.locator("dd", has_text="TOP-1").locator(".rl-suggested")).to_have_text("suggested")


@pytest.fixture
def server(monkeypatch):
    stand_in = StandIn()
    monkeypatch.setenv("OPENAI_BASE_URL", stand_in.url)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up-for-these-tests")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield stand_in
    stand_in.close()


def test_a_model_s_verdict_is_shown_and_settles_nothing(workspace, server, visit):
    stop = "When the guard opens, the ram shall stop within {}."
    workspace.document(
        "law", "The guard shall keep the operator away.", stop.format("100 ms"), kind="reference"
    )
    workspace.document(
        "sys",
        {"text": "The guard shall leave a gap beside the ram.", "parents": ["LAW-1"]},
        {"text": stop.format("2 s"), "parents": ["LAW-2"]},
        refines=["law"],
    )
    server.replies["verdict"] = lambda request: judgement(
        request, "conforms", rationale="<img src=x> It seems so."
    )
    options = ("--no-embeddings", "--llm", "--model", "m", "--pipeline", "compliance", "--all-pairs")
    assert workspace.run("build", *options).exit_code == 0
    site = workspace.root / "site"

    page = settle(visit(site, "compliance.html"))
    row = (
        page.locator(".rl-table tbody tr", has_text="<img src=x> It seems so.").filter(has_text="SYS-1").first
    )
    expect(row.locator(".rl-suggested")).to_have_text("may conform")
    row.get_by_text("How it came about").click()
    expect(row.get_by_text("Conditions compared: differ")).to_be_visible()
    expect(page.locator(".rl-table img, .rl-table .rl-good")).to_have_count(0)
    disputed = downloaded_csv(settle(visit(site, "compliance.html?dispute=disagree")))
    assert {(id_in(row["Requirement"]), row["Verdict"], row["Said by"]) for row in disputed} == {
        ("SYS-2", "violates", "a rule"),
        ("SYS-2", "may conform", "a language model"),
    }
    clauses = downloaded_csv(settle(visit(site, "clauses.html")))
    assert [row["Verdict"] for row in clauses] == ["undecided", "violates"]
    expect(visit(site, "doc-sys.html").locator("#SYS-1 header")).to_contain_text("undecided")
    expect(visit(site).locator(".rl-gate h2")).to_have_text("The gate fails")
