"""Findings as Markdown, for the summary of a pull request."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from reqlint.model import Finding, Project
from reqlint.report.repository import full_message, gravest_first, path_prefix
from reqlint.report.styles import counted, printable

# GitHub drops a summary of over 1 MiB, and a report has up to four tables.
_TABLE_BYTES = 200_000
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$!]")


def render_markdown(findings: Sequence[Finding], project: Project) -> str:
    prefix = path_prefix(project)
    standing = gravest_first(finding for finding in findings if not finding.waiver)
    waived = [finding for finding in findings if finding.waiver]
    totals = [
        counted(count, name) for name, count in Counter(str(each.severity) for each in standing).items()
    ]

    def cells(finding: Finding) -> list[str]:
        place = f"{prefix}{finding.location.path}:{finding.location.line}"
        return [finding.rule, escape(place), "<br>".join(map(escape, full_message(finding).split("\n")))]

    blocks = [f"## reqlint: {', '.join(totals) or 'no findings'}\n"]
    if standing:
        rows = [[str(finding.severity), *cells(finding)] for finding in standing]
        blocks.append(table(["Severity", "Rule", "Place", "Finding"], rows))
    if waived:
        rows = [[*cells(finding), escape(finding.waiver)] for finding in waived]
        blocks += ["### Waived\n", table(["Rule", "Place", "Finding", "Reason"], rows)]
    return "\n".join(blocks)


def escape(text: str) -> str:
    """Users' text on one line, with no markup. A zero-width space keeps "@name" from notifying anyone."""
    return _MARKUP.sub(r"\\\g<0>", printable(text)).replace("@", "@&#8203;")


def table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The cells are Markdown already."""

    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |\n"

    lines = [line(heads), line("---" for _ in heads)]
    size = 0
    for number, row in enumerate(rows):
        size += len(line(row).encode(errors="replace"))
        if size > _TABLE_BYTES:
            lines.append(f"\nAnd {len(rows) - number} more.\n")
            break
        lines.append(line(row))
    return "".join(lines)
