import pytest

from reqlint.analysis.gate.approvals import approval_of
from reqlint.model.approvals import Subject
from reqlint.workflows.approve import decide

BRAKE = "The press shall stop the ram within 100 ms."
FASTER = "The press shall stop the ram within 80 ms."


def test_reviewed_only_when_every_role_has_approved(team):
    assert team.errors() == "trace/unapproved: SYSTEM-1 lacks the approval of lead and safety"
    assert "no approval" in team.review("author", "--all").stdout
    team.approve("lead")
    assert (team.errors(), team.reviewed()) == ("trace/unapproved: SYSTEM-1 lacks the approval of safety", 0)
    team.approve("safety")
    assert (team.errors(), team.reviewed()) == ("", 1)
    assert "1 unchanged since your last decision" in team.review("lead", "--all", "--as", "lead").stdout


@pytest.mark.parametrize(
    ("person", "arguments", "message"),
    [
        ("author", ["--as", "lead"], "does not have the role lead"),
        ("author", ["--as", "lead", "--by", "lead@example.com"], "--by cannot change"),
        ("lead", ["--as", "laed"], 'did you mean "lead"'),
        ("lead", ["--as", ""], "has no role"),
        ("lead", ["--as", "lead", "--reject"], "--reason"),
        ("lead", ["--reject", "--reason", "No."], "--as"),
    ],
)
def test_refusals_write_nothing(team, person, arguments, message):
    done = team.review(person, "SYSTEM-1", *arguments)
    assert (done.exit_code, message in done.stderr) == (2, True)
    assert team.workspace.git("status", "--porcelain").stdout == ""


def test_two_roles_approve_on_two_branches(signing_team, workspace):
    for person in ("lead", "safety"):
        workspace.git("checkout", "-qb", person, "main")
        signing_team.approve(person)
        workspace.commit()
    workspace.git("merge", "lead", "-m", "Merge")
    assert (signing_team.errors(), signing_team.reviewed()) == ("", 1)


@pytest.mark.parametrize(
    ("parent", "child"),
    [({"text": FASTER}, {}), ({}, {"verification": "analysis"}), ({}, {"text": "The valve shall open."})],
)
def test_an_approval_lapses_with_what_a_stamp_holds(team, workspace, parent, child):
    valve = {"text": "The valve shall close.", "parents": ["SYSTEM-1"]}
    workspace.document("system", BRAKE, valve)
    team.approve()
    workspace.document("system", {"text": BRAKE, **parent}, valve | child)
    team.approve("lead")
    assert "SYSTEM-2 lacks the approval of safety; it has changed since safety@" in team.errors()
    assert "SYSTEM-2" in team.review("safety", "--all", "--as", "safety").stdout
    assert team.errors() == ""


def test_a_field_that_becomes_administrative_drops_out(signing_team, workspace):
    signing_team.configure(fields={"owner": "text"})
    workspace.document("system", {"text": BRAKE, "owner": "hydraulics"})
    signing_team.approve()
    workspace.document("system", {"text": BRAKE, "owner": "controls"})
    assert "trace/unapproved" in signing_team.errors()
    signing_team.configure(fields={"owner": {"type": "text", "administrative": True}})
    assert signing_team.errors() == ""


def test_an_objection_stands_until_its_author_approves(team, workspace):
    team.settings["roles"]["safety"].append("author@example.com")
    team.configure()
    team.approve()
    team.object()
    assert "safety@example.com objects to SYSTEM-1, as safety: Too slow." in team.errors()
    workspace.document("system", {"text": FASTER, "waive": {"trace": "Agreed by phone."}})
    team.approve("lead")
    team.review("author", "--all", "--as", "safety")
    assert team.errors().startswith("trace/objection: safety@example.com objects to an earlier state of")
    assert team.reviewed() == 0
    assert "changed since your objection" in team.review("safety", "--waiting").stdout
    team.approve("safety")
    assert (team.errors(), team.reviewed()) == ("", 1)
    workspace.document("system", BRAKE)
    assert "lacks the approval of lead and safety" in team.errors()


def test_each_role_needs_a_person_of_its_own(team):
    team.configure(roles={"lead": ["lead@example.com", "safety@example.com"], "safety": ["lead@example.com"]})
    team.approve("lead")
    team.review("lead", "--all", "--as", "safety")
    assert "one person cannot fill two" in team.errors()
    assert "SYSTEM-1 (as lead)" in team.review("safety", "--waiting").stdout
    team.review("safety", "--all", "--as", "lead")
    assert team.errors() == ""


def test_one_key_under_two_addresses_is_one_person(signing_team):
    team = signing_team
    team.configure(keys={"lead@example.com": team.key("lead"), "safety@example.com": team.key("lead") + " 2"})
    team.approve("lead")
    assert team.review("safety", "--all", "--as", "safety", key=str(team.folder / "lead")).exit_code == 0
    assert "one person cannot fill two" in team.errors()


def test_an_approval_goes_with_the_role(team):
    team.approve()
    team.configure(roles={"lead": ["author@example.com"], "safety": ["safety@example.com"]})
    assert "lead@example.com does not have the role lead" in team.errors()


def test_in_review_is_counted_and_a_draft_is_not(team, workspace):
    workspace.document("system", {"text": BRAKE, "status": "draft"}, {"text": FASTER, "status": "in-review"})
    workspace.document("notes", {"text": "The valve shall close.", "status": "in-review"})
    assert team.errors() == "trace/unapproved: SYSTEM-2 lacks the approval of lead and safety"
    assert team.review("lead", "--waiting").stdout.splitlines() == [
        "NOTES-1 (in review): The valve shall close.",
        f"SYSTEM-2 (as lead): {FASTER}",
        "2 requirements wait for lead@example.com",
    ]
    team.approve("lead")
    assert team.review("lead", "--waiting").stdout == "Nothing waits for lead@example.com\n"


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"gate": {"approvals": {"system": ["saftey"]}}}, 'did you mean "safety"'),
        ({"gate": {"approvals": {"sytem": ["lead"]}}}, 'did you mean "system"'),
        ({"gate": {"signed_approvals": True}}, "has none for lead@example.com"),
        ({"keys": {"lead@example.com": "~/.ssh/id.pub"}}, "is no public SSH key"),
        ({"roles": {"lead": "a@example.com", "safety": "a@example.com"}}, "no person is left"),
        ({"roles": {"lead": "a@example.com, b@example.com", "safety": "c@example.com"}}, "not one email"),
    ],
)
def test_settings_that_cannot_be_followed(team, settings, said):
    team.configure(**settings)
    found = team.workspace.findings("trace/bad-policy", ("check",))
    assert any(said in f"{each['message']} {each['hint']}" for each in found)


def test_a_part_is_approved_with_its_terms(signing_team, workspace):
    waiver = Subject("SYSTEM-1", "waiver wording", {"until": "2030-01-01"})
    signing_team.approve("safety")
    assert not approval_of(workspace.load(), waiver, ["safety"]).is_approved
    decide(workspace.load(), [waiver], "safety")
    assert approval_of(workspace.load(), waiver, ["safety"]).is_approved
    longer = waiver._replace(terms={"until": "2040-01-01"})
    assert approval_of(workspace.load(), longer, ["safety"]).missing == ("safety",)


def test_approvals_belong_to_all_variants(team, workspace):
    team.configure(variants=["mains", "portable"])
    valve = {"text": "The valve shall close.", "parents": ["SYSTEM-1"], "applies": ["mains"]}
    workspace.document("system", BRAKE, valve)
    team.approve("lead")
    assert team.errors().count("trace/unapproved") == 2
    team.approve("safety")
    assert team.errors() == ""
    assert [
        each["missing"] for each in workspace.json("check")["figures"] if each["figure"] == "reviewed"
    ] == [[], []]


def test_json_and_site_tell_signed_from_unsigned(team, workspace):
    team.configure(keys={"lead@example.com": team.key("lead")})
    workspace.document("system", BRAKE, "The valve shall close.")
    team.approve("lead")
    team.approve("safety", ids=["SYSTEM-1"])
    first, second = workspace.json("analyze")["approvals"]
    assert [(each["role"], each["signed"]) for each in first["decisions"]] == [
        ("lead", True),
        ("safety", False),
    ]
    assert (first["approved"], second["approved"]) == (True, False)
    assert second["waiting_for"] == [{"role": "safety", "by": "safety@example.com"}]
    workspace.run("build")
    assert all(
        f'"{word}"' in workspace.read("site/approvals.html") for word in ("signed", "unsigned", "waiting")
    )
    assert "for safety@example.com" in workspace.read("site/doc-system.html")
    team.approve("safety")
    workspace.run("build")
    assert "for safety@example.com" not in workspace.read("site/doc-system.html")


def test_a_project_without_roles_shows_nothing(workspace):
    workspace.document("system", BRAKE)
    workspace.run("build")
    assert "approvals" not in workspace.json("analyze")
    assert "Approvals" not in workspace.read("site/doc-system.html")


def test_a_register_is_approved_like_any_document(team, workspace):
    workspace.document("system", "The ram crushes a hand.", kind="register")
    assert "SYSTEM-1 lacks the approval" in team.errors()
    team.approve()
    assert team.errors() == ""
