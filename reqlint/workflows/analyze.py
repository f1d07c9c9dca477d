"""Every analysis of a project."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from reqlint.analysis.gate.declared_verdicts import with_declared_verdicts
from reqlint.analysis.knowledge.classes import PLAIN_SENTENCES, classes
from reqlint.analysis.knowledge.elements import ELEMENTS, extractions
from reqlint.analysis.numbers.compliance import compliance
from reqlint.analysis.numbers.consistency import clash_relations, clashes
from reqlint.analysis.suggestions.subjects import SUBJECTS
from reqlint.model import Basis, Finding, Project, Relation, RelationType
from reqlint.model.classes import Classification
from reqlint.model.results import Results
from reqlint.model.suggestions import Suggestions
from reqlint.rules.runner import run_rules
from reqlint.storage.workers import meanwhile
from reqlint.workflows.preparing import prepare_gate
from reqlint.workflows.workspace import in_workspace

_LEAST_TO_SHARE = 1000  # requirements
SENTENCE_QUERIES = (ELEMENTS, SUBJECTS, PLAIN_SENTENCES)


def analyze_project(project: Project, *, embeddings: bool = True) -> Results:
    """With `embeddings`, they are used if the `ml` extra is installed."""
    project = in_workspace(project)
    prepare_gate(project, *SENTENCE_QUERIES)
    clashes(project)
    # A model is not to be loaded in a fork.
    is_large = len(project.requirements) >= _LEAST_TO_SHARE and not embeddings
    with meanwhile(partial(_suggest, project, embeddings), is_worth_it=is_large) as suggestions:
        findings, found = run_rules(project, gate=True), classes(project, embeddings=embeddings)
        return _results(project, findings, found, suggestions())


def analyze_again(project: Project, earlier: Results) -> Results:
    """With the classes and suggestions of an earlier state that had the same IDs."""
    project = in_workspace(project)
    return _results(project, run_rules(project, gate=True), earlier.classes, earlier.suggestions)


def _suggest(project: Project, embeddings: bool) -> Suggestions:
    # NumPy and SciPy are slow to import, and only this needs them.
    from reqlint.analysis.suggestions.suggest import suggest

    return suggest(project, embeddings)


def _results(
    project: Project,
    findings: Sequence[Finding],
    found: Mapping[str, Classification],
    suggestions: Suggestions,
) -> Results:
    return Results(
        project,
        findings=findings,
        relations=[*_declared_relations(project), *clash_relations(project), *suggestions.relations],
        compliance=with_declared_verdicts(project, [*compliance(project), *suggestions.compliance]),
        extractions=extractions(project),
        classes=found,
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
