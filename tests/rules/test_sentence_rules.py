import random

import pytest

from reqlint.model import ReqlintError
from reqlint.rules.runner import run_rules
from tests.language.test_sentence import PIECES


def test_a_misspelt_word_list_stops_the_run(workspace):
    workspace.document("gate", "The gate shall open.")
    workspace.write("reqlint.yml", "words: {vague-term: {add: [premium]}}")
    with pytest.raises(ReqlintError, match="vague-terms"):
        run_rules(workspace.load())


def test_fixes_touch_only_commas_and_then(workspace):
    generator = random.Random(2)
    openings = ["If the arm jams", "When a car waits", "While it rains,", "Where"]
    texts = [
        " ".join(
            [
                generator.choice(openings),
                *generator.choices(PIECES, k=generator.randrange(6)),
                "the gate shall open",
            ]
        )
        for _ in range(1000)
    ]
    workspace.document("gate", *texts)
    project = workspace.load()
    edits = {
        (fix.span.of(project.requirements[finding.id].text).strip(), fix.replacement.strip().lower())
        for finding in run_rules(project)
        if finding.rule.startswith("ears/")
        for fix in finding.fixes
    }
    assert edits == {("", ","), (";", ","), ("", "then"), ("then", "")}
