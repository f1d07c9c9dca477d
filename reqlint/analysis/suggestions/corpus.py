"""A project's requirements, ready to be compared."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from reqlint.analysis.retrieval.chunks import searchable_text
from reqlint.engines.candidates import Indices
from reqlint.engines.embeddings import Embedder
from reqlint.engines.similarity import Similarity
from reqlint.model import Project, Requirement


class Corpus:
    """The requirements that demand something, in source order. Their places name them in `similarity`."""

    def __init__(self, project: Project, embedder: Embedder | None) -> None:
        self.project = project
        self.embedder = embedder
        self.requirements = [each for each in project.requirements.values() if each.demands_something]
        self.places = {requirement.id: place for place, requirement in enumerate(self.requirements)}
        texts = [searchable_text(project, requirement) for requirement in self.requirements]
        self.similarity = Similarity(texts, project.terms, embedder)
        self._by_document: dict[str, list[int]] = defaultdict(list)
        for place, requirement in enumerate(self.requirements):
            self._by_document[requirement.document].append(place)

    def places_in(self, documents: Iterable[str]) -> Indices:
        return np.array([place for name in documents for place in self._by_document.get(name, ())], np.int64)

    def requirements_in(self, documents: Iterable[str]) -> list[Requirement]:
        return [self.requirements[place] for place in self.places_in(documents).tolist()]

    def in_common(self, first: int, second: int) -> str:
        """Why two requirements score as they do, for a rationale."""
        return likeness(self.similarity.shared_words(first, second))


def refining_documents(project: Project) -> dict[tuple[str, ...], list[str]]:
    """From the documents that are refined together to those that refine them."""
    groups = defaultdict(list)
    for name, document in sorted(project.documents_by_name.items()):
        if refined := tuple(sorted(set(document.refines) & project.documents_by_name.keys() - {name})):
            groups[refined].append(name)
    return groups


def likeness(shared_words: Sequence[str]) -> str:
    return f"both speak of {quoted(shared_words)}" if shared_words else "they are close in meaning"


def quoted(words: Iterable[str]) -> str:
    return ", ".join(f'"{word}"' for word in words)
