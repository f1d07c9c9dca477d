"""One variant's results from those of the whole, so that nothing is classified or searched for again."""

from collections.abc import Iterator

from reqlint.analysis.gate.declared_verdicts import with_declared_verdicts
from reqlint.analysis.knowledge.elements import extractions
from reqlint.analysis.numbers.compliance import compliance, judge
from reqlint.analysis.numbers.consistency import clash_relations
from reqlint.analysis.suggestions.clauses import clause_matrices, reference_graph
from reqlint.analysis.suggestions.retrieval.communities import summarise_communities
from reqlint.model import Basis, Project
from reqlint.model.compliance import Compliance
from reqlint.model.results import Results
from reqlint.rules.variant_findings import of_variant


def results_of_variant(whole: Results, variant: Project) -> Results:
    """What rules and people say is the variant's own. Suggestions are the whole's that fall within it."""
    present = variant.requirements
    varying = {id for id, each in present.items() if variant.has_varying_values(each)}
    relations = [
        each
        for each in whole.relations
        if each.basis is not Basis.RULE and each.source in present and each.target in present
    ]
    guessed = list(_guessed_verdicts(whole, variant, varying))
    similar = [each for each in guessed if each.basis is Basis.SIMILARITY]
    communities = whole.suggestions.communities
    if any(id not in present for each in communities for id in each.clauses):
        communities = summarise_communities(reference_graph(variant))
    suggestions = whole.suggestions._replace(
        relations=[each for each in relations if each.basis.is_suggestion],
        doubtful_links=[
            each
            for each in whole.suggestions.doubtful_links
            if all(id in present for id in (each.child, each.parent, each.better) if id)
        ],
        compliance=similar,
        matrices=list(clause_matrices(variant, similar)),
        communities=communities,
    )
    elements = {id: each for id, each in whole.extractions.items() if id in present}
    return whole._replace(
        project=variant,
        findings=of_variant(whole.findings, variant.variant),
        relations=[
            *(each for each in relations if not each.basis.is_suggestion),
            *clash_relations(variant),
            *suggestions.relations,
        ],
        compliance=with_declared_verdicts(variant, [*compliance(variant), *guessed]),
        extractions={**elements, **{id: extractions(variant)[id] for id in varying}},
        classes={id: each for id, each in whole.classes.items() if id in present},
        suggestions=suggestions,
        llm=whole.llm
        and whole.llm._replace(
            disagreements=[
                each
                for each in whole.llm.disagreements
                if all(id in present and id not in varying for id in each.rule[:2])
            ]
        ),
    )


def _guessed_verdicts(whole: Results, variant: Project, varying: set[str]) -> Iterator[Compliance]:
    """A language model has not read this variant's values, so its word on them is left out."""
    present = variant.requirements
    for each in whole.compliance:
        pair = [id for id in (each.requirement, each.reference) if id]
        if not each.basis.is_suggestion or not all(id in present for id in pair):
            continue
        if not each.reference or varying.isdisjoint(pair):
            yield each._replace(variants=())
        elif each.basis is Basis.SIMILARITY:
            yield judge(variant, present[each.requirement], present[each.reference])._replace(
                basis=each.basis
            )
