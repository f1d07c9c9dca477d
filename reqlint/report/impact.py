"""The report of `impact`."""

from collections.abc import Iterator, Sequence

from click import style

from reqlint.analysis.gate.measurements import counting_by_limit
from reqlint.analysis.numbers.observed import thinnest
from reqlint.model import Project
from reqlint.model.measurements import MeasuredVerdict
from reqlint.model.trace import Impact
from reqlint.report.json_report import Json, render_json
from reqlint.report.measurements import judged_words, measurement_json
from reqlint.report.styles import counted, printable


def render_impact(reached: Sequence[Impact], project: Project, output_format: str) -> str:
    if output_format == "json":
        return render_json({"impact": [_impact_json(entry, project) for entry in reached]})
    totals = [
        counted(len(reached) - 1, "other requirement"),
        counted(len({tag.location[:2] for entry in reached for tag in entry.tags}), "tag"),
        counted(len({result for entry in reached for result in entry.results}), "test result"),
    ]
    if measured := sum(len(entry.measurements) for entry in reached):
        totals.append(counted(measured, "measurement"))
    summary = style(printable(f"A change to {reached[0].id} reaches {', '.join(totals)}"), bold=True)
    return "\n\n".join([*("\n  ".join(_lines(entry, project)) for entry in reached), summary]) + "\n"


def _lines(entry: Impact, project: Project) -> Iterator[str]:
    requirement = project.requirements[entry.id]
    link = f" ({'child of' if entry.link == 'parent' else entry.link} {entry.through})" if entry.depth else ""
    yield style(printable(entry.id), bold=True) + printable(f"{link}  {requirement.location}")
    yield printable(requirement.text)
    for tag in entry.tags:
        kind = "test" if tag.definition.is_test else "code"
        yield printable(f"{kind}: {tag.location} {tag.definition.name}".rstrip())
    yield from (printable(f"{result.outcome}: {result.full_name}") for result in entry.results)
    for judged in counting_by_limit(entry.measurements):
        nearest = thinnest(judged)
        which = f"the tightest of {len(judged)} measurements" if len(judged) > 1 else "measured"
        warning = "; a tighter limit than this value would fail it" * (
            nearest.verdict is MeasuredVerdict.PASS
        )
        yield printable(f"{which}: {judged_words(nearest)}{warning}")


def _impact_json(entry: Impact, project: Project) -> Json:
    requirement = project.requirements[entry.id]
    return {
        "id": entry.id,
        "text": requirement.text,
        "path": requirement.location.path,
        "line": requirement.location.line,
        "depth": entry.depth,
        "through": entry.through or None,
        "link": entry.link or None,
        "tags": [
            {
                "path": tag.location.path,
                "line": tag.location.line,
                "name": tag.definition.name or None,
                "test": tag.definition.is_test,
            }
            for tag in entry.tags
        ],
        "tests": [{"name": result.full_name, "outcome": result.outcome} for result in entry.results],
        "measurements": [measurement_json(each) for each in entry.measurements],
    }
