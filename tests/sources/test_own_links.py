"""Types of link that a project declares go wherever the built-in ones do."""

import pytest

from reqlint.model import RelationType

RELIEF = "If the hose is blocked, then the valve shall open."


@pytest.fixture
def unit(workspace):
    workspace.write("reqlint.yml", "links:\n  mitigates: {covers: true}\n  affects:\n")
    workspace.write(
        "requirements-src/haz.md", "---\nkind: register\n---\n\n## HAZ-1: Pressure\n\nThe hose bursts.\n"
    )
    links = {"mitigates": ["HAZ-1"], "requires": ["SYS-2"]}
    workspace.document("sys", {"text": RELIEF, "links": links}, "The panel shall light the lamp.")
    return workspace


def test_built_in_types_stay_members_of_their_enum_in_the_cache_too(unit):
    unit.commit()
    for _ in ("cold", "cached"):
        own, built_in = unit.load().requirements["SYS-1"].links
        assert built_in is RelationType.REQUIRES
        assert (own, own.value, own.is_symmetric) == ("mitigates", "mitigates", False)
        assert unit.findings() == []


def test_a_cached_run_sees_a_type_or_a_kind_go(unit):
    unit.commit()
    assert unit.findings() == []
    unit.write("reqlint.yml", "links: {affects: }")
    unit.write("requirements-src/haz.md", "## HAZ-1: Pressure\n\nThe hose bursts.\n")
    assert {each["rule"] for each in unit.findings()} == {"structure/unknown-field", "ears/no-shall"}


@pytest.mark.parametrize(
    ("fields", "message", "hint"),
    [
        (
            {"links": {"mitigate": "HAZ-1"}},
            'there is no type of link "mitigate"',
            'did you mean "mitigates"?',
        ),
        ({"links": {"controls": "HAZ-1"}}, 'type of link "controls"', '"links: {controls: {covers: true}}"'),
        ({"mitigates": "HAZ-1"}, 'there is no field "mitigates"', 'nest it under "links"'),
        ({"links": {"affects": "HAZ1"}}, 'SYS-1 links to "HAZ1"', "HAZ-1"),
    ],
)
def test_slips_in_a_source(unit, fields, message, hint):
    unit.document("sys", {"text": RELIEF, **fields})
    (finding,) = unit.findings()
    assert (finding["severity"], message in finding["message"]) == ("error", True)
    assert hint in finding["hint"]


@pytest.mark.parametrize(
    ("links", "message"),
    [
        ("{mitigates: {cover: true}}", 'did you mean "covers"?'),
        ("{parent: }", "is built in"),
        ("{similar: {covers: true}}", "is built in"),
        ("{is tested by: }", "one word"),
        ("[mitigates]", "a map"),
        ("{mitigates: true}", "covers"),
    ],
)
def test_slips_in_the_settings(unit, links, message):
    unit.write("reqlint.yml", f"links: {links}")
    result = unit.run("lint")
    assert result.exit_code == 2
    assert message in result.stderr


def test_accept_rename_diff_impact_and_relations(unit):
    unit.write("requirements-src/sw.md", "## SW-1: Alarm\n\nThe software shall sound the alarm.\n")
    unit.commit()
    refused = unit.run("accept", "SW-1", "HAZ-1", "--type", "afects")
    assert (refused.exit_code, 'did you mean "affects"?' in refused.stderr) == (2, True)
    assert "SW-1 affects HAZ-1" in unit.run("accept", "SW-1", "HAZ-1", "--type", "affects").stdout
    assert "Already declared: SW-1 affects HAZ-1" in unit.run("accept", "HAZ-1", "SW-1").stdout
    (change,) = unit.json("diff", "HEAD")["changes"]
    assert change["added_links"] == [{"type": "affects", "target": "HAZ-1"}]

    assert unit.run("rename", "HAZ-1", "HAZ-9").exit_code == 0
    reached = {each["id"]: each["link"] for each in unit.json("impact", "HAZ-9")["impact"]}
    assert reached == {"HAZ-9": None, "SW-1": "affects", "SYS-1": "mitigates"}
    relations = unit.json("analyze", "--no-embeddings")["relations"]
    assert {each["type"] for each in relations if each["target"] == "HAZ-9"} == {"affects", "mitigates"}


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "reqif"])
def test_an_update_from_another_tool_keeps_own_links(unit, suffix):
    assert unit.run("export", "--document", "sys", "--output", f"sys.{suffix}").exit_code == 0
    result = unit.run("import", f"sys.{suffix}", "--update")
    assert result.exit_code == 0, result.stderr
    assert unit.load().requirements["SYS-1"].links["mitigates"] == ("HAZ-1",)
