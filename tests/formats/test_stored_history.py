"""`version-2/` holds results with a history, and measured values. Like `version-1/`, it is never edited."""

import shutil
from pathlib import Path

import pytest

from reqlint.analysis.gate.measurements import measurements
from reqlint.analysis.gate.verification import verifications
from reqlint.model.trace import VerificationState

FROZEN = Path(__file__).parent / "version-2"


@pytest.fixture
def stored(workspace, monkeypatch):
    monkeypatch.setenv("REQLINT_NO_CACHE", "1")
    shutil.copytree(FROZEN, workspace.root, dirs_exist_ok=True)
    return workspace


def values(project):
    return {
        (each.limit.written, float(each.value), each.article, each.verdict, each.counts)
        for found in measurements(project).values()
        for each in found.judged
    }


def test_every_value_keeps_its_limit_and_its_place_in_the_history(stored):
    assert values(stored.load()) == {
        ("2 s", 2.4, "SN1", "fail", False),
        ("2 s", 1.5, "SN1", "pass", True),
        ("3 s", 2.9, "SN1", "pass", True),
        ("3 s", 2.5, "SN3", "pass", True),
        ("10 kg", 11.2, "SN1", "fail", True),
        ("10 kg", 9.5, "SN2", "pass", True),
    }


def test_every_result_keeps_its_method_and_article(stored):
    status = verifications(stored.load())["SYS-2"]
    assert status.state is VerificationState.VERIFIED
    assert {
        (each.record.reference, each.record.method, each.record.article, each.counts)
        for each in status.records
    } == {
        ("IR-1", "inspection", "SN1", False),
        ("IR-2", "inspection", "SN1", True),
        ("AN-1", "analysis", "", True),
    }


def test_a_rename_and_back_loses_nothing(stored):
    def records():
        return {path.name: path.read_bytes() for path in stored.root.glob(".reqlint/*/*.json")}

    before = records()
    for id in ("SYS-1", "SYS-2", "SYS-3"):
        assert stored.run("rename", id, "A-9").exit_code == stored.run("rename", "A-9", id).exit_code == 0
    assert len(before) == 7
    after = records()
    (former,) = after.keys() - before.keys()
    assert b'"former": "A-9"' in after.pop(former)
    assert after == before
