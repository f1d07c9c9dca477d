"""A logistic model of whether two requirements depend on each other, how, and in which direction."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from reqlint.analysis.suggestions.pair_features import Features
from reqlint.engines.candidates import Scores
from reqlint.model import RelationType

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
TYPES = (
    RelationType.REQUIRES,
    RelationType.IMPLEMENTS,
    RelationType.DETAILS,
    RelationType.CONFLICTS,
    RelationType.SIMILAR,
)

# Beyond this, the chance of no dependency would round to 0.
_MOST_LOG_ODDS = 25

Weights = Mapping[str, Sequence[float]]  # for each feature, a weight for each of the types


class Guess(NamedTuple):
    chance: float  # of any dependency
    # The likeliest first, each with whether the second end is the source.
    types: Sequence[tuple[RelationType, bool]]


@cache
def shipped_weights(embeddings: bool) -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_bytes())["embeddings" if embeddings else "words"]
    return weights


def as_array(features: Features) -> Scores:
    """By pair, direction and feature."""
    return np.array(list(features.values())).reshape(len(features), 2, -1).T


def chances(pairs: Scores, weights: Scores) -> Scores:
    """By pair, direction and type. What a pair's chances leave of 1 is that of no dependency."""
    odds = np.exp(np.minimum(np.tensordot(pairs, weights, 1), _MOST_LOG_ODDS))
    return np.asarray(odds / (1 + odds.sum(axis=(1, 2), keepdims=True)))


def predict(features: Features, weights: Weights, least_chance: float) -> dict[int, Guess]:
    """By the number of each pair whose chance of a dependency is at least that."""
    found = chances(as_array(features), np.array([weights[name] for name in features]))
    totals = found.sum(axis=(1, 2))
    ranking, is_reversed = np.argsort(-found.sum(axis=1), kind="stable"), found[:, 1] > found[:, 0]
    return {
        row: Guess(float(totals[row]), [(TYPES[type], bool(is_reversed[row, type])) for type in ranking[row]])
        for row in np.flatnonzero(totals >= least_chance).tolist()
    }
