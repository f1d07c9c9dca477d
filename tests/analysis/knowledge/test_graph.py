import subprocess
import sys

import networkx as nx
import pytest
import yaml

from reqlint.analysis.knowledge.drawing import drawn
from reqlint.analysis.knowledge.graph import build_knowledge, knowledge
from reqlint.analysis.knowledge.parts import systems
from reqlint.model import Basis
from reqlint.model.elements import Category, Extraction


def nodes(graph):
    return {node["id"]: node for node in graph["nodes"]}


def edges(graph):
    return {(edge["source"], edge["label"], edge["target"]) for edge in graph["edges"]}


def test_physical_requirements_come_first_and_have_a_view(shop):
    assert shop.json("graph")["edges"][0]["category"] == "physical"
    assert edges(shop.json("graph", "--physical")) == {
        ("press", "contain", "ram"),
        ("press", "contain", "oil cooler"),
        ("press", "equipped", "main operator panel"),
        ("ram", "has", "ram/mass"),
    }


def test_aliases_acronyms_and_plurals_are_one_node(shop):
    found = nodes(shop.json("graph"))
    assert sorted(found["ram"]["requirements"]) == ["SYS-1", "SYS-2", "SYS-3"]
    assert sorted(found["main operator panel"]["requirements"]) == ["SYS-4", "SYS-5", "SYS-9"]
    assert sorted(found["oil cooler"]["requirements"]) == ["SYS-2", "SYS-8"]
    assert not {"slide", "mop", "conveyor"} & found.keys()


def test_every_node_and_edge_leads_back_to_a_source(shop):
    graph = shop.json("graph")
    assert all(node["requirements"] or node["path"] for node in graph["nodes"])
    assert all(edge["requirement"] or edge["category"] == "evidence" for edge in graph["edges"])
    assert graph["unplaced"] == ["SYS-11"]


def test_prefixes_shapes_colours_and_hover_text(shop):
    graph = drawn(knowledge(shop.load()), "All")
    kinds, found = {kind.name: kind for kind in graph.kinds}, {node.id: node for node in graph.nodes}
    assert (found["oil cooler"].label, found["ram"].label) == ("F: oil coolers", "ram")
    assert found["oil cooler"].details == ("SYS-8: function: start automatically",)
    looks = {key: kinds[found[key].kind][1:] for key in ("press/design", "press/noise level", "plant server")}
    assert list(looks.values()) == [("ellipse", "#800080"), ("triangle", "#2e8b57"), ("star", "#e67e00")]
    assert found["press/design"].details == ("SYS-6: principle: ISO 16092-3",)


def test_a_node_comes_with_all_below_it_and_nothing_above(shop):
    assert list(nodes(shop.json("graph", "the", "Slide"))) == ["ram", "ram/mass"]
    below = nodes(shop.json("graph", "press"))
    assert {"plant server", "press a/3 hp motor/frequency=60 Hz"} <= below.keys()
    assert "plant server" not in nodes(shop.json("graph", "press", "--depth", 1))
    assert list(nodes(shop.json("graph", "mass of the ram"))) == ["ram/mass"]


def test_the_outline_names_each_edges_requirement(shop):
    assert shop.run("graph", "ram").stdout == (
        "ram\n  has → mass  [SYS-3, physical] value: at most 300 kg\n2 nodes, 1 edge\n"
    )


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("pres", 'did you mean "press"?'),
        ("weight", '"weight of Press A"'),
        ("cooler", '"oil coolers"'),
        ("?", "lists them all"),
    ],
)
def test_an_unknown_or_ambiguous_node_gets_a_hint(shop, name, message):
    result = shop.run("graph", name)
    assert result.exit_code == 2
    assert message in result.stderr


def test_an_empty_project_is_an_error(workspace):
    workspace.document("terms", kind="glossary", terms=[{"term": "ram"}])
    assert workspace.run("graph").exit_code == 2


def test_graphml_reads_back(shop):
    assert shop.run("graph", "-o", "all.graphml").exit_code == 0
    read, graph = nx.read_graphml(shop.root / "all.graphml"), shop.json("graph")
    assert list(read) == list(nodes(graph))
    assert read.number_of_edges() == len(graph["edges"])
    assert read.nodes["press/design"]["shape"] == "ellipse"


def test_users_text_stays_text_in_every_form(workspace):
    name = 'valve"}) <script>alert(1)</script> \\u0022 \x01'
    workspace.document("sys", {"text": "The valve shall shut.", "elements": {"subject": name}})
    cypher = workspace.run("graph", "--format", "cypher").stdout
    assert 'name: "valve\\"}) <script>alert(1)</script> \\\\" + "u0022 \\u0001"' in cypher
    assert "<script>alert" not in workspace.run("graph", "--format", "html").stdout
    read = nx.parse_graphml(workspace.run("graph", "--format", "graphml").stdout)
    assert [values["name"] for values in read.nodes.values()] == [name.replace("\x01", "\ufffd")]


def test_each_system_has_its_demands_parts_and_products(shop):
    project = shop.load()
    found = {system.key: system for system in systems(project, knowledge(project))}
    assert found["press"].demands == {
        "physical": ("SYS-2", "SYS-9"),
        "performance": ("SYS-1", "SYS-7"),
        "constraint": ("SYS-6",),
    }
    assert found["press"].parts == ("ram", "oil cooler", "main operator panel")
    assert found["press"].products == ("press a", "press b", "press c")
    assert (found["ram"].wholes, sorted(found["ram"].mentions)) == (("press",), ["SYS-1", "SYS-2"])


def test_an_attribute_is_a_part_only_if_it_has_one_owner(workspace):
    workspace.document(
        "sys",
        "The motor of the hoist shall brake the drum.",
        "The motor shall report its state.",
        "The frame of the hoist shall be made of steel.",
        "The frame of the cab shall be made of aluminium.",
        "The frame shall be painted.",
    )
    found = edges(workspace.json("graph"))
    assert {
        ("hoist", "has", "motor"),
        ("motor", "brake", "drum"),
        ("cab/frame", "made", "aluminium"),
    } <= found
    assert ("hoist", "has", "frame") not in found


def test_other_extractions_give_suggested_edges(shop):
    said = Extraction(
        Category.INTERFACE, {"subject": ("Slide",), "object": ("die",), "action": ("carry",)}, Basis.LLM
    )
    edge = drawn(build_knowledge(shop.load(), {"SYS-1": said}), "").edges[0]
    assert (edge.source, edge.label, edge.target, edge.is_suggestion) == ("ram", "carry", "die", True)


def test_a_long_ring_of_parts_is_walked_once(workspace):
    workspace.document(
        "sys", *(f"The unit U{n} shall contain the unit U{(n + 1) % 1200}." for n in range(1200))
    )
    assert workspace.run("graph", "unit U7").stdout.endswith("1200 nodes, 1200 edges\n")


def test_suggested_terms_are_a_glossary(workspace):
    workspace.document(
        "sys",
        "The control centre shall log faults.",
        "The control centre shall print reports.",
        "The control center shall call the brake control unit.",
        "The BCU shall hold the train.",
        *(f"The pantograph shall {verb}." for verb in ("rise", "drop", "lock")),
    )
    assert yaml.safe_load(workspace.run("graph", "--terms").stdout)["terms"] == [
        {"term": "control centre", "aliases": ["control center"]},
        {"term": "brake control unit", "aliases": ["BCU"]},
        {"term": "pantograph"},
    ]
    workspace.write("requirements-src/terms.yml", workspace.run("graph", "--terms").stdout)
    assert workspace.json("graph", "--terms")["terms"] == []


def test_building_the_graph_does_not_import_networkx():
    modules = ", ".join(
        f"reqlint.analysis.knowledge.{name}" for name in ("graph", "views", "drawing", "terms")
    )
    subprocess.run(
        [sys.executable, "-c", f"import sys, {modules}; assert 'networkx' not in sys.modules"], check=True
    )


def test_a_node_with_nothing_below_it_names_its_requirements(workspace):
    workspace.document("sys", "The kiln shall open the flap.", "The timer shall close the flap.")
    assert "named in SYS-1, SYS-2" in workspace.run("graph", "flap").stdout
