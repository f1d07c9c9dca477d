"""A project's requirements, ready to be compared."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from reqlint.analysis.suggestions.retrieval.chunks import searchable_text
from reqlint.analysis.suggestions.subjects import subject_spans
from reqlint.engines.candidates import Indices
from reqlint.engines.embeddings import Embedder
from reqlint.engines.keywords import KeywordReader
from reqlint.engines.similarity import Similarity
from reqlint.model import Project, Requirement, Span

_USUAL_SUBJECT = 3
_PRODUCT_SHARE = 0.15


class Corpus:
    """The requirements that demand something, in source order. Their places name them in `similarity`."""

    def __init__(self, project: Project, embedder: Embedder | None) -> None:
        self.project = project
        self.embedder = embedder
        self.requirements = [each for each in project.requirements.values() if each.demands_something]
        self.places = {requirement.id: place for place, requirement in enumerate(self.requirements)}
        spans = subject_spans(project)
        reader = KeywordReader(project.terms)
        subjects = [
            reader.keywords(span.of(each.text)) if (span := spans[each.id]) else ()
            for each in self.requirements
        ]
        counts = Counter(subjects)
        self._subject_counts = [counts[subject] if subject else len(subjects) for subject in subjects]
        texts = [self._compared_text(place, spans[each.id]) for place, each in enumerate(self.requirements)]
        self.similarity = Similarity(texts, project.terms, embedder)
        self._by_document: dict[str, list[int]] = defaultdict(list)
        for place, requirement in enumerate(self.requirements):
            self._by_document[requirement.document].append(place)

    def has_usual_subject(self, place: int) -> bool:
        """Whether its subject is the system or a large part of it, rather than a component or a user."""
        return self._subject_counts[place] >= _USUAL_SUBJECT

    def places_in(self, documents: Iterable[str]) -> Indices:
        return np.array([place for name in documents for place in self._by_document.get(name, ())], np.int64)

    def requirements_in(self, documents: Iterable[str]) -> list[Requirement]:
        return [self.requirements[place] for place in self.places_in(documents).tolist()]

    def in_common(self, first: int, second: int) -> str:
        """Why two requirements score as they do, for a rationale."""
        return likeness(self.similarity.shared_words(first, second))

    def _compared_text(self, place: int, subject: Span | None) -> str:
        """Without the product's name, which would make all that is demanded of it look alike."""
        requirement = self.requirements[place]
        is_product = self._subject_counts[place] >= max(
            _USUAL_SUBJECT, _PRODUCT_SHARE * len(self.requirements)
        )
        if subject and is_product:
            start, end = subject
            requirement = requirement._replace(text=f"{requirement.text[:start]}it{requirement.text[end:]}")
        return searchable_text(self.project, requirement)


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
