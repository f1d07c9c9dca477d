from collections.abc import Sequence

from reqlint.analysis.gate.deviations import Deviation, deviations
from reqlint.model.results import Results
from reqlint.report.approvals import decision_json
from reqlint.report.json_report import Json


def deviations_json(results: Results) -> Json:
    """A project without a waiver does not get the key."""
    found = deviations(results.project, results.findings)
    return {"deviations": [_deviation(each) for each in found]} if found else {}


def waivers_json(waivers: Sequence[Deviation]) -> Json:
    """For a violation, a conflict or a gap that the gate accepts."""
    return {"waivers": [_terms(each) for each in waivers]} if waivers else {}


def _terms(deviation: Deviation) -> Json:
    terms = deviation.terms
    return {
        "requirement": deviation.requirement.id,
        "rule": deviation.rule,
        "reason": deviation.reason,
        "reference": terms.reference or None,
        "until": terms.until or None,
        "articles": list(terms.articles),
    }


def _deviation(deviation: Deviation) -> Json:
    return {
        **_terms(deviation),
        "state": deviation.state,
        "missing": list(deviation.approval.missing),
        "decisions": [decision_json(each) for each in deviation.approval.decisions],
        "findings": [finding.fingerprint for finding in deviation.findings],
    }
