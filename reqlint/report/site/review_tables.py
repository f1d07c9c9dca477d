"""The tables that a review starts from: requirements, findings, changes and suspect links."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from reqlint.analysis.changes.requirement_changes import word_runs
from reqlint.analysis.changes.touches import touches_of
from reqlint.model import Finding, Requirement
from reqlint.model.change import Change, WordRun
from reqlint.model.reviews import RETIREMENT, Difference
from reqlint.report.repository import gravest_first
from reqlint.report.site.cards import field_text, field_title
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing, quoted
from reqlint.report.site.measured import lapsed_reading, left_out, reading_of, worst_and_latest
from reqlint.report.site.pages import Page
from reqlint.report.site.proof import difference_words, reading_entry
from reqlint.report.site.states import finding_state
from reqlint.report.site.variants import variant_cell, variant_column

_MOST_TOUCHED = 200
_MOST_MEASUREMENTS = 5
_PLAIN_FIELDS = (
    "title",
    "section",
    "verification",
    "class",
    "category",
    "derived",
    "budget",
    "origin",
    "rationale",
)


def requirements_table(facts: Facts) -> Page:
    requirements = facts.where.requirements.values()
    custom = list(dict.fromkeys(name for each in requirements for name in each.fields))
    columns = [
        Column("id", "ID", "id"),
        Column("text", "Requirement", "statement"),
        Column("document", "Document", is_filter=True),
        Column("status", "Status", is_filter=True),
        Column("linked", "Linked", "state", is_filter=True),
        Column("covered", "Covered", "state", is_hidden=True),
        Column("reviewed", "Reviewed", "state", is_filter=True),
        Column("verified", "Verified", "state", is_filter=True),
        Column("compliant", "Compliant", "state", is_filter=True),
        Column("decided", "Decided", "state", is_hidden=True),
        *(
            Column(name, name.capitalize(), "list" if name == "verification" else "text", is_hidden=True)
            for name in _PLAIN_FIELDS
        ),
        Column("tags", "Tags", "list", is_hidden=True),
        Column("parents", "Parents", "ids", is_hidden=True),
        Column("findings", "Findings", "list", is_hidden=True),
        *(Column(f"field.{name.replace(',', ' ')}", field_title(name), is_hidden=True) for name in custom),
    ]
    return listing(
        "table",
        "All requirements",
        "requirement",
        columns,
        (_row(facts, each, custom) for each in requirements),
    )


def _row(facts: Facts, requirement: Requirement, custom: Sequence[str]) -> Sequence[object]:
    id = requirement.id
    judged, extraction = facts.results.classes.get(id), facts.results.extractions.get(id)
    return (
        id,
        id,
        requirement.document,
        requirement.status or "",
        *facts.standings[id],
        requirement.title,
        requirement.section,
        requirement.methods,
        judged.label if judged else requirement.text_class or "",
        extraction.category if extraction else requirement.category or "",
        field_text(requirement.derived),
        field_text(requirement.stated_budget),
        requirement.origin,
        requirement.rationale,
        requirement.tags,
        requirement.parents,
        list(dict.fromkeys(finding.rule for finding in facts.findings[id] if not finding.waiver)),
        *(field_text(requirement.fields.get(name, "")) for name in custom),
    )


def findings_table(facts: Facts) -> Page:
    columns = [
        Column("severity", "Severity", "state", is_filter=True),
        Column("id", "Requirement", "sentence"),
        Column("finding", "Finding", "advice"),
        Column("rule", "Rule", is_filter=True),
        Column("file", "File", is_filter=True, is_hidden=True),
        Column("line", "Line", "number", is_hidden=True),
        *variant_column(facts.project),
    ]
    rows = (
        (
            finding_state(each),
            quoted(each.id, each.span),
            _advice(facts, each),
            each.rule,
            each.location.path,
            each.location.line,
            *variant_cell(facts.project, each.variants),
        )
        for each in gravest_first(facts.results.findings)
    )
    return listing("findings", "Findings", "finding", columns, rows)


def _advice(facts: Facts, finding: Finding) -> list[str]:
    lines = {
        "Hint": finding.hint,
        "Write": finding.rewrite,
        "In": "" if finding.id else str(finding.location),
    }
    said = (f"{label}: {words}" for label, words in lines.items() if words)
    return [finding.message, *filter(None, [facts.waived.finding(finding)]), *said]


def changes_table(facts: Facts) -> Page:
    has_measurements = any(change.failed or change.lapsed for change in facts.edition.changes)
    columns = [
        Column("change", "Change", "state", is_filter=True),
        Column("id", "ID", "id"),
        Column("text", "Text", "difference"),
        Column("details", "What changed", "list"),
        *[Column("measurements", "Measurements", "links")] * has_measurements,
        Column("touches", "Touches", "links"),
        Column("document", "Document", is_filter=True, is_hidden=True),
    ]
    rows = (
        (
            change.kinds[0],
            change.id,
            _changed_text(change, shown),
            list(_details(change)),
            *[_measurements(change)] * has_measurements,
            _touched(facts, change),
            shown.document,
        )
        for change in facts.edition.changes
        if (shown := change.new or change.old)
    )
    return listing(
        "changes",
        "Changes",
        "change",
        columns,
        rows,
        base=facts.edition.base,
        has_measurements=has_measurements,
    )


def _changed_text(change: Change, shown: Requirement) -> list[tuple[str, str]]:
    whole = WordRun(shown.text if change.old else "", shown.text if change.new else "")
    return _difference(change.words or [whole])


def _difference(runs: Iterable[WordRun]) -> list[tuple[str, str]]:
    """A cell of kind `difference`."""
    parts = []
    for old, new in runs:
        for sign, words in [("", new)] if old == new else [("-", old), ("+", new)]:
            parts += [(sign, words), ("", " ")] if words else []
    return parts[:-1]


def _details(change: Change) -> Iterator[str]:
    for limit in change.limits:
        yield f"{limit.parameter} {limit.kind}: {limit.old or 'no limit'} → {limit.new or 'no limit'}"
    yield from map(difference_words, change.fields)
    yield from (f"new link: {link.type} {link.target}" for link in change.added_links)
    yield from (f"link removed: {link.type} {link.target}" for link in change.removed_links)
    if change.old and change.new and change.old.id != change.new.id:
        yield f"was {change.old.id}"
    if change.old and change.new and change.old.document != change.new.document:
        yield f"moved from {change.old.document} to {change.new.document}"


def _measurements(change: Change) -> list[tuple[str, str, str]]:
    """Those that it fails, with their margins to the changed limit, and those that lapse."""
    by_limit = defaultdict(list)
    for each in change.failed:
        by_limit[id(each.limit)].append(each)
    shown = [
        (reading_of(each), f"of {each.measurement.id}" * (each.measurement.id != change.id))
        for failed in by_limit.values()
        for each in worst_and_latest(failed, _MOST_MEASUREMENTS)
    ]
    shown += ((lapsed_reading(each), "") for each in change.lapsed[-_MOST_MEASUREMENTS:])
    counts = Counter(each.verdict.value for each in change.failed) + Counter(lapsed=len(change.lapsed))
    rest = left_out(counts, [reading for reading, _ in shown])
    return [reading_entry(*each).cell for each in shown] + [(rest, "", "")] * bool(rest)


def _touched(facts: Facts, change: Change) -> list[tuple[str, str, str]]:
    touches = change.touches or (touches_of(facts.project, change.new) if change.new else ())
    touched = [
        (each.name, each.outcome or facts.verdict(each.name, each.through)[0], each.remark)
        for each in touches
    ]
    if len(touched) > _MOST_TOUCHED:
        touched[_MOST_TOUCHED:] = [
            (f"and {len(touched) - _MOST_TOUCHED} more", "", "`reqlint impact` lists all")
        ]
    return touched


def suspect_table(facts: Facts) -> Page:
    columns = [
        Column("state", "State", "state", is_filter=True),
        Column("id", "To review again", "sentence"),
        Column("changed", "What changed", "id"),
        Column("text", "Its text, then and now", "difference"),
        Column("details", "Other differences", "list"),
        Column("by", "Last review"),
    ]
    rows: list[tuple[object, ...]] = []
    for id, trace in facts.traces.items():
        if (stamp := trace.review.stamp) and facts.project.requirements[id].is_traced:
            by = ", ".join(filter(None, (stamp.by, stamp.date)))
            for link in trace.review.suspect_links:
                text, others = _since_review(facts, link.target, link.differences)
                is_gone = link.is_deleted or link.is_retired
                rows.append(
                    (
                        "suspect",
                        quoted(id),
                        link.target,
                        text,
                        [f"{link.target} {link.event}"] * is_gone + others,
                        by,
                    )
                )
            if trace.review.differences:
                rows.append(
                    ("changed", quoted(id), id, *_since_review(facts, id, trace.review.differences), by)
                )
    has_reviews = any(trace.review.stamp for trace in facts.traces.values())
    return listing("suspect", "Suspect links", "case", columns, rows, has_reviews=has_reviews)


def _since_review(facts: Facts, id: str, differences: Sequence[Difference]) -> tuple[object, list[str]]:
    now = facts.project.requirements[id].text if id in facts.project.requirements else ""
    old, new = next(((each.old, each.new) for each in differences if each.name == "text"), (now, now))
    return _difference(word_runs(old, new)), [
        difference_words(each) for each in differences if each.name != "text" and each != RETIREMENT
    ]
