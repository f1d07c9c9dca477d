"""How alike texts are: by their words, and by embeddings if there is a model."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from reqlint.engines.candidates import Indices, Matches, Scores, candidates, row_products, slices, unit_rows
from reqlint.engines.embeddings import Embedder
from reqlint.engines.keywords import KeywordReader
from reqlint.model import Term

_MEANING_SHARE = 0.45
# Of the words' share, the part that goes to neighbouring words.
_PHRASE_SHARE = 0.25
# Up to this many targets, every one is a candidate.
_FEW_TARGETS = 500
_CANDIDATES_PER_MATCH = 2


class Similarity:
    """Scores from 0 to 1 between texts, which are named by their places in the sequence."""

    def __init__(
        self, texts: Sequence[str], glossary: Sequence[Term] = (), embedder: Embedder | None = None
    ) -> None:
        self.reader = KeywordReader(glossary)
        self.keywords = [self.reader.keywords(text) for text in texts]
        self._texts = texts
        self._vectors = embedder.embed(texts) if embedder else None
        numbers: dict[str, int] = {}
        words = np.array(
            [numbers.setdefault(word, len(numbers)) for keywords in self.keywords for word in keywords],
            np.int64,
        )
        rows = np.repeat(np.arange(len(texts)), [len(keywords) for keywords in self.keywords])
        adjacent = rows[1:] == rows[:-1]
        phrases = np.unique((words[:-1] * len(numbers) + words[1:])[adjacent], return_inverse=True)[1]
        by_word, rarity = _weighted_counts(rows, words, len(texts))
        by_phrase, _ = _weighted_counts(rows[1:][adjacent], phrases, len(texts))
        self._features = unit_rows(
            sparse.hstack(
                [by_word * (1 - _PHRASE_SHARE) ** 0.5, by_phrase * _PHRASE_SHARE**0.5], format="csr"
            )
        )
        self.rarity: dict[str, float] = dict(zip(numbers, rarity.tolist(), strict=True))

    @cached_property
    def frequency(self) -> Counter[str]:
        """The number of texts that have each keyword."""
        return Counter(word for keywords in self.keywords for word in set(keywords))

    def scores(self, first: Indices, second: Indices) -> Scores:
        """The score of each pair."""
        meaning = None
        if self._vectors is not None:
            meaning = np.zeros(len(first))
            for part in slices(len(first)):
                meaning[part] = np.einsum("ij,ij->i", self._vectors[first[part]], self._vectors[second[part]])
        return _blend(row_products(self._features, first, self._features, second), meaning)

    def nearest(self, queries: Indices, targets: Indices, count: int) -> Matches:
        """For each query, up to `count` targets other than itself, the best first."""
        if not len(queries) or not len(targets):
            return Matches(queries[:0], targets[:0], np.zeros(0))
        if len(targets) <= _FEW_TARGETS or len(queries) == 1:
            found = self._among_few(queries, targets, count + 1)
        else:
            rows, columns, _ = candidates(
                self._features[queries], self._features[targets], (count + 1) * _CANDIDATES_PER_MATCH
            )
            found = Matches(queries[rows], targets[columns], self.scores(queries[rows], targets[columns]))
        return found.where((found.queries != found.targets) & (found.scores > 0)).best(count)

    def shared_words(self, first: int, second: int, count: int = 4) -> list[str]:
        """The rarest words of both texts, as the first writes them and in its order."""
        others = set(self.keywords[second])
        shared = [word for word in dict.fromkeys(self.keywords[first]) if word in others]
        least = max((self.rarity[word] for word in shared), default=0) / 3
        rarest = {
            word
            for word in sorted(shared, key=lambda word: -self.rarity[word])[:count]
            if self.rarity[word] >= least
        }
        spellings = self.reader.spellings(self._texts[first])
        return list(dict.fromkeys(spellings[word] for word in shared if word in rarest))

    def _among_few(self, queries: Indices, targets: Indices, count: int) -> Matches:
        found = []
        features = self._features[targets].T.tocsr()
        for part in slices(len(queries), 1024):
            block = queries[part]
            meaning = None if self._vectors is None else self._vectors[block] @ self._vectors[targets].T
            scores = _blend((self._features[block] @ features).toarray(), meaning)
            columns = np.argsort(-scores, axis=1, kind="stable")[:, :count]
            best = np.take_along_axis(scores, columns, axis=1)
            found.append((np.repeat(block, columns.shape[1]), targets[columns.ravel()], best.ravel()))
        return Matches(*(np.concatenate(column) for column in zip(*found, strict=True)))


class Hit(NamedTuple):
    place: int  # in the texts that were searched
    score: float


def search(
    queries: Sequence[str],
    texts: Sequence[str],
    count: int,
    glossary: Sequence[Term] = (),
    embedder: Embedder | None = None,
) -> list[list[Hit]]:
    """For each query, the `count` texts that are most like it, the best first."""
    similarity = Similarity([*texts, *queries], glossary, embedder)
    places = np.arange(len(texts) + len(queries))
    hits: list[list[Hit]] = [[] for _ in queries]
    for query, place, score in similarity.nearest(
        places[len(texts) :], places[: len(texts)], count
    ).triples():
        hits[query - len(texts)].append(Hit(place, score))
    return hits


def _weighted_counts(rows: Indices, features: Indices, row_count: int) -> tuple[sparse.csr_array, Scores]:
    """TF-IDF rows of length 1 from a list of occurrences, and each feature's rarity."""
    width = int(features.max(initial=-1)) + 1
    counts = sparse.csr_array((np.ones(len(rows)), (rows, features)), shape=(row_count, width))
    # In a handful of texts, a word that they all share is not yet a common word.
    rarity = np.log((row_count + 10) / np.maximum(np.bincount(counts.indices, minlength=width), 1))
    counts.data = (1 + np.log(counts.data)) * rarity[counts.indices]
    return unit_rows(counts), rarity


def _blend(words: Scores, meaning: NDArray[np.floating[Any]] | None) -> Scores:
    # Embeddings score related texts at about the root of their words' score. With that in their place,
    # one threshold serves with and without a model.
    meaning = np.sqrt(words) if meaning is None else np.maximum(meaning, 0)
    return np.minimum((1 - _MEANING_SHARE) * words + _MEANING_SHARE * meaning, 1).round(4)
