"""Analyses that come from the cache are those that a fresh run gives."""

import random

from reqlint.language import parser
from reqlint.workflows.analyze import analyze_project

SENTENCES = [
    "When the lid opens, the {} shall stop the drum within 2 s.",
    "When the lid opens, the {} shall stop the drum within T_STOP.",
    "When the lid opens, the {} shall stop the drum.",
    "The {} shall not stop the drum.",
    "The {} shall weigh at most 5 kg.",
    "The {} shall weigh at most 9 kg.",
]


def analysed(workspace):
    return analyze_project(workspace.load(), embeddings=False)._replace(project=None)


def test_cached_and_fresh_analyses_agree_after_random_edits(workspace, monkeypatch):
    chance = random.Random(3)
    entries = {}

    def edit():
        number = chance.randint(1, 9)
        entries[number] = {
            "id": f"R-{number}",
            "text": chance.choice(SENTENCES).format(chance.choice(["dryer", "motor"])),
            "parents": [
                f"R-{chance.randint(1, number + 1)}" for _ in range(chance.randint(0, 2)) if number > 1
            ],
            **chance.choice(
                [
                    {},
                    {},
                    {},
                    {"status": "retired"},
                    {"class": "info"},
                    {"budget": True},
                    {"category": "physical"},
                ]
            ),
        }
        if chance.random() < 0.2:
            entries.pop(chance.randint(2, 9), None)
        if chance.random() < 0.1:
            workspace.document(
                "terms", kind="glossary", terms=[{"term": "T_STOP", "value": f"{chance.randint(1, 3)} s"}]
            )
        cut = chance.choice([4, 4, 4, 6])
        workspace.document("top", *(entries[at] for at in sorted(entries) if at < cut), title="Top")
        workspace.document("low", *(entries[at] for at in sorted(entries) if at >= cut), refines=["top"])

    for _ in range(40):
        edit()
        cached = analysed(workspace)
        with monkeypatch.context() as patch:
            patch.setenv("REQLINT_NO_CACHE", "1")
            assert cached == analysed(workspace)


def test_an_edit_leaves_unrelated_sentences_unparsed(workspace, monkeypatch):
    unrelated = "The cabinet shall be painted grey."
    workspace.document("other", unrelated)
    workspace.document("sys", "The motor shall weigh at most 5 kg.")
    analysed(workspace)
    parsed, tokenize = [], parser.tokenize
    monkeypatch.setattr(parser, "tokenize", lambda text: parsed.append(text) or tokenize(text))
    workspace.document("sys", "The motor shall weigh at most 6 kg.")
    analysed(workspace)
    assert "The motor shall weigh at most 6 kg." in parsed
    assert unrelated not in parsed
