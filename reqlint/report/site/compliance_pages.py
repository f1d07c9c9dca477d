"""Verdicts, the clause matrix and conflicts."""

from reqlint.analysis.numbers.consistency import clashes
from reqlint.model import Basis
from reqlint.model.compliance import Compliance
from reqlint.model.suggestions import ClauseRow
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing, quoted
from reqlint.report.site.pages import Page
from reqlint.report.site.states import BASES, clash_state, verdict_reason, verdict_state, worst_verdict
from reqlint.report.site.variants import variant_cell, variant_column

_URGENCY = ("violates", "may violate", "undecided", "conforms", "may conform", "may apply", "nothing found")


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
            verdict_state(each),
            quoted(each.requirement, each.requirement_span),
            quoted(each.reference, each.reference_span),
            (each.rationale, *each.steps),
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
        Column("evidence", "Addressed by", "evidence"),
        Column("reason", "Why it does not apply"),
        Column("document", "Document", is_filter=True, is_hidden=True),
    ]
    # The results hold what people and a language model have said of a pair as well.
    judged: dict[str | None, list[Compliance]] = {}
    for entry in sorted(facts.results.compliance, key=lambda entry: entry.basis.is_suggestion):
        judged.setdefault(entry.reference, []).append(entry)
    rows = (
        _clause_row(facts, matrix.document, row, judged.get(row.clause, []))
        for matrix in facts.results.suggestions.matrices
        for row in matrix.rows
    )
    return listing("clauses", "Compliance matrix", "clause", columns, rows)


def _clause_row(
    facts: Facts, document: str, row: ClauseRow, verdicts: list[Compliance]
) -> tuple[object, ...]:
    evidence = [
        (
            quoted(each.requirement, each.requirement_span),
            verdict_state(each),
            "" if each.basis.is_suggestion else facts.standings[each.requirement].verified,
            (verdict_reason(each), *each.steps),
        )
        for each in verdicts
    ]
    clause = quoted(row.clause, verdicts[0].reference_span if verdicts else None)
    return clause, row.state, worst_verdict(verdicts), evidence, row.reason, document


def conflicts_table(facts: Facts) -> Page:
    columns = [
        Column("kind", "Kind", "state", is_filter=True),
        Column("id", "Requirement", "sentence"),
        Column("other", "Other requirement", "sentence"),
        Column("reason", "Why"),
        *variant_column(facts.project),
    ]
    rows = [
        (
            clash_state(each),
            quoted(each.requirement, each.requirement_span),
            quoted(each.other, each.other_span),
            each.rationale,
            *variant_cell(facts.project, each.variants),
        )
        for each in clashes(facts.project)
    ]
    rows += [
        (
            "suggested" if each.basis.is_suggestion else "conflict",
            quoted(each.source),
            quoted(each.target),
            f"From {BASES[each.basis]}: {each.rationale}",
            *variant_cell(facts.project, (), each.source, each.target),
        )
        for each in facts.results.relations
        if each.type in ("conflicts", "contradicts") and each.basis is not Basis.RULE
    ]
    rows.sort(key=lambda row: ("conflict", "likely conflict", "duplicate", "suggested").index(row[0]))
    return listing("conflicts", "Conflicts", "pair", columns, rows)
