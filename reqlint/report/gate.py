"""The report of `check`: the findings, and each document's figures against the policy."""

from collections.abc import Sequence
from typing import NamedTuple

from click import style

from reqlint.analysis.gate.figures import figures
from reqlint.model import Finding, Project, Severity
from reqlint.model.change import Change
from reqlint.model.trace import Figure
from reqlint.report.changes import changes_table
from reqlint.report.formats import render_findings
from reqlint.report.json_report import Json, findings_json, render_json
from reqlint.report.markdown import escape, table
from reqlint.report.styles import counted, padded, printable, width


class GateReport(NamedTuple):
    project: Project
    findings: Sequence[Finding]
    base: str | None = None
    old: Sequence[Finding] = ()  # those that the base has too, which fail nothing
    changes: Sequence[Change] = ()


def render_gate(report: GateReport, output_format: str, show: Severity = Severity.NOTE) -> str:
    rows = _shown_figures(report.project)
    if output_format == "json":
        shown = [finding for finding in report.findings if finding.severity >= show]
        listed = [
            {**_figure_json(figure), **({"variant": each.variant} if each.variant else {})}
            for each in report.project.each_variant
            for row in figures(each).values()
            for figure in row
        ]
        since = {"base": report.base, "old_findings": len(report.old)} if report.base else {}
        return render_json({**findings_json(shown), "figures": listed, **since})
    # GitLab compares two reports itself, and calls whatever the newer one lacks fixed.
    findings = [*report.findings, *report.old] if output_format == "gitlab" else report.findings
    blocks = [render_findings(findings, report.project, output_format, show)]
    if report.old and output_format in ("text", "markdown"):
        blocks.append(f"Left out: {counted(len(report.old), 'finding')} from before this change.\n")
    if rows and output_format == "text":
        blocks.append(_text_table(rows))
    if rows and output_format == "markdown":
        cells = [[escape(name), *map(_markdown_cell, row)] for name, row in rows.items()]
        blocks += ["### Figures\n", table(["Document", *map(str.title, _names(rows))], cells)]
    if report.changes and output_format == "markdown":
        blocks += ["### Changes\n", changes_table(report.changes)]
    return "\n".join(blocks)


def _shown_figures(project: Project) -> dict[str, Sequence[Figure]]:
    """A project that hands no limit down has no use for the column `guarded`."""
    rows = {
        f"{name} ({judged.variant})" if project.variants else name: row
        for judged in project.each_variant
        for name, row in figures(judged).items()
        if any(each.total for each in row)
    }
    if any(each.total or each.minimum for row in rows.values() for each in row if each.name == "guarded"):
        return rows
    return {name: [each for each in row if each.name != "guarded"] for name, row in rows.items()}


def _names(rows: dict[str, Sequence[Figure]]) -> list[str]:
    return [figure.name for figure in next(iter(rows.values()))]


def _cell(figure: Figure) -> str:
    share = f"{figure.met}/{figure.total}" if figure.total else "-"
    sign = "<" if figure.is_below_minimum else "≥"
    return f"{share} {sign} {figure.minimum:g} %" if figure.minimum else share


def _markdown_cell(figure: Figure) -> str:
    return f"**{escape(_cell(figure))}**" if figure.is_below_minimum else _cell(figure)


def _text_table(rows: dict[str, Sequence[Figure]]) -> str:
    grid = [["document", *_names(rows)], *([printable(name), *map(_cell, row)] for name, row in rows.items())]
    widths = [max(map(width, column)) for column in zip(*grid, strict=True)]
    head, *body = [[padded(cell, size) for cell, size in zip(row, widths, strict=True)] for row in grid]
    lines = [style("  ".join(head).rstrip(), bold=True)]
    for (name, *cells), row in zip(body, rows.values(), strict=True):
        cells[-1] = cells[-1].rstrip()
        coloured = (
            style(cell, fg="red") if figure.is_below_minimum else cell
            for cell, figure in zip(cells, row, strict=True)
        )
        lines.append("  ".join([name, *coloured]))
    return "\n".join(lines) + "\n"


def _figure_json(figure: Figure) -> Json:
    return {
        "document": figure.document,
        "figure": figure.name,
        "met": figure.met,
        "total": figure.total,
        "minimum": figure.minimum,
        "below_minimum": figure.is_below_minimum,
        "missing": list(figure.missing),
    }
