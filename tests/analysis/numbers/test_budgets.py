import itertools
import random
from fractions import Fraction

import pytest

from reqlint.analysis.numbers.budgets import budgets
from reqlint.analysis.numbers.budgets.sums import costliest
from reqlint.analysis.numbers.compliance import compliance
from reqlint.model.compliance import Verdict

MASS = "The scooter shall weigh at most 12 kg."
POWER = "The scooter shall draw at most 10 W."


@pytest.fixture
def budget(workspace):
    def add_up(parent, *children, budget=True):
        entries = [
            {"parents": ["R-1"], **({"text": child} if isinstance(child, str) else child)}
            for child in children
        ]
        workspace.document("r", {"text": parent, "budget": budget}, *entries)
        (found,) = budgets(workspace.load())
        return found

    return add_up


def test_shares_add_up_across_units(budget):
    found = budget(
        MASS,
        "The frame shall weigh at most 8 kg.",
        "The mass of the battery shall not exceed 3500 g.",
        "The bell shall be loud.",
    )
    assert [share.amount for share in found.shares] == [8, Fraction(7, 2)]
    assert (found.total_written, found.margin_written, found.is_overrun) == ("11.5 kg", "0.5 kg", False)
    assert found.without_share == ("R-4",)


@pytest.mark.parametrize(
    ("parent", "children", "total"),
    [
        (MASS, ["Each of the two wheels shall weigh at most 1.5 kg."], "3 kg"),
        (MASS, ["The deck shall weigh 2 kg ± 0.1 kg."], "2.1 kg"),
        (MASS, ["The deck shall carry up to 100 kg.", "The deck shall weigh at least 1 kg."], "0 kg"),
        (MASS, [{"text": "The deck shall weigh at most 2 kg.", "status": "retired"}], "0 kg"),
        (
            MASS,
            [
                "The drive shall be compact.",
                {"text": "The motor shall weigh at most 3 kg.", "parents": ["R-2"]},
            ],
            "3 kg",
        ),
        (
            MASS,
            [
                "The drive shall weigh at most 4 kg.",
                {"text": "The motor shall weigh at most 3 kg.", "parents": ["R-2"]},
            ],
            "4 kg",
        ),
        (POWER, ["The lamp shall draw at most 2 W.", "The motor shall deliver at most 300 W."], "2 W"),
        (
            POWER,
            [
                "The lamp shall draw at most 2 W.",
                "While parked, the alarm shall draw at most 3 W.",
                "While not parked, the display shall draw at most 7 W.",
            ],
            "9 W",
        ),
        (
            "While parked, the scooter shall draw at most 10 W.",
            ["While not parked, the lamp shall draw at most 20 W."],
            "0 W",
        ),
        (
            "When the lever is pulled, the scooter shall brake within 100 ms.",
            [
                "When the lever is pulled, the sensor shall send a signal within 20 ms.",
                "When the signal arrives, the caliper shall close within 0.05 s.",
                "The logger shall keep each event for at most 2 days.",
                "The logger shall write every 10 ms.",
            ],
            "70 ms",
        ),
    ],
)
def test_what_counts_as_a_share(budget, parent, children, total):
    assert budget(parent, *children).total_written == total


@pytest.mark.parametrize(
    ("whole", "part", "is_overrun"),
    [("at most", "at most", False), ("less than", "at most", True), ("less than", "less than", False)],
)
def test_a_budget_that_is_used_up_exactly(budget, whole, part, is_overrun):
    children = [f"The {name} shall weigh {part} 6 kg." for name in ("frame", "battery")]
    assert budget(f"The scooter shall weigh {whole} 12 kg.", *children).is_overrun is is_overrun


@pytest.mark.parametrize(("share", "expected"), [("4 kg", Verdict.CONFORMS), ("5 kg", Verdict.UNDECIDED)])
def test_no_share_of_an_overrun_budget_conforms(workspace, budget, share, expected):
    budget(MASS, "The frame shall weigh at most 8 kg.", f"The battery shall weigh at most {share}.")
    assert [entry.verdict for entry in compliance(workspace.load())] == [expected] * 2


def reported(workspace):
    return [
        (each["rule"].removeprefix("compliance/"), each["message"])
        for each in workspace.findings("compliance/")
    ]


def verdicts(workspace):
    return {entry.verdict for entry in compliance(workspace.load())}


def test_options_may_all_be_fitted(workspace, budget):
    found = budget(
        "The ventilator shall weigh at most 10 kg.",
        "The base unit shall weigh at most 5 kg.",
        "Where a humidifier is fitted, the humidifier shall weigh at most 4 kg.",
        "Where a second battery is fitted, the second battery shall weigh at most 4 kg.",
    )
    message = "the shares of R-1 add up to 13 kg if they apply at one time, but it allows 10 kg"
    assert (found.state, reported(workspace)) == ("may be overrun", [("may-be-over-budget", message)])
    assert verdicts(workspace) == {Verdict.UNDECIDED}


EXCLUSIVE, OPEN, TOGETHER = "within budget", "may be overrun", "overrun"


@pytest.mark.parametrize(
    ("one", "other", "state"),
    [
        ("While the pump runs", "While the cooler runs", OPEN),
        ("While the pump runs", "While the cooler does not run", OPEN),
        ("While the pump is on", "While the cooler is off", OPEN),
        ("While pump 1 is on", "While pump 2 is on", OPEN),
        ("While the input is on", "While the output is on", OPEN),
        ("While the inlet valve is open", "While the outlet valve is open", OPEN),
        ("While the door is open", "While the lid is closed", OPEN),
        ("While the door is not open", "While the door is not closed", OPEN),
        ("While the door is open or the lid is up", "While the door is closed", OPEN),
        ("While the oil is below 5 °C", "While the air is above 10 °C", OPEN),
        ("While the speed is below 15 km/h", "While the speed is above 10 km/h", OPEN),
        ("Where a front camera is fitted", "Where a rear camera is fitted", OPEN),
        ("While sending", "While receiving", OPEN),
        ("While parked", "While riding", OPEN),
        ("While the pump runs", "While the pump does not run", EXCLUSIVE),
        ("While the pump is on", "While the pump is off", EXCLUSIVE),
        ("While the door is open", "While the door is closed", EXCLUSIVE),
        ("While the door is open and the pump runs", "While the door is closed", EXCLUSIVE),
        ("While the speed is below 5 km/h", "While the speed is above 10 km/h", EXCLUSIVE),
        ("While in standby mode", "While in active mode", EXCLUSIVE),
        ("While in mode A", "While in mode B", EXCLUSIVE),
        ("While the press is in manual mode", "While the press is in automatic mode", EXCLUSIVE),
        ("While in eclipse", "While in sunlight", EXCLUSIVE),
        ("During the day", "During the night", EXCLUSIVE),
        ("Where a heater is fitted", "Where no heater is fitted", EXCLUSIVE),
        ("While the pump runs", "While the pump runs", TOGETHER),
        ("While the pump runs", "While the pump runs and the door is open", TOGETHER),
        ("When the bell rings", "When the brake is pulled", TOGETHER),
    ],
)
def test_shares_add_up_unless_they_surely_exclude_each_other(budget, one, other, state):
    children = f"{one}, the lamp shall draw at most 7 W.", f"{other}, the horn shall draw at most 6 W."
    assert budget(POWER, *children).state == state


def test_variants_and_the_cases_of_one_part_are_not_added(budget):
    found = budget(
        POWER,
        "While parked, the lamp shall draw at most 1 W. While riding, the lamp shall draw at most 3 W.",
        "The small display shall draw at most 5 W.",
        {"text": "The large display shall draw at most 7 W.", "links": {"variant": ["R-3"]}},
    )
    assert (found.total, found.state) == (10, "within budget")
    assert [share.why_not_counted for share in found.shares] == [
        "it never applies together with 3 W in R-2",
        "",
        "it never applies together with 7 W in R-4",
        "",
    ]


def test_an_error_names_only_the_shares_that_surely_apply(workspace, budget):
    budget(
        POWER,
        "The lamp shall draw at most 5 W.",
        "While parked, the alarm shall draw at most 6 W.",
        "While riding, the display shall draw at most 2 W.",
    )
    assert reported(workspace) == [("over-budget", "the shares of R-1 add up to 11 W, but it allows 10 W")]


def test_steps_in_one_mode_add_up_whatever_their_triggers(budget):
    found = budget(
        "When the lever is pulled, the scooter shall brake within 100 ms.",
        "While riding, when the valve opens, the sensor shall send a signal within 60 ms.",
        "While riding, when the valve closes, the caliper shall close within 60 ms.",
    )
    assert (found.total_written, found.state) == ("120 ms", "overrun")


def test_a_share_may_apply_in_the_mode_of_its_budget(budget):
    parent = "While the pump runs, the press shall draw at most 10 W."
    assert budget(parent, "While the cooler runs, the fan shall draw at most 20 W.").state == OPEN
    both = (
        "While the pump runs, the fan shall draw at most 2 W. While parked, the fan shall draw at most 20 W."
    )
    assert budget(parent, both).total == 2


def test_the_costliest_case_is_that_of_a_full_search():
    chance = random.Random(1)
    for _ in range(200):
        weights = {index: Fraction(chance.randint(1, 9)) for index in range(7)}
        pairs = {pair for pair in itertools.combinations(weights, 2) if chance.random() < 0.35}
        exclusions = {a: frozenset(b for b in weights if {(a, b), (b, a)} & pairs) for a in weights}
        cases = (case for size in range(8) for case in itertools.combinations(weights, size))
        possible = [case for case in cases if pairs.isdisjoint(itertools.combinations(case, 2))]
        chosen = tuple(sorted(costliest(weights, exclusions)))
        assert chosen in possible
        assert sum(map(weights.get, chosen)) == max(sum(map(weights.get, case)) for case in possible)


def test_a_budget_without_children_is_incomplete(workspace, budget):
    assert budget(MASS).state == "incomplete"
    assert reported(workspace) == [
        ("incomplete-budget", "the budget of 12 kg in R-1 is incomplete: it has no children")
    ]


def test_one_grandchild_does_not_stand_for_its_siblings(workspace, budget):
    found = budget(
        MASS,
        "The frame shall weigh at most 8 kg.",
        "The drive shall be compact.",
        {"text": "The motor shall weigh at most 3 kg.", "parents": ["R-3"]},
        {"text": "The chain shall weigh at least 1 kg.", "parents": ["R-3"]},
        {"text": "The frame shall be painted.", "parents": ["R-2"]},
        "The deck shall be at most 1 m long.",
    )
    assert found.state == "incomplete"
    assert found.unstated == (
        ("R-5", "1 kg is no share: it is no upper limit"),
        ("R-7", "1 m is of another dimension"),
    )
    assert verdicts(workspace) == {Verdict.UNDECIDED}
    (shown,) = workspace.json("analyze", "--no-embeddings")["budgets"]
    assert (shown["state"], shown["incomplete"]) == ("incomplete", "R-5 and R-7 state no share")
    assert shown["without_share"][1] == {"requirement": "R-7", "reason": "1 m is of another dimension"}


ARM = "The arm shall position the tool within ±0.5 mm."
ENCODER = "The encoder shall have an error of at most ±0.3 mm."


@pytest.mark.parametrize(
    ("parent", "children", "total", "state"),
    [
        (ARM, [ENCODER, "The link shall have a length of 400 mm ± 0.4 mm."], "±0.5 mm", "within budget"),
        (ARM, [ENCODER, "The link shall be accurate to ±0.40000000000000000001 mm."], "±0.5 mm", "overrun"),
        (
            ARM,
            [ENCODER, "The link shall be between 399.8 mm and 400.2 mm long."],
            "±0.3606 mm",
            "within budget",
        ),
        (ARM, [ENCODER, "The link shall be at most 400 mm long."], "±0.3 mm", "incomplete"),
        (ARM, ["Each of the four joints shall be accurate to ±0.2 mm."], "±0.4 mm", "within budget"),
        (
            "The stack shall have a height of 30 mm ± 0.5 mm.",
            [
                "The spacer shall have a height of 10 mm ± 0.3 mm.",
                "The shim shall have a thickness of 20 mm ± 0.4 mm.",
            ],
            "±0.5 mm",
            "within budget",
        ),
        (
            "The pointing error shall not exceed 0.5°.",
            ["The tracker shall have an accuracy of ±0.3°.", "The wheel jitter shall be at most 0.4°."],
            "0.5°",
            "within budget",
        ),
        (
            "The thermometer shall have an accuracy of ±0.5 °C.",
            ["The sensor shall have an accuracy of ±0.4 °C.", "The converter error shall be at most 0.4 K."],
            "±0.5657 °C",
            "overrun",
        ),
    ],
)
def test_errors_add_in_quadrature(workspace, budget, parent, children, total, state):
    found = budget(parent, *children, budget="rss")
    assert (found.total_written, found.state) == (total, state)
    expected = {"overrun": ["over-budget"], "incomplete": ["incomplete-budget"]}.get(state, [])
    assert [rule for rule, _ in reported(workspace)] == expected


def test_a_plain_sum_of_errors_takes_the_tolerance_and_not_the_length(budget):
    assert budget(ARM, ENCODER, "The link shall have a length of 400 mm ± 0.1 mm.").total_written == "±0.4 mm"


def test_tolerances_say_nothing_of_the_nominal_value(workspace, budget):
    parent = "The stack shall have a height of 30 mm ± 0.5 mm."
    budget(parent, "The spacer shall have a height of 10 mm ± 0.3 mm.", budget="rss")
    assert verdicts(workspace) == {Verdict.UNDECIDED}
    budget(parent, "The stack shall have a height of 10 mm ± 0.3 mm.", budget="rss")
    assert verdicts(workspace) == {Verdict.VIOLATES}


@pytest.mark.parametrize(
    ("stated", "margin", "state"),
    [
        ("reserve 1 kg", 0, "within budget"),
        ({"reserve": "500 g"}, Fraction(1, 2), "within budget"),
        ({"reserve": "10%"}, Fraction(-1, 5), "overrun"),
        ("reserve 0 %", 1, "within budget"),
    ],
)
def test_shares_may_not_take_from_the_reserve(budget, stated, margin, state):
    found = budget(MASS, "The frame shall weigh at most 11 kg.", budget=stated)
    assert (found.margin, found.state) == (margin, state)


@pytest.mark.parametrize("reserve", ["10", "5 W", "12 kg", "150 %", "-1 kg", "some", "1 kg or so", "1,5 kg"])
def test_a_reserve_that_cannot_be_kept_is_an_error(workspace, budget, reserve):
    found = budget(MASS, "The frame shall weigh at most 1 kg.", budget={"reserve": reserve})
    assert (found.state, [rule for rule, _ in reported(workspace)]) == ("incomplete", ["bad-reserve"])


@pytest.mark.parametrize(
    "written",
    [
        " rss, reserve 10 %",
        " RSS; reserve: 10 %",
        " {sum: rss, reserve: 10 %}",
        "\n  - sum: rss\n  - reserve: 10 %",
    ],
)
def test_markdown_takes_each_form(workspace, written):
    workspace.write("requirements-src/r.md", f"## R-1\n\n- budget:{written}\n\n{MASS}\n")
    project = workspace.load()
    assert (project.faults, project.requirements["R-1"].stated_budget) == ((), "rss, reserve 10 %")


@pytest.mark.parametrize("stated", ["rms", "10 %", {"sum": "rms"}, {"reserv": "1 kg"}, {"reserve": ["1 kg"]}])
def test_a_slip_in_the_field_is_a_fault(workspace, stated):
    workspace.document("r", {"text": MASS, "budget": stated})
    assert len(workspace.load().faults) == 1


@pytest.mark.parametrize(
    ("before", "after", "loosened"),
    [
        ("reserve 10 %", "reserve 1 kg", "the reserve of R-1 is lowered from 10 % to 1 kg"),
        ("reserve 10 %", True, "the reserve of R-1 is lowered from 10 % to nothing"),
        (True, "rss", "the shares of R-1 are now added in quadrature, which gives a smaller total"),
        (True, False, "R-1 is no longer a budget, so its shares are not added up"),
        ("rss", "reserve 2 kg", None),
    ],
)
def test_review_diff_and_base_see_a_change_to_the_field(workspace, before, after, loosened):
    workspace.document("r", {"text": MASS, "budget": before})
    workspace.run("review", "R-1")
    workspace.commit()
    workspace.document("r", {"text": MASS, "budget": after})
    found = {each["rule"]: each["message"] for each in workspace.findings("", ("check", "--base", "HEAD"))}
    assert "trace/changed-since-review" in found
    assert found.get("trace/policy-loosened") == loosened
    assert workspace.json("diff", "HEAD")["changes"][0]["fields"][0]["name"] == "budget"


def test_cached_verdicts_follow_the_other_shares(workspace, budget):
    def analysed(*others):
        budget(MASS, "The frame shall weigh at most 8 kg.", *others)
        return {each["verdict"] for each in workspace.json("analyze", "--no-embeddings")["compliance"]}

    battery = "The battery shall weigh at most {} kg."
    assert analysed(battery.format(4)) == {"conforms"}
    assert analysed(battery.format(5)) == {"undecided"}
    assert analysed() == {"conforms"}
    assert analysed("The bell shall be loud.") == {"undecided"}


@pytest.mark.parametrize("reserve", ["M_SPARE", "2 * M_SPARE", "1 kg + M_SPARE"])
def test_a_reserve_rests_on_no_parameter_that_its_stamp_would_miss(workspace, budget, reserve):
    workspace.document("terms", kind="glossary", terms=[{"term": "M_SPARE", "value": "1 kg"}])
    budget(MASS, "The frame shall weigh at most 1 kg.", budget={"reserve": reserve})
    assert [rule for rule, _ in reported(workspace)] == ["bad-reserve"]
