import openpyxl
import pytest

from reqlint.analysis.gate.declared_verdicts import declared_verdicts
from reqlint.analysis.gate.recorded_results import recorded_results
from reqlint.analysis.gate.reviews import reviews
from reqlint.model import ReqlintError
from reqlint.sources.records.decisions import not_applicable_clauses
from reqlint.workflows.importing import import_file

SIGNED = ("--by", "A")


def mark(workspace, is_marked=True):
    workspace.write("reqlint.yml", f"fields:\n  owner: {{type: text, administrative: {is_marked}}}\n")


def write(workspace, owner, text="The guard shall close within 2 s.", **head):
    workspace.document("sys", {"text": text, "owner": owner}, **head)
    child = {"text": "The actuator shall complete its stroke within 2 s.", "parents": ["SYS-1"]}
    workspace.document("hw", child, refines=["sys"])


def states(workspace):
    return {id: str(review.state) for id, review in reviews(workspace.load()).items()}


def records(workspace):
    return {path: path.read_bytes() for path in (workspace.root / ".reqlint").rglob("*.json")}


REVIEWED, LAPSED = {"SYS-1": "reviewed", "HW-1": "reviewed"}, {"SYS-1": "changed", "HW-1": "suspect"}


@pytest.mark.parametrize(
    ("before", "after"), [(None, "Hydraulics"), ("Safety", "Hydraulics"), ("Safety", None)]
)
def test_marking_brings_back_the_records_that_a_field_lapsed(workspace, before, after):
    def standing():
        project = workspace.load()
        [result] = recorded_results(project)["SYS-1"]
        return states(workspace), bool(declared_verdicts(project)), not result[-1]

    mark(workspace, False)
    write(workspace, before)
    workspace.run("review", "--all", *SIGNED)
    workspace.run(
        "review", "HW-1", "--against", "SYS-1", "--verdict", "conforms", "--reason", "Yes.", *SIGNED
    )
    workspace.run("record", "SYS-1", "--result", "pass", "--reference", "TR-1", *SIGNED)
    stored = records(workspace)
    write(workspace, after)
    assert standing() == (LAPSED, False, False)
    mark(workspace)
    assert standing() == (REVIEWED, True, True)
    assert records(workspace) == stored
    write(workspace, after, "The guard shall close within 3 s.")
    assert standing() == (LAPSED, False, False)


def test_a_clause_stays_inapplicable(workspace):
    mark(workspace, False)
    workspace.document("sys", {"text": "The guard shall close.", "owner": "Safety"}, kind="reference")
    workspace.run("dismiss", "SYS-1", "--not-applicable", "--reason", "No guard.", *SIGNED)
    mark(workspace)
    workspace.document("sys", {"text": "The guard shall close.", "owner": "Legal"}, kind="reference")
    assert not_applicable_clauses(workspace.load()) == {"SYS-1": "No guard."}


@pytest.mark.parametrize(("is_stamped_marked", "expected"), [(False, REVIEWED), (True, LAPSED)])
def test_without_the_mark_only_what_a_reviewer_signed_counts(workspace, is_stamped_marked, expected):
    mark(workspace, is_stamped_marked)
    write(workspace, "Safety")
    workspace.run("review", "--all", *SIGNED)
    mark(workspace, False)
    assert states(workspace) == expected


@pytest.mark.parametrize(("limit", "expected"), [("2 s", "reviewed"), ("T_STOP", "changed")])
def test_a_parameter_goes_with_the_field_unless_the_text_names_it_too(workspace, limit, expected):
    mark(workspace, False)
    glossary = workspace.document("terms", kind="glossary", terms=[{"term": "T_STOP", "value": "2 s"}])
    write(workspace, "Whoever sets T_STOP", f"The guard shall close within {limit}.")
    workspace.run("review", "--all", *SIGNED)
    mark(workspace)
    assert states(workspace) == REVIEWED
    glossary.unlink()
    assert states(workspace)["SYS-1"] == expected


@pytest.mark.parametrize("in_document", [False, True])
def test_marking_loosens_the_gate_and_an_edit_still_shows(workspace, in_document):
    def loosened():
        return workspace.findings("trace/policy-loosened", ("check", "--base", "main"))

    head = {"fields": {"owner": {"administrative": True}}} if in_document else {}
    mark(workspace, False)
    write(workspace, "Safety")
    workspace.commit()
    mark(workspace, not in_document)
    write(workspace, "Safety", **head)
    assert ["owner is now administrative" in each["message"] for each in loosened()] == [True]
    assert workspace.json("diff", "main")["changes"] == []
    workspace.commit()
    write(workspace, "Legal", **head)
    assert [each["kinds"] for each in workspace.json("diff", "main")["changes"]] == [["edited"]]
    mark(workspace, False)
    write(workspace, "Safety")
    assert loosened() == []


@pytest.fixture
def returned(workspace):
    """A reviewed project, and a supplier's table with one more column."""
    workspace.write("reqlint.yml", "fields: {owner: text}\n")
    write(workspace, None)
    workspace.run("review", "--all", *SIGNED)
    return workspace.write(
        "sys.csv", "ID,Text,Supplier Agreed\nSYS-1,The guard shall close within 2 s.,Agreed\n"
    )


def test_import_warns_of_a_column_that_lapses_reviews(workspace, returned):
    warning = "lapse 1 review, and make the links of 1 more suspect"
    assert warning in workspace.run("import", returned, "--update", "--dry-run").stderr
    assert states(workspace) == REVIEWED
    said = workspace.run("import", returned, "--update").stderr
    assert warning in said and "--administrative supplier_agreed" in said
    assert states(workspace) == LAPSED
    # The advice works afterwards too.
    workspace.run("import", returned, "--update", "--administrative", "supplier_agreed")
    assert states(workspace) == REVIEWED


def test_import_marks_a_column(workspace, returned):
    result = workspace.run("import", returned, "--update", "--administrative", "Supplier Agreed")
    assert (result.exit_code, result.stderr) == (0, "")
    assert workspace.load().requirements["SYS-1"].fields == {"supplier_agreed": "Agreed"}
    returned.write_text(returned.read_text().replace(",Agreed", ",Rejected"))
    assert workspace.run("import", returned, "--update").stderr == ""
    assert states(workspace) == REVIEWED


def test_import_marks_a_column_of_a_new_document(workspace):
    table = workspace.write("new.csv", "ID,Text,Who\nN-1,The pump shall stop.,Safety\n")
    workspace.run("import", table, "--map", "owner=Who", "--administrative", "Who")
    assert workspace.load().documents_by_name["new"].fields["owner"].administrative


@pytest.mark.parametrize(
    ("column", "said"), [("Suplier Agreed", '"supplier_agreed"'), ("Text", "of your own")]
)
def test_import_refuses_a_column_that_is_no_field(workspace, returned, column, said):
    with pytest.raises(ReqlintError, match=said):
        import_file(returned, update=True, administrative=[column])
    assert workspace.load().requirements["SYS-1"].fields == {}


@pytest.mark.parametrize("is_exported_marked", [False, True])
def test_an_answer_in_a_workbook_outlives_an_administrative_edit(workspace, is_exported_marked):
    mark(workspace, is_exported_marked)
    write(workspace, "Safety")
    workspace.run("export", "-o", "out.xlsx", "--no-embeddings")
    book = openpyxl.load_workbook("out.xlsx")
    for sheet, id, cells in (
        ("Compliance", "HW-1", {"Answer": "conforms", "Reason": "Yes.", "Answered by": "A"}),
        ("Requirements", "SYS-1", {"owner": "Legal", "owner [text, administrative]": "Legal"}),
    ):
        header, *rows = book[sheet].iter_rows()
        row = next(row for row in rows if row[0].value == id)
        for label, cell in zip(header, row, strict=True):
            cell.value = cells.get(label.value, cell.value)
    book.save("out.xlsx")
    result = workspace.run("import", "out.xlsx", "--update", "--no-embeddings", "--administrative", "owner")
    assert "changed SYS-1: owner" in result.stdout
    assert list(declared_verdicts(workspace.load())) == [("HW-1", "SYS-1")]


def test_pairings_and_measurements_outlive_an_administrative_edit(workspace):
    mark(workspace, False)
    write(workspace, "Safety")
    workspace.run("review", "HW-1", "--against", "SYS-1", "--same", *SIGNED)
    workspace.run("record", "SYS-1", "--value", "1 s", "--reference", "TR-1", *SIGNED)
    mark(workspace)
    write(workspace, "Legal")
    report = workspace.json("analyze", "--no-embeddings")
    assert [each["counts"] for each in report["measurements"]] == [True]
    assert [each["verdict"] for each in report["compliance"] if each["requirement"] == "HW-1"] == ["conforms"]
    assert not any("lapsed" in each["rule"] for each in report["findings"])
