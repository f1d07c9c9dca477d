"""Everything that similarity proposes for a project."""

from collections.abc import Iterable

from reqlint.analysis.numbers.consistency import clash_relations
from reqlint.analysis.suggestions.clauses import (
    applicable_clauses,
    clause_matrices,
    judge_guesses,
    reference_graph,
)
from reqlint.analysis.suggestions.corpus import Corpus
from reqlint.analysis.suggestions.dependencies import suggest_dependencies
from reqlint.analysis.suggestions.parents import doubtful_links, suggest_parents
from reqlint.analysis.suggestions.retrieval.communities import summarise_communities
from reqlint.engines.embeddings import project_embedder
from reqlint.model import Project, Relation, RelationType, ReqlintError, per_project
from reqlint.model.suggestions import Suggestions
from reqlint.sources.records.decisions import dismissed_pairs, not_applicable_clauses


def suggest(project: Project, embeddings: bool = True) -> Suggestions:
    """With `embeddings`, they are used if the `ml` extra is installed."""
    if not 0 <= project.config.suggestions.clause_threshold <= 1:
        raise ReqlintError("reqlint.yml: suggestions.clause_threshold must lie between 0 and 1")
    corpus = Corpus(project, project_embedder(project) if embeddings else None)
    parents = open_only(project, suggest_parents(corpus))
    relations = [*parents, *open_only(project, suggest_dependencies(corpus))]
    verdicts = list(judge_guesses(corpus, [*open_only(project, applicable_clauses(corpus)), *parents]))
    matrices = list(clause_matrices(project, verdicts))
    dismissed = dismissed_pairs(project)
    return Suggestions(
        relations=sorted(relations, key=lambda relation: (-relation.score, relation.source, relation.target)),
        doubtful_links=[
            link for link in doubtful_links(corpus) if frozenset((link.child, link.parent)) not in dismissed
        ],
        compliance=verdicts,
        matrices=matrices,
        communities=summarise_communities(reference_graph(project)) if matrices else (),
        engines=("lexical", "embeddings") if corpus.embedder else ("lexical",),
    )


def open_only(project: Project, relations: Iterable[Relation]) -> list[Relation]:
    """Those on which neither a person nor a rule has decided."""
    settled, excluded = _settled_pairs(project), not_applicable_clauses(project)
    return [
        relation
        for relation in relations
        if frozenset((relation.source, relation.target)) not in settled
        and not (relation.type is RelationType.PARENT and relation.target in excluded)
        and _share_a_variant(project, relation)
    ]


def _share_a_variant(project: Project, relation: Relation) -> bool:
    """Where no product has both, neither can refine, need or contradict the other."""
    pair = {relation.source, relation.target}
    return not project.variants or any(pair <= each.requirements.keys() for each in project.variants.values())


@per_project
def _settled_pairs(project: Project) -> frozenset[frozenset[str]]:
    declared = (
        frozenset((requirement.id, target))
        for requirement in project.requirements.values()
        for targets in (requirement.parents, *requirement.links.values())
        for target in targets
    )
    clashing = (frozenset((clash.source, clash.target)) for clash in clash_relations(project))
    return frozenset(dismissed_pairs(project)).union(declared, clashing)
