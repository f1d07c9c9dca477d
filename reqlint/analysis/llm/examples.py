"""Labelled pairs of requirements, and the ones among them that are most like a new pair."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from reqlint.analysis.llm.grounding import shown_text
from reqlint.engines.candidates import Scores
from reqlint.engines.embeddings import Embedder
from reqlint.engines.similarity import Similarity
from reqlint.model import Project, RelationType
from reqlint.sources.records.decisions import dismissed_pairs

NONE = "none"


class Example(NamedTuple):
    type: str
    source: str  # the texts
    target: str


def shipped_examples() -> list[Example]:
    pool = yaml.safe_load(Path(__file__).with_name("examples.yml").read_bytes())
    return [Example(kind, *pair) for kind, pairs in pool.items() for pair in pairs]


def team_examples(project: Project) -> Iterator[Example]:
    """An accepted suggestion is a declared link, and a dismissed one is an example of "none"."""
    known = project.requirements
    for source in known.values():
        for kind, targets in source.links.items():
            # The model is asked for the built-in types alone.
            for target in (known[id] for id in targets if id in known and isinstance(kind, RelationType)):
                yield Example(kind.value, shown_text(project, source), shown_text(project, target))
    for first, second in sorted(map(sorted, (pair for pair in dismissed_pairs(project) if len(pair) == 2))):
        one, other = known[first], known[second]
        # To dismiss a pair that is linked is to dismiss the doubt about the link.
        linked = {id for each in (one, other) for ids in (each.parents, *each.links.values()) for id in ids}
        if not linked & {first, second}:
            yield Example(NONE, shown_text(project, one), shown_text(project, other))


class ExamplePool:
    def __init__(self, examples: Sequence[Example], texts: Sequence[str], embedder: Embedder | None) -> None:
        """`texts` are all that `nearest` will be asked about."""
        self._examples = list(dict.fromkeys(examples))
        every = [text for example in self._examples for text in (example.source, example.target)]
        self._ends = np.arange(len(every))
        self._places = {text: place for place, text in enumerate(dict.fromkeys(texts), len(every))}
        every += self._places
        self._space = embedder.embed(every) if embedder else Similarity(every)

    def nearest(self, first: str, second: str, count: int) -> list[Example]:
        """`count` of each type, by the mean distance of our two texts to the nearer text of an example."""
        distances = np.mean(
            [self._distances(text).reshape(-1, 2).min(axis=1) for text in (first, second)], axis=0
        )
        by_type: dict[str, list[Example]] = defaultdict(list)
        for place in np.argsort(distances, kind="stable").tolist():
            example = self._examples[place]
            # The pair itself would give its label away.
            if len(by_type[example.type]) < count and {example.source, example.target} != {first, second}:
                by_type[example.type].append(example)
        return [example for kind in sorted(by_type) for example in by_type[kind]]

    def _distances(self, text: str) -> Scores:
        place = self._places[text]
        if isinstance(self._space, Similarity):
            # The distance of two unit vectors whose cosine is the score.
            return np.sqrt(2 - 2 * self._space.scores(np.full(len(self._ends), place), self._ends))
        return np.asarray(np.linalg.norm(self._space[self._ends] - self._space[place], axis=1), np.float64)
