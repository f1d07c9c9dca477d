"""A clause stands as the gate counts it."""

import pytest

from reqlint.analysis.gate.clauses import clause_standings
from reqlint.rules.runner import run_rules

CLAUSE = "When the guard opens, the press shall stop the ram within 100 ms."
KEPT, BROKEN = (CLAUSE.replace("100 ms", limit) for limit in ("80 ms", "2 s"))
LAMP = "While the motor runs, the panel shall light the green lamp."


def write(workspace, *answers, clauses=(CLAUSE,)):
    workspace.document("law", *clauses, kind="reference")
    entries = ({"parents": ["LAW-1"], **each} for each in answers)
    workspace.document("sys", *entries, {"text": LAMP, "derived": True}, refines=["law"])


def standing(workspace, id="LAW-1"):
    project = workspace.load()
    return clause_standings(project, run_rules(project, gate=True))[id]


def record(workspace, id, result):
    done = workspace.run(
        "record", id, "--result", result, "--method", "test", "--reference", "TR-1", "--by", "a@b.c"
    )
    assert done.exit_code == 0, done.output


@pytest.mark.parametrize("status", ["draft", "retired"])
def test_an_answer_that_does_not_count_addresses_nothing(workspace, status):
    write(workspace, {"text": KEPT, "status": status})
    found = standing(workspace)
    assert (found.state, found.answers, found.verdict, found.verification) == (
        "not addressed",
        (),
        None,
        None,
    )
    assert workspace.json("analyze", "--no-embeddings")["clauses"][0]["state"] == "not addressed"


def test_a_verdict_without_a_link_addresses_nothing(workspace):
    write(workspace)
    verdict = ("--verdict", "conforms", "--reason", "It does.", "--by", "a@b.c")
    assert workspace.run("review", "SYS-1", "--against", "LAW-1", *verdict).exit_code == 0
    assert (standing(workspace).state, standing(workspace).verdict) == ("not addressed", None)


def test_a_failure_at_any_depth_is_the_clause_s(workspace):
    write(workspace, {"text": KEPT})
    workspace.document("sw", {"text": KEPT.replace("80", "60"), "parents": ["SYS-1"]}, refines=["sys"])
    assert standing(workspace).verification == "not verified"
    record(workspace, "SYS-1", "pass")
    assert standing(workspace).verification == "verified"
    record(workspace, "SW-1", "fail")
    found = standing(workspace)
    assert (found.verdict, found.verification) == ("conforms", "failed")
    assert found.failures == (("SW-1", "recorded as failed in TR-1"),)


@pytest.mark.parametrize(("until", "holds"), [("2999-01-01", True), ("2001-01-01", False)])
def test_a_violation_is_waived_while_the_waiver_holds(workspace, until, holds):
    waiver = {"reason": "The old drive stays.", "until": until, "reference": "RFD-7"}
    write(workspace, {"text": BROKEN, "waive": {"compliance/exceeds-parent": waiver}})
    found = standing(workspace)
    assert found.verdict == "violates"
    words = [each.in_words for each in found.violation_waivers]
    assert words == ["Waived: The old drive stays. (RFD-7; until 2999-01-01)"] * holds


def test_one_waived_violation_of_two_is_not_enough(workspace):
    write(
        workspace, {"text": BROKEN, "waive": {"compliance": "Old."}}, {"text": BROKEN.replace("2 s", "3 s")}
    )
    assert standing(workspace).violation_waivers == ()


def test_a_gap_may_be_waived(workspace):
    write(workspace, clauses=[{"text": CLAUSE, "waive": {"trace/no-child": "The site has the guard."}}])
    found = standing(workspace)
    assert (found.state, [each.reason for each in found.gap_waivers]) == (
        "not addressed",
        ["The site has the guard."],
    )


def test_a_clause_needs_all_its_subclauses(workspace):
    clauses = [CLAUSE, {"text": CLAUSE, "parents": ["LAW-1"]}, {"text": LAMP, "parents": ["LAW-1"]}]
    write(workspace, {"text": KEPT, "parents": ["LAW-2"]}, clauses=clauses)
    assert (standing(workspace).state, standing(workspace).verdict) == ("not addressed", "undecided")
    workspace.run("dismiss", "LAW-3", "--not-applicable", "--reason", "It has no panel.", "--by", "a@b.c")
    assert standing(workspace)[1:3] == ("addressed", ("SYS-1",))


def test_an_answer_for_one_variant_leaves_the_other_open(workspace):
    workspace.write("reqlint.yml", "variants: [small, large]")
    write(workspace, {"text": KEPT, "applies": ["small"]})
    assert (standing(workspace).state, standing(workspace).verdict) == ("not addressed", "undecided")
    small = workspace.load().variants["small"]
    assert clause_standings(small, [])["LAW-1"].state == "addressed"


def test_one_waiver_accepts_a_limit_against_all_that_it_breaks(workspace):
    write(workspace, {"text": KEPT})
    entry = {"text": BROKEN, "parents": ["SYS-1"], "waive": {"compliance": "Old."}}
    workspace.document("sw", entry, refines=["sys"])
    found = standing(workspace)
    assert (found.verdict, [each.requirement.id for each in found.violation_waivers]) == (
        "violates",
        ["SW-1"],
    )
