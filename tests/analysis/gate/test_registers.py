"""Is every hazard mitigated by a verified requirement?"""

import pytest

from reqlint.analysis.gate.trace import traces
from tests.analysis.gate.conftest import LAMP, Press

OVERPRESSURE = "The airway pressure is above 60 cmH2O, e.g. if the hose is kinked."
RELIEF = "If the airway pressure exceeds 55 cmH2O, then the valve shall open within 50 ms."
POLICY = """
links:
  mitigates: {covers: true}
  verifies: {covers: true}
  affects:
gate:
  documents:
    haz: {covered: 100, verified: 100}
"""


class Ventilator(Press):
    def __init__(self, workspace):
        self.workspace = workspace
        workspace.write("reqlint.yml", POLICY)
        self.hazards(OVERPRESSURE)
        self.system(mitigation())

    def hazards(self, *entries, **head):
        self.document("haz", *entries, kind="register", **head)

    def system(self, *entries, **head):
        self.document("sys", *entries, **head)

    def record(self, id, result="pass"):
        done = self.run("record", id, "--result", result, "--reference", "TR-1", "--by", "QA")
        assert done.exit_code == 0, done.stderr

    def said(self, rule, *options):
        return [each["message"] for each in self.findings(f"trace/{rule}", ("check", *options))]

    def standing(self, variant=None):
        figures = {
            each["figure"]: (each["met"], each["total"])
            for each in self.json("check")["figures"]
            if each["document"] == "haz" and each.get("variant") == variant
        }
        return figures["covered"], figures["verified"]


def mitigation(text=RELIEF, **fields):
    return {"text": text, "links": {"mitigates": ["HAZ-1"]}, **fields}


@pytest.fixture
def unit(workspace):
    return Ventilator(workspace)


def test_a_hazard_is_verified_once_every_mitigation_is(unit):
    assert unit.standing() == ((1, 1), (0, 1))
    assert unit.said("not-verified") == ["HAZ-1 is not verified: SYS-1, which mitigates it, is not verified"]
    unit.record("SYS-1")
    assert (unit.standing(), unit.trace(), unit.status("check")) == (((1, 1), (1, 1)), [], 0)
    unit.system(mitigation(), mitigation(LAMP))
    assert unit.said("not-verified") == ["HAZ-1 is not verified: SYS-2, which mitigates it, is not verified"]
    unit.record("SYS-2", "fail")
    assert unit.said("not-verified") == ["HAZ-1 is not verified: SYS-2, which mitigates it, failed"]


@pytest.mark.parametrize(
    ("requirement", "message"),
    [
        ({"text": RELIEF}, "nothing covers HAZ-1"),
        ({"text": RELIEF, "links": {"affects": ["HAZ-1"]}}, "nothing covers HAZ-1"),
        (mitigation(status="draft"), "nothing covers HAZ-1 but drafts or retired ones"),
        (mitigation(status="retired"), "nothing covers HAZ-1 but drafts or retired ones"),
    ],
)
def test_what_covers_nothing(unit, requirement, message):
    unit.record("SYS-1")
    unit.system(requirement)
    assert unit.standing() == ((0, 1), (0, 1))
    (finding,) = unit.findings("trace/no-child", ("check",))
    assert finding["message"] == message
    assert "links: {mitigates: [HAZ-1]}" in finding["hint"]


def test_a_result_of_its_own_counts_only_against_a_hazard(unit):
    unit.record("SYS-1")
    unit.record("HAZ-1", "fail")
    assert unit.standing() == ((1, 1), (0, 1))
    assert ("failed-result", "HAZ-1") in unit.trace()
    unit.record("HAZ-1")
    assert unit.standing() == ((1, 1), (1, 1))
    unit.system(RELIEF)
    assert unit.standing() == ((0, 1), (0, 1))


@pytest.mark.parametrize("policy", ["minimum: {covered: 100}", "documents: {haz: {covered: 100}}"])
def test_a_register_without_links_fails_a_minimum_and_is_otherwise_a_list(unit, policy):
    unit.system(RELIEF)
    unit.write("reqlint.yml", "title: Ventilator")
    assert unit.json("check")["findings"] == []
    unit.write("reqlint.yml", f"gate:\n  {policy}")
    assert unit.said("below-minimum") == ["haz is 0 % covered (0 of 1), but the policy asks for 100 %"]
    assert "declare `links:" in unit.findings("trace/no-child", ("check",))[0]["hint"]


def test_a_link_written_the_wrong_way_round_excuses_no_hazard(unit):
    unit.system(RELIEF)
    unit.hazards({"text": OVERPRESSURE, "links": {"mitigates": ["SYS-1"]}})
    unit.record("HAZ-1")
    assert unit.standing() == ((0, 1), (0, 1))


def test_a_waiver_accepts_a_hazard_unmitigated(unit):
    unit.record("SYS-1")
    unit.hazards(OVERPRESSURE, {"text": "A scratch.", "waive": {"trace/no-child": "Negligible."}})
    assert (unit.standing(), unit.status("check")) == (((1, 1), (1, 1)), 0)


def test_a_chain_of_entries_and_a_circle(unit):
    unit.hazards(OVERPRESSURE, {"text": "Barotrauma."})
    unit.edit("haz", "- id: HAZ-1\n", "- id: HAZ-1\n  parents: [HAZ-2]\n")
    assert unit.standing() == ((2, 2), (0, 2))
    unit.record("SYS-1")
    assert unit.standing() == ((2, 2), (2, 2))
    unit.edit("haz", "- id: HAZ-2\n", "- id: HAZ-2\n  links: {mitigates: HAZ-1}\n")
    assert unit.standing() == ((0, 2), (0, 2))
    assert "HAZ-1 is not verified: the links that cover it run in a circle" in unit.said("not-verified")


def test_a_test_case_covers_a_requirement_and_is_verified_by_its_own_result(unit):
    case = {"text": "Kink the hose.", "links": {"verifies": ["SYS-1"]}}
    unit.document("tc", case, kind="register", refines=["sys"])
    assert (unit.figure("sys", "covered"), unit.figure("tc", "linked")) == ((1, 1), (1, 1))
    assert (unit.figure("tc", "verified"), unit.said("no-child")) == ((0, 1), [])
    unit.record("TC-1")
    assert (unit.figure("tc", "verified"), unit.figure("sys", "verified")) == ((1, 1), (0, 1))


def test_a_test_case_mitigates_no_hazard(unit):
    unit.system(RELIEF)
    unit.document("tc", {"text": "Kink it.", "links": {"verifies": ["SYS-1", "HAZ-1"]}}, kind="register")
    unit.record("TC-1")
    assert unit.standing() == ((0, 1), (0, 1))


def test_a_mitigation_needs_no_parent(unit):
    unit.document("needs", LAMP)
    affecting = {"text": "The valve shall be red.", "links": {"affects": ["HAZ-1"]}}
    unit.system(mitigation(), affecting, refines=["needs"])
    assert (unit.said("orphan"), unit.figure("sys", "linked")) == (["SYS-2 has no parent"], (1, 2))


def test_a_draft_or_retired_hazard_is_reported_at_its_mitigation(unit):
    unit.system(mitigation(status="approved"))
    unit.hazards({"text": OVERPRESSURE, "status": "draft"})
    assert unit.said("draft-parent") == ["SYS-1 is approved, but HAZ-1, which it mitigates, is a draft"]
    unit.hazards({"text": OVERPRESSURE, "status": "retired"})
    assert unit.said("retired-link") == ["SYS-1 links to HAZ-1, which is retired"]


def test_a_changed_hazard_makes_its_links_suspect(unit):
    assert unit.status("review", "--all", "--by", "QA") == 0
    assert unit.figure("haz", "reviewed") == (1, 1)
    unit.commit()
    unit.edit("haz", "60", "50")
    assert {("suspect-link", "SYS-1"), ("changed-since-review", "HAZ-1")} <= set(unit.trace())
    assert [each["kinds"] for each in unit.json("diff", "HEAD")["changes"]] == [["reworded"]]


def test_base_sees_a_lost_mitigation(unit):
    unit.hazards(OVERPRESSURE, "The battery runs flat.")
    unit.record("SYS-1")
    unit.commit()
    assert unit.trace("--base", "main") == []
    unit.system(RELIEF)
    assert unit.said("no-child", "--base", "main") == ["nothing covers HAZ-1"]
    assert "haz is 0 % covered (0 of 2), but the policy asks for 100 %; it was 1 of 2" in unit.said(
        "below-minimum", "--base", "main"
    )


def test_base_sees_a_mitigation_whose_test_no_longer_runs(unit):
    unit.edit("reqlint.yml", "gate:\n", "gate:\n  code: [tests]\n  results: [build/junit.xml]\n")
    unit.write("tests/test_valve.py", "# @req SYS-1\ndef test_opens():\n    assert True\n")
    unit.report('<testcase classname="tests.test_valve" name="test_opens"/>')
    unit.commit()
    assert unit.trace("--base", "main") == []
    unit.report('<testcase classname="tests.test_valve" name="test_opens"><skipped/></testcase>')
    assert {("not-verified", "HAZ-1"), ("below-minimum", None)} <= set(unit.trace("--base", "main"))


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("reqlint.yml", "mitigates: {covers: true}", "mitigates:", "links.mitigates no longer covers"),
        ("reqlint.yml", "affects:", "affects: {covers: true}", "SYS-2 counts as covering HAZ-2"),
        ("sys", "requirements:", "kind: register\nrequirements:", "sys is now of kind register"),
        ("haz", "kind: register", "kind: reference", "haz is now of kind reference"),
        ("haz", "kind: register", "kind: requirements", "haz is no register any more"),
        ("risk", "  text:", "  links: {verifies: SYS-1}\n  text:", "risk is now read as a register of test"),
        ("reqlint.yml", "verifies: {covers: true}", "verifies:", None),
        ("reqlint.yml", "affects:", "affects:\n  controls: {covers: true}", None),
    ],
)
def test_loosening(unit, file, old, new, message):
    unit.hazards(OVERPRESSURE, "The battery runs flat.")
    unit.document("risk", "The supplier closes.", kind="register")
    unit.system(mitigation(), {"text": LAMP, "links": {"affects": ["HAZ-2"]}})
    unit.commit()
    unit.edit(file, old, new)
    said = unit.said("policy-loosened", "--base", "main")
    assert [message in each for each in said] == ([True] if message else [])


def test_the_words_of_an_entry_are_no_demand(unit):
    limit = "The airway pressure shall be at most {} cmH2O."
    unit.write("reqlint.yml", POLICY + "fields: {owner: {type: text, required: true}}")
    unit.document("needs", {"text": limit.format(90), "owner": "A"})
    unit.hazards({"text": limit.format(95), "parents": ["NEEDS-1"]}, limit.format(20), "TBD, etc.")
    unit.system({"text": limit.format(80), "parents": ["HAZ-2"], "owner": "A"}, refines=["haz"])
    assert unit.findings() == []
    analysis = unit.json("analyze", "--no-embeddings")
    assert [each for each in analysis["compliance"] if each["basis"] == "rule"] == []
    entries = [each for each in analysis["requirements"] if each["document"] == "haz"]
    assert [(each["limits"], each["class"], each["pattern"]) for each in entries] == [([], None, None)] * 3
    suggested = [each for each in analysis["relations"] if each["basis"] != "declared"]
    assert [each for each in suggested if "HAZ" in each["source"] + each["target"]] == []
    assert (unit.figure("haz", "decided"), unit.figure("haz", "guarded")) == ((0, 0), (0, 0))
    assert unit.status("export", "--output", "limits.h") == 0
    assert "SYS_1" in unit.read("limits.h")
    assert "HAZ" not in unit.read("limits.h")


def test_a_cached_analysis_is_the_cold_one(unit):
    unit.commit()
    unit.json("analyze", "--no-embeddings")
    unit.hazards(OVERPRESSURE, "The battery runs flat.")
    cached = unit.json("analyze", "--no-embeddings")
    unit.git("clean", "-fdxq", ".reqlint-cache")
    assert cached == unit.json("analyze", "--no-embeddings")


def test_a_hazard_needs_a_verified_mitigation_in_each_variant(unit):
    unit.write("reqlint.yml", POLICY + "variants: [mains, portable]")
    unit.system(mitigation(applies=["mains"]))
    unit.record("SYS-1")
    assert (unit.standing("mains"), unit.standing("portable")) == (((1, 1), (1, 1)), ((0, 1), (0, 1)))
    assert traces(unit.load())["HAZ-1"].verification.reason == "nothing covers it (for portable)"
    unit.system(mitigation(applies=["mains"]), mitigation(LAMP, applies=["portable"]))
    assert unit.standing("portable") == ((1, 1), (0, 1))
    (found,) = unit.findings("trace/not-verified", ("check",))
    assert found["message"].endswith("SYS-2, which mitigates it, is not verified")
    assert found["variants"] == ["portable"]
    unit.record("SYS-2")
    assert unit.standing("portable") == ((1, 1), (1, 1))
