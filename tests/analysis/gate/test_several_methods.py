"""A requirement with several methods of verification, as it is read, reviewed and compared."""

import pytest


@pytest.fixture
def both(press):
    press.add("sw", "SW-2", parents="SYS-1", verification="[analysis, test]")
    return press


def loosened(press):
    return [each["message"] for each in press.findings("trace/policy", ("check", "--base", "HEAD"))]


def test_yaml_and_markdown_read_alike(both):
    both.write("requirements-src/hmi.md", "## HMI-1\n\n- verification: analysis, test\n\nIt shall run.\n")
    for id in ("SW-2", "HMI-1"):
        requirement = both.load().requirements[id]
        assert (requirement.methods, requirement.verification) == (("analysis", "test"), "analysis")


@pytest.mark.parametrize(
    ("written", "hint"), [("[analysis, tset]", '"test"'), ("analysis, test", '"[analysis, test]"')]
)
def test_a_slip_is_an_error_with_advice(both, written, hint):
    both.edit("sw", "[analysis, test]", written)
    (found,) = (each for each in both.findings() if "verification must be" in each["message"])
    assert hint in found["hint"]


def test_their_order_means_nothing(both):
    both.run("review", "SW-2")
    both.commit()
    both.edit("sw", "[analysis, test]", "[test, analysis]")
    assert both.figure("sw", "reviewed") == (1, 2)
    assert both.json("diff", "HEAD")["changes"] == []
    assert loosened(both) == []


def test_a_dropped_method_loosens_and_needs_a_review(both):
    both.run("review", "SW-2")
    both.commit()
    both.edit("sw", "[analysis, test]", "analysis")
    assert ("changed-since-review", "SW-2") in both.trace()
    assert [each["id"] for each in both.json("diff", "HEAD")["changes"]] == ["SW-2"]
    assert loosened(both) == ["SW-2 is no longer verified by test"]


@pytest.mark.parametrize(
    ("cell", "methods"),
    [
        ("Test; Analysis", ("test", "analysis")),
        ("A/T", ("analysis", "test")),
        ("Inspection and demo", ("inspection", "demonstration")),
        ("N/A", ()),
        ("Test, similarity", ()),
    ],
)
def test_a_table_may_name_several(workspace, cell, methods):
    workspace.write("sys.csv", f'ID,Text,Verification\nSYS-1,The pump shall run.,"{cell}"\n')
    workspace.run("import", "sys.csv")
    requirement = workspace.load().requirements["SYS-1"]
    assert requirement.methods == methods
    assert requirement.fields == ({} if methods else {"source_verification": cell})
