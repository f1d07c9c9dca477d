import pytest

ASIL = "fields:\n  asil: {type: choice, values: [QM, A, B, C, D], inherit: at-least}\n"
LOWER, MISSING = "trace/lower-level", "trace/missing-level"


def chain(workspace, *levels, settings=ASIL, **last):
    """A document for each level, each below the one before."""
    workspace.write("reqlint.yml", settings)
    for number, level in enumerate(levels):
        entry = {"text": f"The pump P{number} shall stop.", "asil": level}
        entry |= {"parents": [f"L{number - 1}-1"]} if number else {}
        workspace.document(f"l{number}", entry | (last if number == len(levels) - 1 else {}))


def found(workspace, *command):
    return [(each["rule"], each["id"]) for each in workspace.findings("trace/", command or ("lint",))]


def test_a_lower_child_is_an_error_that_shows_both_places(workspace):
    chain(workspace, "C", "A")
    [finding] = workspace.findings(LOWER)
    assert finding["message"] == "L1-1 has asil A, lower than asil C of its parent L0-1"
    assert (finding["severity"], finding["path"], finding["line"]) == ("error", "requirements-src/l1.yml", 4)
    assert [(each["path"], each["line"]) for each in finding["other_places"]] == [
        ("requirements-src/l0.yml", 4)
    ]


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        (("B", "B", "D"), []),
        (("A", "QM"), [(LOWER, "L1-1")]),
        (("C", None), [(MISSING, "L1-1")]),
        (("QM", None), []),
        ((None, "A"), []),
        (("C", None, "A"), [(MISSING, "L1-1"), (LOWER, "L2-1")]),
        (("D", "B", "B"), [(LOWER, "L1-1")]),
    ],
)
def test_chains(workspace, levels, expected):
    chain(workspace, *levels)
    assert found(workspace) == expected


@pytest.mark.parametrize(("kind", "high", "low"), [("integer", 10, 9), ("number", "1e1", "9.5")])
def test_numbers_are_ordered_by_value(workspace, kind, high, low):
    settings = f"fields:\n  asil: {{type: {kind}, inherit: at-least}}\n"
    chain(workspace, low, high, low, settings=settings)
    assert found(workspace) == [(LOWER, "L2-1")]


def test_the_highest_parent_counts_unless_it_is_retired(workspace):
    chain(workspace, "A", "B", parents=["L0-1", "X-1", "X-2"])
    workspace.document(
        "x", {"text": "The fan shall stop.", "asil": "C"}, {"text": "Gone.", "asil": "D", "status": "retired"}
    )
    assert [each["related"] for each in workspace.findings(LOWER)] == [["X-1"]]


def test_a_document_cannot_declare_itself_out(workspace):
    chain(workspace, "C")
    child = {"text": "The fan shall stop.", "parents": ["L0-1"]}
    workspace.document("own", child | {"asil": "A"}, child | {"asil": "low"}, fields={"asil": "text"})
    lower, foreign = (each["message"] for each in workspace.findings(LOWER))
    assert "lower than" in lower and "cannot be compared" in foreign


def test_a_waiver_accepts_it_and_a_verdict_does_not(workspace):
    chain(workspace, "D", "B")
    verdict = ("--against", "L0-1", "--verdict", "conforms", "--reason", "Same stop.", "--by", "A")
    assert workspace.run("review", "L1-1", *verdict).exit_code == 0
    assert found(workspace) == [(LOWER, "L1-1")]
    chain(workspace, "D", "B", waive={LOWER: "Decomposed into B(D) and B(D)."})
    assert workspace.json("lint")["findings"] == []


def test_the_hook_sees_a_raised_ancestor_and_a_new_declaration(workspace):
    chain(workspace, "QM", None, "A")
    workspace.commit()
    assert found(workspace) == []
    chain(workspace, "C", None, "A")
    workspace.git("add", "-A")
    assert (LOWER, "L2-1") in found(workspace, "lint", "--staged")


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        (ASIL, ASIL.replace(", inherit: at-least", ""), ["the field asil is no longer inherited"]),
        (ASIL.replace(", inherit: at-least", ""), ASIL, []),
    ],
)
def test_ending_the_inheritance_loosens_the_gate(workspace, before, after, said):
    chain(workspace, "A", "A", settings=before)
    workspace.commit()
    workspace.write("reqlint.yml", after)
    loosened = workspace.findings("trace/policy-loosened", ("check", "--base", "main"))
    assert [each["message"] for each in loosened] == said


@pytest.mark.parametrize(
    ("declaration", "said"),
    [
        ({"inherit": "at-least"}, "only a choice, an integer or a number"),
        ({"type": "integer", "inherit": "at least"}, '"at-least"'),
        ({"type": "integer", "inherit": "at-least", "administrative": True}, "inherited, so it cannot be"),
        ({"type": "normative", "administrative": True}, "normative, so it cannot be"),
    ],
)
def test_declarations_that_cannot_be_followed(workspace, declaration, said):
    workspace.document("sys", "The pump shall stop.", fields={"sil": declaration})
    [finding] = workspace.findings("structure")
    assert said in finding["message"] + finding["hint"]


@pytest.mark.parametrize("before", [ASIL.replace(", inherit: at-least", ""), "fields: {asil: text}"])
def test_a_field_may_become_inherited_before_the_team_has_caught_up(workspace, before):
    chain(workspace, "C", "A", "A", settings=before)
    workspace.commit()
    chain(workspace, "C", "A", "A")
    assert found(workspace, "check") == [(LOWER, "L1-1")]
    assert workspace.findings(LOWER, ("check", "--base", "main")) == []
    chain(workspace, "C", "A", "QM")
    assert [each["id"] for each in workspace.findings(LOWER, ("check", "--base", "main"))] == ["L2-1"]


def test_so_may_a_document_s_own_field(workspace):
    def write(**marks):
        fields = {"sil": {"type": "integer", **marks}}
        workspace.document("top", {"text": "The pump shall stop.", "sil": 3}, fields=fields)
        workspace.document(
            "low", {"text": "The fan shall stop.", "sil": 1, "parents": ["TOP-1"]}, fields=fields
        )

    write()
    workspace.commit()
    write(inherit="at-least")
    assert found(workspace, "check") == [(LOWER, "LOW-1")]
    assert found(workspace, "check", "--base", "main") == []
