import pytest

from reqlint.analysis.numbers.consistency import clash_relations, clashes
from reqlint.model import RelationType
from reqlint.model.consistency import ClashKind

LIGHT, HEAVY = "The crate shall weigh at most 12 kg.", "The mass of the crate shall be at least 15 kg."


def test_a_clash_has_a_reason_and_both_places(clash):
    found = clash(LIGHT, HEAVY)
    assert found.rationale == "R-2 demands at least 15 kg for the mass; R-1 allows up to 12 kg"
    assert (found.requirement_span.of(HEAVY), found.other_span.of(LIGHT)) == (
        "at least 15 kg",
        "at most 12 kg",
    )
    assert found.is_certain


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            "While charging, the cell shall draw at least 2 A.",
            "While discharging, the cell shall draw at most 1 A.",
        ),
        ("The valve shall open.", "The valve shall close."),
        ("The board shall provide a red lamp.", "The board shall provide a green lamp."),
        ("The modem shall support 9600 bit/s.", "The modem shall support 19200 bit/s."),
        ("The hub shall not start unless the lid is shut.", "The hub shall start."),
        ("The user confirms the order.", "The user does not confirm the order."),
        ("The site shall be available 99 % of the time.", "The site shall be available 99.9 % of the time."),
        (
            "When a jam occurs, the line shall open the flap.",
            "When a jam occurs, the line shall close the flap after 5 s.",
        ),
        ("The pump shall draw at most 5 mW.", "The pump shall draw at most 5 MW."),
        ("The hub shall do the following:", "The hub shall do the following:"),
        (LIGHT, {"text": HEAVY, "status": "retired"}),
        (LIGHT, {"text": HEAVY, "links": {"variant": ["R-1"]}}),
        (LIGHT, {"text": HEAVY, "parents": ["R-1"]}),
        (LIGHT, {"text": LIGHT, "parents": ["R-1"]}),
    ],
)
def test_no_clash(clash, first, second):
    assert clash(first, second) is None


def test_each_repetition_is_a_duplicate_of_the_first(workspace):
    workspace.document("r", *[LIGHT] * 500, "the crate  shall weigh at most 12 kg")
    found = clashes(workspace.load())
    assert [clash[:3] for clash in found] == [(f"R-{n}", "R-1", ClashKind.DUPLICATE) for n in range(2, 502)]


def test_a_crowded_bucket_still_gives_up_its_one_clash(workspace):
    texts = [
        f"When switch {n} trips, the hub shall {'open' if n % 2 else 'close'} the valve." for n in range(300)
    ]
    workspace.document("r", *texts, "When switch 251 trips, the hub shall close the valve.")
    assert [clash[:3] for clash in clashes(workspace.load())] == [("R-301", "R-252", ClashKind.OPPOSED)]


def test_relations_tell_conflicts_from_contradictions(workspace):
    workspace.document("r", LIGHT, HEAVY, "The hub shall store PINs.", "The hub shall not store PINs.")
    assert [relation.type for relation in clash_relations(workspace.load())] == [
        RelationType.CONFLICTS,
        RelationType.CONTRADICTS,
    ]
