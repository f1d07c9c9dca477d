"""Measured values beside the allocated ones, in JSON and on the page."""

import pytest


@pytest.fixture
def write(workspace):
    def write(parent, *children, budget=True):
        entries = ({"text": text, "parents": ["R-1"]} for text in children)
        workspace.document("r", {"text": parent, "budget": budget}, *entries)

    return write


@pytest.fixture
def scooter(write):
    write(
        "The scooter shall weigh at most 12 kg.",
        "The frame shall weigh at most 8 kg.",
        "Each of the two wheels shall weigh at most 1500 g.",
    )


def record(workspace, id, value, article="SN1"):
    result = workspace.run("record", id, "--value", value, "--article", article, "--reference", "TR-1")
    assert result.exit_code in (0, 1), result.stderr


def shown(workspace):
    (budget,) = workspace.json("analyze", "--no-embeddings")["budgets"]
    return budget.get("measured"), [share.get("measured") for share in budget["shares"]]


def test_the_latest_value_of_the_worst_article_counts(workspace, scooter):
    assert shown(workspace) == (None, [None, None])
    record(workspace, "R-2", "9 kg")
    record(workspace, "R-2", "7 kg")
    record(workspace, "R-2", "7500 g", "SN2")
    frame = {"amount": 7.5, "article": "SN2", "verdict": "pass"}
    assert shown(workspace) == ({"total": 10.5, "margin": 1.5, "mixed": True}, [frame, None])
    record(workspace, "R-3", "2.5 kg")
    wheels = {"amount": 5, "article": "SN1", "verdict": "fail"}
    assert shown(workspace) == ({"total": 12.5, "margin": -0.5, "mixed": False}, [frame, wheels])


def test_errors_count_by_their_size(workspace, write):
    write(
        "The arm shall position the tool within ±1 mm.",
        "The encoder shall have an error of at most ±0.5 mm.",
        "The link shall have a length of 400 mm ± 0.5 mm.",
        budget="rss",
    )
    record(workspace, "R-2", "-0.3 mm")
    record(workspace, "R-2", "0.1 mm", "SN2")
    record(workspace, "R-3", "399.6 mm")
    assert shown(workspace)[0] == {"total": 0.0005, "margin": 0.0005, "mixed": False}


def test_the_costliest_case_is_found_anew(workspace, write):
    write(
        "The scooter shall draw at most 10 W.",
        "While parked, the alarm shall draw at most 3 W.",
        "While not parked, the display shall draw at most 7 W.",
    )
    record(workspace, "R-2", "2.5 W")
    record(workspace, "R-3", "2 W")
    assert shown(workspace)[0]["total"] == 2.5


def test_a_new_measurement_reaches_the_page(workspace, scooter):
    def page():
        assert workspace.run("build", "--no-embeddings").exit_code == 0
        return workspace.read("site/budgets.html")

    assert "Measured" not in page()
    record(workspace, "R-2", "7.25 kg", "<b>SN1")
    built = page()
    assert all(words in built for words in ("Partly measured", "10.25 kg", "not measured", "&lt;b&gt;SN1"))
