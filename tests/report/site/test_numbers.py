"""The Numbers page: what it says of each chain, and where it draws it."""

import json

import pytest
from playwright.sync_api import expect

from reqlint.report.site.facts import Edition, Facts
from reqlint.report.site.numbers_page import numbers_table
from reqlint.workflows.analyze import analyze_project
from tests.report.site.browsing import downloaded_csv, first_ids, follow, settle
from tests.report.site.markup import ID, MARKUP

CLOSE = "When the alarm sounds, the gate shall close within {}."
WEIGH = "The {} shall weigh at most {}."


def write_levels(workspace, top, *levels):
    """Each text of a level is a child of the first requirement of the level above."""
    workspace.document("a", top)
    for above, name, texts in zip("abc", "bcd", levels, strict=False):
        children = ({"text": text, "parents": [f"{above.upper()}-1"]} for text in texts)
        workspace.document(name, *children, refines=[above])


def drawing(workspace):
    """That of the limit of A-1, with each step as its ID, depth, state, margin and bar."""
    page = numbers_table(Facts(analyze_project(workspace.load(), embeddings=False), Edition()))
    (axis,) = (row[2] for row in json.loads(page.context["table"])["rows"] if row[1][0] == "A-1")
    return axis, [(step[0][0], step[1], step[2], step[5], step[6]) for step in axis["steps"]]


def test_a_chain_is_drawn_to_scale_across_units(workspace):
    write_levels(workspace, CLOSE.format("2 s"), [CLOSE.format("1500 ms")], [CLOSE.format("0.5 s")])
    axis, steps = drawing(workspace)
    assert (axis["bar"], axis["isFromZero"]) == ([None, 88.9], True)
    assert steps == [
        ("B-1", 0, "conforms", "25 % margin", [None, 66.7]),
        ("C-1", 1, "conforms", "66.7 % margin", [None, 22.2]),
    ]


def test_a_grandchild_that_keeps_to_a_violating_parent_still_violates(workspace):
    write_levels(
        workspace, CLOSE.format("2 s"), [CLOSE.format("4 s")], [CLOSE.format("3 s"), CLOSE.format("1 s")]
    )
    assert [step[:4] for step in drawing(workspace)[1]] == [
        ("B-1", 0, "violates", "100 % beyond"),
        ("C-1", 1, "violates", "50 % beyond (A-1)"),
        ("C-2", 1, "conforms", "75 % margin"),
    ]


@pytest.mark.parametrize(
    ("sentence", "parent", "child", "margin"),
    [
        ("The pump shall deliver a pressure of {}.", "at least 4 bar", "at least 500 kPa", "25 % margin"),
        (
            "The gate shall operate at temperatures {}.",
            "from 0 °C to 40 °C",
            "from 5 °C to 50 °C",
            "25 % short",
        ),
        ("The motor shall have a temperature of {}.", "at most 80 °C", "at most 70 °C", "10 K margin"),
        ("The sound level of the gate shall be {}.", "at most 60 dBA", "at most 63 dBA", "3 dB beyond"),
        ("The gate shall close {}.", "within 2 s", "within 2000 ms", "no margin"),
        ("The gate shall weigh {}.", "less than 9 kg", "at most 9 kg", "includes the limit itself"),
    ],
)
def test_margins(workspace, sentence, parent, child, margin):
    write_levels(workspace, sentence.format(parent), [sentence.format(child)])
    assert drawing(workspace)[1][0][3] == margin


def test_a_period_and_a_rate_share_an_axis(workspace):
    sample = "The controller shall sample the pressure {}."
    children = [sample.format("at least once every 50 ms"), sample.format("at a rate of at least 20 Hz")]
    write_levels(workspace, sample.format("at least once every 100 ms"), children)
    axis, (period, rate) = drawing(workspace)
    assert axis["remark"] == "drawn as a rate"
    assert (axis["bar"], period[4], rate[4]) == ([33.3, None], [66.7, None], [66.7, None])


def test_a_named_parameter_is_given_once_with_its_value(workspace):
    workspace.document("terms", kind="glossary", terms=[{"term": "T_CLOSE", "value": "2 s"}])
    write_levels(workspace, CLOSE.format("T_CLOSE"), [CLOSE.format("1 s")])
    assert drawing(workspace)[0]["words"] == "within T_CLOSE (2 s)"


def test_a_far_value_is_marked_and_leaves_the_scale_alone(workspace):
    write_levels(workspace, CLOSE.format("2 s"), [CLOSE.format("1 s"), CLOSE.format("2 h")])
    assert [step[4] for step in drawing(workspace)[1]] == [[None, 101], [None, 44.4]]


def test_shares_lie_end_to_end_below_the_limit_that_they_share(workspace):
    write_levels(
        workspace,
        WEIGH.format("gate", "100 kg"),
        [],
        [WEIGH.format("leaf", "50 kg"), WEIGH.format("post", "40 kg")],
    )
    workspace.document(
        "b", {"text": WEIGH.format("gate", "80 kg"), "parents": ["A-1"], "budget": True}, refines=["a"]
    )
    assert drawing(workspace)[1][1:] == [
        ("", 1, "overrun", "10 kg beyond", [0, 80]),
        ("C-1", 1, "share", "62.5 % of the budget", [0, 44.4]),
        ("C-2", 1, "share", "50 % of the budget", [44.4, 80]),
    ]


def test_a_verdict_answers_a_question_and_guards_nothing(workspace):
    write_levels(
        workspace,
        "The satellite shall deorbit within 25 years.",
        ["The final orbit shall have a residual lifetime under 30 years."],
    )
    (step,) = drawing(workspace)[0]["steps"]
    assert (step[2], step[3], step[8]) == ("question", False, "reqlint review B-1 --against A-1 --same")
    workspace.run(
        "review", "B-1", "--against", "A-1", "--verdict", "conforms", "--reason", "A burn.", "--by", "Ada"
    )
    (step,) = drawing(workspace)[0]["steps"]
    assert (step[2], step[3]) == ("conforms", False)
    assert "A burn. (Ada" in step[7][-1]


def test_a_reviewer_finds_what_is_broken_and_what_is_not_guarded(workspace, visit):
    write_levels(workspace, CLOSE.format("2 s"), [CLOSE.format("1 s")] * 11 + [CLOSE.format("3 s")])
    workspace.document(
        "a", {"id": "A-0", "text": WEIGH.format("gate", "90 kg")}, {"id": "A-1", "text": CLOSE.format("2 s")}
    )
    assert workspace.run("build", "--no-embeddings").exit_code == 0
    page = settle(visit(workspace.root / "site", "numbers.html"))
    assert first_ids(page) == ["A-1", "A-0"]

    broken = page.locator(".rl-cell-axis details").first
    band, bar = (broken.locator(part).bounding_box() for part in (".rl-zone", ".rl-range"))
    assert bar["width"] == pytest.approx(1.5 * band["width"], abs=2)
    broken.locator("summary").click()
    expect(broken.get_by_text('"within 3 s" and "within 2 s" are the same parameter')).to_be_visible()
    assert (
        "B-12 within 3 s (violates, 50 % beyond)" in downloaded_csv(page)[0]["The limit and those below it"]
    )

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".rl-cell-axis details")).to_have_count(12)

    page = follow(visit(workspace.root / "site"), "1 not guarded")
    assert first_ids(page) == ["A-0"]
    expect(page.locator("td.rl-cell-axis")).to_contain_text("It has no child.")


def test_a_persons_pairing_shows_its_author_and_its_direction(workspace, visit):
    write_levels(workspace, "The mast shall have a height of 12 m.", ["The pole shall be 9 m long."])
    workspace.run("review", "B-1", "--against", "A-1", "--same", "--keep", "at-most", "--by", "Ada")
    axis, steps = drawing(workspace)
    assert (axis["bar"], steps[0][2:4]) == ([None, 88.9], ("conforms", "25 % margin"))
    assert workspace.run("build", "--no-embeddings").exit_code == 0
    page = settle(visit(workspace.root / "site", "numbers.html?guarded=guarded"))
    expect(page.get_by_text("paired by Ada")).to_be_visible()


def test_markup_stays_text(workspace, visit):
    text = f"The {MARKUP} valve shall close within 2 s."
    workspace.document("a", text)
    workspace.document("b", {"id": ID, "text": text.replace("2 s", "3 s"), "parents": ["A-1"]}, refines=["a"])
    workspace.run("review", ID, "--against", "A-1", "--verdict", "violates", "--reason", MARKUP)
    assert workspace.run("build", "--no-embeddings").exit_code == 0
    page = settle(visit(workspace.root / "site", "numbers.html"))
    expect(page.locator("summary .rl-id")).to_have_text(ID)
    expect(page.locator(".rl-why")).to_contain_text(f"From a person: {MARKUP}")
    assert page.locator("xmp, [onerror]").count() == 0


def test_a_hint_shows_its_commands_as_code(workspace, visit):
    workspace.document("a", "The gate must close.")
    assert workspace.run("build", "--no-embeddings").exit_code == 0
    for name in ("doc-a.html", "findings.html"):
        page = settle(visit(workspace.root / "site", name))
        expect(page.locator(".rl-quiet code", has_text="class: info")).to_be_visible()
