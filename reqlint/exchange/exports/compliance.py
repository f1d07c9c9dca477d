"""The Compliance sheet: each verdict, with room for a reviewer's answer."""

from collections.abc import Iterator, Sequence

from reqlint.analysis.gate.clauses import failures_from
from reqlint.analysis.gate.standings import why_uncounted
from reqlint.analysis.gate.waived import Waived, waiver_words
from reqlint.analysis.numbers.guards import words_of
from reqlint.analysis.numbers.links import pairings_of
from reqlint.analysis.numbers.pairing import Pairing
from reqlint.exchange.cells import digest
from reqlint.exchange.exports.layouts import Input, Sheet
from reqlint.exchange.tables.answers import (
    ANSWERS,
    COLUMNS,
    EXPORTED_COLUMN,
    INPUT_COLUMNS,
    Exported,
    meaning_digest,
    record_digests,
)
from reqlint.model import Basis, Project, Requirement
from reqlint.model.alignment import Likeness, Ruling
from reqlint.model.compliance import Compliance
from reqlint.model.results import Results
from reqlint.model.reviews import Keep

_INPUTS = (
    Input(
        "same or different: whether the two limits are one parameter. "
        "conforms or violates: your verdict on the two requirements.",
        ANSWERS,
    ),
    Input("Only with same, where the parent's sentence does not say which side is allowed.", tuple(Keep)),
    Input("Why. A verdict needs one.", width=40),
    Input("Your name. Without it, the answer is signed by whoever imports the workbook.", width=18),
)


def compliance_sheet(requirements: Sequence[Requirement], results: Results) -> Sheet:
    chosen = {requirement.id for requirement in requirements}
    project, waived = results.project, Waived(results.project, results.findings)
    remarked = [
        (row, "\n".join(_remarks(project, entry, waived)))
        for entry in results.compliance
        if entry.requirement in chosen or entry.reference in chosen
        for row in _rows(project, entry)
    ]
    header, rows = list(COLUMNS), [row for row, _ in remarked]
    if any(remarks for _, remarks in remarked):
        at = header.index("Rationale") + 1
        header.insert(at, "Remarks")
        rows = [[*row[:at], remarks, *row[at:]] for row, remarks in remarked]
    inputs = dict(zip(INPUT_COLUMNS, _INPUTS, strict=True))
    # The columns to fill in are the last, and should not lie several screens away.
    return Sheet(header, rows, inputs, hidden=(EXPORTED_COLUMN,), widest=40)


def _remarks(project: Project, entry: Compliance, waived: Waived) -> Iterator[str]:
    """What the verdict alone would hide. No import reads it."""
    if entry.basis.is_suggestion:
        return
    requirement = project.requirements[entry.requirement]
    if cause := why_uncounted(requirement):
        yield f"{requirement.id} does not count ({cause})"
    else:
        yield from (f"{id} failed: {reason}" for id, reason in failures_from(project, requirement))
    yield from waiver_words(waived.violation(entry))


def _rows(project: Project, entry: Compliance) -> Iterator[list[str]]:
    child, reference = (
        project.requirements[entry.requirement],
        project.requirements.get(entry.reference or ""),
    )
    exported = Exported(
        str(entry.verdict),
        digest(entry.rationale),
        meaning_digest(project, child),
        meaning_digest(project, reference) if reference else "",
        record_digests(project).get((child.id, entry.reference or ""), ""),
        "",
    )
    cells = [child.id, child.text, *((reference.id, reference.text) if reference else ("", ""))]
    cells += [str(entry.verdict), str(entry.basis), entry.rationale]
    blank = [""] * len(INPUT_COLUMNS)
    pairings = _to_answer(project, child, reference) if reference and entry.basis is Basis.RULE else []
    for each in pairings:
        limits = (
            words_of(each.child_demand, each.child.limit),
            words_of(each.parent_demand, each.parent.limit),
        )
        yield [*cells, *limits, *blank, exported._replace(indexes=" ".join(map(str, each.indexes))).as_cell()]
    if not pairings:
        yield [*cells, "", "", *blank, exported.as_cell()]


def _to_answer(project: Project, child: Requirement, reference: Requirement) -> list[Pairing]:
    """The pairs of limits that are at odds, and then those that `same` would put under the gate."""
    pairings = pairings_of(project, child, reference)
    at_odds = [each for each in pairings if each.outcome.ruling >= Ruling.QUESTION]
    return at_odds + [
        each
        for each in pairings
        if each.outcome.ruling < Ruling.QUESTION and each.alignment.likeness < Likeness.SAME
    ]
