"""Every analysis of a project."""

from collections.abc import Iterator

from reqlint.analysis.gate.declared_verdicts import with_declared_verdicts
from reqlint.analysis.knowledge.classes import classes
from reqlint.analysis.knowledge.elements import extractions
from reqlint.analysis.numbers.compliance import compliance
from reqlint.analysis.numbers.consistency import clash_relations
from reqlint.analysis.suggestions.suggest import suggest
from reqlint.model import Basis, Project, Relation, RelationType
from reqlint.model.results import Results
from reqlint.rules.runner import run_rules
from reqlint.workflows.workspace import in_workspace


def analyze_project(project: Project, *, embeddings: bool = True) -> Results:
    """With `embeddings`, they are used if the `ml` extra is installed."""
    project = in_workspace(project)
    findings = run_rules(project, gate=True)
    suggestions = suggest(project, embeddings)
    return Results(
        project,
        findings=findings,
        relations=[*_declared_relations(project), *clash_relations(project), *suggestions.relations],
        compliance=with_declared_verdicts(project, [*compliance(project), *suggestions.compliance]),
        extractions=extractions(project),
        classes=classes(project, embeddings=embeddings),
        suggestions=suggestions,
        engines=("rules", *suggestions.engines),
    )


def _declared_relations(project: Project) -> Iterator[Relation]:
    for requirement in project.requirements.values():
        for kind, targets in {RelationType.PARENT: requirement.parents, **requirement.links}.items():
            for target in dict.fromkeys(targets):
                if target in project.requirements:
                    rationale = f"declared in {requirement.location.path}"
                    yield Relation(requirement.id, target, kind, Basis.DECLARED, 1.0, rationale)
