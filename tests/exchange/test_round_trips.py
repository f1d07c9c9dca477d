import csv
import io
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from reqlint.exchange.cells import join_list, split_list, values_of

SYSTEM = """
    # Agreed with the yard.
    title: Crane
    fields:
      Load Case: {type: choice, values: [calm, storm]}
      description: text
      critical: boolean
      rigs: list
      inputs: normative
    rules: {ears: warning}
    sections:
      - title: Hoisting
        notes: Loads are rated loads.
    requirements:
      - id: "1.10"
        text: The crane shall lift at least 5 t.   # from the tender
        title: Lift
        section: Hoisting
        status: approved
        verification: [test, analysis]
        budget: {sum: rss, reserve: 10 %}
        rationale: =SUM(A1) "heavy", they said
        tags: [deck, "a, b"]
        Load Case: storm
        description: "'=quoted"
        critical: false
        rigs: [north, south]
        inputs: "-40 °C <cold> & wet"
      - id: CR-2
        text: |-
          When the wind exceeds 20 m/s, the crane shall:
            - stop the hoist
            - sound the horn
        section: Hoisting
        links: {requires: ["1.10"], variant: [HO-1]}
        waive: {wording/escape-clause: "agreed: see minutes"}
        class: functional
        category: performance
        elements: {subject: [crane]}
        derived: true
        origin: page 4
"""
HOIST = """
    refines: [system]
    requirements:
      - id: HO-1
        text: The hoist shall lift at least 6 t.
        parents: ["1.10", CR-2]
        notes: Check with the maker.
      - id: HO-2
        text: The hoist shall hold the load for at least 10 min.
"""


@pytest.fixture
def crane(workspace):
    workspace.write("requirements-src/system.yml", SYSTEM)
    workspace.write("requirements-src/hoist.yml", HOIST)
    workspace.write(
        "requirements-src/rules.yml",
        "kind: reference\nrequirements:\n  - {id: R-1, text: Cranes must be safe.}\n",
    )
    return workspace


def export(workspace, name, *options):
    result = workspace.run("export", "--output", name, "--no-embeddings", *options)
    assert result.exit_code == 0, result.stderr
    return workspace.root / name


def update(workspace, name, *options):
    result = workspace.run("import", name, "--update", "--no-embeddings", *options)
    assert result.exit_code == 0, result.stderr
    assert workspace.load().faults == ()
    return result.stdout


def sources(workspace):
    return {path.name: path.read_bytes() for path in (workspace.root / "requirements-src").iterdir()}


def meaning(project):
    return {
        each.name: (
            each.title,
            each.kind,
            each.refines,
            dict(each.rules),
            dict(each.fields),
            [values_of(entry) for entry in each.requirements],
        )
        for each in project.documents
    }


def edit(path, sheet, id, **cells):
    book = load_workbook(path)
    header, *rows = book[sheet].iter_rows()
    row = next(row for row in rows if row[0].value == id)
    for label, value in cells.items():
        row[[cell.value for cell in header].index(label)].value = value
    book.save(path)


@pytest.mark.parametrize("ending", ["csv", "xlsx", "reqif", "json", "yaml"])
def test_export_and_import_keep_every_id_text_field_and_link(crane, imported, ending):
    before = meaning(crane.load())
    first = export(crane, f"out/crane.{ending}").read_bytes()
    assert export(crane, f"out/again.{ending}").read_bytes() == first
    shutil.rmtree(crane.root / "requirements-src")
    project, report = imported(f"out/crane.{ending}", output="requirements-src")
    assert meaning(project) == before
    assert "check:" not in report


@pytest.mark.parametrize("layout", ["fields", "objects"])
@pytest.mark.parametrize("ending", ["csv", "xlsx", "reqif", "json"])
def test_an_untouched_export_changes_nothing(crane, ending, layout):
    before = sources(crane)
    export(crane, f"crane.{ending}", "--layout", layout)
    assert "0 changed, 0 added, 5 unchanged, 0 vanished" in update(crane, f"crane.{ending}")
    assert sources(crane) == before


def test_formulas_stay_text(crane):
    cells = [cell for row in load_workbook(export(crane, "crane.xlsx"))["Requirements"] for cell in row]
    assert [cell.data_type for cell in cells if str(cell.value).startswith("=")] == ["s"]
    rows = csv.reader(io.StringIO(export(crane, "crane.csv").read_text("utf-8-sig")))
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]


def test_the_objects_layout_is_a_numbered_outline(crane):
    result = crane.run("export", "--layout", "objects", "--document", "system", "--no-embeddings")
    header, *rows = csv.reader(io.StringIO(result.stdout_bytes.decode("utf-8-sig")))
    assert header == [
        f"Object {name}" for name in ("Identifier", "Number", "Heading", "Text", "Level", "Type")
    ]
    assert rows[1] == ["system#1", "1", "Hoisting", "Loads are rated loads.", "1", "Header"]
    assert (rows[3][0], rows[3][1], rows[3][4], rows[3][5]) == ("CR-2", "1-2", "2", "Functional Requirement")


def test_the_workbook_has_the_trace_matrix(crane):
    header, *rows = load_workbook(export(crane, "crane.xlsx"))["Trace"].values
    traces = {row[0]: dict(zip(header, row, strict=True)) for row in rows}
    assert traces["HO-1"]["Parents in system"] == "1.10, CR-2"
    assert traces["1.10"]["Children in hoist"] == "HO-1"


def test_the_workbook_has_the_verdicts(crane):
    crane.write("requirements-src/hoist.yml", HOIST.replace("6 t", "4 t"))
    rows = list(load_workbook(export(crane, "crane.xlsx"))["Compliance"].values)
    assert ("HO-1", "1.10", "violates") in [(row[0], row[2], row[4]) for row in rows]


def test_a_source_that_does_not_load_stops_the_export(crane):
    crane.write("requirements-src/broken.yml", "requirements: [")
    result = crane.run("export")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "broken.yml" in result.stderr


def test_a_reviewers_edits_come_back_and_local_ones_stay(crane):
    path = export(crane, "review.xlsx")
    edit(path, "Requirements", "1.10", Text="The crane shall lift at least 5.5 t.")
    edit(path, "Requirements", "HO-1", Parents="1.10", Notes=None, Text="The hoist shall lift at least 7 t.")
    crane.write("requirements-src/hoist.yml", HOIST.replace("10 min", "20 min").replace("6 t", "8 t"))
    before = crane.read("requirements-src/system.yml")
    report = update(crane, "review.xlsx")
    known = crane.load().requirements
    assert crane.read("requirements-src/system.yml") == before.replace("5 t.", "5.5 t.")
    assert (known["HO-1"].parents, known["HO-1"].notes) == (("1.10",), "")
    assert "20 min" in known["HO-2"].text
    assert "8 t" in known["HO-1"].text
    assert "left as it is here: text of HO-1" in report


def test_only_corrected_classes_and_elements_become_fields(crane):
    path = export(crane, "review.xlsx")
    edit(path, "Elements", "HO-1", Class="Info")
    edit(path, "Elements", "HO-2", Object="rated load, hook")
    update(crane, "review.xlsx")
    known = crane.load().requirements
    assert (known["HO-1"].text_class, known["HO-1"].elements) == ("info", {})
    assert (known["HO-2"].text_class, known["HO-2"].elements) == (None, {"object": ("rated load", "hook")})


def test_only_a_corrected_type_in_a_table_of_objects_becomes_a_field(crane):
    rows = list(
        csv.reader(io.StringIO(export(crane, "crane.csv", "--layout", "objects").read_text("utf-8-sig")))
    )
    with (crane.root / "crane.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([*row[:-1], "Info"] if row[0] == "HO-2" else row for row in rows)
    assert "changed HO-2: class\n" in update(crane, "crane.csv")
    assert [entry.text_class for entry in crane.load().documents_by_name["hoist"].requirements] == [
        None,
        "info",
    ]


def test_a_new_revision_changes_only_what_changed(crane):
    before = crane.read("requirements-src/hoist.yml")
    crane.write(
        "rev-b.csv",
        "ID,Text,Parent,Maker\nHO-1,The hoist shall lift at least 7 t.,1.10,\nHO-3,The hoist shall lower the load.,HO-1,Ada\n",
    )
    report = update(crane, "rev-b.csv", "--output", "requirements-src/hoist.yml")
    known = crane.load().requirements
    assert before.replace("6 t", "7 t").partition("requirements:")[2] in crane.read(
        "requirements-src/hoist.yml"
    )
    assert (known["HO-3"].parents, known["HO-3"].fields) == (("HO-1",), {"maker": "Ada"})
    assert "changed HO-1: text\nadded HO-3\nvanished from the file, kept here: HO-2\n" in report


def test_an_update_stays_inside_its_output(crane):
    path = export(crane, "review.xlsx")
    edit(path, "Requirements", "1.10", Title="Lifting")
    before = sources(crane)
    assert "outside --output were skipped" in update(
        crane, "review.xlsx", "--output", "requirements-src/hoist.yml"
    )
    assert sources(crane) == before


def test_rows_without_ids_are_matched_by_their_text(imported):
    imported("list.csv", "Requirement\nThe jib shall slew.\nThe jib shall luff.\n")
    project, _ = imported("list.csv", "Requirement\nThe jib shall fold.\nThe jib shall luff.\n", "--update")
    assert {id: each.text[-5:-1] for id, each in project.requirements.items()} == {
        "SPEC-001": "slew",
        "SPEC-002": "luff",
        "SPEC-003": "fold",
    }


def test_an_update_resolves_links_whose_targets_have_arrived(imported, workspace):
    imported("jib.csv", "ID,Text,Parent\nJ-1,The jib shall slew.,SYS-1\n")
    workspace.document("sys", "The crane shall turn.")
    project, _ = imported("jib.csv", None, "--update")
    assert (project.requirements["J-1"].parents, project.requirements["J-1"].fields) == (("SYS-1",), {})


@given(st.lists(st.text('ab ,;"\n', min_size=1).map(str.strip).filter(bool), unique=True))
def test_any_list_survives_a_cell(values):
    assert split_list(join_list(values)) == tuple(values)
