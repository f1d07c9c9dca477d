"""The example project, which the README shows."""

import subprocess
import sys
from xml.etree import ElementTree


def test_it_passes_the_gate_with_a_few_waived_findings(example):
    report = example.json("lint")
    assert {finding["severity"] for finding in report["findings"]} <= {"note"}
    assert {finding["rule"].partition("/")[0] for finding in report["waived"]} == {
        "compliance",
        "consistency",
        "wording",
    }
    assert example.run("check").exit_code == 0


def test_tightening_a_part_of_the_stop_time_fails_what_was_measured(example):
    glossary = "requirements-src/glossary.yml"
    example.write(glossary, example.read(glossary).replace("80 ms", "65 ms"))
    failed = [
        each for each in example.json("check")["findings"] if each["rule"] == "trace/failed-measurement"
    ]
    assert ["measured 91 ms" in each["message"] for each in failed] == [True]


def test_the_committed_test_report_is_true(example):
    def outcomes(name):
        cases = ElementTree.parse(example.root / name).iter("testcase")
        return {case.get("name"): [(each.tag, each.get("value")) for each in case.iter()] for case in cases}

    subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "example", "--junitxml=fresh.xml"],
        check=True,
        capture_output=True,
    )
    assert outcomes("fresh.xml") == outcomes("example/results.xml")
