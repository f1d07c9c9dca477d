"""The answers of `verify` and `validate`, as text and as JSON."""

from collections import Counter
from collections.abc import Sequence

import click

from reqlint.model.feasibility import Feasibility, Grade, Restatement
from reqlint.report.json_report import Json
from reqlint.report.limit_json import feasibility_json, limit_json
from reqlint.report.styles import counted, padded, printable, width

_COLOURS = {Grade.PASS: "green", Grade.NEAR: "yellow", Grade.FAIL: "red", Grade.IGNORED: None}


def render_restatement(restatement: Restatement) -> str:
    if restatement.limit:
        lines = [click.style("Verified: ", fg="green", bold=True) + printable(restatement.text)]
    else:
        lines = [click.style("Not verified.", fg="red", bold=True)]
    lines += [f"  {printable(line)}" for line in (*restatement.problems, *restatement.notes)]
    return "\n".join(lines) + "\n"


def render_grades(entries: Sequence[Feasibility], margin: float) -> str:
    if not entries:
        return "No known product has a property that this is about, so its feasibility is undecided.\n"
    rows = [
        [printable(cell) for cell in (entry.holder(), entry.property, _value(entry))] for entry in entries
    ]
    widths = [max(width(row[column]) for row in rows) for column in range(3)]
    lines = []
    for entry, row in zip(entries, rows, strict=True):
        cells = [padded(cell, size) for cell, size in zip(row, widths, strict=True)]
        verdict = click.style(f"{entry.verdict:<7}", fg=_COLOURS[entry.verdict])
        lines.append("  ".join(("", verdict, *cells, printable(_remarks(entry)))).rstrip())
    counts = Counter(entry.verdict for entry in entries)
    summary = ", ".join(f"{counts[grade]} {grade}" for grade in Grade if counts[grade])
    return "\n".join(
        ("", *lines, "", f"{counted(len(entries), 'value')}: {summary}. Near is within {margin:g} %.", "")
    )


def restatement_json(restatement: Restatement) -> Json:
    return {
        "verified": restatement.limit is not None,
        "restatement": restatement.text or None,
        "limit": limit_json(restatement.limit) if restatement.limit else None,
        "problems": list(restatement.problems),
        "notes": list(restatement.notes),
    }


def validation_json(restatement: Restatement, entries: Sequence[Feasibility], margin: float) -> Json:
    return {**restatement_json(restatement), "margin": margin, "feasibility": feasibility_json(entries)}


def _value(entry: Feasibility) -> str:
    return f"{entry.canonical} ({entry.value})" if entry.canonical not in ("", entry.value) else entry.value


def _remarks(entry: Feasibility) -> str:
    causes = [f"from {'; '.join(entry.characteristics)}"] if entry.characteristics else []
    return " ".join([*causes, *([] if entry.is_sure else ["(a likely match)"])])
