"""Each requirement's class: as its source declares it, or else as a classifier finds it."""

from collections.abc import Mapping, Sequence

from reqlint.engines.classifier.default import EMBEDDING_MODEL, default_classifier
from reqlint.model import Project
from reqlint.model.classes import Classification


def classes(
    project: Project, *, embeddings: bool = True, context: float | None = None
) -> Mapping[str, Classification]:
    requirements = [each for each in project.requirements.values() if not each.in_register]
    texts = list(dict.fromkeys(each.text for each in requirements if each.text_class is None))
    found = dict(
        zip(texts, classify_texts(project, texts, embeddings=embeddings, context=context), strict=True)
    )
    return {
        each.id: Classification(each.text_class, 1.0, is_declared=True)
        if each.text_class
        else found[each.text]
        for each in requirements
    }


def classify_texts(
    project: Project, texts: Sequence[str], *, embeddings: bool, context: float | None = None
) -> Sequence[Classification]:
    """Without `embeddings` no model is loaded, not even the project's own classifier."""
    if embeddings and project.config.engines.classifier:
        from reqlint.engines.classifier.trained import classify_with_trained

        return classify_with_trained(project.root, project.config.engines.classifier, texts)
    statements = [project.parse(text) for text in texts]
    if embeddings:
        from reqlint.engines.embeddings import project_embedder

        embedder = project_embedder(project)
        if embedder and EMBEDDING_MODEL in (embedder.name, f"sentence-transformers/{embedder.name}"):
            return default_classifier(with_embeddings=True).classify(
                statements, embedder.embed(texts).tolist(), context
            )
    return default_classifier().classify(statements, context=context)
