"""Measurements and the history of results on cards, in the matrix, and on Numbers and Changes."""

import csv
import io
import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from reqlint.report.site.facts import Edition, Facts
from reqlint.report.site.measured import shown_measurements
from reqlint.report.site.numbers_page import numbers_table
from reqlint.workflows.analyze import analyze_project
from reqlint.workflows.provenance import commit_of
from tests.report.site.browsing import downloaded_csv, first_ids, settle
from tests.report.site.conftest import shared_workspace
from tests.report.site.markup import MARKUP
from tests.report.site.test_every_page import serious_violations
from tests.report.site.test_numbers import CLOSE, WEIGH, drawing, write_levels


def write_bench(workspace, *rows):
    table = io.StringIO()
    csv.writer(table).writerows([("id", "value", "article", "date", "reference", "by"), *rows])
    workspace.write("bench/runs.csv", table.getvalue().encode())
    workspace.write("reqlint.yml", "gate: {measurements: [bench]}\n")


def succeed(workspace, *arguments):
    result = workspace.run(*arguments)
    assert result.exit_code == 0, result.stderr


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    def write(close, part):
        workspace.document("a", CLOSE.format(close), "The gate shall be grey.")
        workspace.document(
            "b",
            {"text": CLOSE.format("1.8 s"), "parents": ["A-1"]},
            "The post shall weigh at most 10 kg and shall consume at most 5 W.",
            WEIGH.format(part, "4 kg"),
            {"text": "The sign shall be yellow.", "verification": ["inspection", "demonstration"]},
            refines=["a"],
        )

    with shared_workspace(tmp_path_factory) as workspace:
        workspace.git("init", "-q")
        write("2 s", "latch")
        write_bench(
            workspace,
            ("B-1", "2.1 s", "SN1", "2026-01-05", "TR-1", ""),
            ("B-1", "1500 ms ± 100 ms", "SN1", "2026-02-05", "TR-2", "Ada"),
            ("B-1", "1.2 s", MARKUP, "2026-03-05", MARKUP, MARKUP),
            ("B-2", "9.9 kg", "SN1", "2026-03-05", "TR-3", ""),
            ("B-2", "3 V", "SN1", "2026-03-05", "TR-3", ""),
        )
        succeed(workspace, "record", "B-3", "--value", "3 kg", "--reference", "TR-4", "--by", "Ada")
        for result, article, day in (("fail", "SN1", 1), ("pass", "SN2", 2), ("pass", "SN1", 3)):
            source = ("--article", article, "--reference", f"IR-{day}", "--date", f"2026-01-0{day}")
            succeed(
                workspace,
                "record",
                "B-4",
                "--result",
                result,
                "--method",
                "inspection",
                "--by",
                "Ada",
                *source,
            )
        workspace.git("add", "-A")
        workspace.git("commit", "-qm", "Measure")
        write("1.3 s", "hinge")
        succeed(workspace, "build", "--no-embeddings", "--base", "HEAD")
    return workspace.root / "site"


def test_a_card_draws_each_value_with_its_uncertainty_to_scale(site, visit):
    card = settle(visit(site, "doc-b.html")).locator("#B-1")
    line = card.locator(".rl-measure").first
    expect(line).to_have_text("pass SN1 1500 ms ± 100 ms 16.7 % margin", use_inner_text=True)
    expect(card.locator(".rl-source-words").first).to_have_text("2026-02-05, TR-2, bench/runs.csv:3, by Ada")
    zone, dot, whisker = (line.locator(f".rl-{part}").bounding_box() for part in ("zone", "dot", "whisker"))
    assert dot["x"] + dot["width"] / 2 - zone["x"] == pytest.approx(zone["width"] * 1.5 / 1.8, abs=2)
    assert whisker["width"] == pytest.approx(zone["width"] * 0.2 / 1.8, abs=2)
    expect(card.locator(".rl-trend circle")).to_have_count(3)


@pytest.mark.parametrize(
    ("id", "states"),
    [
        ("B-1", ["pass", "pass", "superseded"]),
        ("B-2", ["pass", "not measured", "unjudged"]),
        ("B-3", ["not measured", "lapsed"]),
    ],
)
def test_only_a_pass_that_counts_is_green_and_the_words_need_no_script(site, visit, id, states):
    gauges = visit(site, "doc-b.html", java_script_enabled=False).locator(f"#{id} .rl-gauge")
    assert gauges.locator(".rl-badge").all_text_contents() == states
    assert gauges.locator(".rl-good").count() == states.count("pass")


def test_the_matrix_and_its_csv_keep_each_articles_history_together(site, visit):
    rows = downloaded_csv(settle(visit(site, "verification.html")))
    evidence = {row["Requirement"][:3]: row["Evidence"] for row in rows}
    assert evidence["B-4"].split("; ") == [
        "IR-3 (passed): inspection, SN1, recorded by Ada on 2026-01-03",
        "IR-1 (superseded): inspection, SN1, had failed, recorded by Ada on 2026-01-01",
        "IR-2 (passed): inspection, SN2, recorded by Ada on 2026-01-02",
    ]
    assert "9.9 kg (pass): for “at most 10 kg”, 1 % margin, SN1" in evidence["B-2"]
    assert "at most 5 W (not measured)" in evidence["B-2"]


def test_changes_show_what_fails_and_what_lapses(site, visit):
    rows = {row["ID"]: row["Measurements"] for row in downloaded_csv(settle(visit(site, "changes.html")))}
    assert rows["A-1"].startswith("1500 ms ± 100 ms (fail): of B-1, 15.4 % beyond, SN1")
    assert "1.2 s" not in rows["A-1"]
    assert rows["B-3"].startswith("3 kg (lapsed)")


def test_numbers_open_with_the_keyboard_and_filter_by_verdict(site, visit):
    page = settle(visit(site, "numbers.html?measured=pass"))
    assert first_ids(page) == ["A-1", "B-1"]
    page.locator("summary:has(.rl-measure)").first.focus()
    page.keyboard.press("Enter")
    expect(page.get_by_text("TR-2, bench/runs.csv:3, by Ada").first).to_be_visible()
    assert "B-1 within 1.8 s (violates, 38.5 % beyond); measured 1500 ms" in str(downloaded_csv(page)[0])


@pytest.mark.parametrize(("scheme", "width"), [("light", 1400), ("dark", 380)])
def test_pages_are_accessible_and_text_stays_text(site, visit, scheme, width):
    page = visit(site, color_scheme=scheme, viewport={"width": width, "height": 900})
    for name in ("doc-b", "numbers", "verification", "report"):
        page.goto(f"{site.as_uri()}/{name}.html")
        assert settle(page).evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        expect(page.locator("#rl-content")).to_contain_text(MARKUP)
        assert page.locator("xmp, [onerror]").count() == 0
        assert serious_violations(page) == []


def test_a_failure_comes_first_and_then_the_thinnest_margin(workspace):
    workspace.document(
        "a", *(WEIGH.format(part, "10 kg") for part in ("leaf", "post", "latch", "hinge", "pin"))
    )
    write_bench(workspace, ("A-1", "5 kg"), ("A-2", "9 kg"), ("A-3", "11 kg"), ("A-4", "7 kg"))
    page = numbers_table(Facts(analyze_project(workspace.load(), embeddings=False), Edition()))
    rows = json.loads(page.context["table"])["rows"]
    assert [(row[0], row[1][0]) for row in rows] == [("", "A-3"), ("", "A-2"), ("", "A-4"), ("", "A-1")]


@pytest.mark.parametrize(
    ("sentence", "parent", "child", "value"),
    [
        (CLOSE, "2 s", "1500 ms", "1.5 s"),
        (
            "The controller shall sample the pressure {}.",
            "at least once every 100 ms",
            "at a rate of at least 20 Hz",
            "50 ms",
        ),
        (
            "The controller shall sample the pressure {}.",
            "at a rate of at least 10 Hz",
            "at least once every 50 ms",
            "50 ms",
        ),
        ("The press shall position the ram with an error of at most {}.", "2 mm", "1 mm", "-1 mm"),
    ],
)
def test_a_value_at_its_limit_is_drawn_at_the_end_of_that_limits_bar(
    workspace, sentence, parent, child, value
):
    write_levels(workspace, sentence.format(parent), [sentence.format(child)])
    write_bench(workspace, ("B-1", value))
    axis, (step,) = drawing(workspace)
    (end,) = (each for each in step[4] if each is not None)
    assert axis["measured"][1]["lines"][0][6] == [end, end]


def test_a_long_history_is_thinned_and_keeps_its_extremes(workspace):
    workspace.document("a", WEIGH.format("leaf", "10 kg"))
    odd, start = {500: "12 kg", 501: "11 kg", 900: "1 kg"}, datetime(2026, 1, 1)
    rows = (
        ("A-1", odd.get(at, f"{8000 + at % 97} g"), f"SN{at}", start + timedelta(hours=at))
        for at in range(2000)
    )
    write_bench(workspace, *rows)
    (series,) = shown_measurements(workspace.load())["A-1"].series
    assert series.readings[0].written == "12 kg"
    assert "SN1999" in [each.article for each in series.readings]
    heights = [point[1] for point in series.trend.points]
    assert (len(heights) <= 38, min(heights), max(heights)) == (True, 10, 90)
    succeed(workspace, "build", "--no-embeddings")
    assert "and 1,994 more: 1 fail, 1,993 pass" in workspace.read("site/doc-a.html")


def test_a_changed_or_deleted_table_marks_the_edition_and_other_files_do_not(workspace):
    workspace.git("init", "-q")
    workspace.document("a", WEIGH.format("leaf", "10 kg"))
    write_bench(workspace, ("A-1", "9 kg"))
    workspace.write("reqlint.yml", "gate: {measurements: ['*/runs.csv']}\n")
    workspace.git("add", "-A")
    workspace.git("commit", "-qm", "Measure")
    workspace.write("bench/notes.txt", "No table.")
    assert not commit_of(workspace.load())[1]
    workspace.write("other/runs.csv", "id,value\nA-1,8 kg\n")
    assert commit_of(workspace.load())[1]
    (workspace.root / "other/runs.csv").unlink()
    (workspace.root / "bench/runs.csv").unlink()
    assert commit_of(workspace.load())[1]
