"""The tests of dependency types interact, so a change to one is checked on whole systems."""

from pathlib import Path

import pytest
import yaml

from reqlint.analysis.suggestions.corpus import Corpus
from reqlint.analysis.suggestions.dependencies import suggest_dependencies
from reqlint.engines.embeddings import project_embedder

SYSTEMS = yaml.load(Path(__file__).with_name("systems.yml").read_bytes(), yaml.BaseLoader)
LABELS = {"contradicts": "conflicts", "variant": "similar"}


@pytest.mark.parametrize(
    ("embeddings", "related", "typed"),
    [(False, 0.88, 0.8), pytest.param(True, 0.9, 0.85, marks=pytest.mark.models)],
)
def test_most_pairs_get_their_label(workspace, embeddings, related, typed):
    outcomes, embedder = [], None
    for system in SYSTEMS.values():
        workspace.document("sys", *({"id": id, "text": text} for id, text in system["requirements"].items()))
        project = workspace.load()
        embedder = embedder or (project_embedder(project) if embeddings else None)
        found = {
            frozenset(each[:2]): LABELS.get(each.type, each.type)
            for each in suggest_dependencies(Corpus(project, embedder))
        }
        for label in system.keys() - {"requirements"}:
            outcomes += [
                (found.get(frozenset(pair.split("-")), "none"), label) for pair in system[label].split()
            ]
    assert sum((got == "none") == (label == "none") for got, label in outcomes) / len(outcomes) >= related
    assert sum(got == label for got, label in outcomes) / len(outcomes) >= typed
