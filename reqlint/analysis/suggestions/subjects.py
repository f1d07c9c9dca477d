"""Where each subject stands. Comparing needs no more of the parser, so a workspace can spare it that."""

from collections.abc import Mapping

from reqlint.analysis.queries import results_of, sentence_query
from reqlint.model import Project, Requirement, Span
from reqlint.model.queries import Query, Table
from reqlint.model.variants import per_whole


def _subject(project: Project, requirement: Requirement) -> tuple[Span, ...]:
    subject = project.statement(requirement).subject
    return (subject.span,) if subject else ()


SUBJECTS: Query[tuple[Span, ...]] = sentence_query(Table("subjects", tuple[Span, ...]), _subject)


@per_whole
def subject_spans(project: Project) -> Mapping[str, Span | None]:
    return {id: spans[0] if spans else None for id, spans in results_of(project, SUBJECTS).items()}
