"""Verdicts, the clause matrix and conflicts."""

from reqlint.analysis.gate.clauses import ClauseStanding, clause_standings
from reqlint.analysis.gate.conflicts import Conflict, ConflictState
from reqlint.analysis.gate.standings import why_uncounted
from reqlint.analysis.gate.waived import as_waived, waiver_words
from reqlint.model.compliance import Compliance, Verdict
from reqlint.model.suggestions import ClauseRow
from reqlint.model.variants import for_variants
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing, quoted
from reqlint.report.site.pages import Page
from reqlint.report.site.states import BASES, verdict_reason
from reqlint.report.site.variants import variant_cell, variant_column

_URGENCY = (
    "violates",
    "violates, waived",
    "may violate",
    "undecided",
    "conforms",
    "may conform",
    "may apply",
    "nothing found",
)


def verdicts_table(facts: Facts) -> Page:
    columns = [
        Column("verdict", "Verdict", "state", is_filter=True),
        Column("id", "Requirement", "sentence"),
        Column("against", "Judged against", "sentence"),
        Column("reason", "Why", "reason"),
        Column("basis", "Said by", is_filter=True),
        Column("dispute", "Model and rules", "state", is_filter=True),
        Column("document", "Document", is_filter=True, is_hidden=True),
        *variant_column(facts.project),
    ]
    disputed = {disagreement.rule[:2] for disagreement in facts.llm.disagreements}
    rows = [
        (
            facts.verdict_state(each),
            quoted(each.requirement, each.requirement_span),
            quoted(each.reference, each.reference_span),
            (". ".join([each.rationale, *waiver_words(facts.waived.violation(each))]), *each.steps),
            BASES[each.basis],
            "disagree" if each[:2] in disputed else "",
            facts.project.requirements[each.requirement].document,
            *variant_cell(facts.project, each.variants, each.requirement, each.reference),
        )
        for each in facts.results.compliance
    ]
    rows.sort(key=lambda row: _URGENCY.index(row[0]))
    return listing("compliance", "Verdicts", "verdict", columns, rows, disputes=len(disputed))


def clause_matrix(facts: Facts) -> Page:
    columns = [
        Column("clause", "Clause", "sentence"),
        Column("state", "State", "state", is_filter=True),
        Column("verdict", "Verdict", "state", is_filter=True),
        Column("verified", "Verified", "state", is_filter=True),
        Column("evidence", "Addressed by", "evidence"),
        Column("reason", "Remarks", "list"),
        Column("covered", "Covered", "state", is_hidden=True),
        Column("document", "Document", is_filter=True, is_hidden=True),
    ]
    # The results hold what people and a language model have said of a pair as well.
    judged: dict[str | None, list[Compliance]] = {}
    for entry in sorted(facts.results.compliance, key=lambda entry: entry.basis.is_suggestion):
        judged.setdefault(entry.reference, []).append(entry)
    standings = clause_standings(facts.project, facts.results.findings)
    rows = (
        _clause_row(facts, matrix.document, row, standings[row.clause], judged.get(row.clause, []))
        for matrix in facts.results.suggestions.matrices
        for row in matrix.rows
    )
    return listing("clauses", "Compliance matrix", "clause", columns, rows)


def _clause_row(
    facts: Facts, document: str, row: ClauseRow, standing: ClauseStanding, verdicts: list[Compliance]
) -> tuple[object, ...]:
    evidence: list[tuple[object, ...]] = [
        (
            quoted(each.requirement, each.requirement_span),
            _verdict_on_answer(facts, standing, each),
            "" if each.basis.is_suggestion else _answer_state(facts, standing, each.requirement),
            (verdict_reason(each), *each.steps),
        )
        for each in verdicts
    ]
    # An answer to a subclause, or by a link that covers, has no verdict on this clause.
    judged = {each.requirement for each in verdicts if not each.basis.is_suggestion}
    evidence += (
        (quoted(id), "", _answer_state(facts, standing, id), ("",))
        for id in standing.answers
        if id not in judged
    )
    remarks = [
        *([f"Does not apply: {standing.reason}"] if standing.reason else ()),
        *(
            ". ".join([f"{id} failed: {reason}", *waiver_words(facts.waived.failure(id))])
            for id, reason in standing.failures
        ),
        *waiver_words((*standing.gap_waivers, *standing.violation_waivers)),
    ]
    return (
        quoted(row.clause, verdicts[0].reference_span if verdicts else None),
        as_waived(standing.state, True) if standing.gap_waivers else row.state,
        as_waived(standing.verdict or "", standing.violation_waivers),
        standing.verification or "",
        evidence,
        remarks,
        facts.standings[row.clause].covered,
        document,
    )


def _verdict_on_answer(facts: Facts, standing: ClauseStanding, entry: Compliance) -> str:
    """What is no answer earns the clause no green mark."""
    state = facts.verdict_state(entry)
    return "" if state == Verdict.CONFORMS and entry.requirement not in standing.answers else state


def _answer_state(facts: Facts, standing: ClauseStanding, id: str) -> str:
    """Whether it is verified, or why it is no answer."""
    if id in standing.answers:
        return str(facts.traces[id].verification.state)
    return f"{why_uncounted(facts.project.requirements[id]) or 'not its child'}, so no answer"


def conflicts_table(facts: Facts) -> Page:
    columns = [
        Column("kind", "Kind", "state", is_filter=True),
        Column("id", "Requirement", "sentence"),
        Column("other", "Other requirement", "sentence"),
        Column("reason", "Why"),
        *variant_column(facts.project),
    ]
    order = list(ConflictState)
    found = sorted(facts.conflicts.values(), key=lambda each: (bool(each.waivers), order.index(each.state)))
    return listing("conflicts", "Conflicts", "pair", columns, (_conflict_row(facts, each) for each in found))


def _conflict_row(facts: Facts, conflict: Conflict) -> tuple[object, ...]:
    found = conflict.clashes
    reasons = [
        *(each.rationale + for_variants(each.variants if len(found) > 1 else ()) for each in found),
        *(f"From {BASES[each.basis]}: {each.rationale}" for each in conflict.relations),
        *waiver_words(conflict.waivers),
    ]
    # What a person declared holds wherever both apply.
    variants = [] if conflict.relations else [name for each in found for name in each.variants]
    return (
        as_waived(conflict.state, conflict.waivers),
        quoted(conflict.requirement, found[0].requirement_span if found else None),
        quoted(conflict.other, found[0].other_span if found else None),
        ". ".join(dict.fromkeys(reasons)),
        *variant_cell(facts.project, variants, *conflict[:2]),
    )
