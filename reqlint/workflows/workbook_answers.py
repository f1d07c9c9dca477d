"""Turn the answers in a returned workbook into verdicts and pairings."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.declared_verdicts import standing_verdict, with_declared_verdicts
from reqlint.analysis.numbers.compliance import compliance
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.guards import words_of
from reqlint.analysis.numbers.pairing import constraints_of
from reqlint.analysis.numbers.quotations import review_command
from reqlint.exchange.cells import digest
from reqlint.exchange.reading import Baseline
from reqlint.exchange.tables.answers import ANSWERS, AnswerRow, former_digests, meaning_digest, record_digests
from reqlint.model import Basis, Project, ReqlintError, Requirement, per_project
from reqlint.model.compliance import Verdict
from reqlint.model.reviews import Keep
from reqlint.sources.records.meaning import administrative_fields
from reqlint.workflows.lookup import require_whole, requirement_named
from reqlint.workflows.pairing import declare_pairing
from reqlint.workflows.rehearsal import Files, Rehearsal, rehearsal_of
from reqlint.workflows.review import declare_verdict
from reqlint.workflows.signing import signature

_VERDICTS = (Verdict.CONFORMS, Verdict.VIOLATES)


class BadAnswersError(ReqlintError):
    """Rows that the reviewer must mend. Until then, nothing of the workbook is taken."""

    def __init__(self, rows: Sequence[str], left: Sequence[str]) -> None:
        what = rows[0] if len(rows) == 1 else f"{len(rows)} answers must be mended"
        super().__init__(f"{what}; nothing was written")
        self.details = [*left, *(rows if len(rows) > 1 else ())]  # a line for each other row


class _LeftError(Exception):
    """The row is not taken, which is no reason to hold up the others."""


class Answers(NamedTuple):
    taken: Sequence[str] = ()  # a line for each
    left: Sequence[str] = ()  # likewise, with the cause
    unchanged: int = 0  # that the project has already
    files: Mapping[str, bytes | None] = {}


def take_answers(
    project: Project, rows: Sequence[AnswerRow], baseline: Baseline, edited: Files, skipped: Container[str]
) -> Answers:
    """It writes nothing. `edited` is what the same import does to the sources, and `skipped` are IDs."""
    left = [(row, cause) for row in rows if (cause := _stray_edit(project, row))]
    answered = [each for row in rows if (each := _as_answer(row)).answer]
    taken, bad, unchanged = [], [], 0
    files: Files = {}
    if answered:
        require_whole(project)
        with rehearsal_of(project, edited) as rehearsal:
            taker, before = _Taker(project, rehearsal, baseline), rehearsal.records()
            for row in answered:
                try:
                    if row.requirement in skipped:
                        raise _LeftError(f"{row.requirement} is outside --output")
                    if line := taker.take(row):
                        taken.append(line)
                    else:
                        unchanged += 1
                except _LeftError as cause:
                    left.append((row, str(cause)))
                except ReqlintError as error:
                    bad.append(f"{_place(row)}: {_in_columns(str(error))}")
            files = rehearsal.changes_since(before)
    lines = [
        f"{_place(row)} is not taken: {cause}" for row, cause in sorted(left, key=lambda each: each[0].number)
    ]
    if bad:
        raise BadAnswersError(bad, lines)
    return Answers(taken, lines, unchanged, files)


def _place(row: AnswerRow) -> str:
    pair = " against ".join(filter(None, (row.requirement, row.reference)))
    return f"Compliance row {row.number}" + (f" ({pair})" if pair else "")


def _in_columns(message: str) -> str:
    """The commands' messages name options, where the sheet has columns."""
    for option, column in (("--parent-limit", "Parent limit"), ("--limit", "Limit"), ("--keep", "Keep")):
        message = message.replace(option, f"the column {column}")
    return message


def _as_answer(row: AnswerRow) -> AnswerRow:
    """A reviewer may as well overwrite the verdict and its rationale."""
    if row.answer or not row.has_new_verdict or row.verdict not in ANSWERS:
        return row
    reason = row.reason or (row.rationale if row.has_new_rationale else "")
    return row._replace(answer=row.verdict, reason=reason) if reason or row.verdict not in _VERDICTS else row


def _stray_edit(project: Project, row: AnswerRow) -> str:
    """Why something that was typed into the row counts for nothing. Empty if there is no such thing."""
    if answer := _as_answer(row).answer:
        is_overruled = row.has_new_verdict and row.verdict != answer
        return f'its Verdict "{row.verdict}", since only its Answer "{answer}" counts' if is_overruled else ""
    if row.has_new_verdict and row.verdict in _VERDICTS:
        return f'its Verdict is changed to "{row.verdict}", which needs a Reason'
    if row.has_new_verdict:
        return f'its Verdict is changed to "{row.verdict}", and an answer is one of {", ".join(ANSWERS)}'
    if row.is_filled_in or row.has_new_rationale:
        return "it is edited, but has no Answer"
    return "" if row.exported or not row.verdict else _unexplained_verdict(project, row)


def _unexplained_verdict(project: Project, row: AnswerRow) -> str:
    """Without the hidden cell, a reviewer's verdict cannot be told from one that the rules once gave."""
    child, reference = (project.requirements.get(id) for id in (row.requirement, row.reference))
    if child and reference and (child.id, reference.id) in _verdicts(project):
        present = _verdicts(project)[child.id, reference.id]
    elif row.verdict in (Verdict.UNDECIDED, Verdict.IRRELEVANT) and row.basis != Basis.DECLARED:
        return ""
    else:
        present = (
            standing_verdict(project, child, reference).verdict if child and reference else Verdict.UNDECIDED
        )
    if present == row.verdict:
        return ""
    cause = f'its Verdict is "{row.verdict}" where the project has "{present}"'
    if not (child and reference and row.verdict in _VERDICTS):
        return cause
    command = f"{review_command(child.id, reference.id)} --verdict {row.verdict}"
    return f"{cause}; if a reviewer typed that, run `{command} --reason TEXT`"


@per_project
def _verdicts(project: Project) -> Mapping[tuple[str, str | None], Verdict]:
    return {each[:2]: each.verdict for each in with_declared_verdicts(project, compliance(project))}


class _Taker:
    def __init__(self, project: Project, rehearsal: Rehearsal, baseline: Baseline) -> None:
        self._before, self._rehearsal, self._baseline = project, rehearsal, baseline
        self._after = rehearsal.project  # with the import's edits
        self._signer: str | None = None
        self._answered: dict[tuple[object, ...], AnswerRow] = {}

    def take(self, row: AnswerRow) -> str:
        """What was declared, or nothing if the project has that already."""
        if not (row.requirement and row.reference):
            raise ReqlintError("an answer needs an ID under Requirement and one under Reference")
        if row.answer not in ANSWERS:
            raise ReqlintError(f'"{row.answer}" is no answer; choose one of {", ".join(ANSWERS)}')
        if row.keep and row.keep not in tuple(Keep):
            raise ReqlintError(f'"{row.keep}" is no direction; choose one of {", ".join(Keep)}')
        if row.keep and row.answer != "same":
            raise ReqlintError('--keep goes only with the answer "same"')
        child, reference = self._as_exported(row)
        earlier = self._rehearsal.records()
        line = self._declare(row, child, reference)
        changes = self._rehearsal.changes_since(earlier)
        records = record_digests(self._before).get((child.id, reference.id), "")
        if row.exported and row.exported.records != records and any(path in earlier for path in changes):
            self._rehearsal.restore(earlier)
            raise _LeftError("it would replace another answer, which was given since the export")
        return line if changes else ""

    def _as_exported(self, row: AnswerRow) -> Iterator[Requirement]:
        """The two requirements, if they are what the reviewer saw."""
        meanings = (row.exported.meaning, row.exported.reference_meaning) if row.exported else ("", "")
        sides = zip((row.requirement, row.reference), (row.text, row.reference_text), meanings, strict=True)
        for id, text, meaning in sides:
            if id not in self._after.requirements and id in self._baseline:
                raise _LeftError(f"{id} was renamed or deleted since the export")
            requirement = requirement_named(self._after, id)
            now, before = meaning_digest(self._after, requirement), self._before.requirements.get(id)
            left_out = administrative_fields(self._after, requirement)
            if before and meaning_digest(self._before, before, left_out) != now:
                raise _LeftError(f"this import changes {id}; answer for its new wording in a new export")
            # A row that the reviewer added has no hidden cell.
            seen = digest(text) or self._baseline.get(id, {}).get("text")
            known = former_digests(self._before, before, left_out) if before else [now]
            if meaning not in known if meaning else seen not in (None, "", digest(requirement.text)):
                raise _LeftError(f"{id} has changed since the export")
            if text and digest(text) != digest(requirement.text):
                raise _LeftError(
                    f"the text of {id} is edited here, which counts only on the sheet Requirements"
                )
            yield requirement

    def _declare(self, row: AnswerRow, child: Requirement, reference: Requirement) -> str:
        # The copy is in no repository, so git is asked for the name in the project itself.
        by = row.by or self._signer
        if by is None:
            by = self._signer = signature(self._before, None)[0]
        if row.answer in _VERDICTS:
            if not row.reason:
                raise ReqlintError(f'"{row.answer}" needs a Reason')
            self._require_agreement(row, ())
            declare_verdict(self._after, child, reference, Verdict(row.answer), row.reason, by)
            return (
                f"{child.id} {'conforms to' if row.answer == Verdict.CONFORMS else row.answer} {reference.id}"
            )
        pairing = declare_pairing(
            self._after,
            child,
            reference,
            is_same=row.answer == "same",
            limit=row.limit or None,
            parent_limit=row.parent_limit or None,
            indexes=self._indexes(row, child, reference),
            keep=Keep(row.keep) if row.keep else None,
            reason=row.reason,
            by=by,
        )
        self._require_agreement(row, pairing.indexes)
        mine, theirs = pairing.child.limit.written, pairing.parent.limit.written
        likeness = "the same parameter" if row.answer == "same" else "different parameters"
        return f'"{mine}" in {child.id} and "{theirs}" in {reference.id} are {likeness}'

    def _indexes(self, row: AnswerRow, child: Requirement, reference: Requirement) -> tuple[int, int] | None:
        """Two limits of a text may have the same words, so those that the export named go by their places."""
        places = row.exported.indexes.split() if row.exported else []
        found = [
            index
            for place, requirement, words in zip(
                places, (child, reference), (row.limit, row.parent_limit), strict=False
            )
            for index, (constraint, demand) in enumerate(constraints_of(demands_of(self._after, requirement)))
            if str(index) == place and digest(words) == digest(words_of(demand, constraint.limit))
        ]
        return (found[0], found[1]) if len(found) == 2 else None

    def _require_agreement(self, row: AnswerRow, indexes: tuple[int, ...]) -> None:
        first = self._answered.setdefault((row.requirement, row.reference, *indexes), row)
        if (first.answer, first.keep) != (row.answer, row.keep):
            raise ReqlintError(f"row {first.number} gives another answer to the same question")
