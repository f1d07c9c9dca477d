import pytest

VAGUE = "The hoist shall lower the load promptly."


def severities(workspace):
    return {finding["rule"]: finding["severity"] for finding in workspace.findings()}


def test_a_waived_finding_is_listed_apart_with_its_reason(workspace):
    workspace.document("a", {"text": VAGUE, "waive": {"wording/vague-time": "A-2 has the figure."}})
    report = workspace.json("lint")
    assert report["findings"] == []
    assert [(each["rule"], each["reason"]) for each in report["waived"]] == [
        ("wording/vague-time", "A-2 has the figure.")
    ]


@pytest.mark.parametrize(
    ("waiver", "rule"),
    [
        ({"wording/vague-time": ""}, "structure/waiver-without-reason"),
        ({"wording/vage-time": "Agreed."}, "structure/unknown-rule"),
        ({"ears": "Agreed."}, "structure/unused-waiver"),
    ],
)
def test_a_faulty_waiver_is_reported_and_hides_nothing(workspace, waiver, rule):
    workspace.document("a", {"text": VAGUE, "waive": waiver})
    assert set(severities(workspace)) == {rule, "wording/vague-time"}


def test_a_structure_fault_cannot_be_waived(workspace):
    workspace.document(
        "a",
        {"text": "The hoist shall stop.", "parents": ["B-1"], "waive": {"structure/unknown-id": "Later."}},
    )
    assert set(severities(workspace)) == {"structure/unknown-id", "structure/unused-waiver"}


def test_a_document_beats_the_project_and_a_rule_beats_its_group(workspace):
    workspace.write("reqlint.yml", "rules: {wording: off, wording/vague-time: error}")
    workspace.document("a", VAGUE)
    assert severities(workspace) == {"wording/vague-time": "error"}
    workspace.document("a", VAGUE, rules={"wording": "note"})
    assert severities(workspace) == {"wording/vague-time": "note"}


def test_a_group_does_not_raise_its_notes(workspace):
    workspace.write("reqlint.yml", "rules: {wording: error}")
    workspace.document("a", "The hoist shall lower it quickly.")
    assert severities(workspace) == {"wording/pronoun": "note", "wording/vague-time": "error"}


@pytest.mark.parametrize("rules", ["{ers: off}", "{wording/vague-time: {colour: red}}"])
def test_a_misspelt_setting_stops_the_run(workspace, rules):
    workspace.write("reqlint.yml", f"rules: {rules}")
    workspace.document("a", VAGUE)
    result = workspace.run("lint")
    assert result.exit_code == 2
    assert result.stderr.startswith("reqlint: reqlint.yml")


@pytest.mark.parametrize(
    ("head", "fields"), [({"kind": "reference"}, {}), ({}, {"status": "retired"}), ({}, {"class": "info"})]
)
def test_what_is_spared_the_style_rules(workspace, head, fields):
    workspace.document("a", {"text": "Loads are lowered quickly.", **fields}, **head)
    assert workspace.findings() == []
