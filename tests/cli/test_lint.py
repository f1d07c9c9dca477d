import os
import subprocess
import sys
from pathlib import Path

import pytest

GOLDEN = Path(__file__).parent / "golden"
HEAVY = {"jinja2", "mkdocs", "networkx", "numpy", "openai", "pint", "pyvis", "quantulum3", "scipy", "torch"}
CLEAN = "When the kiln is empty, the feeder shall close the gate."
NO_THEN = "If the flame fails, the burner shall close the gas valve."


def assert_golden(name, text):
    """`UPDATE_GOLDEN=1 make test` rewrites the files."""
    if os.environ.get("UPDATE_GOLDEN"):
        (GOLDEN / name).write_bytes(text.encode())
    assert text == (GOLDEN / name).read_bytes().decode()


@pytest.fixture
def kiln(workspace):
    workspace.document(
        "system", "When the flame fails, the kiln shall close the gas valve within 500 ms.", NO_THEN
    )
    workspace.write(
        "requirements-src/software.md",
        """
        ## SW-1: Gas valve

        - parents: SYSTEM-1

        When the flame fails, the **burner task** shall close the gas valve within
        2 s.

        ## SW-2

        The 窯 display shall show the temperature quickly.
        """,
    )
    return workspace


def test_text_shows_places_carets_hints_and_counts(kiln):
    result = kiln.run("lint")
    assert result.exit_code == 1
    assert_golden("lint.txt", result.stdout)


def test_json_is_stable(kiln):
    assert_golden("lint.json", kiln.run("lint", "--format", "json").stdout)


def test_a_fingerprint_does_not_depend_on_the_line(kiln):
    before = [finding["fingerprint"] for finding in kiln.findings()]
    kiln.write("requirements-src/system.yml", "# A comment\n\n" + kiln.read("requirements-src/system.yml"))
    assert [finding["fingerprint"] for finding in kiln.findings()] == before


def test_a_named_parent_file_shows_the_child_that_violates_it(kiln):
    found = kiln.findings(command=("lint", "requirements-src/system.yml"))
    assert {finding["id"] for finding in found} == {"SW-1", "SYSTEM-2"}


def test_a_named_file_that_is_no_source_cannot_pass(kiln):
    kiln.write("notes.md", "Prose.")
    result = kiln.run("lint", "notes.md")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "notes.md is no source" in result.stderr


def test_fail_on_and_rule_choose_what_fails(kiln):
    assert kiln.run("lint", "--rule", "wording").exit_code == 0
    assert kiln.run("lint", "--rule", "wording", "--fail-on", "warning").exit_code == 1
    assert 'did you mean "wording"' in kiln.run("lint", "--rule", "wordng").stderr


def test_min_severity_hides_findings_but_counts_them(kiln):
    text = kiln.run("lint", "--min-severity", "error").stdout
    assert "warning[" not in text
    assert "wording/vague-time" in text


@pytest.mark.parametrize(
    ("environment", "is_coloured"),
    [({}, False), ({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_colour(kiln, environment, is_coloured):
    assert ("\x1b[" in kiln.spawn("lint", env=os.environ | environment).stdout) is is_coloured


def test_a_source_cannot_send_codes_to_the_terminal(workspace):
    workspace.write("requirements-src/a.md", "## A-1\n\nThe fan \x1b[2J shall run quickly.\n")
    assert "\x1b[2J" not in workspace.spawn("lint", env=os.environ | {"FORCE_COLOR": "1"}).stdout


def test_a_long_line_is_cut_around_its_mark(workspace):
    workspace.document("long", f"The logger shall store {'the code, ' * 40}and the time quickly.")
    source, carets = workspace.run("lint", "--rule", "wording/vague-time").stdout.splitlines()[2:4]
    assert len(source) < 170
    assert source[carets.index("^") :].startswith("quickly")


def test_fix_changes_only_what_it_must(workspace):
    before = f"# Kiln\r\nrequirements:\r\n  - id: A-1  # first\r\n    text: '{NO_THEN}'\r\n  - id: A-2\r\n    text: The fan should run.\r\n"
    workspace.write("requirements-src/a.yml", before.encode())
    result = workspace.run("lint", "--fix")
    assert workspace.read("requirements-src/a.yml") == before.replace("fails, the", "fails, then the")
    assert "Fixed 1 finding." in result.stderr


def test_fix_leaves_a_waived_finding(workspace):
    path = workspace.document("a", {"text": NO_THEN, "waive": {"ears": "The customer's words."}})
    before = path.read_bytes()
    assert workspace.run("lint", "--fix").exit_code == 0
    assert path.read_bytes() == before


def test_lint_imports_no_heavy_library(kiln):
    kiln.document("known", kind="evidence", products=[{"name": "kiln", "properties": {"height": "2 m"}}])
    imports = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "reqlint", "lint"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in imports.stderr.splitlines()}
    assert "yaml" in imported
    assert not imported & HEAVY


def test_a_closed_pipe_leaves_no_traceback(workspace):
    workspace.document("many", *[f"The fan {number} runs." for number in range(1500)])
    with subprocess.Popen(
        [sys.executable, "-m", "reqlint", "lint"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_one_line(kiln):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [sys.executable, "-m", "reqlint", "lint"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, done.stderr) == (2, "reqlint: No space left on device\n")


def test_the_same_bytes_in_any_locale_and_hash_seed(kiln):
    outputs = {
        kiln.spawn(
            "analyze",
            "--no-embeddings",
            "--format",
            "json",
            env=os.environ | {"PYTHONHASHSEED": seed, "LC_ALL": locale, "PYTHONUTF8": "0"},
        ).stdout
        for seed, locale in [("1", "C"), ("2", "C.UTF-8")]
    }
    assert len(outputs) == 1
    assert "窯" in outputs.pop()


def test_explain(workspace):
    assert "Write instead:" in workspace.run("explain", "wording/vague-time").stdout
    assert "wording/vague-time" in workspace.run("explain", "wording").stdout
    assert 'did you mean "wording/vague-time"' in workspace.run("explain", "wording/vague").stderr


@pytest.mark.parametrize("limit", ["200 Ms", "5 S", "20 mS"])
def test_fix_leaves_a_symbol_that_could_be_another_unit(workspace, limit):
    workspace.document("a", f"The kiosk shall respond within {limit}.")
    workspace.run("lint", "--fix")
    assert limit in workspace.load().requirements["A-1"].text
