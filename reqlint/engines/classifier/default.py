"""The classifier that needs no training: cues, and two small linear models from `weights.json`."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

from reqlint.engines.classifier.cues import header_odds, requirement_odds
from reqlint.engines.classifier.features import features_of
from reqlint.model import Statement
from reqlint.model.classes import Classification, TextClass

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# The weights for embeddings fit this model's vectors and no other's.
EMBEDDING_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
# What a sentence is about says less than its modal verb does.
_CONTENT_SHARE = 0.3
_MOST_CONTEXT = 2


class LinearModel(NamedTuple):
    bias: float
    features: Mapping[str, float]
    embedding: Sequence[float] = ()

    def odds(self, features: Mapping[str, float], vector: Sequence[float]) -> float:
        weights = self.features
        by_features = sum([weights[name] * value for name, value in features.items() if name in weights])
        by_vector: float = sum(map(mul, self.embedding, vector))
        return self.bias + by_features + by_vector


class DefaultClassifier(NamedTuple):
    requirement: LinearModel  # against information
    non_functional: LinearModel  # against functional

    def classify(
        self,
        statements: Sequence[Statement],
        vectors: Sequence[Sequence[float]] = (),
        context: float | None = None,
    ) -> list[Classification]:
        """Texts of one source are read together. For a part of them, give the `context_of` the whole."""
        odds = [requirement_odds(statement.tokens) for statement in statements]
        if context is None:
            context = context_of([each > 0 for each in odds])
        return [
            self._classify(statement, vector, by_cues + context)
            for statement, vector, by_cues in zip(statements, vectors or [()] * len(odds), odds, strict=True)
        ]

    def _classify(self, statement: Statement, vector: Sequence[float], by_cues: float) -> Classification:
        features = features_of(statement)
        content = self.requirement.odds(features, vector)
        header = _probability(header_odds(statement.tokens)) if by_cues < 0 else 0
        if header > 0.5:
            return Classification(TextClass.HEADER, header)
        demand = _probability(by_cues + _CONTENT_SHARE * content)
        if demand <= 0.5:
            return Classification(TextClass.INFO, (1 - demand) * (1 - header))
        quality = _probability(self.non_functional.odds(features, vector))
        label = TextClass.NON_FUNCTIONAL if quality > 0.5 else TextClass.FUNCTIONAL
        return Classification(label, demand * max(quality, 1 - quality))


def is_plain_requirement(statement: Statement) -> bool:
    return requirement_odds(statement.tokens) > 0


def context_of(are_plain: Sequence[bool]) -> float:
    """Among plain requirements, a doubtful text is likely one too."""
    plain = sum(are_plain)
    return min(max(math.log((plain + 1) / (len(are_plain) - plain + 1)), 0), _MOST_CONTEXT)


@cache
def default_classifier(with_embeddings: bool = False) -> DefaultClassifier:
    weights = json.loads(WEIGHTS_FILE.read_bytes())["embeddings" if with_embeddings else "words"]
    return DefaultClassifier(**{name: LinearModel(**model) for name, model in weights.items()})


def _probability(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2
