"""The JSON of findings. Keys may be added; none is removed or changes its meaning."""

import json
from collections.abc import Sequence
from typing import Any

from reqlint.model import Finding

VERSION = 1

Json = dict[str, Any]


def render_json(content: Json) -> str:
    return json.dumps({"version": VERSION, **content}, indent=2, ensure_ascii=False) + "\n"


def findings_json(findings: Sequence[Finding]) -> Json:
    return {
        "findings": [_finding(finding) for finding in findings if not finding.waiver],
        "waived": [{**_finding(finding), "reason": finding.waiver} for finding in findings if finding.waiver],
    }


def variants_json(names: Sequence[str]) -> Json:
    """What holds for all has no such key."""
    return {"variants": list(names)} if names else {}


def _finding(finding: Finding) -> Json:
    return {
        "rule": finding.rule,
        "severity": str(finding.severity),
        "id": finding.id,
        "related": list(finding.related),
        **finding.location._asdict(),
        "message": finding.message,
        "hint": finding.hint or None,
        "rewrite": finding.rewrite or None,
        "fixable": bool(finding.fixes),
        "other_places": [{**mark.location._asdict(), "label": mark.label} for mark in finding.marks],
        "fingerprint": finding.fingerprint,
        **variants_json(finding.variants),
    }
