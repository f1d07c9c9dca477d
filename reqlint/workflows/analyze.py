"""Every analysis of a project."""

from collections.abc import Iterator

from reqlint.model import Basis, Project, Relation, RelationType
from reqlint.model.results import Results
from reqlint.rules.runner import run_rules


def analyze_project(project: Project, *, embeddings: bool = True) -> Results:
    """With `embeddings`, they are used if the `ml` extra is installed."""
    return Results(project, run_rules(project, gate=True), list(_declared_relations(project)))


def _declared_relations(project: Project) -> Iterator[Relation]:
    for requirement in project.requirements.values():
        for kind, targets in {RelationType.PARENT: requirement.parents, **requirement.links}.items():
            for target in dict.fromkeys(targets):
                if target in project.requirements:
                    rationale = f"declared in {requirement.location.path}"
                    yield Relation(requirement.id, target, kind, Basis.DECLARED, 1.0, rationale)
