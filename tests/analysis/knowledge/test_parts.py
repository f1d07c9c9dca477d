"""Which things have a page, and which requirements stand on it."""

import pytest

from reqlint.analysis.knowledge.graph import knowledge
from reqlint.analysis.knowledge.mentions import mentions
from reqlint.analysis.knowledge.parts import systems


def parts_of(workspace, *texts):
    workspace.document("sys", *texts)
    project = workspace.load()
    return {
        each.name: sorted(int(id[4:]) for ids in (*each.demands.values(), each.mentions) for id in set(ids))
        for each in systems(project, knowledge(project))
    }


@pytest.mark.parametrize(
    ("name", "text", "is_named"),
    [
        ("ram", "While the rams move, the horn shall sound.", True),
        ("ram", "The guard shall cover the slide’s path.", True),
        ("ram", "The frame shall carry the program.", False),
        ("ram", "The log shall hold RAM_SIZE entries.", False),
        ("ram guard", "The lock shall hold the slide-guard.", True),
        ("oil tank", "The pump shall deliver oil, tank water and air.", False),
        ("oil tank", "The pump shall give the oil the tank needs.", False),
        ("top of tank", "The lamp shall light the top of the tank.", True),
        ("main energy trunk", "The fuse shall protect both METs.", True),
        ("MET", "The horn shall sound until the limit is met.", False),
        ("MET fuse", "The box shall hold the main energy trunk fuse.", True),
        ("energy", "The fuse shall protect the MET.", False),
        ("CO", "The probe shall measure CO2.", False),
        ("display", "The panel shall not display the code.", False),
        ("display", "The panel shall dim the display.", True),
        ("pump software", "The port shall load the pump SW.", True),
        ("T_STOP", "The brake shall hold within 2 * T_STOP.", True),
        ("ram", {"text": "The ram shall rise.", "status": "retired"}, False),
    ],
)
def test_a_name_counts_as_whole_words_and_by_any_alias(workspace, name, text, is_named):
    workspace.document("terms", kind="glossary", terms=[{"term": "ram", "aliases": ["slide"]}])
    workspace.document("sys", text, "The Main Energy Trunk (MET) shall be red.")
    assert ("SYS-1" in mentions(workspace.load()).naming(name)) is is_named


def test_one_part_has_one_page(workspace):
    assert parts_of(
        workspace,
        "The hoist shall engage the brake.",
        "The hoist brake shall hold the load.",
        "When the brake is worn, the hoist shall stop.",
        "The Load Control Unit (LCU) shall start.",
        "A failed LCU shall restart.",
        "The LCU system shall stop.",
        "The LCU SW shall log the load.",
        "The load control unit software shall sleep.",
        "The Cab Radio Link shall start.",
        "The CRL shall stop.",
    ) == {
        "hoist": [1, 2, 3],
        "brake": [1, 2, 3],
        "Load Control Unit": [4, 5, 6, 7, 8],
        "LCU SW": [7, 8],
        "CRL": [9, 10],
    }


def test_a_word_that_describes_a_part_does_not_split_it(workspace):
    assert parts_of(
        workspace,
        "The crane shall read the load cell.",
        "The crane load cell shall be sealed.",
        "The crane shall zero the built-in load cell.",
    ) == {"crane": [1, 2, 3], "load cell": [1, 2, 3]}


def test_two_parts_stay_two(workspace):
    names = ["hoist", "trolley", "hoist motor", "trolley motor", "motor", "brake", "brake system"]
    names += [
        "pump 1",
        "pump 2",
        "lamp",
        "spare lamp",
        "hook",
        "trolley hook",
        "ropes",
        "hoist rope",
        "LCD",
        "large CD",
    ]
    workspace.document("terms", kind="glossary", terms=[{"term": "trolley hook"}])
    assert set(parts_of(workspace, *(f"The {name} shall start." for name in names))) == set(names)


def test_a_thing_that_is_often_named_has_a_page(workspace):
    assert parts_of(
        workspace,
        "When the BMS is off, the charger shall stop.",
        "While the BMS is hot, the charger shall wait.",
        "If the BMS fails, then the charger shall open the main relay.",
        "The charger shall close the main relay.",
        "While the main relay is open, the charger shall light the lamp.",
    ) == {"charger": [1, 2, 3, 4, 5], "BMS": [1, 2, 3], "main relay": [3, 4, 5]}
