from datetime import date

import pytest

from reqlint import api
from reqlint.sources.editing import Edits
from reqlint.sources.writing import render_document

RULE = "compliance/exceeds-parent"
TERMS = {"reason": "Accepted for the prototypes.", "until": "2031-03-31", "reference": "RFD-4"}
LAST_DAY, DAY_AFTER = ("--as-of", "2031-03-31"), ("--as-of", "2031-04-01")


def battery(workspace, waiver=TERMS, mass=5, **others):
    workspace.document("sys", "The battery shall weigh at most 4 kg.")
    text = f"The battery shall weigh at most {mass} kg."
    waive = {RULE: waiver, **others} if waiver else {}
    workspace.document("hw", {"text": text, "parents": ["SYS-1"], "waive": waive}, refines=["sys"])


def messages(workspace, rule, *command):
    return [finding["message"] for finding in workspace.findings(rule, command or ("lint",))]


@pytest.mark.parametrize("command", [("lint",), ("check",), ("analyze", "--no-embeddings")])
def test_a_waiver_holds_through_its_last_day_whatever_the_cache_has_seen(workspace, command):
    battery(workspace)
    for _ in range(2):
        assert messages(workspace, RULE, *command, *LAST_DAY) == []
        [message] = messages(workspace, RULE, *command, *DAY_AFTER)
        assert message.endswith("; its waiver (RFD-4) expired after 2031-03-31")
    assert messages(workspace, "structure", *command, *DAY_AFTER) == []


def test_the_day_is_today_unless_it_is_given(workspace):
    battery(workspace, {**TERMS, "until": "2001-01-01"})
    assert workspace.run("lint").exit_code == 1
    assert [each.rule for each in api.lint(api.load(workspace.root))] == [RULE]
    assert api.lint(api.load(workspace.root, as_of=date(2001, 1, 1))) == []
    assert api.load(workspace.root).requirements["HW-1"].waive == {RULE: TERMS["reason"]}
    battery(workspace, {**TERMS, "until": "9999-01-01"})
    assert workspace.run("lint").exit_code == 0


def test_a_day_is_a_date_and_no_setting(workspace):
    battery(workspace)
    refused = workspace.run("lint", "--as-of", "31.03.2031")
    assert refused.exit_code == 2 and "such as 2030-12-31" in refused.stderr
    with pytest.raises(api.ReqlintError, match="as_of must be a date"):
        api.load(workspace.root, as_of="2031-02-30")
    workspace.write("reqlint.yml", "as_of: 2001-01-01\n")
    with pytest.raises(api.ReqlintError, match='no setting "as_of"'):
        api.load(workspace.root)


def test_an_expiry_that_is_no_date_waives_nothing(workspace):
    battery(workspace, {**TERMS, "until": "end of March"})
    assert "until must be a date" in messages(workspace, "structure")[0]
    assert messages(workspace, RULE)[0].endswith("has no valid expiry")


@pytest.mark.parametrize(
    ("waiver", "said"),
    [
        ({"reason": "Agreed.", "untill": "2031-03-31"}, '"until"'),
        ({"until": "2031-03-31"}, "without a reason"),
        ({"reason": "Agreed.", "articles": []}, "articles are empty"),
    ],
)
def test_faulty_terms_are_errors(workspace, waiver, said):
    battery(workspace, waiver)
    [finding] = workspace.findings("structure", ("lint", *LAST_DAY))
    assert finding["severity"] == "error" and said in finding["message"] + finding["hint"]


def test_a_waiver_of_the_group_outlives_that_of_the_rule(workspace):
    battery(workspace, compliance="The customer accepts all of it.")
    [waived] = workspace.json("lint", *DAY_AFTER)["waived"]
    assert waived["reason"] == "The customer accepts all of it."


def test_an_expired_waiver_is_new_in_the_hook_and_under_a_base(workspace):
    battery(workspace)
    workspace.commit()
    for command in (("lint", "--staged"), ("check", "--base", "main")):
        assert workspace.run(*command, *LAST_DAY).exit_code == 0
        assert len(messages(workspace, RULE, *command, *DAY_AFTER)) == 1
    # Deleting it does not make the finding an old one.
    battery(workspace, None)
    workspace.git("add", "-A")
    for command in (("lint", "--staged"), ("check", "--base", "main")):
        assert len(messages(workspace, RULE, *command, *DAY_AFTER)) == 1


def test_an_expired_waiver_lowers_the_coverage(workspace):
    workspace.write("reqlint.yml", "gate: {documents: {sys: {covered: 100}}}\n")
    loose = {"text": "The lamp shall be red.", "waive": {"trace/no-child": TERMS}}
    workspace.document("sys", "The pump shall stop.", loose)
    workspace.document("hw", {"text": "The valve shall close.", "parents": ["SYS-1"]}, refines=["sys"])
    workspace.commit()
    for base in ((), ("--base", "main")):
        assert messages(workspace, "trace/below-minimum", "check", *base, *LAST_DAY) == []
        assert len(messages(workspace, "trace/below-minimum", "check", *base, *DAY_AFTER)) == 1


@pytest.mark.parametrize(("until", "exit_code"), [("9999-01-01", 0), ("2001-01-01", 2)])
def test_only_a_waiver_that_holds_lets_a_review_erase_a_breach(workspace, until, exit_code):
    def write(seconds, **more):
        workspace.document("sys", "The guard shall close within 2 s.")
        text = f"The actuator shall complete its stroke within {seconds} s."
        workspace.document("hw", {"text": text, "parents": ["SYS-1"], **more}, refines=["sys"])

    write(2)
    workspace.run("review", "--all", "--by", "A")
    write(3, waive={"compliance": {**TERMS, "until": until}})
    result = workspace.spawn("review", "HW-1", "--by", "A")
    assert (result.returncode, "nothing was stamped" in result.stderr) == (exit_code, bool(exit_code))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"until": "2031-06-30"}, "is extended from 2031-03-31 to 2031-06-30"),
        ({"until": None}, "no longer expires"),
        ({"articles": ["SN-1", "SN-2", "SN-3"]}, "now also covers SN-3"),
        ({"articles": None}, "now covers every article"),
        ({"until": "2031-01-01", "articles": ["sn-1"]}, None),
    ],
)
def test_wider_terms_loosen_the_gate(workspace, change, said):
    terms = {**TERMS, "articles": ["SN-1", "SN-2"]}
    battery(workspace, terms)
    workspace.commit()
    battery(workspace, {key: value for key, value in {**terms, **change}.items() if value})
    found = messages(workspace, "trace/policy-loosened", "check", "--base", "main")
    assert [said in message for message in found] == ([True] if said else [])
    assert workspace.json("diff", "main")["changes"][0]["kinds"] == ["edited"]


@pytest.mark.parametrize(
    ("reason", "is_noted"),
    [
        ("Accepted until 2025-03-31.", True),
        ("Valid till 31.03.2025", True),
        ("Expires on March 31, 2025.", True),
        ("Until the end of Q2 2025.", True),
        ("Agreed on 2025-03-31.", False),
        ("Until 2000 cycles have run, the seal is new.", False),
    ],
)
def test_an_end_in_a_reason_is_only_pointed_out(workspace, reason, is_noted):
    battery(workspace, reason)
    found = workspace.json("lint", *DAY_AFTER)["findings"]
    assert [(each["rule"], each["severity"]) for each in found] == [
        ("structure/expiry-in-reason", "note")
    ] * is_noted


def test_terms_in_markdown(workspace):
    workspace.write(
        "requirements-src/hw.md",
        """
        ## HW-1

        - waive:
          - wording/vague-term:
            - reason: The buyer's words, for now.
            - until: 2031-03-31
            - articles: SN-1, SN-2
          - ears: Inherited.

        The lid shall be easy to open.
        """,
    )
    project = workspace.load()
    requirement = project.requirements["HW-1"]
    assert not project.faults
    assert requirement.waive == {"wording/vague-term": "The buyer's words, for now.", "ears": "Inherited."}
    assert requirement.waiver_terms == {"wording/vague-term": ("2031-03-31", "", ("SN-1", "SN-2"))}


@pytest.mark.parametrize("suffix", ["yml", "md"])
def test_terms_survive_writing_and_a_new_reason(workspace, suffix):
    battery(workspace, {**TERMS, "articles": ["SN-1", "lot 4, tray 2"]})
    project = workspace.load()
    terms, path = project.requirements["HW-1"].waiver_terms, f"requirements-src/hw.{suffix}"
    (workspace.root / "requirements-src/hw.yml").unlink()
    workspace.write(path, render_document(project.documents_by_name["hw"]._replace(path=path)))
    edits = Edits(workspace.load())
    edits.set_field("HW-1", "waive", {RULE: "Another reason."})
    edits.apply()
    edited = workspace.load().requirements["HW-1"]
    assert (edited.waive, edited.waiver_terms) == ({RULE: "Another reason."}, terms)


def weigh(workspace, waive, **masses):
    workspace.write("reqlint.yml", "gate: {measurements: [bench.csv], margin: 10}\n")
    workspace.document("hw", {"text": "The battery shall weigh at most 4 kg.", "waive": waive})
    rows = "".join(f"HW-1,{mass} kg,{article.strip('_')}\n" for article, mass in masses.items())
    workspace.write("bench.csv", f"id,value,article\n{rows}")


def test_a_waiver_accepts_the_measurements_of_its_articles_alone(workspace):
    rule = "trace/failed-measurement"
    weigh(
        workspace, {rule: {"reason": "Steel case.", "articles": ["sn1", "SN2"]}}, SN1=6, SN2=5, SN3=4.5, _=4.2
    )
    report = workspace.json("check")
    [waived] = (each["message"] for each in report["waived"])
    [standing] = (each["message"] for each in report["findings"] if each["rule"] == rule)
    assert "SN1" in waived and "SN2" in waived and "SN3" not in waived
    assert "SN3" in standing and "and 1 more" in standing and "SN1" not in standing


def test_a_waived_failure_is_not_verified(workspace):
    weigh(workspace, {"trace": {"reason": "Steel case.", "articles": "SN1"}}, SN1=6, SN2=3)
    report = workspace.json("check")
    assert report["findings"] == []
    assert [each["missing"] for each in report["figures"] if each["figure"] == "verified"] == [["HW-1"]]


def test_a_waived_thin_margin_hides_no_other(workspace):
    weigh(workspace, {"trace/thin-margin": {"reason": "Seen.", "articles": "SN1"}}, SN1=3.99, SN2=3.9)
    assert ["SN2" in each for each in messages(workspace, "trace/thin-margin", "check")] == [True]


def test_a_waiver_accepts_the_results_of_its_articles_alone(workspace):
    waive = {"trace/failed-result": {"reason": "A scratch.", "articles": ["SN1"]}}
    workspace.document("hw", {"text": "The lid shall be red.", "verification": "inspection", "waive": waive})
    fail = ("record", "HW-1", "--result", "fail", "--reference", "IR-1", "--by", "A")
    workspace.run(*fail, "--article", "SN2")
    assert messages(workspace, "structure", "check") == [
        "HW-1 waives trace/failed-result, which finds nothing on SN1"
    ]
    workspace.run(*fail, "--article", "SN1")
    workspace.run(*fail)
    assert messages(workspace, "trace/failed-result", "check") == [
        "HW-1 failed its inspection on SN2: IR-1",
        "HW-1 failed its inspection: IR-1",
    ]


def test_articles_do_not_narrow_a_finding_about_the_text(workspace):
    battery(workspace, {**TERMS, "articles": ["SN-1"]})
    assert workspace.json("lint", *LAST_DAY)["findings"] == []


def test_the_json_lists_each_waiver(workspace):
    battery(workspace, None)
    assert "deviations" not in workspace.json("analyze", "--no-embeddings")
    battery(workspace)
    report = workspace.json("analyze", "--no-embeddings", *DAY_AFTER)
    [finding] = (each for each in report["findings"] if each["rule"] == RULE)
    [listed] = report["deviations"]
    assert listed.items() >= {**TERMS, "requirement": "HW-1", "rule": RULE, "state": "expired"}.items()
    assert listed["findings"] == [finding["fingerprint"]]


def test_the_site_has_the_page_only_with_a_waiver_and_the_day_only_with_an_expiry(workspace):
    def built(day):
        assert workspace.run("build", "--no-embeddings", *day).exit_code == 0
        return {
            each.name: each.read_bytes() for each in (workspace.root / "site").rglob("*") if each.is_file()
        }

    battery(workspace)
    assert b'["in force","HW-1"' in built(LAST_DAY)["deviations.html"]
    assert b'["expired","HW-1"' in built(DAY_AFTER)["deviations.html"]
    battery(workspace, "Agreed.")
    assert built(LAST_DAY) == built(DAY_AFTER)
    battery(workspace, None)
    site = built(LAST_DAY)
    assert "deviations.html" not in site and b"Deviations" not in site["index.html"]
