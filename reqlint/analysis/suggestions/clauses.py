"""The clauses that apply to each requirement, their verdicts, and the matrix of each reference document."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from reqlint.analysis.gate.clauses import clause_states
from reqlint.analysis.gate.declared_verdicts import standing_verdicts
from reqlint.analysis.numbers.compliance import judge
from reqlint.analysis.suggestions.corpus import Corpus, likeness, refining_documents
from reqlint.analysis.suggestions.retrieval.chunks import chunk_clauses, searchable_text
from reqlint.analysis.suggestions.retrieval.entity_graph import EntityGraph
from reqlint.analysis.suggestions.retrieval.search import build_graph, retrieve
from reqlint.model import Basis, DocumentKind, Project, Relation, RelationType, Requirement, per_project
from reqlint.model.compliance import Compliance, Verdict
from reqlint.model.settings.suggestions import Retrieval
from reqlint.model.suggestions import ClauseMatrix, ClauseRow, ClauseState
from reqlint.sources.records.decisions import not_applicable_clauses

MOST_CLAUSES = 5


@per_project
def reference_graph(project: Project) -> EntityGraph:
    """The entity graph of all reference documents."""
    clauses = [each for each in project.requirements.values() if project.is_reference(each)]
    return build_graph(project, chunk_clauses(project, clauses))


def applicable_clauses(corpus: Corpus) -> Iterator[Relation]:
    """From each requirement to the clauses retrieved from the reference documents that it refines."""
    project, settings = corpus.project, corpus.project.config.suggestions
    excluded = not_applicable_clauses(project)
    for refined, refining in refining_documents(project).items():
        above, requirements = (corpus.requirements_in(names) for names in (refined, refining))
        chunks = chunk_clauses(
            project, (each for each in above if project.is_reference(each) and each.id not in excluded)
        )
        if not chunks:
            continue
        found = retrieve(
            project,
            [searchable_text(project, requirement) for requirement in requirements],
            chunks,
            threshold=settings.clause_threshold,
            count=MOST_CLAUSES,
            graph=build_graph(project, chunks) if settings.retrieval is Retrieval.GRAPH else None,
            embedder=corpus.embedder,
        )
        for requirement, hits in zip(requirements, found, strict=True):
            for chunk, score, words in hits:
                yield Relation(
                    requirement.id,
                    chunk.clause,
                    RelationType.PARENT,
                    Basis.SIMILARITY,
                    score,
                    likeness(words),
                )


def judge_guesses(corpus: Corpus, guesses: Iterable[Relation]) -> Iterator[Compliance]:
    """A verdict on each guessed link, and `irrelevant` where there is neither a guess nor a parent."""
    project = corpus.project
    judged = {(entry.requirement, entry.reference) for entry in standing_verdicts(project)}
    answered = {requirement for requirement, _ in judged}
    by_source: dict[str, dict[str, Relation]] = defaultdict(dict)
    for guess in guesses:
        by_source[guess.source].setdefault(guess.target, guess)
    refined_by = {name: refined for refined, names in refining_documents(project).items() for name in names}
    for requirement in corpus.requirements:
        for target, guess in by_source.get(requirement.id, {}).items():
            if (requirement.id, target) not in judged:
                entry = judge(project, requirement, project.requirements[target])
                rationale = f"{entry.rationale} (suggested with {guess.score:.2f}: {guess.rationale})"
                yield entry._replace(basis=Basis.SIMILARITY, rationale=rationale)
        refined = refined_by.get(requirement.document)
        if refined and not (
            requirement.id in by_source or requirement.id in answered or project.parents_of(requirement)
        ):
            rationale = f"nothing in {' or '.join(refined)} was found to apply"
            yield Compliance(requirement.id, None, Verdict.IRRELEVANT, Basis.SIMILARITY, rationale)


def clause_matrices(project: Project, guessed: Sequence[Compliance]) -> Iterator[ClauseMatrix]:
    references = [document for document in project.documents if document.kind is DocumentKind.REFERENCE]
    if not references:
        return
    verdicts: dict[str | None, list[Compliance]] = defaultdict(list)
    for entry in (*standing_verdicts(project), *guessed):
        verdicts[entry.reference].append(entry)
    for document in references:
        clauses = (clause for clause in document.requirements if clause.demands_something)
        yield ClauseMatrix(document.name, tuple(_row(project, clause, verdicts) for clause in clauses))


def _row(project: Project, clause: Requirement, verdicts: Mapping[str | None, list[Compliance]]) -> ClauseRow:
    entries = tuple(verdicts.get(clause.id, ()))
    state = clause_states(project).get(clause.id, ClauseState.NOT_ADDRESSED)
    if state is ClauseState.NOT_ADDRESSED and any(entry.basis.is_suggestion for entry in entries):
        state = ClauseState.SUGGESTED
    return ClauseRow(clause.id, state, entries, not_applicable_clauses(project).get(clause.id, ""))
