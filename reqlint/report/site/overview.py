"""The front page, which answers "can we release?", and the head of the printed report."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reqlint import __version__
from reqlint.analysis.gate.figures import minimum_of
from reqlint.analysis.gate.guarded import guarded_limits
from reqlint.model import Document, DocumentKind, Finding, Severity
from reqlint.model.llm import LlmResults
from reqlint.model.settings.gate import Minimums
from reqlint.model.variants import for_variants
from reqlint.report.site.addresses import filtered
from reqlint.report.site.documents import print_fragments, title_of
from reqlint.report.site.facts import Facts
from reqlint.report.site.pages import Page, script_json
from reqlint.report.site.states import TONES, Standing, finding_state
from reqlint.report.site.variants import variant_folders
from reqlint.report.styles import counted
from reqlint.rules.registry import all_rules

_EXAMPLES = 3
_MOST_WITHOUT_TOTAL = 6
_NOUNS = {DocumentKind.REFERENCE: "clause", DocumentKind.REGISTER: "item"}
_MET = Standing("linked", "covered", "reviewed", "verified", "conforms")


class Chart(NamedTuple):
    """One fact across one document."""

    met: int
    total: int
    address: str
    rest: Sequence[tuple[str, int, str]]  # each other state with its count and its list
    minimum: float | None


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
            minimum_of(project.config.gate, each, name)
            for each in project.documents
            for name in Minimums._fields
        ),
        "rows": list(
            _rows_by_variant(facts) if facts.variants else _rows(facts, has_limits=_has_limits(facts))
        ),
        "variant": project.variant,
        "variants": list(project.variants),
        "has_limits": _has_limits(facts),
        "requirements": sum(
            not (project.is_reference(each) or each.in_register) for each in project.requirements.values()
        ),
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
                )
                for chart in row.charts
            ]
            yield Row(f"{row.title} ({name})", folder + row.address, row.size, charts)


def _rows(facts: Facts, *, has_limits: bool) -> Iterator[Row]:
    documents = [document for document in facts.where.documents if document.requirements]
    if len(documents) > _MOST_WITHOUT_TOTAL:
        ids = list(facts.standings)
        yield Row(
            "All documents",
            "table.html",
            counted(len(ids), "requirement"),
            _charts(facts, ids, None, has_limits),
        )
    for document in documents:
        ids = [each.id for sheet in facts.where.sheets[document.path] for each in sheet.requirements]
        size = counted(len(ids), _NOUNS.get(document.kind, "requirement"))
        yield Row(
            title_of(document),
            facts.where.document(document),
            size,
            _charts(facts, ids, document, has_limits),
        )


def _charts(facts: Facts, ids: Sequence[str], document: Document | None, has_limits: bool) -> list[Chart]:
    scope = {"document": document.name} if document else {}
    charts = []
    for name, met in _MET._asdict().items():
        states = Counter(state for id in ids if (state := getattr(facts.standings[id], name)))
        lists = {state: filtered("table", **scope, **{name: state}) for state in (met, *states)}
        rest = [(state, states[state], lists[state]) for state in TONES if state in states and state != met]
        minimum = (
            minimum_of(facts.project.config.gate, document, name)
            if document and name in Minimums._fields
            else None
        )
        charts.append(Chart(states[met], states.total(), lists[met], rest, minimum))
    return [*charts, _guarded_chart(facts, ids, document)] if has_limits else charts


def _has_limits(facts: Facts) -> bool:
    return any(guarded_limits(facts.project).values())


def _guarded_chart(facts: Facts, ids: Sequence[str], document: Document | None) -> Chart:
    scope = {"document": document.name} if document else {}
    limits = [each for id in ids for each in guarded_limits(facts.project).get(id, ())]
    met, total = sum(limits), len(limits)
    rest = [("not guarded", total - met, filtered("numbers", **scope, guarded="not guarded"))]
    minimum = minimum_of(facts.project.config.gate, document, "guarded") if document else None
    return Chart(
        met, total, filtered("numbers", **scope, guarded="guarded"), rest if met < total else [], minimum
    )
