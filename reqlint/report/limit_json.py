"""Limits, and how known products stand to them, as JSON."""

from collections.abc import Sequence

from reqlint.model import Limit
from reqlint.model.feasibility import Feasibility
from reqlint.report.json_report import Json


def limit_json(limit: Limit) -> Json:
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


def feasibility_json(entries: Sequence[Feasibility]) -> list[Json]:
    return [
        {
            "requirement": entry.requirement,
            "product": entry.product,
            "part": entry.part or None,
            "property": entry.property,
            "verdict": entry.verdict,
            "value": entry.value,
            "limit": entry.limit.written,
            "characteristics": list(entry.characteristics),
            "match": "sure" if entry.is_sure else "likely",
        }
        for entry in entries
    ]
