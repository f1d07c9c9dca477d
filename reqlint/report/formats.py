import importlib
from collections.abc import Sequence

from reqlint.model import Finding, Project, Severity


def render_findings(
    findings: Sequence[Finding], project: Project, output_format: str, show: Severity = Severity.NOTE
) -> str:
    """Each format's module is imported only when it is asked for, to keep the commit hook quick."""
    if output_format == "text":
        from reqlint.report.terminal import render_text

        return render_text(findings, project, show)
    shown = [finding for finding in findings if finding.severity >= show]
    if output_format == "json":
        from reqlint.report.json_report import findings_json, render_json

        return render_json(findings_json(shown))
    module = importlib.import_module(f"reqlint.report.{output_format}")
    rendered: str = getattr(module, f"render_{output_format}")(shown, project)
    return rendered
