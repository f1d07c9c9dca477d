"""The front page, which answers "can we release?", and the head of the printed report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from reqlint import __version__
from reqlint.analysis.gate.figures import FIGURE_NAMES, figures, minimum_of
from reqlint.analysis.gate.standings import census
from reqlint.model import Finding, Severity
from reqlint.model.llm import LlmResults
from reqlint.model.trace import Figure
from reqlint.model.variants import for_variants
from reqlint.report.site.addresses import filtered
from reqlint.report.site.documents import print_fragments, title_of
from reqlint.report.site.facts import Facts
from reqlint.report.site.pages import Page, script_json
from reqlint.report.site.states import TONES, finding_state
from reqlint.report.site.variants import variant_folders
from reqlint.report.styles import census_words
from reqlint.rules.registry import all_rules

_EXAMPLES = 3
_MOST_WITHOUT_TOTAL = 6
# In the order of the columns.
_NAMES = ("linked", "covered", "reviewed", "verified", "decided", "guarded")
_REMARKS: Mapping[str, tuple[str, Sequence[str]]] = {
    "decided": ("compliant", ("violates", "violates, waived")),
    "covered": ("covered", ("not covered, waived",)),
}


class Chart(NamedTuple):
    """One fact across one document."""

    met: int
    total: int
    address: str
    rest: Sequence[tuple[str, int, str]]  # each other state with its count and its list
    minimum: float | None
    is_below_minimum: bool
    remarks: Sequence[tuple[str, int, str]]  # like `rest`, but no share of the figure


class Row(NamedTuple):
    title: str
    address: str
    size: str
    charts: Sequence[Chart]


class Reason(NamedTuple):
    """The errors of one rule."""

    rule: str
    summary: str
    total: int
    address: str
    examples: Sequence[tuple[str, str, str]]  # ID or place, address and message


def overview_pages(facts: Facts) -> Iterator[Page]:
    project, edition = facts.project, facts.edition
    counts = Counter(finding_state(finding) for finding in facts.results.findings)
    context = {
        "reasons": _reasons(facts),
        "counts": [
            (state, counts[state], filtered("findings", severity=state))
            for state in ("error", "warning", "note", "waived")
        ],
        "has_policy": any(
            minimum_of(project.config.gate, each, name) for each in project.documents for name in FIGURE_NAMES
        ),
        "rows": list(
            _rows_by_variant(facts) if facts.variants else _rows(facts, has_limits=_has_limits(facts))
        ),
        "variant": project.variant,
        "variants": list(project.variants),
        "has_limits": _has_limits(facts),
        "size": census_words(census(project, project.requirements.values())),
        "edition": edition._replace(changes=()),
        "changes": len(edition.changes),
        "engines": facts.results.engines,
        "llm": LlmResults(facts.llm.model, facts.llm.answered, facts.llm.lapses),
        "version": __version__,
        "project": project.config.title,
    }
    yield Page("index", "Overview", "overview", context)
    yield Page("report", "Report", "report", {**context, "fragments": script_json(print_fragments(facts))})


def _reasons(facts: Facts) -> list[Reason]:
    errors: dict[str, list[Finding]] = defaultdict(list)
    for finding in facts.results.findings:
        if finding.severity is Severity.ERROR and not finding.waiver:
            errors[finding.rule].append(finding)
    return [
        Reason(
            rule,
            all_rules()[rule].summary,
            len(found),
            filtered("findings", severity="error", rule=rule),
            [
                (
                    each.id or str(each.location),
                    facts.where.card(each.id or ""),
                    each.message + for_variants(each.variants),
                )
                for each in found[:_EXAMPLES]
            ],
        )
        for rule, found in sorted(errors.items(), key=lambda entry: (-len(entry[1]), entry[0]))
    ]


def _rows_by_variant(facts: Facts) -> Iterator[Row]:
    """Figures are never pooled. Each leads to the list in its variant's own site."""
    for name, folder in variant_folders(facts.project).items():
        for row in _rows(facts.variants[name], has_limits=_has_limits(facts)):
            charts = [
                chart._replace(
                    address=folder + chart.address,
                    rest=[(state, count, folder + address) for state, count, address in chart.rest],
                    remarks=[(state, count, folder + address) for state, count, address in chart.remarks],
                )
                for chart in row.charts
            ]
            yield Row(f"{row.title} ({name})", folder + row.address, row.size, charts)


def _rows(facts: Facts, *, has_limits: bool) -> Iterator[Row]:
    """The figures are those of `check`."""
    project, names = facts.project, _NAMES if has_limits else _NAMES[:-1]
    rows = {name: {each.name: each for each in row} for name, row in figures(project).items()}
    documents = [
        each
        for each in facts.where.documents
        if each.name in rows and (each.requirements or any(one.minimum for one in rows[each.name].values()))
    ]
    if len(documents) > _MOST_WITHOUT_TOTAL:
        charts = [
            _chart(facts, _pooled([row[name] for row in rows.values()]), facts.standings) for name in names
        ]
        yield Row(
            "All documents",
            "table.html",
            census_words(census(project, project.requirements.values())),
            charts,
        )
    for document in documents:
        entries = [each for sheet in facts.where.sheets[document.path] for each in sheet.requirements]
        ids = [each.id for each in entries]
        charts = [_chart(facts, rows[document.name][name], ids) for name in names]
        yield Row(
            title_of(document), facts.where.document(document), census_words(census(project, entries)), charts
        )


def _pooled(parts: Sequence[Figure]) -> Figure:
    missing = tuple(id for each in parts for id in each.missing)
    return Figure("", parts[0].name, sum(each.total for each in parts), missing)


def _chart(facts: Facts, figure: Figure, ids: Iterable[str]) -> Chart:
    name, scope = figure.name, {"document": figure.document} if figure.document else {}
    page = "numbers" if name == "guarded" else "table"

    def listed(column: str, states: Counter[str]) -> list[tuple[str, int, str]]:
        return [
            (each, states[each], filtered(page, **scope, **{column: each}))
            for each in TONES
            if each in states
        ]

    lacks = Counter(
        "not guarded" if name == "guarded" else getattr(facts.standings[id], name) for id in figure.missing
    )
    # Neither shows in its figure: a violation is decided, and a waived gap is left out.
    column, states = _REMARKS.get(name, ("", ()))
    remarks = Counter(
        state for id in ids if column and (state := getattr(facts.standings[id], column)) in states
    )
    return Chart(
        figure.met,
        figure.total,
        filtered(page, **scope, **{name: name}),
        listed(name, lacks),
        figure.minimum,
        figure.is_below_minimum,
        listed(column, remarks),
    )


def _has_limits(facts: Facts) -> bool:
    rows = (row for each in facts.project.each_variant for row in figures(each).values())
    return any(each.total or each.minimum for row in rows for each in row if each.name == "guarded")
