"""Two requirements that may depend on each other, read in one direction."""

from collections.abc import Set
from typing import NamedTuple

from reqlint.analysis.suggestions.corpus import Corpus, quoted
from reqlint.analysis.suggestions.readings import Reading


class Side(NamedTuple):
    id: str
    reading: Reading


class Pair(NamedTuple):
    corpus: Corpus
    source: Side
    target: Side
    score: float
    prominence: float
    is_nearest: bool

    @property
    def in_common(self) -> str:
        return self.corpus.in_common(self.corpus.places[self.source.id], self.corpus.places[self.target.id])

    def share(self, whole: Set[str], found_in: Set[str]) -> float:
        """How much of some keywords is among the others. Rare ones weigh more."""
        rarity = self.corpus.similarity.rarity
        weights = {word: rarity.get(word, 0.0) for word in sorted(whole)}
        return sum(weight for word, weight in weights.items() if word in found_in) / (
            sum(weights.values()) or 1
        )

    def spelled(self, keywords: Set[str]) -> str:
        """A few of the keywords, as the target writes them."""
        spellings = self.corpus.similarity.reader.spellings(self.target.reading.statement.text)
        return quoted([spellings[word] for word in spellings if word in keywords][:4])
