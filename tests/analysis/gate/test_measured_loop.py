"""From a sentence, through real pytest, a compiled program and a bench's table, to the gate."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.workspace import REPOSITORY

SYSTEM = """
    requirements:
      - id: SYS-1
        text: When the guard opens, the press shall stop the ram within 100 ms.
      - id: SYS-2
        text: The press shall weigh at most 900 kg.
"""
SOFTWARE = """
    refines: [sys]
    requirements:
      - id: SW-1
        text: When the guard opens, the controller shall stop the ram within 80 ms.
        parents: [SYS-1]
      - id: SW-2
        text: The frame shall weigh at most 600 kg.
        parents: [SYS-2]
"""
PROGRAM = r"""
    #include <stdio.h>
    #include "limits.h"

    int main(void) {
        double taken = 0.9 * SW_1_TIME_TO_STOP_RAM_MAX_S;
        printf("<testsuite><testcase name='stops'><properties>"
               "<property name='measured.SW-1' value='%g s'/></properties></testcase></testsuite>", taken);
        return 0;
    }
"""


def run_pytest(workspace):
    environment = {**os.environ, "PYTHONPATH": str(REPOSITORY), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "reqlint.pytest_plugin", "--junitxml=build/pytest.xml"]
    return subprocess.run(command, cwd=workspace.root, env=environment, capture_output=True, encoding="utf-8")


@pytest.fixture
def project(workspace):
    workspace.write("requirements-src/sys.yml", SYSTEM)
    workspace.write("requirements-src/sw.yml", SOFTWARE)
    workspace.write(".gitignore", "build/\n__pycache__/\n")
    workspace.write(
        "reqlint.yml", "gate: {results: [build], measurements: [bench], minimum: {verified: 100}}"
    )
    return workspace


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_limit_is_followed_to_its_measurements_and_a_tighter_parent_fails_them(project):
    project.write(
        "tests/test_stop.py", 'def test_stop(measured):\n    measured("SYS-1", "91 ms", article="SN1")\n'
    )
    project.write("firmware/main.c", PROGRAM)
    project.write("bench/mass.csv", "ID;Value;Unit;Serial\r\nSYS-2;0,87;t;SN1\r\nSW-2;580,5;kg;SN1\r\n")
    assert run_pytest(project).returncode == 0
    assert project.run("export", "--output", "build/limits.h").exit_code == 0
    subprocess.run(
        ["cc", "-iquote", "build", "-o", "build/main", "firmware/main.c"], cwd=project.root, check=True
    )
    project.write("build/firmware.xml", subprocess.check_output([project.root / "build/main"]))
    assert project.findings("", ("check",)) == []
    project.commit()

    project.write("requirements-src/sys.yml", SYSTEM.replace("100 ms", "70 ms").replace("900 kg", "850 kg"))
    for options in ((), ("--base", "HEAD")):
        assert project.run("check", *options).exit_code == 1
        found = {(each["rule"], each["id"]) for each in project.findings("", ("check", *options))}
        assert {
            ("trace/failed-measurement", "SYS-1"),
            ("trace/failed-measurement", "SYS-2"),
            ("compliance/exceeds-parent", "SW-1"),
        } <= found
    changes = project.json("diff", "HEAD")["changes"]
    failed = [
        (each["written"], each["article"]) for change in changes for each in change["failed_measurements"]
    ]
    assert failed == [("91 ms", "SN1"), ("0.072 s", None), ("0.87 t", "SN1")]
    again = run_pytest(project)
    assert again.returncode == 1
    assert 'SYS-1 measured 91 ms, 30 % beyond: "When the guard opens' in again.stdout


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ('"SYS-9", "1 ms"', "no requirement"),
        ('"SYS-1", "1 kg"', "another dimension"),
        ('"SYS-1", 1', "no unit"),
    ],
)
def test_a_value_that_cannot_be_judged_fails_its_test(project, call, cause):
    project.write("tests/test_stop.py", f"def test_stop(measured):\n    measured({call})\n")
    assert cause in run_pytest(project).stdout
    assert project.findings("trace/unjudged-measurement", ("check",))


@pytest.mark.runners
def test_googletest_reports_what_it_measures(project):
    project.write(
        "stop.cpp",
        """
        #include <gtest/gtest.h>
        TEST(Ram, Stops) {
            RecordProperty("article", "SN1");
            RecordProperty("measured.SYS-1[time to stop]", "91 ms");
            RecordProperty("measured.SW-1", "91 ms");
        }
        """,
    )
    command = "c++ stop.cpp -lgtest -lgtest_main -o stop && ./stop --gtest_output=xml:build/stop.xml"
    subprocess.run(["bash", "-c", command], cwd=project.root, check=True)
    (finding,) = project.findings("trace/failed-measurement", ("check",))
    assert finding["id"] == "SW-1"
    assert "91 ms (SN1" in finding["message"]
    assert project.findings("trace/unjudged-measurement", ("check",)) == []
