import shutil
import subprocess
from hashlib import sha256

import pytest

from tests.report.documents.kiln import REPORT
from tests.report.documents.reading import exported, rows_of


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.fixture
def lift(workspace):
    workspace.write("reqlint.yml", "gate: {results: [reports]}")
    workspace.write(".gitignore", "reports/\n")
    workspace.write("reports/unit.xml", REPORT.format(""))
    workspace.document("sw", "The lift shall stop.")
    workspace.commit()
    workspace.git("tag", "v1")
    return workspace


def test_it_has_every_document_the_site_and_the_evidence(kiln):
    assert kiln.run("baseline", "v2", "--output", "out").exit_code == 0
    files = files_in(kiln.root / "out")
    names = [f"{name}-specification" for name in ("system", "software", "hazards")]
    names += [f"{name}-matrix" for name in ("trace", "verification", "compliance")]
    folders = ("documents", "variants/gas", "variants/electric")
    expected = {f"{folder}/{name}.{end}" for folder in folders for name in names for end in ("docx", "pdf")}
    assert {name for name in files if name.endswith(("docx", "pdf"))} == expected
    options = ("--revision", "v2", "--variant", "gas", "--document", "system")
    assert files["variants/gas/system-specification.pdf"] == exported(kiln, "a.pdf", *options)
    for name in ("reports/unit.xml", "bench/mass.csv"):
        assert files[f"evidence/{name}"] == (kiln.root / name).read_bytes()
    assert any(name.startswith("evidence/records/approvals/") for name in files)
    assert "site/index.html" in files and b"The gate does not pass at v2" in files["README.txt"]
    listed = files.pop("SHA256SUMS").decode().splitlines()
    assert listed == [f"{sha256(content).hexdigest()}  {name}" for name, content in sorted(files.items())]


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs sha256sum")
def test_sha256sum_accepts_it_and_a_second_run_gives_the_same_bytes(lift):
    lift.write("reports/ein Prüfling\\1.xml", REPORT.format(""))
    lift.run("baseline", "v1", "-o", "out")
    first = files_in(lift.root / "out")
    assert (
        subprocess.run(
            ["sha256sum", "-c", "--strict", "--quiet", "SHA256SUMS"], cwd=lift.root / "out"
        ).returncode
        == 0
    )
    assert lift.run("baseline", "v1", "-o", "out").exit_code == 0
    assert files_in(lift.root / "out") == first


def test_an_earlier_tag_gets_nothing_of_the_present(lift):
    commit = lift.git("rev-parse", "HEAD").stdout[:7].encode()
    lift.document("sw", "The lift shall dance.")
    lift.commit()
    lift.run("build", "--no-embeddings", "-o", "../site")
    assert "are left out" in lift.run("baseline", "v1", "-o", "out").stderr
    files = files_in(lift.root / "out")
    site = b"".join(content for name, content in files.items() if name.startswith("site/"))
    assert commit in site and b"shall dance" not in site and b"test_valve" not in site
    assert not any(name.startswith("evidence/") for name in files)
    assert b"are left out" in files["README.txt"]
    assert "not verified" in rows_of(files["documents/verification-matrix.docx"])["SW-1"]


@pytest.mark.parametrize("name", ["letter.txt", "README.txt", "documents/sw-specification.docx"])
def test_it_never_replaces_what_it_did_not_write(lift, name):
    lift.run("baseline", "v1", "-o", "earlier")
    for folder in ("earlier", "foreign"):
        lift.write(f"{folder}/{name}", "mine")
        before = files_in(lift.root / folder)
        result = lift.run("baseline", "v1", "-o", folder)
        assert result.exit_code == 2 and "name a new folder" in result.stderr
        assert files_in(lift.root / folder) == before


def test_a_failure_leaves_the_earlier_folder_and_nothing_else(lift):
    lift.run("baseline", "v1", "-o", "../delivery/out")
    before = files_in(lift.root / "../delivery")
    lift.write("mkdocs.yml", "- no map")
    assert lift.run("baseline", "v1", "-o", "../delivery/out").exit_code == 2
    assert files_in(lift.root / "../delivery") == before


@pytest.mark.parametrize(
    ("tag", "output", "message"),
    [
        ("v9", "out", "does not know"),
        ("v1", ".", "current folder"),
        ("v1", "requirements-src/out", "project's own"),
    ],
)
def test_refusals(lift, tag, output, message):
    result = lift.run("baseline", tag, "-o", output)
    assert result.exit_code == 2 and message in result.stderr
