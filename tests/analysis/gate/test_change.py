import pytest


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("The valve shall close within 2 s.", "The valve shall close within 3 s.", "loosened"),
        ("The valve shall close within 2 s.", "The valve shall close within 500 ms.", "tightened"),
        ("The valve shall close within 2 s.", "The valve shall close within 2000 ms.", "reworded"),
        ("The valve shall close within 2 s.", "The valve shall close.", "loosened"),
        ("The valve shall close.", "The valve shall close within 2 s.", "tightened"),
        ("The radio shall operate from -40 °C to 85 °C.", "The radio shall operate from -20 °C to 85 °C.", "loosened"),
        ("The mast shall withstand 3 kN.", "The mast shall withstand 4 kN.", "tightened"),
        ("If the pressure exceeds 200 bar, then the valve shall open.", "If the pressure exceeds 250 bar, then the valve shall open.", "shifted"),
    ],
)  # fmt: skip
def test_the_direction_of_a_limit(workspace, old, new, kind):
    workspace.document("sys", old)
    workspace.commit()
    workspace.document("sys", new)
    (change,) = workspace.json("diff", "HEAD")["changes"]
    assert change["kinds"][0] == kind
    assert " ".join(run["new"] for run in change["words"] if run["new"]) == new


def test_every_kind_of_change_in_order(press):
    for number, text in enumerate(
        ["The horn shall sound.", "The fan shall turn.", "The door shall lock."], 2
    ):
        press.add("sw", f"SW-{number}", text)
    press.commit()
    press.document(
        "sw",
        {"id": "SW-9", "text": "The door shall lock."},
        {"id": "SW-5", "text": "The pump shall run."},
        {
            "id": "SW-1",
            "text": "When the guard opens, the drive shall stop the ram within 90 ms.",
            "status": "draft",
        },
    )
    press.add("sys", "SW-3", "The fan  shall turn.")
    press.commit()
    press.edit("sys", "100 ms", "1 ms")
    for revisions in (["HEAD~1", "HEAD"], ["HEAD~1..HEAD"], ["HEAD~1..."]):
        assert [(each["id"], each["kinds"]) for each in press.json("diff", *revisions)["changes"]] == [
            ("SW-1", ["loosened", "reworded", "relinked", "edited"]),
            ("SW-2", ["removed"]),
            ("SW-5", ["added"]),
            ("SW-9", ["renamed"]),
            ("SW-3", ["moved"]),
        ]
    assert "<del>80</del> <ins>90</ins>" in press.run("diff", "HEAD~1", "--format", "markdown").stdout


def test_a_broken_file_is_not_shown_as_removals(press):
    press.commit()
    assert press.run("diff", "HEAD").stdout == "No change in meaning\n"
    press.edit("sw", "text: ", 'text: "')
    result = press.run("diff", "HEAD")
    assert (result.exit_code, "sw.yml cannot be read" in result.stderr) == (2, True)


def test_impact_reaches_the_tests(press):
    press.add("sw", "SW-2", links="{requires: SW-1, similar: SW-3}")
    press.add("sw", "SW-3")
    press.add("sw", "SW-4", parents="SW-3")
    press.add("sw", "SW-5", parents="SYS-1", status="retired")
    press.write("reqlint.yml", "gate: {code: [src], results: [build]}")
    press.write("src/drive.c", "// @req SW-1\nvoid stop(void) {\n}")
    press.report('<testcase name="test_sw_1"/>')
    reached = press.json("impact", "SYS-1")["impact"]
    assert [(each["id"], each["link"]) for each in reached] == [
        ("SYS-1", None),
        ("SW-1", "parent"),
        ("SW-2", "requires"),
        ("SW-3", "similar"),
    ]
    assert "  code: src/drive.c:1:9 stop\n  passed: test_sw_1\n" in press.run("impact", "SYS-1").stdout
    assert 'did you mean "SYS-1"' in press.run("impact", "sys-1").stderr


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("The valve shall close.", "The valve should close.", "weakened"),
        ("The valve must close.", "The valve may close.", "weakened"),
        ("The valve should close.", "The valve can close.", "weakened"),
        ("The valve shall close.", "The valve closes.", "weakened"),
        ("The valve shall not leak.", "The valve should not leak.", "weakened"),
        ("The valve shall close. The lamp shall flash.", "The valve shall close. The lamp should flash.", "weakened"),
        ("The valve shall close.", "The valve must close.", "reworded"),
        ("The valve has to close.", "The valve shall close.", "reworded"),
        ("The valve should close.", "The valve shall close.", "reworded"),
        ("The valve shall close.", "The valve shall close. The lamp may flash.", "reworded"),
        ("The valve shall close.", "The valve shall close the pipe that may leak.", "reworded"),
    ],
)  # fmt: skip
def test_how_strongly_it_binds(workspace, old, new, kind):
    workspace.document("sys", old)
    workspace.commit()
    workspace.document("sys", new)
    (change,) = workspace.json("diff", "HEAD")["changes"]
    assert (change["kinds"][0], change["kinds"][-1]) == (kind, "reworded")


@pytest.mark.parametrize(
    ("entry", "kinds", "parent"),
    [
        (None, ["removed"], "has lost its last child"),
        ({"status": "retired"}, ["retired", "edited"], "has lost its last child"),
        ({"class": "info"}, ["weakened", "edited"], "has lost its last child"),
        ({"text": "The drive should stop."}, ["weakened", "reworded"], "its parent"),
    ],
)
def test_a_withdrawal_comes_first_with_what_it_touches(press, entry, kinds, parent):
    def write(entry, *more):
        own = [{"text": "The drive shall stop.", "parents": ["SYS-1"], **entry}] if entry is not None else []
        press.document("sw", *own, {"id": "SW-7", "text": "The fan shall turn."}, *more, refines=["sys"])

    write({})
    press.document("hw", {"text": "The valve shall vent.", "parents": ["SW-1"]}, refines=["sw"])
    press.write("reqlint.yml", "gate: {code: [code], results: [build/junit.xml]}")
    press.write("code/stop.c", "// @req SW-1\nvoid stop(void) {}\n")
    named = '<properties><property name="req" value="SW-1"/></properties>'
    press.report(f'<testcase classname="rig" name="stops">{named}</testcase>')
    press.commit()
    write(entry, {"id": "SW-8", "text": "The horn shall sound."})
    change, added = press.json("diff", "HEAD")["changes"]
    assert (change["kinds"], added["touches"]) == (kinds, [])
    assert [each["name"] for each in change["touches"]] == ["SYS-1", "HW-1", "rig.stops", "code/stop.c"]
    assert f"touches SYS-1: {parent}" in press.run("diff", "HEAD").stdout


def test_a_removal_touches_a_child_that_was_moved_away(press):
    press.commit()
    press.document("sys", {"id": "SYS-2", "text": "The press shall be safe."})
    press.edit("sw", "SYS-1", "SYS-2")
    (touch,) = press.json("diff", "HEAD")["changes"][0]["touches"]
    assert (touch["name"], touch["remark"]) == ("SW-1", "is no longer linked to it")
