"""Findings for people. The text holds colour codes, which the command strips where they are not wanted."""

from collections import Counter
from collections.abc import Iterator, Sequence

from click import style

from reqlint.model import Finding, Mark, Project, Severity
from reqlint.model.variants import for_variants
from reqlint.report.excerpts import Excerpts
from reqlint.report.styles import counted, printable

COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}


def render_text(findings: Sequence[Finding], project: Project, show: Severity = Severity.NOTE) -> str:
    """The findings of the severity `show` and above, and then a count of all of them by rule."""
    excerpts = Excerpts(project.files)
    blocks = [
        "\n".join(_finding_lines(finding, excerpts))
        for finding in findings
        if finding.severity >= show and not finding.waiver
    ]
    return "\n\n".join([*blocks, render_counts(findings)]) + "\n"


def render_counts(findings: Sequence[Finding]) -> str:
    standing = [finding for finding in findings if not finding.waiver]
    by_rule = Counter((finding.severity, finding.rule) for finding in standing)
    digits = len(str(max(by_rule.values(), default=0)))
    lines = [
        f"  {count:{digits}}  {style(f'{severity!s:7}', fg=COLOURS[severity])}  {rule}"
        for (severity, rule), count in sorted(by_rule.items(), key=lambda row: (-row[0][0], -row[1], row[0]))
    ]
    by_severity = Counter(finding.severity for finding in standing)
    totals = [counted(by_severity[severity], str(severity)) for severity in COLOURS if by_severity[severity]]
    heading = ", ".join(totals) or "No findings"
    if waived := len(findings) - len(standing):
        heading += f" ({waived} waived)"
    if fixable := sum(bool(finding.fixes) for finding in standing):
        lines.append(f"`reqlint lint --fix` mends {fixable} of them.")
    return "\n".join([style(heading, bold=True), *lines])


def _finding_lines(finding: Finding, excerpts: Excerpts) -> Iterator[str]:
    colour = COLOURS[finding.severity]
    message = finding.message + for_variants(finding.variants)
    if finding.id and finding.id not in message:
        message = f"{finding.id}: {message}"
    yield f"{style(f'{finding.severity}[{finding.rule}]', fg=colour, bold=True)}: {printable(message)}"

    places = [
        (mark, list(excerpts.at(mark.location)))
        for mark in (Mark(finding.location, finding.label), *finding.marks)
    ]
    digits = max((len(str(line.number)) for _, lines in places for line in lines), default=0)
    for mark, lines in places:
        yield f"  {printable(str(mark.location))}"
        for line in lines:
            label = f" {printable(mark.label)}" if mark.label and line is lines[-1] else ""
            yield f"  {line.number:{digits}} | {line.text}"
            yield f"  {'':{digits}} | {'':{line.indent}}{style('^' * line.carets + label, fg=colour)}"
    if finding.hint:
        yield f"  {style('hint', bold=True)}: {printable(finding.hint)}"
    if finding.rewrite:
        yield f"  {style('write', bold=True)}: {printable(finding.rewrite)}"
