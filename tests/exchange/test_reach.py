import openpyxl
import pytest


@pytest.mark.parametrize("output", ["reqlint.yml", "mkdocs.yml", ".reqlint/reviews.yml"])
def test_an_export_spares_settings_and_decisions(workspace, output):
    workspace.document("pump", "The pump shall start.")
    workspace.write(output, "# ours\n")
    result = workspace.run("export", "--output", output)
    assert (result.exit_code, workspace.read(output)) == (2, "# ours\n")
    assert "is the project's own" in result.stderr


def test_an_update_without_an_output_reaches_every_source(workspace):
    workspace.write("reqlint.yml", "sources: [specs, law/dust.yml]\n")
    workspace.write(
        "specs/fan.yml", "requirements:\n- {id: F-1, text: The fan shall run., elements: {attribute: []}}\n"
    )
    workspace.write("law/dust.yml", "requirements:\n- {id: D-1, text: Ducts shall be sealed.}\n")
    assert workspace.run("export", "--output", "review.csv").exit_code == 0
    workspace.write("review.csv", workspace.read("review.csv").replace("sealed", "welded").encode())
    report = workspace.run("import", "review.csv", "--update").stdout
    assert "welded" in workspace.read("law/dust.yml")
    assert (
        report
        == "changed D-1: text\nwrote law/dust.yml\nread 2 rows; 1 changed, 0 added, 1 unchanged, 0 vanished; skipped 0\n"
    )


def test_a_mapped_column_that_a_document_lacks_is_named(workspace):
    workspace.write("spec.md", "| Key | Wording |\n|---|---|\n| K-1 | The kiln shall vent steam. |\n")
    result = workspace.run("import", "spec.md", "--no-embeddings", "--map", "text=Words")
    assert (result.exit_code, "they have Key, Wording" in result.stderr) == (2, True)
    assert workspace.run("import", "spec.md", "--no-embeddings", "--map", "text=Wording").exit_code == 0


def test_an_export_takes_no_map(workspace):
    workspace.document("sys", "The kiln shall vent steam.")
    workspace.run("export", "--output", "out.json")
    result = workspace.run("import", "out.json", "--update", "--map", "text=Words")
    assert (result.exit_code, "leave out --map" in result.stderr) == (2, True)


@pytest.mark.parametrize("ending", ["csv", "xlsx", "reqif", "json"])
def test_an_emptied_element_travels(workspace, ending):
    entry = {"text": "The kiln shall vent steam.", "elements": {"subject": ["kiln"], "object": []}}
    path = workspace.document("sys", entry)
    workspace.run("export", "--no-embeddings", "--output", name := f"out.{ending}")
    update = ("import", name, "--update", "--no-embeddings")
    assert "0 changed" in workspace.run(*update).output
    path.unlink()
    workspace.run("import", name, "--no-embeddings")
    assert workspace.load().requirements["SYS-1"].elements == {"subject": ("kiln",), "object": ()}


@pytest.mark.parametrize("source", ["sys.yml", "sys.md"])
def test_a_reviewer_can_empty_an_element(workspace, source):
    workspace.write("first.csv", "ID,Text\nSYS-1,The kiln shall vent steam.\n")
    workspace.run("import", "first.csv", "--output", f"requirements-src/{source}")
    workspace.run("export", "--no-embeddings", "--output", "out.xlsx")
    workbook = openpyxl.load_workbook("out.xlsx")
    (cell,) = (cell for cell in workbook["Elements"][2] if cell.value == "steam")
    cell.value = None
    workbook.save("out.xlsx")
    workspace.run("import", "out.xlsx", "--update", "--no-embeddings")
    assert workspace.load().requirements["SYS-1"].elements == {"object": ()}
