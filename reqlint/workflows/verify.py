"""Check one sentence: that it bounds one parameter, and how known products stand to it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from reqlint.analysis.numbers.feasibility import checked_margin, grade_statement
from reqlint.analysis.numbers.feasibility.restating import restate
from reqlint.model import Project, ReqlintError
from reqlint.model.feasibility import Feasibility, Restatement
from reqlint.workflows.lookup import require_whole, requirement_named

_LIKE_AN_ID = re.compile(r"[A-Za-z][\w.-]*[0-9]")


class Validation(NamedTuple):
    restatement: Restatement
    entries: Sequence[Feasibility]  # none if the sentence could not be verified
    margin: float  # percent


def verify_sentence(project: Project, text: str) -> Restatement:
    """`text` is a sentence, or the ID of a requirement."""
    if not text.strip():
        raise ReqlintError(
            'the sentence is empty: give one in quotes, such as "The mass shall not exceed 2 kg."'
        )
    # A glossary or evidence that is not read would change the answer unseen.
    require_whole(project)
    is_id = text in project.requirements or _LIKE_AN_ID.fullmatch(text)
    sentence = requirement_named(project, text).text if is_id else " ".join(text.split())
    return restate(_reader_of(project, text), sentence)


def _reader_of(project: Project, text: str) -> Project:
    """The project, or for one with variants any of those that give the sentence its only meaning."""
    requirement = project.requirements.get(text)
    names = project.variants_of(requirement) if requirement and project.variants else project.variants
    readers = [project.variants[name] for name in names]
    sentence = requirement.text if requirement else " ".join(text.split())
    if any(each.parse(sentence).limits != readers[0].parse(sentence).limits for each in readers):
        raise ReqlintError(f"its values differ by variant: add --variant with one of {', '.join(names)}")
    return readers[0] if readers else project


def validate_sentence(
    project: Project, text: str, margin: float | None = None, *, embeddings: bool = True
) -> Validation:
    """With `embeddings` and the `ml` extra, a model is loaded if no property matches as written."""
    restatement, margin = verify_sentence(project, text), checked_margin(project, margin)
    if restatement.limit is None:
        return Validation(restatement, (), margin)
    project = _reader_of(project, text)
    if not project.products:
        cause = f" ({project.faults[0].location}: {project.faults[0].message})" if project.faults else ""
        raise ReqlintError(
            f'there are no known products{cause}: add a document of "kind: evidence", or import a datasheet'
        )
    statement = restatement.statement._replace(limits=(restatement.limit,))
    id = text if text in project.requirements else None
    found = Validation(restatement, list(grade_statement(project, statement, id, margin)), margin)
    return found if found.entries else _by_nearest_words(project, found, id, embeddings)


def _by_nearest_words(
    project: Project, unmatched: Validation, id: str | None, embeddings: bool
) -> Validation:
    # They bring in NumPy, which a sentence that matches as it is written does not need.
    from reqlint.analysis.knowledge.questions.rewording import in_words_of_evidence
    from reqlint.engines.embeddings import project_embedder

    restatement, _, margin = unmatched
    embedder = project_embedder(project) if embeddings else None
    text, matches = in_words_of_evidence(project, restatement.statement, embedder)
    reworded = restate(project, text) if matches else None
    if (
        not reworded
        or not reworded.limit
        or not restatement.limit
        or reworded.limit.interval != restatement.limit.interval
    ):
        return unmatched
    statement = reworded.statement._replace(limits=(reworded.limit,))
    entries = [entry._replace(is_sure=False) for entry in grade_statement(project, statement, id, margin)]
    notes = (*restatement.notes, *(f'"{match.asked}" was taken as "{match.taken}".' for match in matches))
    return Validation(restatement._replace(notes=notes), entries, margin) if entries else unmatched
