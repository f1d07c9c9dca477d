"""The JSON of `lint`, `check` and `analyze`. Keys may be added; none is removed or changes its meaning."""

import json
from collections.abc import Sequence
from typing import Any

from reqlint.model import Finding, Limit, Location, Requirement
from reqlint.model.compliance import Compliance
from reqlint.model.results import Results

VERSION = 1

Json = dict[str, Any]


def render_json(content: Json) -> str:
    return json.dumps({"version": VERSION, **content}, indent=2, ensure_ascii=False) + "\n"


def findings_json(findings: Sequence[Finding]) -> Json:
    return {
        "findings": [_finding(finding) for finding in findings if not finding.waiver],
        "waived": [{**_finding(finding), "reason": finding.waiver} for finding in findings if finding.waiver],
    }


def results_json(results: Results) -> Json:
    return {
        "engines": list(results.engines),
        **findings_json(results.findings),
        "requirements": [_requirement(each, results) for each in results.project.requirements.values()],
        "relations": [relation._asdict() for relation in results.relations],
        "compliance": [_compliance(entry) for entry in results.compliance],
        "feasibility": [],
    }


def _location(location: Location) -> Json:
    return location._asdict()


def _finding(finding: Finding) -> Json:
    return {
        "rule": finding.rule,
        "severity": str(finding.severity),
        "id": finding.id,
        "related": list(finding.related),
        **_location(finding.location),
        "message": finding.message,
        "hint": finding.hint or None,
        "rewrite": finding.rewrite or None,
        "fixable": bool(finding.fixes),
        "other_places": [{**_location(mark.location), "label": mark.label} for mark in finding.marks],
        "fingerprint": finding.fingerprint,
    }


def _requirement(requirement: Requirement, results: Results) -> Json:
    statement = results.project.statement(requirement)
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
        "pattern": statement.pattern,
        "limits": [_limit(limit) for limit in statement.limits],
        "class": classification and classification.label,
        "class_confidence": classification and round(classification.confidence, 3),
        "category": extraction and extraction.category,
        "elements": dict(extraction.elements) if extraction else {},
        "elements_basis": extraction and extraction.basis,
    }


def _limit(limit: Limit) -> Json:
    low, high, low_exclusive, high_exclusive = limit.interval
    return {
        "parameter": limit.parameter,
        "role": limit.role,
        "min": None if low is None else float(low),
        "max": None if high is None else float(high),
        **({"min_exclusive": True} if low_exclusive else {}),
        **({"max_exclusive": True} if high_exclusive else {}),
        "unit": limit.unit,
        "written": limit.written,
    }


def _compliance(entry: Compliance) -> Json:
    return {
        "requirement": entry.requirement,
        "reference": entry.reference,
        "verdict": entry.verdict,
        "basis": entry.basis,
        "rationale": entry.rationale,
        **({"steps": list(entry.steps)} if entry.steps else {}),
    }
