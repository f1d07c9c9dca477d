"""What `analyze` prints for people."""

from collections import Counter
from collections.abc import Iterable

from click import style

from reqlint.analysis.gate.standings import census
from reqlint.model.results import Results
from reqlint.report.llm import describe_answers, llm_lines
from reqlint.report.styles import census_words, counted, printable
from reqlint.report.terminal import render_counts


def render_summary(results: Results) -> str:
    project = results.project
    requirements = project.requirements.values()
    rows = {
        "Patterns": _tally(
            project.statement(each).pattern or "not EARS" for each in requirements if not each.in_register
        ),
        "Classes": _tally(each.label for each in results.classes.values()),
        "Categories": _tally(
            each.category
            for id, each in results.extractions.items()
            if not project.requirements[id].in_register
        ),
        "Links": _tally(each.type for each in results.relations if not each.basis.is_suggestion),
        "Suggested links": _tally(each.type for each in results.relations if each.basis.is_suggestion),
        "Verdicts": _tally(each.verdict for each in results.compliance if not each.basis.is_suggestion),
        "Suggested verdicts": _tally(each.verdict for each in results.compliance if each.basis.is_suggestion),
        "Engines": printable(", ".join(results.engines)),
        "Language model": describe_answers(results.llm) if results.llm else "",
    }
    heading = (
        f"{census_words(census(project, requirements))} in {counted(len(project.documents), 'document')}"
    )
    lines = [style(heading, bold=True), *(f"  {name:19} {text}" for name, text in rows.items() if text)]
    if results.llm:
        lines += llm_lines(results.llm)
    closing = "`reqlint check` shows the findings, and `reqlint build` publishes all of this."
    return "\n".join([*lines, "", render_counts(results.findings), "", closing]) + "\n"


def _tally(labels: Iterable[str]) -> str:
    return ", ".join(f"{count} {label}" for label, count in Counter(labels).most_common())
