"""The compliance matrix: a row for each clause of a reference document."""

from collections import Counter
from collections.abc import Iterator

from reqlint.analysis.gate.clauses import ClauseStanding, clause_standings, clause_states
from reqlint.analysis.gate.covering import covers_of, is_counted
from reqlint.analysis.gate.standings import why_uncounted
from reqlint.analysis.gate.trace import traces
from reqlint.model import Project, Requirement
from reqlint.model.compliance import Verdict
from reqlint.model.trace import VerificationState
from reqlint.model.variants import for_variants
from reqlint.report.documents.blocks import (
    Block,
    Cell,
    Heading,
    Line,
    Tone,
    bold,
    paragraph,
    quiet,
    table_of,
    text_of,
)
from reqlint.report.documents.matrices import summary
from reqlint.report.documents.standings import (
    demands,
    evidence_lines,
    gate_findings,
    identifier,
    remarked,
    state,
    waiver_lines,
    wording,
)
from reqlint.report.documents.subject import Subject, title_of

_LEGEND = (
    "A verdict says whether an answer, as it is written, keeps to the clause. It is undecided until a rule "
    "or a person has judged it. Verification says whether the product meets the answer. A clause is covered "
    "once every chain of requirements below it is complete."
)


def compliance_matrix(subject: Subject) -> Iterator[Block]:
    project = subject.project
    standings = clause_standings(project, gate_findings(project))
    yield from summary(subject, ("covered",))
    yield paragraph(_LEGEND)
    for document in subject.documents:
        clauses = [standings[each.id] for each in document.requirements if each.id in standings]
        yield Heading(title_of(document))
        for label, words in (
            ("Clauses", [each.state for each in clauses]),
            ("Verdicts", [each.verdict for each in clauses if each.verdict]),
            ("Verification", [each.verification for each in clauses if each.verification]),
        ):
            if counts := ", ".join(f"{word} ({count})" for word, count in sorted(Counter(words).items())):
                yield paragraph(bold(f"{label}: "), f"{counts}.")
        yield from table_of(row for each in clauses for row in _rows(project, each))


def _rows(project: Project, standing: ClauseStanding) -> Iterator[dict[str, Cell]]:
    """One for each answer, and for all else that bears on the clause. The first also has the clause."""
    clause = project.requirements[standing.clause]
    covers = [each.requirement.id for each in covers_of(project, clause)]
    violators = [each.requirement for each in standing.verdicts if each.verdict is Verdict.VIOLATES]
    own = [clause.id] * any(evidence_lines(project, clause.id))
    ids = dict.fromkeys((*own, *standing.answers, *covers, *violators, *(id for id, _ in standing.failures)))
    head: dict[str, Cell] = {
        "ID": identifier(project, clause),
        "Clause": [*wording(project, clause), *waiver_lines(project, clause.id)],
        "State": [*_states(project, standing)],
    }
    if not ids:
        yield head | dict.fromkeys(("Answered by", "Verdict", "Verification"), "")
    for id in ids:
        answer, is_own = project.requirements[id], id == clause.id
        # A verdict on a draft would read as an answer.
        verdicts = [
            each
            for each in standing.verdicts
            if each.requirement == id and (id in standing.answers or id in violators)
        ]
        yield head | {
            "Answered by": quiet("Evidence on the clause itself")
            if is_own
            else [
                *_answer(project, clause, answer, id in covers),
                *(quiet(each.rationale) for each in verdicts if each.verdict is not Verdict.UNDECIDED),
                *waiver_lines(project, id),
            ],
            "Verdict": [text_of(state(each.verdict), for_variants(each.variants)) for each in verdicts],
            "Verification": [*_verification(project, answer)],
        }
        head = {"ID": quiet(clause.id), "Clause": "", "State": ""}


def _states(project: Project, standing: ClauseStanding) -> Iterator[Line]:
    states = {name: clause_states(each).get(standing.clause) for name, each in project.variants.items()}
    names = [name for name, each in states.items() if each is standing.state]
    variants = for_variants(names if len({*states.values()} - {None}) > 1 else ())
    waived = bold(", waived", Tone.OPEN)
    yield (
        *remarked(state(standing.state), standing.reason),
        *text_of(variants, waived if standing.gap_waivers else ""),
    )
    yield text_of(state(standing.verdict or ""), waived if standing.violation_waivers else "")
    yield state(standing.verification or "")


def _answer(project: Project, clause: Requirement, answer: Requirement, is_direct: bool) -> Iterator[Line]:
    if not is_counted(answer):
        remark = f"({why_uncounted(answer)}, so no answer) "
    elif answer.document == clause.document:
        remark = "(a subclause) "
    else:
        remark = "" if is_direct else "(not linked directly) "
    sentence, *others = demands(project, answer)
    yield (*text_of(bold(f"{answer.id} "), quiet(remark)), *sentence)
    yield from others


def _verification(project: Project, answer: Requirement) -> Iterator[Line]:
    status, evidence = traces(project)[answer.id].verification, list(evidence_lines(project, answer.id))
    if is_counted(answer) and (evidence or not project.is_reference(answer)):
        is_unexplained = status.state is VerificationState.NOT_VERIFIED and bool(evidence)
        yield remarked(state(status.state), status.reason * is_unexplained)
        yield from evidence
