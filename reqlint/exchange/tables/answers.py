"""The verdicts and pairings that a reviewer typed into the Compliance sheet of an exported workbook."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import combinations, islice
from typing import NamedTuple

from reqlint.analysis.gate.declared_verdicts import stored_verdicts
from reqlint.analysis.numbers.precedents.declared import stored_pairings
from reqlint.exchange.cells import digest
from reqlint.exchange.names import plain
from reqlint.exchange.tables.grid import Grid
from reqlint.model import Project, Requirement, per_project
from reqlint.model.reviews import DeclaredPairing, DeclaredVerdict
from reqlint.sources.records.meaning import administrative_fields, meaning_without
from reqlint.sources.records.store import render_record

ANSWERS = ("same", "different", "conforms", "violates")
_MOST_MARKINGS = 256
EXPORTED_COLUMN = "As exported"
INPUT_COLUMNS = ("Answer", "Keep", "Reason", "Answered by")
# In the order of the fields of `AnswerRow`. Workbooks of earlier releases have the first seven.
COLUMNS = (
    *("Requirement", "Text", "Reference", "Reference text", "Verdict", "Basis", "Rationale"),
    *("Limit", "Parent limit", *INPUT_COLUMNS, EXPORTED_COLUMN),
)


class Exported(NamedTuple):
    """What a row was about when it was written. As a hidden cell, it follows when rows are sorted."""

    verdict: str
    # Digests:
    rationale: str
    meaning: str
    reference_meaning: str
    records: str
    indexes: str  # of the two limits, such as "0 2"; empty if the row names none

    def as_cell(self) -> str:
        return json.dumps(self)

    @classmethod
    def parse(cls, cell: str) -> "Exported | None":
        try:
            return cls(*map(str, json.loads(cell)))
        except (ValueError, TypeError, RecursionError):
            return None


class AnswerRow(NamedTuple):
    number: int  # in the sheet
    requirement: str
    text: str
    reference: str
    reference_text: str
    verdict: str
    basis: str
    rationale: str
    limit: str
    parent_limit: str
    answer: str
    keep: str
    reason: str
    by: str
    exported: Exported | None

    @property
    def is_filled_in(self) -> bool:
        return bool(self.answer or self.keep or self.reason)

    @property
    def has_new_verdict(self) -> bool:
        """As far as the row itself shows. An export never writes a pairing there."""
        if self.exported:
            return self.verdict not in ("", self.exported.verdict)
        return self.verdict in ANSWERS[:2]

    @property
    def has_new_rationale(self) -> bool:
        return bool(self.exported and self.rationale and digest(self.rationale) != self.exported.rationale)


def answer_rows(grid: Grid) -> Iterator[AnswerRow]:
    """Columns are found by name, and one that was deleted is empty."""
    labels = [plain(label) for label in COLUMNS]
    # A reviewer may have put a title above the table.
    first = next((at for at, row in enumerate(grid.rows) if labels[0] in map(plain, row)), 0)
    header = [plain(label) for label in grid.rows[first]] if grid.rows else []
    for index, row in enumerate(grid.rows[first + 1 :], first + 1):
        if any(row):
            cells = dict(zip(header, row, strict=True))
            *typed, exported = (cells.get(label, "") for label in labels)
            found = AnswerRow._make([grid.row_number(index), *typed, Exported.parse(exported)])
            yield found._replace(
                verdict=found.verdict.lower(),
                answer=found.answer.lower(),
                keep="-".join(found.keep.lower().split()),
            )


def meaning_digest(
    project: Project, requirement: Requirement, left_out: Collection[str] | None = None
) -> str:
    """By default, the administrative fields are left out."""
    left_out = administrative_fields(project, requirement) if left_out is None else left_out
    return digest(json.dumps(meaning_without(project, requirement, left_out), sort_keys=True))


def former_digests(project: Project, requirement: Requirement, left_out: Collection[str]) -> Iterator[str]:
    """What an export may have written, before or after any of these fields was marked administrative."""
    filled = [name for name in left_out if name in requirement.fields]
    some_marked = (names for count in range(len(filled)) for names in combinations(filled, count))
    for names in (filled, *islice(some_marked, _MOST_MARKINGS)):
        yield meaning_digest(project, requirement, names)


@per_project
def record_digests(project: Project) -> Mapping[tuple[str, str], str]:
    """Of all that people have declared of a pair, by its two IDs."""
    stored = defaultdict(list)
    records: list[DeclaredVerdict | DeclaredPairing] = [
        *stored_verdicts(project)[0],
        *stored_pairings(project)[0],
    ]
    for record in records:
        stored[record.id, record.reference].append(render_record(record).decode())
    return {pair: digest("".join(sorted(texts))) for pair, texts in stored.items()}
