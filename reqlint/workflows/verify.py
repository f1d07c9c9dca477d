"""Check one sentence: that it bounds one parameter, and how known products stand to it."""

from collections.abc import Sequence
from typing import NamedTuple

from reqlint.analysis.feasibility import checked_margin, grade_statement
from reqlint.analysis.feasibility.restating import restate
from reqlint.model import Project, ReqlintError
from reqlint.model.feasibility import Feasibility, Restatement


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
    requirement = project.requirements.get(text)
    return restate(project, requirement.text if requirement else " ".join(text.split()))


def validate_sentence(project: Project, text: str, margin: float | None = None) -> Validation:
    restatement, margin = verify_sentence(project, text), checked_margin(project, margin)
    if restatement.limit is None:
        return Validation(restatement, (), margin)
    if not project.products:
        cause = f" ({project.faults[0].location}: {project.faults[0].message})" if project.faults else ""
        raise ReqlintError(
            f'there are no known products{cause}: add a document of "kind: evidence", or import a datasheet'
        )
    statement = restatement.statement._replace(limits=(restatement.limit,))
    id = text if text in project.requirements else None
    return Validation(restatement, list(grade_statement(project, statement, id, margin)), margin)
