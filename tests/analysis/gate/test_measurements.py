import json
import random
from fractions import Fraction

import pytest

from reqlint.analysis.gate.measurements.oracle import Oracle
from reqlint.model import Location
from reqlint.model.measurements import Measurement, Origin

MASS = "The pump shall weigh at most 10 kg."
SUPPLY = "The supply shall deliver a voltage of 24 V ± 5 %."
CLIMATE = "The pump shall operate at ambient temperatures from -20 °C to 60 °C."
BOTH = "The pump shall weigh at most 10 kg and draw at most 5 W."
TIMES = "The valve shall open within 2 s and close within 3 s."


def record(workspace, value, *options, id="SYS-1"):
    result = workspace.run("record", id, "--value", value, *options)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def listed(workspace):
    return json.loads(workspace.run("analyze", "--no-embeddings", "--format", "json").stdout)["measurements"]


def rules(workspace, *options):
    return [each["rule"].removeprefix("trace/") for each in workspace.findings("trace/", ("check", *options))]


def is_verified(workspace, id="SYS-1"):
    figures = workspace.json("check")["figures"]
    return all(id not in each["missing"] for each in figures if each["figure"] == "verified")


def bench(workspace, table, gate=""):
    workspace.write("reqlint.yml", f"gate:\n  measurements: [bench]\n  {gate}\n")
    workspace.write("bench/run.csv", table)


@pytest.mark.parametrize(
    ("text", "value", "verdict", "margin"),
    [
        (MASS, "9 kg", "pass", 0.1),
        (MASS, "10000 g", "pass", 0),
        (MASS, "11.2kg", "fail", -0.12),
        (MASS, "22 lb", "pass", 0.0021),
        (MASS, "9.9 kg ± 0.2 kg", "undecided", 0.01),
        (MASS, "9.8 +/- 0.2 kg", "pass", 0.02),
        (MASS, "10.3 kg ± 1 %", "fail", -0.03),
        (MASS, "< 5 kg", "pass", 0.5),
        (MASS, "< 12 kg", "undecided", -0.2),
        (MASS, "9 kg to 11 kg", "fail", -0.1),
        (MASS, "-1 kg", "undecided", 1.1),
        ("The drift shall be less than 5 °C.", "-7 °C", "undecided", None),
        ("The pump shall weigh less than 10 kg.", "10 kg", "fail", 0),
        ("The hoist shall have an efficiency of at least 90 %.", "99 %", "pass", 0.1),
        (SUPPLY, "24.6 V", "pass", 0.5),
        (SUPPLY, "22200 mV", "fail", -0.5),
        (SUPPLY, "±0.6 V", "pass", 0.5),
        (CLIMATE, "-24 °C to 70 °C", "pass", 0.1),
        (CLIMATE, "-16 to 70 °C", "fail", -0.1),
        (CLIMATE, "25 °C", "undecided", -1.125),
        ("The frame shall withstand loads of up to 3 kN.", "3300 N", "pass", 0.1),
        ("The frame shall withstand loads of up to 3 kN.", "2.7 kN", "fail", -0.1),
        ("The housing temperature shall not exceed 60 °C.", "141 °F", "fail", None),
        ("The housing temperature shall not exceed 60 °C.", "55 C", "pass", None),
        ("The temperature rise of the coil shall not exceed 40 K.", "35 °C", "pass", None),
        ("The oven shall hold the temperature within ±2 °C of the set point.", "-1 °C", "pass", 0.5),
        ("The sensor shall measure position with an accuracy of 2 mm.", "-3 mm", "fail", -0.5),
        ("The fan shall emit noise of at most 50 dB(A).", "48 dB(A)", "pass", None),
        ("The radio shall transmit with a power of at most 20 dBm.", "100 mW", "pass", None),
        ("The radio shall transmit with a power of at most 1 W.", "31 dBm", "fail", -0.2589),
        ("The controller shall sample the input at a rate of at least 50 Hz.", "10 ms", "pass", 1),
        ("The server shall support at least 200 concurrent users.", "250 users", "pass", 0.25),
        ("The server shall support at least 200 concurrent users.", "150", "fail", -0.25),
        ("The bracket shall withstand shocks of up to 30 g.", "33 g", "pass", 0.1),
        ("The valve shall leak at most 0 mL/min.", "0 mL/min", "pass", None),
        (BOTH, "4 W", "pass", 0.2),
    ],
)
def test_a_value_is_judged_against_the_sentence(workspace, text, value, verdict, margin):
    workspace.document("sys", text)
    record(workspace, value)
    (found,) = listed(workspace)
    assert (found["verdict"], found["margin"]) == (verdict, pytest.approx(margin, abs=1e-4))
    assert workspace.run("check").exit_code == (verdict == "fail")
    assert is_verified(workspace) == (verdict == "pass" and text != BOTH)


@pytest.mark.parametrize(
    ("text", "value", "cause"),
    [
        (MASS, "9 s", "another dimension"),
        (MASS, "9", "no unit"),
        (MASS, "9 kgg", "not a known unit"),
        (MASS, "9,5 kg", "cannot be read"),
        (MASS, "about 9 kg", "cannot be read"),
        (MASS, "9 kg without the cable", "cannot be read"),
        (MASS, "9 kg ± 1 s", "mixes units"),
        (MASS, "NaN kg", "cannot be read"),
        (TIMES, "1 s", "several limits"),
        ("The hoist shall have an efficiency of at least 90 %.", "85", "no unit"),
        ("The supply shall deliver a voltage of 24 V.", "24.1 V", "no direction or tolerance"),
        ("The pump shall weigh approximately 10 kg.", "10 kg", "not sure"),
        ("The ripple shall be at most 40 mV RMS.", "30 mV peak", "peak, and the limit is RMS"),
        ("The pump shall be blue.", "9 kg", "no limit"),
    ],
)
def test_a_value_that_cannot_be_judged_is_refused_and_never_passes(workspace, text, value, cause):
    workspace.document("sys", text)
    refused = workspace.run("record", "SYS-1", "--value", value)
    assert (refused.exit_code, cause in refused.stderr) == (2, True), refused.stderr
    assert not (workspace.root / ".reqlint").exists()
    if "," not in value:
        bench(workspace, f"id,value\nSYS-1,{value}\n")
        (finding,) = workspace.findings("trace/", ("check",))
        assert (finding["rule"], finding["path"], finding["line"]) == (
            "trace/unjudged-measurement",
            "bench/run.csv",
            2,
        )
        assert not is_verified(workspace)


def test_the_short_way_for_many_rows_gives_what_the_reader_gives(workspace):
    texts = [MASS, SUPPLY, "The housing temperature shall not exceed 60 °C."]
    workspace.document("sys", *texts)
    project, chance = workspace.load(), random.Random(17)
    tails = [["g", "lb", "kg ± 0.2 kg", "kg ± 2 %", "lb 3 oz"], ["V", "mV ± 5 mV"], ["°F", "°C ± 1 °C", "K"]]
    for requirement, units in zip(project.requirements.values(), tails, strict=True):
        used = Oracle(project, requirement)
        for _ in range(60):
            number = chance.choice(["{:.0f}", "{:.2f}", "{:.3e}"]).format(chance.uniform(-5, 150))
            row = Measurement("", f"{number} {chance.choice(units)}", Origin.TABLE, Location(""))
            assert used.judge(row) == Oracle(project, requirement).judge(row)
    tenth = Measurement("", "0.1 kg", Origin.TABLE, Location(""))
    assert Oracle(project, project.requirements["SYS-1"]).judge(tenth).value == Fraction(1, 10)


def test_each_article_keeps_its_latest_value_and_all_must_pass(workspace):
    workspace.document("sys", MASS)
    record(workspace, "11.2 kg", "--article", "SN1", "--reference", "TR-7")
    record(workspace, "9 kg", "--article", "SN2")
    (finding,) = workspace.findings("trace/", ("check",))
    assert "SYS-1 allows up to 10 kg" in finding["message"]
    assert "11.2 kg (SN1, TR-7, " in finding["message"]
    assert MASS in workspace.run("check").stdout
    assert "a later value counts" in record(workspace, "9 kg", "--article", "SN1", "--date", "2020-01-01")
    assert not is_verified(workspace)
    record(workspace, "9.5 kg", "--article", "sn1")
    assert is_verified(workspace)
    assert [each["counts"] for each in listed(workspace)] == [False, False, True, True]


def test_a_pass_hides_a_failure_only_if_it_is_surely_later(workspace):
    workspace.document("sys", MASS)
    for dates, is_hidden in [
        (("2026-01-05", "2026-01-06"), True),
        (("2026-01-05 09:00", "2026-01-05 10:00"), True),
        (("2026-01-05", "2026-01-05 10:00"), False),
        (("2026-01-05", "2026-01-05"), False),
        (("", "2026-01-05"), False),
        (("2026-01-06", "2026-01-05"), False),
    ]:
        bench(workspace, "id,value,article,date\nSYS-1,11 kg,A,{}\nSYS-1,9 kg,A,{}\n".format(*dates))
        assert is_verified(workspace) == is_hidden, dates


def test_several_limits_are_verified_only_when_each_is(workspace):
    workspace.document("sys", TIMES)
    record(workspace, "1 s", "--limit", "2 s")
    (finding,) = workspace.findings("trace/", ("check",))
    assert finding["message"] == 'SYS-1 is not verified: its limit "3 s" is not measured'
    record(workspace, "2.5 s", "--limit", "close")
    assert is_verified(workspace)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The pump shall weigh at most 9 kg.", ["failed-measurement"]),
        ("The mass of the pump shall be less than 9000 g.", ["failed-measurement"]),
        ("The pump shall have a mass of no more than 12 kg.", []),
        (BOTH, ["not-verified"]),
        ("The battery shall weigh at most 10 kg.", ["lapsed-measurement"]),
        ("The pump shall weigh at most 10 kg with its cable.", ["lapsed-measurement"]),
        ("While it is full, the pump shall weigh at most 10 kg.", ["lapsed-measurement"]),
        ("The pump shall lift at least 10 kg.", ["lapsed-measurement"]),
        ("The pump shall be light.", ["lapsed-measurement"]),
    ],
)
def test_a_recorded_value_follows_its_limit_and_lapses_with_its_parameter(workspace, text, expected):
    workspace.document("sys", MASS)
    record(workspace, "9.5 kg", "--article", "SN1")
    workspace.commit()
    workspace.document("sys", text)
    assert rules(workspace) == rules(workspace, "--base", "HEAD") == expected
    assert is_verified(workspace) == (not expected)
    (change,) = workspace.json("diff", "HEAD")["changes"]
    assert len(change["failed_measurements"]) == expected.count("failed-measurement")
    assert len(change["lapsed_measurements"]) == expected.count("lapsed-measurement")


@pytest.mark.parametrize(
    ("text", "old", "new", "lapses"),
    [
        ("The arm shall move up within 2 s.", "up", "down", True),
        ("The valve shall close within 2 s.", "close", "fully close", True),
        ("The lag above the belt shall be at most 2 s.", "above", "below", True),
        ("The server shall respond within 2 s for 95 % of requests.", "95", "99", True),
        ("The lag shall be at most 2 s. It is measured at the plug.", "plug", "load", True),
        ("The lag shall be at most 2 s. It shall be measured at the plug.", "plug", "load", True),
        ("The lag shall be at most 2 s. It is measured at the plug.", "at most 2", "below 3", False),
        ("The lag shall be at most 2 s. The lamp shall be red.", "red", "green", False),
        ("The pump shall start in up to 2 s.", "up to", "at most", False),
    ],
)
def test_small_words_and_remarks_bear_on_what_is_measured(workspace, text, old, new, lapses):
    workspace.document("sys", text)
    record(workspace, "1 s")
    workspace.document("sys", text.replace(old, new))
    assert rules(workspace) == ["lapsed-measurement"] * lapses


def test_a_value_of_another_limit_does_not_hide_a_lapse(workspace):
    workspace.document("sys", TIMES)
    record(workspace, "9 s", "--limit", "close", "--article", "SN1")
    record(workspace, "1 s", "--limit", "open", "--article", "SN1")
    workspace.document("sys", TIMES.replace("close", "lock"))
    record(workspace, "1 s", "--limit", "lock", "--article", "SN2")
    assert (rules(workspace), is_verified(workspace)) == (["lapsed-measurement"], False)
    record(workspace, "1 s", "--limit", "lock", "--article", "SN1")
    assert (rules(workspace), is_verified(workspace)) == ([], True)


@pytest.mark.parametrize(
    ("passing", "failing", "rule"),
    [
        ("--value=9 kg", "--value=12 kg", "failed-measurement"),
        ("--result=pass", "--result=fail", "failed-result"),
    ],
)
@pytest.mark.parametrize("first_article", ["SN1", "SN2"])
def test_a_pass_does_not_hide_the_failure_of_a_merged_branch(
    workspace, passing, failing, rule, first_article
):
    def add(outcome, article="SN1"):
        assert workspace.run("record", "SYS-1", outcome, "--article", article, "--reference=R").exit_code == 0
        workspace.commit()

    workspace.document("sys", MASS)
    workspace.commit()
    workspace.git("checkout", "-b", "lab")
    add(failing)
    workspace.git("checkout", "-")
    add(passing, first_article)
    add(passing)
    workspace.git("merge", "lab", "-m", "Merge")
    assert rules(workspace) == [rule]
    add(passing)
    assert rules(workspace) == []


@pytest.mark.parametrize(
    ("text", "value", "cause"),
    [
        ("The ripple shall be at most 50 mV peak-to-peak.", "±40 mV", "swing about zero"),
        ("The ripple shall be at most 50 mV peak-to-peak.", "-30 mV to 30 mV", "swing about zero"),
        ("The supply shall deliver 24 V DC ± 5 %.", "24 VAC", "the limit is DC"),
        ("The server shall support at least 200 users.", "250 errors", 'it counts "errors"'),
    ],
)
def test_a_value_of_another_thing_in_the_same_unit_is_refused(workspace, text, value, cause):
    workspace.document("sys", text)
    assert cause in workspace.run("record", "SYS-1", "--value", value).stderr


@pytest.mark.parametrize(
    ("header", "verdict"),
    [
        ("id,value (kg),uncertainty", "undecided"),
        ("id,value (kg),uncertainty (%)", "pass"),
        ("id,value (kg),uncertainty [g]", "pass"),
        ("id,value,uncertainty\n-,kg,g", "pass"),
        ("id,value\uff08\uff4b\uff47\uff09,uncertainty", "undecided"),
    ],
)
def test_a_column_has_the_unit_of_its_header(workspace, header, verdict):
    workspace.document("sys", MASS)
    bench(workspace, f"{header}\nSYS-1,9.5,2\n")
    assert [(each["value"], each["verdict"]) for each in listed(workspace)] == [(9.5, verdict)]


def test_the_hint_names_the_method_that_lacks_a_result(workspace):
    workspace.document("sys", {"id": "SYS-1", "text": MASS, "verification": ["test", "analysis"]})
    record(workspace, "9 kg")
    (finding,) = workspace.findings("trace/", ("check",))
    assert "--method analysis" in finding["hint"]


def test_swapped_ends_are_another_parameter(workspace):
    workspace.document("sys", "The link shall carry a frame from the pump to the panel within 5 ms.")
    record(workspace, "4 ms")
    workspace.document("sys", "The link shall carry a frame from the panel to the pump within 5 ms.")
    assert rules(workspace) == ["lapsed-measurement"]


def test_a_changed_condition_lapses_a_value_until_its_article_is_measured_again(workspace):
    workspace.document("sys", "The pump shall draw at most 5 W at 20 °C.")
    record(workspace, "4 W", "--article", "SN1")
    workspace.document("sys", "The pump shall draw at most 5 W at 60 °C.")
    record(workspace, "4 W", "--article", "SN2")
    assert (rules(workspace), is_verified(workspace)) == (["lapsed-measurement"], False)
    record(workspace, "4.5 W", "--article", "SN1")
    assert (rules(workspace), is_verified(workspace)) == ([], True)


def test_diff_and_impact_name_the_measurements_below_a_parent(press):
    record(press, "70 ms", "--article", "SN1", id="SW-1")
    assert "70 ms (SN1" in press.run("impact", "SYS-1").stdout
    assert press.json("impact", "SYS-1")["impact"][1]["measurements"][0]["margin"] == 0.125
    press.commit()
    press.edit("sys", "100 ms", "60 ms")
    assert "fails the measurement 70 ms (SN1" in press.run("diff", "HEAD").stdout
    press.edit("sys", "60 ms", "75 ms")
    assert "measurement" not in press.run("diff", "HEAD").stdout


def test_a_thin_margin_warns(workspace):
    workspace.document("sys", MASS, MASS.replace("pump", "fan"))
    bench(workspace, "id,value\nSYS-1,9 kg\nSYS-1,9.6 kg\nSYS-2,9.5 kg\n", "margin: 5")
    (finding,) = workspace.findings("trace/", ("check",))
    assert (finding["rule"], finding["severity"]) == ("trace/thin-margin", "warning")
    assert finding["message"].endswith("measured 9.6 kg (bench/run.csv), 4 % margin")


@pytest.mark.parametrize(
    "table",
    [
        "id,value,unit,article,date\nSYS-1,9.5,kg,SN1,2026-03-04\n",
        "Mass test\n\nID;Value [kg];Serial no.;Date;Note\r\nSYS-1;9,5;SN1;04.03.2026;dry\r\n;;;;\r\n",
        'sep=,\nRequirement,Measured,Serial,Date\nSYS-1,"9,500.0 g",SN1,4 Mar 2026\n',
        "# id\tvalue\tarticle\tdate\nSYS-1\t9.500 kg\tSN1\t46085\n# id\tvalue\tarticle\tdate\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_table_is_read_as_it_is_saved(workspace, table, encoding):
    workspace.document("sys", MASS)
    bench(workspace, table.encode(encoding))
    (found,) = listed(workspace)
    assert [found[key] for key in ("value", "unit", "article", "date")] == [9.5, "kg", "SN1", "2026-03-04"]
    assert rules(workspace) == []


@pytest.mark.parametrize(
    ("table", "line", "cause"),
    [
        ("id,value\nSYS-1,9 kg\nSYS-1,9,5 kg\n", 3, "3 cells"),
        ("id,value\nSYS-1,9 kg\nSYS-1,\n", 3, "no value"),
        ("id,value\n\nSYS-11,9 kg\n", 3, "no such requirement"),
        ("id,value\n,9 kg\n", 2, "no ID"),
        ("id;value;unit\nSYS-1;11.200;g\n", 2, "may be a decimal one"),
        ("id,value,date\nSYS-1,9 kg,03/04/2026\n", 2, "may be the month"),
        ("id,value,date\nSYS-1,9 kg,March\n", 2, "as a date"),
        ("id,value,date\nSYS-1,9 kg,2962-03-04\n", 2, "in the future"),
        ("id,value,date\nSYS-1,9 kg,26-03-04\n", 2, "may be the year"),
        ("id,value,limit\nSYS-1,9 kg,height\n", 2, "names no limit"),
        ('id,value\nSYS-1,"9 kg\n', 2, "quotation mark"),
        ("id,value,value\nSYS-1,9 kg,11 kg\n", 1, "two columns"),
        ("SYS-1,9 kg\n", 1, "no row names the columns"),
    ],
)
def test_a_faulty_row_is_an_error_at_its_line(workspace, table, line, cause):
    workspace.document("sys", MASS)
    bench(workspace, table)
    (finding,) = workspace.findings("trace/", ("check",))
    assert (finding["severity"], finding["path"], finding["line"]) == ("error", "bench/run.csv", line)
    assert cause in finding["message"]
    assert not is_verified(workspace)


def test_under_base_an_old_failure_is_old_and_a_new_or_deleted_one_is_reported(workspace):
    workspace.document("sys", MASS)
    bench(workspace, "id,value,article\nSYS-1,11 kg,A\n")
    workspace.write(".gitignore", "bench/night.csv\n")
    workspace.commit()
    assert rules(workspace, "--base", "HEAD") == []
    night = workspace.write("bench/night.csv", "id,value,article\nSYS-1,10.5 kg,B\n")
    assert rules(workspace, "--base", "HEAD") == ["failed-measurement"]
    night.unlink()
    bench(workspace, "id,value,article\nSYS-1,9 kg,A\n")
    (finding,) = workspace.findings("trace/", ("check", "--base", "HEAD"))
    assert finding["message"] == "the measurement 11 kg (A, bench/run.csv) of SYS-1 is deleted"


def test_under_base_a_table_outside_git_that_no_longer_decides_lowers_the_figure(workspace):
    workspace.document("sys", MASS)
    bench(workspace, "id,value\nSYS-1,9.5 kg ± 0.2 kg\n", "minimum: {verified: 100}")
    workspace.write(".gitignore", "bench/\n")
    workspace.commit()
    assert workspace.run("check").exit_code == 0
    workspace.document("sys", MASS.replace("10", "9.6"))
    assert "below-minimum" in rules(workspace, "--base", "HEAD")


def test_results_keep_their_history_by_article_and_method(workspace):
    workspace.document("sys", {"text": MASS, "verification": ["analysis", "test"]})

    def result(outcome, *options):
        return workspace.run("record", "SYS-1", "--result", outcome, "--reference", "R-1", *options)

    assert "say which with --method" in result("pass").stderr
    result("fail", "--method", "test", "--article", "SN1")
    result("pass", "--method", "test", "--article", "SN2")
    (finding,) = workspace.findings("trace/", ("check",))
    assert finding["message"] == "SYS-1 failed its test on SN1: R-1"
    result("pass", "--method", "test", "--article", "SN1")
    (finding,) = workspace.findings("trace/", ("check",))
    assert finding["message"] == "SYS-1 is not verified: no result of its analysis is recorded"
    record(workspace, "9.1 kg", "--method", "analysis")
    assert is_verified(workspace)
    workspace.run("rename", "SYS-1", "SYS-9")
    history = json.loads(workspace.run("analyze", "--no-embeddings", "--format", "json").stdout)["results"]
    assert [(each["requirement"], each["result"], each["counts"]) for each in history] == [
        ("SYS-9", "fail", False),
        ("SYS-9", "pass", True),
        ("SYS-9", "pass", True),
    ]
    assert is_verified(workspace, "SYS-9")


def test_a_test_that_measures_vouches_for_its_limits_alone(press):
    press.document("sys", BOTH)
    press.document("sw", "The panel shall be blue.")
    press.write("reqlint.yml", "gate: {results: [build]}")

    def case(*properties):
        inner = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties)
        return f'<testcase name="weighs"><properties>{inner}</properties></testcase>'

    press.report(case(("req", "SYS-1"), ("measured.SYS-1", "9 kg")))
    assert not is_verified(press)
    press.report(case(("measured.SYS-1", "9 kg"), ("measured.SYS-1[power]", "4 W"), ("article", "SN4")))
    assert is_verified(press)
    assert {each["article"] for each in listed(press)} == {"SN4"}
    press.report(case(("measured.SYS-1", "11 kg"), ("measured.SYS-1", "9 kg"), ("measured.SYS-1", "4 W")))
    assert rules(press) == ["failed-measurement"]


def test_a_value_for_an_entry_that_demands_nothing_is_an_error(workspace):
    workspace.document("sys", {"text": MASS, "status": "retired"})
    workspace.document("haz", "The pump falls.", kind="register")
    bench(workspace, "id,value\nSYS-1,11 kg\nHAZ-1,11 kg\n")
    (finding,) = workspace.findings("trace/unjudged-measurement", ("check",))
    assert finding["line"] == 3
