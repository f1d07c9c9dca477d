import pytest

BRAKE = "The press shall stop the ram within 100 ms."
SLOWER = "The press shall stop the ram within 900 ms."
BASE = ("--base", "main")


@pytest.fixture
def changed(signing_team):
    """A branch with a change that nobody has approved."""
    signing_team.approve()
    signing_team.branch()
    signing_team.workspace.document("system", SLOWER)
    return signing_team


def test_an_approved_change_passes(changed):
    changed.approve("lead")
    assert "lacks the approval of safety" in changed.errors(*BASE)
    changed.approve("safety")
    assert changed.errors(*BASE) == ""


def test_a_change_cannot_appoint_its_approver(changed):
    changed.settings["roles"]["safety"].append("author@example.com")
    changed.settings["keys"]["author@example.com"] = changed.key("author")
    changed.configure()
    changed.approve("lead")
    changed.review("author", "--all", "--as", "safety")
    assert changed.errors() == ""
    assert "author@example.com does not have the role safety" in changed.errors(*BASE)
    assert changed.loosened() == ["author@example.com is given the role safety"]


def test_a_change_cannot_swap_a_key(changed):
    changed.settings["keys"]["safety@example.com"] = changed.key("author")
    changed.configure()
    changed.approve("lead")
    changed.review("safety", "--all", "--as", "safety", key=str(changed.folder / "author"))
    assert changed.errors() == ""
    assert "trace/bad-approval" in changed.errors(*BASE)


def test_a_key_is_replaced_in_two_changes(signing_team, workspace):
    team = signing_team
    team.approve()
    team.branch()
    team.settings["keys"]["lead@example.com"] = [team.key("lead"), team.key("author")]
    team.configure()
    assert (team.errors(*BASE), team.loosened()) == ("", ["lead@example.com is given a new key"])
    workspace.commit()
    team.settings["keys"]["lead@example.com"] = team.key("author")
    team.configure()
    team.review("lead", "--all", "--as", "lead", key=str(team.folder / "author"))
    assert team.errors("--base", "HEAD") == ""


def test_a_change_cannot_switch_signatures_off(changed):
    changed.configure(keys={}, gate={"approvals": {"system": ["lead", "safety"]}})
    changed.approve()
    assert changed.errors() == ""
    assert "it is not signed" in changed.errors(*BASE)


@pytest.mark.parametrize(
    "settings",
    [{"gate": {}}, {"gate": {}, "roles": {}, "keys": {}}, {"rules": {"trace/unapproved": "off"}}],
)
def test_a_change_cannot_switch_the_demand_off(changed, settings):
    changed.configure(**settings)
    assert changed.errors() == ""
    assert "trace/unapproved" in changed.errors(*BASE)
    assert changed.loosened()


@pytest.mark.parametrize(
    ("entry", "head"),
    [
        ({"status": "draft"}, {}),
        ({"class": "info"}, {}),
        ({"waive": {"trace/unapproved": "Urgent."}}, {}),
        ({}, {"rules": {"trace": "off"}}),
    ],
)
def test_a_document_cannot_excuse_itself(changed, entry, head):
    changed.workspace.document("system", {"text": SLOWER, **entry}, **head)
    assert "trace/unapproved" in changed.errors(*BASE)


@pytest.mark.parametrize("id", ["SYSTEM-1", "PRESS-1"])
def test_a_renamed_document_keeps_its_demand(changed, workspace, id):
    (workspace.root / "requirements-src/system.yml").unlink()
    workspace.document("press", {"id": id, "text": SLOWER})
    changed.configure(gate={"signed_approvals": True})
    assert f"{id} lacks the approval of lead and safety" in changed.errors(*BASE)


def test_a_split_document_keeps_its_demand(changed, workspace):
    workspace.document("system", {"id": "SYSTEM-2", "text": "The lamp shall glow.", "status": "draft"})
    workspace.document("press", {"id": "SYSTEM-1", "text": SLOWER}, "The valve shall close.")
    assert changed.errors() == ""
    assert changed.errors(*BASE).count("trace/unapproved") == 2


def test_a_change_cannot_get_rid_of_an_objection(signing_team):
    team = signing_team
    team.approve()
    team.object()
    team.branch()
    assert team.errors(*BASE) == ""
    objection = team.decisions("safety")[-1]
    team.delete(objection)
    assert team.errors() == ""
    assert "the objection to SYSTEM-1 by safety@example.com is deleted" in team.errors(*BASE)
    team.store(objection._replace(id="GONE-1", former_ids={"GONE-1": "SYSTEM-1"}))
    assert "is deleted" in team.errors(*BASE)


def test_an_objection_follows_a_rename_and_holds_up_a_change(signing_team, workspace):
    signing_team.object()
    signing_team.branch()
    workspace.run("rename", "SYSTEM-1", "SYSTEM-5")
    assert signing_team.errors(*BASE) == ""
    workspace.document("system", {"id": "SYSTEM-5", "text": SLOWER})
    assert "trace/objection" in signing_team.errors(*BASE)
    signing_team.approve()
    assert signing_team.errors(*BASE) == ""


def test_roles_can_be_introduced_and_approvals_can_come_one_by_one(team, workspace):
    workspace.write("reqlint.yml", "title: Press\n")
    team.branch()
    team.demand_signatures()
    assert (team.errors(*BASE), team.loosened()) == ("", [])
    team.approve("lead")
    assert team.errors(*BASE) == ""
    workspace.commit()
    team.delete(team.decisions("lead")[0])
    assert "trace/unapproved" in team.errors("--base", "HEAD")


def test_a_branch_from_before_the_roles_is_held_to_them(team, workspace):
    workspace.write("reqlint.yml", "title: Press\n")
    team.branch()
    workspace.git("checkout", "-q", "main")
    team.configure()
    workspace.commit()
    workspace.git("checkout", "-q", "change")
    workspace.document("system", SLOWER)
    assert "trace/unapproved" in team.errors(*BASE)


def test_an_objection_that_the_branch_received_cannot_be_deleted(changed, workspace):
    changed.approve()
    changed.object()
    workspace.commit()
    objection = changed.decisions("safety")[-1]
    workspace.run("rename", "SYSTEM-1", "SYSTEM-5")
    assert "is deleted" not in changed.errors(*BASE)
    workspace.run("rename", "SYSTEM-5", "SYSTEM-1")
    changed.delete(objection)
    workspace.commit()
    assert changed.errors() == ""
    assert "is deleted: Too slow." in changed.errors(*BASE)


def test_a_field_cannot_be_changed_and_made_administrative_at_once(team, workspace):
    team.configure(fields={"level": "text"})
    workspace.document("system", {"text": BRAKE, "level": "high"})
    team.approve()
    team.branch()
    team.configure(fields={"level": {"type": "text", "administrative": True}})
    assert team.errors(*BASE) == ""
    workspace.document("system", {"text": BRAKE, "level": "low"})
    assert "level of SYSTEM-1 is changed and made administrative" in team.errors(*BASE)
