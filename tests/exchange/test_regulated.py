"""Variants, registers, own links, marked fields, waivers and approvals, out and back in each format."""

import csv
import io
import json
import shutil

import openpyxl
import pytest
from lxml import etree

from tests.exchange.test_reqif import schema
from tests.workspace import Workspace

FORMATS = ["csv", "xlsx", "json", "yaml", "reqif"]
NAMES = "variants: [mains, portable]\nlinks:\n  mitigates: {covers: true}\n  satisfies:\n"
SETTINGS = f"""project_id: pump
{NAMES}fields:
  asil: {{type: choice, values: [QM, A, B], inherit: at-least}}
  owner: {{type: text, administrative: true}}
roles:
  lead: [lead@example.com]
  safety: [safety@example.com]
gate:
  approvals:
    system: [lead]
"""
WAIVER = {
    "reason": "A steel case.",
    "until": "2999-03-31",
    "reference": "RFD-4",
    "articles": ["SN-1", "SN-2"],
}


def run(workspace, *arguments):
    result = workspace.run(*arguments)
    assert result.exit_code == 0, result.stdout + result.stderr
    return result.stdout


def act_as(workspace, role):
    workspace.git("config", "user.email", f"{role}@example.com")


@pytest.fixture
def pump(workspace, monkeypatch):
    for name in ("GIT_AUTHOR_EMAIL", "GIT_COMMITTER_EMAIL", "SSH_AUTH_SOCK"):
        monkeypatch.delenv(name, raising=False)
    workspace.write("reqlint.yml", SETTINGS)
    workspace.document(
        "hazards",
        {"id": "HAZ-1", "text": "The pump falls."},
        {"id": "HAZ-2", "text": "The battery leaks.", "applies": ["portable"]},
        {"id": "HAZ-3", "text": "The hose bursts."},
        kind="register",
    )
    workspace.document(
        "system",
        {
            "id": "SYS-1",
            "text": "The pump shall weigh at most 10 kg.",
            "links": {"mitigates": ["HAZ-1", "HAZ-2"]},
            "status": "in-review",
            "verification": ["test", "analysis"],
            "budget": "rss, reserve 10 %",
            "waive": {"trace/failed-measurement": WAIVER, "trace/no-child": "Bought in."},
            "asil": "B",
            "owner": "Mechanics",
        },
        {"id": "SYS-2", "text": "The pump shall stop within 2 s.", "links": {"satisfies": ["HAZ-3"]}},
    )
    workspace.document(
        "battery",
        {"id": "BAT-1", "text": "The battery shall weigh at most 4 kg.", "parents": ["SYS-1"], "asil": "B"},
        applies=["portable"],
        refines=["system"],
    )
    assert workspace.load().faults == ()
    workspace.git("init", "-q", "-b", "main")
    act_as(workspace, "lead")
    run(workspace, "review", "--all", "--as", "lead")
    run(
        workspace,
        "record",
        "SYS-1",
        "--value",
        "9 kg",
        "--article",
        "SN-1",
        "--reference",
        "TR-7",
        "--by",
        "QA",
    )
    act_as(workspace, "safety")
    run(workspace, "review", "SYS-2", "--as", "safety", "--reject", "--reason", "Too slow.")
    return workspace


def stored(workspace):
    paths = (path for top in ("requirements-src", ".reqlint") for path in (workspace.root / top).rglob("*"))
    return {path: path.read_bytes() for path in paths if path.is_file()}


def content(project):
    return {
        document.name: (
            document.kind,
            document.applies,
            [each.content for each in document.requirements],
            {
                name: project.fields_of(document)[name]
                for each in document.requirements
                for name in each.fields
            },
        )
        for document in project.documents
    }


def edit(workspace, id, cells, name="out.xlsx"):
    book = openpyxl.load_workbook(workspace.root / name)
    sheet = book["Requirements"]
    row = next(cell.row for cell in sheet["A"] if cell.value == id)
    for label, value in cells.items():
        column = next((cell.column for cell in sheet[1] if cell.value == label), sheet.max_column + 1)
        sheet.cell(1, column).value, sheet.cell(row, column).value = label, value
    book.save(workspace.root / name)


def elsewhere(workspace, monkeypatch, folder, name):
    shutil.copy(workspace.root / name, folder)
    monkeypatch.chdir(folder)
    other = Workspace(folder)
    other.write("reqlint.yml", "project_id: supplier\n")
    return other


@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.parametrize("selection", [(), ("--variant", "mains"), ("--document", "system")])
def test_an_untouched_export_changes_nothing(pump, ending, selection):
    before = stored(pump)
    run(pump, "export", "-o", f"out.{ending}", *selection)
    assert "; 0 changed, 0 added" in run(pump, "import", f"out.{ending}", "--update")
    assert stored(pump) == before


@pytest.mark.parametrize("ending", FORMATS)
def test_another_project_gets_all_of_it_and_hears_what_to_declare(
    pump, ending, monkeypatch, tmp_path_factory
):
    expected = content(pump.load())
    run(pump, "export", "-o", f"out.{ending}")
    other = elsewhere(pump, monkeypatch, tmp_path_factory.mktemp("supplier"), f"out.{ending}")
    report = run(other, "import", f"out.{ending}")
    assert "`variants: [portable]`" in report
    assert "mitigates: {covers: true}" in report
    other.write("reqlint.yml", NAMES)
    assert other.load().faults == ()
    assert content(other.load()) == expected
    assert not (other.root / ".reqlint/approvals").exists()


# A workbook gives only what was edited after its export, whoever exported it.
@pytest.mark.parametrize("ending", ["csv", "json", "yaml", "reqif"])
def test_a_supplier_with_reqlint_sends_changes_back(pump, ending, monkeypatch, tmp_path_factory):
    run(pump, "export", "-o", f"out.{ending}")
    other = elsewhere(pump, monkeypatch, tmp_path_factory.mktemp("supplier"), f"out.{ending}")
    other.write("reqlint.yml", "project_id: supplier\n" + NAMES)
    run(other, "import", f"out.{ending}")
    source = other.read("requirements-src/system.yml").replace("2999-03-31", "2998-01-01")
    source = source.replace("satisfies:", "mitigates:").replace(
        "id: SYS-2", "id: SYS-2\n    applies: [mains]"
    )
    other.write("requirements-src/system.yml", source)
    run(other, "export", "-o", pump.root / f"back.{ending}")
    monkeypatch.chdir(pump.root)
    assert "2 changed, 0 added" in run(pump, "import", f"back.{ending}", "--update")
    first, second = pump.load().documents_by_name["system"].requirements
    assert first.terms_of("trace/failed-measurement") == ("2998-01-01", "RFD-4", ("SN-1", "SN-2"))
    assert (second.applies, second.links["mitigates"]) == (("mains",), ("HAZ-3",))


def test_edits_in_a_workbook_are_taken_and_lapse_only_what_they_change(pump):
    run(pump, "export", "-o", "out.xlsx")
    edit(pump, "SYS-1", {"owner [text, administrative]": "Supplier"})
    edit(pump, "SYS-2", {"Applies to variants": "Mains", "Own links: satisfies": None, "Mitigates": "HAZ-3"})
    edit(pump, "BAT-1", {"Status": "In review", "Approvals (read-only)": "safety@example.com as safety"})
    records = {path: text for path, text in stored(pump).items() if ".reqlint" in path.parts}
    assert "edits of read-only columns were not taken" in run(pump, "import", "out.xlsx", "--update")
    found = pump.load().requirements
    assert (found["SYS-2"].applies, found["SYS-2"].links) == (("mains",), {"mitigates": ("HAZ-3",)})
    assert (found["BAT-1"].status, found["BAT-1"].fields) == ("in-review", {"asil": "B"})
    assert found["SYS-1"].fields["owner"] == "Supplier"
    assert {path: text for path, text in stored(pump).items() if ".reqlint" in path.parts} == records
    assert [each["id"] for each in pump.findings("trace/unapproved", ["check"])] == ["SYS-2"]


def test_a_link_edited_for_one_variant_leaves_those_of_the_others(pump):
    run(pump, "export", "-o", "out.xlsx", "--variant", "mains")
    edit(pump, "SYS-1", {"Own links: mitigates": "HAZ-3"})
    run(pump, "import", "out.xlsx", "--update")
    assert pump.load().requirements["SYS-1"].links == {"mitigates": ("HAZ-3", "HAZ-2")}


def test_a_relation_that_another_tool_removes_is_removed(pump):
    run(pump, "export", "-o", "out.reqif", "--variant", "mains")
    tree = etree.parse(pump.root / "out.reqif")
    for relation in tree.findall(".//{*}SPEC-RELATION"):
        relation.getparent().remove(relation)
    for kind in tree.findall(".//{*}SPEC-RELATION-TYPE"):
        kind.attrib.pop("DESC", None)
    tree.write(pump.root / "out.reqif")
    run(pump, "import", "out.reqif", "--update")
    found = pump.load().requirements
    assert (found["SYS-1"].links, found["SYS-2"].links) == ({"mitigates": ("HAZ-2",)}, {})


@pytest.mark.parametrize(
    ("id", "label", "cell", "message"),
    [
        ("SYS-2", "Applies to variants", "portabel", 'no variant "portabel"; did you mean "portable"?'),
        ("SYS-2", "Applies", "all", "there are mains, portable, and an empty cell means all"),
        ("BAT-1", "Applies to variants", "mains", 'its document "battery" does not'),
        ("SYS-2", "Own links: mitigtes", "HAZ-1", 'did you mean "mitigates"?'),
        ("SYS-2", "Links: mitigtes", "HAZ-1", 'did you mean "mitigates"?'),
        ("SYS-1", "Waive", '{"ears": "open', "SYS-1: its waivers cannot be read"),
        ("SYS-1", "Waive", '{"ears": {"reason": "x", "untill": "2030-01-01"}}', 'did you mean "until"?'),
        ("SYS-1", "Waive", '{"ears": {"reason": "x", "until": "31.3.2030"}}', "a date such as"),
    ],
)
def test_a_slip_in_a_cell_stops_the_import(pump, id, label, cell, message):
    before = stored(pump)
    run(pump, "export", "-o", "out.xlsx")
    edit(pump, id, {label: cell})
    result = pump.run("import", "out.xlsx", "--update")
    assert result.exit_code == 2
    assert message in result.stderr
    assert stored(pump) == before


def test_a_bare_reason_does_not_take_an_expiry_away(pump):
    run(pump, "export", "-o", "out.xlsx")
    edit(pump, "SYS-1", {"Waive": json.dumps({"trace/failed-measurement": "A cast case."})})
    assert "terms of waivers that the file lacks were kept: SYS-1" in run(
        pump, "import", "out.xlsx", "--update"
    )
    entry = pump.load().requirements["SYS-1"]
    assert entry.waive == {"trace/failed-measurement": "A cast case."}
    assert entry.terms_of("trace/failed-measurement").until == "2999-03-31"


def test_decisions_and_margins_go_out(pump):
    def rows():
        return {row["ID"]: row for row in csv.DictReader(io.StringIO(run(pump, "export").lstrip("\ufeff")))}

    first, second = rows()["SYS-1"], rows()["SYS-2"]
    assert first["Approvals (read-only)"].startswith("lead@example.com as lead, 2")
    assert first["Measured margin (read-only)"].startswith("pass, 10 % margin: 9 kg (SN-1, TR-7")
    assert second["Objections (read-only)"].endswith(", unsigned: Too slow.")
    run(pump, "export", "-o", "out.reqif")
    schema().validate(pump.root / "out.reqif")
    locked = etree.parse(pump.root / "out.reqif").findall(".//*[@IS-EDITABLE='false']")
    assert {each.get("LONG-NAME") for each in locked} == {name for name in first if "read-only" in name}
    pump.write(
        "requirements-src/system.yml", pump.read("requirements-src/system.yml").replace("10 kg", "11 kg")
    )
    assert rows()["SYS-1"]["Approvals (read-only)"].startswith("does not count (changed since): lead@")


def test_a_customers_file_comes_back_whole_after_an_answer_for_one_variant(
    pump, monkeypatch, tmp_path_factory
):
    run(pump, "export", "-o", "out.reqif")
    other = elsewhere(pump, monkeypatch, tmp_path_factory.mktemp("supplier"), "out.reqif")
    other.write("reqlint.yml", "project_id: supplier\n" + NAMES)
    run(other, "import", "out.reqif")
    expected = content(other.load())
    assert "deleted" not in other.run("export", "-o", "mains.reqif", "--variant", "mains").stderr
    run(other, "import", "mains.reqif", "--update")
    assert content(other.load()) == expected
    run(other, "export", "-o", "all.reqif")
    schema().validate(other.root / "all.reqif")
    sent, answered = (etree.parse(other.root / name) for name in ("out.reqif", "all.reqif"))
    for path in (".//{*}SPEC-OBJECT", ".//{*}SPEC-RELATION"):
        assert len(answered.findall(path)) == len(sent.findall(path))


def test_a_copy_that_was_kept_sends_no_stale_decision(pump, monkeypatch, tmp_path_factory):
    run(pump, "export", "-o", "out.reqif")
    other = elsewhere(pump, monkeypatch, tmp_path_factory.mktemp("supplier"), "out.reqif")
    other.write("reqlint.yml", "project_id: supplier\n" + NAMES)
    run(other, "import", "out.reqif")
    run(other, "export", "-o", "back.reqif")
    schema().validate(other.root / "back.reqif")
    assert "Too slow." in other.read("out.reqif")
    assert "Too slow." not in other.read("back.reqif")


@pytest.mark.parametrize("source", ["spec.yml", "spec.md"])
def test_an_update_keeps_names_that_are_not_declared(workspace, source):
    output = ("--output", f"requirements-src/{source}")
    workspace.write("a.csv", "ID,Text\nA-1,The pump shall run.\nA-2,The pump shall stop.\n")
    run(workspace, "import", "a.csv", *output)
    workspace.write(
        "a.csv", "ID,Text,Applies to variants,Own links: guards\nA-2,The pump shall stop.,big,A-1\n"
    )
    assert "`variants: [big]`" in run(workspace, "import", "a.csv", "--update", *output)
    workspace.write("reqlint.yml", "variants: [big]\nlinks:\n  guards:\n")
    entry = workspace.load().requirements["A-2"]
    assert (entry.applies, entry.links) == (("big",), {"guards": ("A-1",)})


def test_columns_of_these_names_stay_fields_in_a_project_without_variants_or_own_links(imported):
    project, _ = imported("a.csv", "ID,Text,Applies,Links: Jira\nA-1,The pump shall run.,yes,PUMP 4\n")
    assert project.requirements["A-1"].fields == {"applies": "yes", "links_jira": "PUMP 4"}


def test_a_draft_that_an_earlier_release_read_from_in_review_stays(workspace):
    entry = {"id": "A-1", "text": "The pump shall run.", "status": "draft", "source_status": "In Review"}
    workspace.document("spec", entry, fields={"source_status": "text"})
    workspace.write("spec.csv", "ID,Text,Status\nA-1,The pump shall run.,In Review\n")
    assert "0 changed" in run(workspace, "import", "spec.csv", "--update")


def test_a_register_is_not_merged_into_requirements(pump, monkeypatch, tmp_path_factory):
    run(pump, "export", "-o", "out.csv")
    other = elsewhere(pump, monkeypatch, tmp_path_factory.mktemp("supplier"), "out.csv")
    assert "give --output a folder" in other.run("import", "out.csv", "-o", "requirements-src/all.yml").stderr


def test_the_trace_sheet_shows_what_mitigates_a_hazard(pump):
    run(pump, "export", "--output", "out.xlsx", "--no-embeddings")
    head, *rows = openpyxl.load_workbook("out.xlsx")["Trace"].values
    by_id = {row[0]: dict(zip(head, row, strict=False)) for row in rows}
    mitigation = by_id["HAZ-1"]["Covered by in system"]
    assert "HAZ-1" in by_id[mitigation]["Covers in hazards"]


def test_a_row_that_was_renamed_since_the_export_is_named(pump):
    run(pump, "export", "--output", "out.xlsx", "--no-embeddings")
    run(pump, "rename", "HAZ-3", "HAZ-30")
    result = pump.run("import", "out.xlsx", "--update")
    assert "renamed here since the export" in result.output
    assert "HAZ-3 (now HAZ-30)" in result.output
