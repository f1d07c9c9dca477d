import pytest

RULE = "compliance/exceeds-parent"
TERMS = {"reason": "Accepted for the prototypes.", "until": "9000-01-01", "reference": "RFD-4"}
BASE = ("--base", "main")


def write(team, waive=None, millis=150, **terms):
    text = f"The press shall stop the ram within {millis} ms."
    waive = {RULE: {**TERMS, **terms}} if waive is None else waive
    team.workspace.document("hw", {"text": text, "parents": ["SYSTEM-1"], "waive": waive}, refines=["system"])


def ask(team, demand=("safety",)):
    signs = team.settings["gate"].get("signed_approvals", False)
    team.configure(gate={"waiver_approvals": demand, "signed_approvals": signs})


def approve(team, person="safety", *options, waiver=RULE):
    return team.review(person, "HW-1", "--waiver", waiver, "--as", person, *options)


def test_an_unapproved_waiver_holds_in_lint_but_not_in_check(team):
    ask(team)
    write(team)
    assert team.workspace.run("lint").exit_code == 0
    [finding] = team.workspace.findings(RULE, ("check",))
    assert finding["message"].endswith("its waiver (RFD-4) is not approved")
    assert f"reqlint review HW-1 --waiver {RULE} --as safety" in finding["hint"]
    assert f"HW-1 (as safety, with --waiver {RULE})" in team.review("safety", "--waiting").stdout
    # To approve the requirement is not to approve its waiver.
    team.approve("safety")
    assert RULE in team.errors()
    assert "Approved 1 waiver as safety" in approve(team).stdout
    assert team.errors() == ""
    assert "Nothing waits" in team.review("safety", "--waiting").stdout
    [listed] = team.workspace.json("analyze", "--no-embeddings")["deviations"]
    assert (listed["state"], listed["decisions"][0]["by"]) == ("in-force", "safety@example.com")
    assert team.workspace.run("rename", "HW-1", "HW-7").exit_code == 0
    assert team.errors() == ""


@pytest.mark.parametrize(
    "change",
    [
        {"until": "9001-01-01"},
        {"reason": "Other."},
        {"reference": "RFD-5"},
        {"articles": ["A"]},
        {"millis": 900},
    ],
)
def test_a_change_lapses_the_approval(team, change):
    ask(team)
    write(team)
    approve(team)
    write(team, **change)
    [finding] = team.workspace.findings(RULE, ("check",))
    assert "has changed since safety@example.com approved" in finding["hint"]


def test_an_objection_stands_though_no_approval_is_asked(team):
    ask(team, [])
    write(team)
    assert team.errors() == ""
    approve(team, "safety", "--reject", "--reason", "Too slow.")
    assert "objects: Too slow." in team.workspace.findings(RULE, ("check",))[0]["hint"]
    approve(team)
    assert team.errors() == ""


@pytest.mark.parametrize(
    ("asked", "waived", "is_needed"),
    [(RULE, RULE, True), ("compliance", RULE, True), (RULE, "compliance", True), ("wording", RULE, False)],
)
def test_a_demand_by_rule_or_group(team, asked, waived, is_needed):
    ask(team, {asked: ["safety"]})
    write(team, {waived: "Agreed."})
    assert (RULE in team.errors()) == is_needed


def test_an_unapproved_waiver_does_not_help_the_coverage(team):
    def uncovered():
        return [
            each["missing"] for each in team.workspace.json("check")["figures"] if each["figure"] == "covered"
        ]

    ask(team)
    team.workspace.document(
        "top", {"text": "The lid shall be red.", "waive": {"trace/no-child": "Bought in."}}
    )
    team.workspace.document("low", {"text": "The fan shall stop."}, refines=["top"])
    assert ["TOP-1"] in uncovered()
    team.review("safety", "--all", "--waiver", "trace/no-child", "--as", "safety")
    assert ["TOP-1"] not in uncovered()


def test_a_change_can_neither_drop_the_demand_nor_appoint_its_approver(signing_team):
    team = signing_team
    ask(team)
    team.branch()
    write(team)
    ask(team, [])
    assert team.errors() == ""
    assert "is not approved" in team.errors(*BASE)
    assert any("no longer need the approval of safety" in each for each in team.loosened())
    ask(team)
    assert "signed" in approve(team).stdout
    assert team.errors(*BASE) == ""
    write(team, until="9001-01-01")
    team.settings["roles"]["safety"].append("author@example.com")
    team.configure(keys={**team.settings["keys"], "author@example.com": team.key("author")})
    assert team.review("author", "HW-1", "--waiver", RULE, "--as", "safety").exit_code == 0
    assert team.errors() == ""
    assert "is not approved" in team.errors(*BASE)


def test_a_team_can_ask_for_approvals_before_it_has_them(team):
    ask(team, [])
    write(team)
    team.branch()
    ask(team, ["lead", "safety"])
    approve(team)
    assert RULE in team.errors()
    assert team.errors(*BASE) == ""


@pytest.mark.parametrize(
    ("demand", "hint"), [(["safty"], '"safety"'), ({"compliance/exceed-parent": ["safety"]}, RULE)]
)
def test_a_misspelt_demand(team, demand, hint):
    ask(team, demand)
    [finding] = team.workspace.findings("trace/bad-policy", ("check",))
    assert hint in finding["hint"]


@pytest.mark.parametrize(
    ("options", "until", "said"),
    [
        (("--waiver", "compliance/exceed-parent", "--as", "safety"), "9000-01-01", f'"{RULE}"'),
        (("--waiver", RULE, "--as", "safety"), "2001-01-01", "is expired"),
        (("--waiver", RULE, "--as", "lead"), "9000-01-01", "does not have the role"),
        (("--waiver", RULE), "9000-01-01", "--as ROLE"),
    ],
)
def test_refusals(team, options, until, said):
    write(team, until=until)
    team.workspace.git("config", "user.email", "safety@example.com")
    refused = team.workspace.spawn("review", "HW-1", *options)
    assert refused.returncode == 2 and said in refused.stderr
    assert team.decisions("safety") == []


def test_an_expired_waiver_waits_for_nobody(team):
    ask(team)
    write(team, until="2001-01-01")
    assert "Nothing waits" in team.review("safety", "--waiting").stdout


CONFORMS = ("HW-1", "--against", "SYSTEM-1", "--verdict", "conforms", "--reason", "It will do.")


@pytest.mark.parametrize("demand", [["safety"], {"compliance": ["safety"]}, {RULE: ["safety"]}])
def test_a_verdict_is_no_way_round_the_approval(team, demand):
    ask(team, {"wording": ["lead"]})
    write(team, waive={})
    assert team.review("author", *CONFORMS).exit_code == 0
    assert team.errors() == ""
    ask(team, demand)
    [finding] = team.workspace.findings("", ("check",))
    assert (finding["rule"], "only a waiver that safety approved" in finding["hint"]) == (RULE, True)
    [judged] = team.workspace.json("analyze", "--no-embeddings")["compliance"]
    assert (judged["verdict"], judged["basis"]) == ("violates", "rule")
    refused = team.review("author", *CONFORMS)
    assert (refused.exit_code, "gate.waiver_approvals" in refused.stderr) == (2, True)


def test_a_verdict_still_settles_what_no_rule_can(team):
    ask(team)
    entry = {"text": "The valve shall vent the cylinder.", "parents": ["SYSTEM-1"]}
    team.workspace.document("hw", entry, refines=["system"])
    assert team.review("author", *CONFORMS).exit_code == 0
    [judged] = team.workspace.json("analyze", "--no-embeddings")["compliance"]
    assert (judged["verdict"], judged["basis"]) == ("conforms", "declared")


def test_a_change_cannot_drop_the_demand_and_declare_a_verdict(team):
    ask(team)
    team.branch()
    ask(team, {})
    write(team, waive={})
    assert team.review("author", *CONFORMS).exit_code == 0
    assert RULE in team.errors(*BASE)
