"""Findings as a GitLab Code Quality report."""

import json
from collections.abc import Sequence

from reqlint.model import Finding, Project, Severity
from reqlint.report.repository import full_message, path_prefix

_SEVERITIES = {Severity.ERROR: "major", Severity.WARNING: "minor", Severity.NOTE: "info"}


def render_gitlab(findings: Sequence[Finding], project: Project) -> str:
    prefix = path_prefix(project)
    issues = [
        {
            "description": full_message(finding).replace("\n", "; "),
            "check_name": finding.rule,
            "fingerprint": finding.fingerprint,
            "severity": _SEVERITIES[finding.severity],
            "location": {"path": prefix + finding.location.path, "lines": {"begin": finding.location.line}},
        }
        for finding in findings
        if not finding.waiver
    ]
    return json.dumps(issues, indent=2, ensure_ascii=False) + "\n"
