"""The JSON of `analyze`. Keys may be added; none is removed or changes its meaning."""

from reqlint.analysis.gate.clauses import ClauseStanding, clause_standings
from reqlint.analysis.gate.conflicts import conflicts
from reqlint.analysis.gate.measurements import measurements
from reqlint.analysis.gate.recorded_results import recorded_results
from reqlint.analysis.gate.waived import Waived
from reqlint.analysis.numbers.feasibility import feasibility
from reqlint.model import Basis, Project, Requirement
from reqlint.model.compliance import Compliance
from reqlint.model.results import Results
from reqlint.model.variants import unless_all
from reqlint.report.approvals import approvals_json
from reqlint.report.budget_json import budgets_json
from reqlint.report.deviations_json import deviations_json, waivers_json
from reqlint.report.json_report import Json, findings_json, variants_json
from reqlint.report.limit_json import feasibility_json, limit_json
from reqlint.report.llm import llm_json
from reqlint.report.measurements import measurement_json, result_json


def results_json(results: Results) -> Json:
    project, suggestions = results.project, results.suggestions
    waived, clauses = Waived(project, results.findings), clause_standings(project, results.findings)
    accepted = {frozenset(each[:2]): each.waivers for each in conflicts(project, results.relations, waived)}
    return {
        "engines": list(results.engines),
        **findings_json(results.findings),
        "requirements": [_requirement(each, results) for each in project.requirements.values()],
        "relations": [
            {
                **each._asdict(),
                **waivers_json(accepted.get(frozenset(each[:2]), ()) if each.basis is Basis.RULE else ()),
            }
            for each in results.relations
        ],
        "compliance": [
            {**_compliance(entry, project), **waivers_json(waived.violation(entry))}
            for entry in results.compliance
        ],
        "feasibility": feasibility_json(feasibility(project)),
        "budgets": budgets_json(project),
        "measurements": [
            measurement_json(each) for found in measurements(project).values() for each in found.judged
        ],
        "results": [result_json(each) for found in recorded_results(project).values() for each in found],
        **deviations_json(results),
        "doubtful_links": [link._asdict() for link in suggestions.doubtful_links],
        "clauses": [
            {
                "document": matrix.document,
                "clause": row.clause,
                "state": row.state,
                "reason": row.reason or None,
                **_clause(clauses[row.clause]),
            }
            for matrix in suggestions.matrices
            for row in matrix.rows
        ],
        "communities": [
            {"title": each.title, "summary": each.summary, "entities": each.entities, "clauses": each.clauses}
            for each in suggestions.communities
        ],
        **approvals_json(project),
        **({"llm": llm_json(results.llm)} if results.llm else {}),
    }


def _clause(standing: ClauseStanding) -> Json:
    return {
        "answers": list(standing.answers),
        "verdict": standing.verdict,
        "verification": standing.verification,
        "failures": [{"id": id, "reason": reason} for id, reason in standing.failures],
        **waivers_json((*standing.gap_waivers, *standing.violation_waivers)),
    }


def _requirement(requirement: Requirement, results: Results) -> Json:
    statement = (
        results.project.parse("") if requirement.in_register else results.project.statement(requirement)
    )
    classification = results.classes.get(requirement.id)
    extraction = results.extractions.get(requirement.id)
    return {
        "id": requirement.id,
        "text": requirement.text,
        "title": requirement.title or None,
        "document": requirement.document,
        "path": requirement.location.path,
        "line": requirement.location.line,
        "status": requirement.status,
        "parents": list(requirement.parents),
        "fields": dict(requirement.fields),
        **variants_json(unless_all(results.project, results.project.variants_of(requirement))),
        "pattern": statement.pattern,
        "limits": [limit_json(limit) for limit in statement.limits],
        "class": classification and classification.label,
        "class_confidence": classification and round(classification.confidence, 3),
        "category": extraction and extraction.category,
        "elements": dict(extraction.elements) if extraction else {},
        "elements_basis": extraction and extraction.basis,
    }


def _compliance(entry: Compliance, project: Project) -> Json:
    return {
        "requirement": entry.requirement,
        "reference": entry.reference,
        "verdict": entry.verdict,
        "basis": entry.basis,
        "rationale": entry.rationale,
        **variants_json(entry.variants),
        **({"steps": list(entry.steps)} if entry.steps else {}),
        **(_quotes(entry, project) if entry.basis is Basis.LLM else {}),
    }


def _quotes(entry: Compliance, project: Project) -> Json:
    sides = {
        "requirement_quote": (entry.requirement, entry.requirement_span),
        "reference_quote": (entry.reference, entry.reference_span),
    }
    return {
        key: span.of(project.requirements[id].wording) if id and span else None
        for key, (id, span) in sides.items()
    }
