"""Each requirement's class: as its source declares it, or else as a classifier finds it."""

from collections.abc import Mapping, Sequence

from reqlint.analysis.queries import results_of, sentence_query
from reqlint.engines.classifier.default import (
    EMBEDDING_MODEL,
    context_of,
    default_classifier,
    is_plain_requirement,
)
from reqlint.language.parser import parse_ahead
from reqlint.model import Project, Requirement
from reqlint.model.classes import Classification
from reqlint.model.queries import Query, Table
from reqlint.model.variants import Reach


def classes(project: Project, *, embeddings: bool = True) -> Mapping[str, Classification]:
    entries = [each for each in project.requirements.values() if not each.in_register]
    undeclared = [each for each in entries if each.text_class is None]
    # All that one text's class takes from the others.
    are_plain = results_of(project.whole, PLAIN_SENTENCES)
    context = context_of(list({each.text: are_plain[each.id] for each in undeclared}.values()))

    def classify(_: Project, requirements: Sequence[Requirement]) -> list[Classification]:
        parse_ahead(project, requirements)
        texts = list(dict.fromkeys(each.text for each in requirements))
        found = classify_texts(project, texts, embeddings=embeddings, context=context)
        by_text = dict(zip(texts, found, strict=True))
        return [by_text[each.text] for each in requirements]

    ids = [each.id for each in undeclared]
    query: Query[Classification] = Query(Table("classes", Classification, context), Reach.OWN, classify, ids)
    # A model may change under its name, so what it says is not kept.
    found = (
        dict(zip(ids, classify(project, undeclared), strict=True))
        if embeddings
        else results_of(project, query)
    )
    return {
        each.id: Classification(each.text_class, 1.0, is_declared=True) if each.text_class else found[each.id]
        for each in entries
    }


def _is_plain(project: Project, requirement: Requirement) -> bool:
    return is_plain_requirement(project.parse(requirement.text))


PLAIN_SENTENCES: Query[bool] = sentence_query(Table("plain", bool), _is_plain)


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
