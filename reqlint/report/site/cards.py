"""All that a requirement's card shows, as plain values."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.conflicts import CONFLICTING
from reqlint.analysis.gate.covering import covers_of
from reqlint.analysis.gate.waived import Waived, as_waived, waiver_words
from reqlint.model import Basis, Finding, Relation, RelationType, Requirement, Span
from reqlint.model.relations import LinkType
from reqlint.model.requirement import FieldValue
from reqlint.model.variants import for_variants, unless_all
from reqlint.report.site.addresses import filtered
from reqlint.report.site.approvals import approval_entries
from reqlint.report.site.facts import Facts
from reqlint.report.site.labels import shortened
from reqlint.report.site.measured_axes import Gauge, gauges_of
from reqlint.report.site.notes import Note
from reqlint.report.site.proof import Entry, code_entries, review_entries, verification_entries
from reqlint.report.site.states import BASES, finding_state

_MOST_ENTRIES = 12
_MOST_SUGGESTIONS = 3
_LONGEST_QUOTE = 400
_AS_TARGET: dict[str, str] = {
    RelationType.PARENT: "child",
    RelationType.REQUIRES: "required by",
    RelationType.IMPLEMENTS: "implemented by",
    RelationType.DETAILS: "detailed by",
}


class Remark(NamedTuple):
    """What a card shows of a finding."""

    state: str
    rule: str
    message: str
    hint: str
    rewrite: str
    waiver: str

    @classmethod
    def of(cls, finding: Finding, waived: Waived) -> "Remark":
        return cls(
            finding_state(finding),
            finding.rule,
            finding.message + for_variants(finding.variants),
            finding.hint,
            finding.rewrite,
            waived.finding(finding),
        )


class Row(NamedTuple):
    label: str
    entries: Sequence[Entry]
    left_out: Sequence[str] = ()  # their names
    more: str = ""  # where they are


class Card(NamedTuple):
    id: str
    title: str
    text: str
    labels: Sequence[str]
    variants: Sequence[str]  # in the view of the whole
    states: Sequence[str]
    is_retired: bool
    in_register: bool
    faults: Sequence[Span]
    remarks: Sequence[Remark]
    fields: Sequence[tuple[str, str]]
    notes: Note | None
    gauges: Sequence[Gauge]
    rows: Sequence[Row]
    reading: Sequence[tuple[str, str]]
    source: tuple[str, str]


def card_of(facts: Facts, requirement: Requirement) -> Card:
    findings = facts.findings[requirement.id]
    project = facts.project
    variants = project.variants_of(requirement) if project.variants else ()
    scope = [f"for {', '.join(unless_all(project, variants)) or 'all variants'}"] if variants else []
    return Card(
        id=requirement.id,
        title=requirement.title,
        text=requirement.text,
        labels=[*scope, *_labels(requirement)],
        variants=variants,
        states=[state for state in facts.standings[requirement.id]._replace(decided="") if state],
        is_retired=requirement.is_retired,
        in_register=requirement.in_register,
        faults=[finding.span for finding in findings if finding.span and not finding.waiver],
        remarks=[Remark.of(finding, facts.waived) for finding in findings],
        fields=_fields(requirement),
        notes=facts.notes.prepare(requirement.notes, requirement.location.path),
        gauges=gauges_of(measured) if (measured := facts.measured.get(requirement.id)) else (),
        rows=list(_rows(facts, requirement)),
        reading=list(_reading(facts, requirement.id)),
        source=facts.sources.link(requirement.location),
    )


def field_title(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def field_text(value: FieldValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else ", ".join(value)


def _labels(requirement: Requirement) -> list[str]:
    labels = (
        requirement.status,
        requirement.methods and f"by {' and '.join(requirement.methods)}",
        requirement.derived and "derived",
        requirement.budget and "budget",
    )
    return [str(label) for label in labels if label]


def _fields(requirement: Requirement) -> list[tuple[str, str]]:
    fields: list[tuple[str, FieldValue]] = [
        *requirement.limits.items(),
        ("rationale", requirement.rationale),
        ("origin", requirement.origin),
        ("tags", requirement.tags),
        *requirement.fields.items(),
    ]
    return [(field_title(name), field_text(value)) for name, value in fields if value or value is False]


def _rows(facts: Facts, requirement: Requirement) -> Iterator[Row]:
    id, trace = requirement.id, facts.traces[requirement.id]
    parents = dict.fromkeys(requirement.parents)
    children = facts.project.children_of(requirement)
    covers = [each for each in covers_of(facts.project, requirement) if each.link is not RelationType.PARENT]
    covering = {(each.requirement.id, id, each.link) for each in covers}
    settled = [each for each in facts.relations[id] if not (each.basis.is_suggestion or each[:3] in covering)]
    beyond = [
        _entry(facts, each.reference, facts.verdict_state(each), facts.verdict_reason(each))
        for each in facts.verdicts[id]
        if each.reference
        and (each.basis is Basis.LLM or not (each.basis.is_suggestion or each.reference in parents))
    ]
    suggested = [each for each in facts.relations[id] if each.basis.is_suggestion]
    rows = (
        (
            "Parents",
            [
                _entry(facts, parent, facts.parent_state(id, parent), facts.verdict(id, parent)[1])
                for parent in parents
            ],
            "trace",
        ),
        ("Verdicts", beyond, "compliance"),
        (
            "Children",
            [_entry(facts, child.id, facts.child_state(child, id)) for child in children],
            "trace",
        ),
        ("Covered by", [_entry(facts, each.id, facts.cover_state(each)) for each, _ in covers], "trace"),
        (
            "Related",
            list(dict.fromkeys(_related(facts, id, relation) for relation in settled)),
            "dependencies",
        ),
        ("Code", code_entries(facts.sources, trace), "trace"),
        ("Verification", verification_entries(requirement, trace), "verification"),
        ("Review", review_entries(trace), "suspect"),
        ("Approvals", approval_entries(facts.project, id), "approvals"),
    )
    for label, entries, page in rows:
        if entries:
            yield _row(label, entries, _MOST_ENTRIES, page, id=id)
    if sentences := facts.rewrites.get(id):
        proposal = Entry("", "", "suggested", " ".join(sentences), f"From {BASES[Basis.LLM]}")
        yield Row("Rewrite", [proposal])
    if suggested:
        entries = [_related(facts, id, relation) for relation in suggested]
        yield _row("Suggestions", entries, _MOST_SUGGESTIONS, "suggestions", q=id)


def _row(label: str, entries: Sequence[Entry], most: int, page: str, **filters: str) -> Row:
    if len(entries) <= most:
        return Row(label, entries)
    return Row(label, entries[:most], [entry.name for entry in entries[most:]], filtered(page, **filters))


def _entry(facts: Facts, id: str, state: str, remark: str = "", label: str = "") -> Entry:
    other = facts.project.requirements.get(id)
    words = shortened(other.text, _LONGEST_QUOTE) if other else "No requirement has this ID."
    return Entry(id, facts.where.card(id), state, words, remark, label)


def _related(facts: Facts, id: str, relation: Relation) -> Entry:
    other = relation.target if relation.source == id else relation.source
    conflict = facts.conflicts.get(frozenset(relation[:2]))
    is_settled = relation.type in CONFLICTING and not relation.basis.is_suggestion
    if conflict and (is_settled or relation.basis is Basis.RULE):
        reasons = [each.rationale + for_variants(each.variants) for each in conflict.clashes]
        reason = ". ".join([*(reasons or [f"From {BASES[Basis.DECLARED]}"]), *waiver_words(conflict.waivers)])
        return _entry(facts, other, as_waived(conflict.state, conflict.waivers), reason)
    label = relation.type if relation.source == id else _as_target(relation.type)
    state = (
        "suggested"
        if relation.basis.is_suggestion
        else "retired" * facts.project.requirements[other].is_retired
    )
    return _entry(facts, other, state, label=str(label))


def _as_target(kind: LinkType) -> str:
    """Nobody has said what a project's own type is called from its other end."""
    return kind if kind.is_symmetric else _AS_TARGET.get(kind, f"“{kind}” from")


def _reading(facts: Facts, id: str) -> Iterator[tuple[str, str]]:
    if judged := facts.results.classes.get(id):
        certainty = "declared" if judged.is_declared else f"{judged.confidence:.0%} sure"
        yield "Class", f"{judged.label} ({certainty})"
    if extraction := facts.results.extractions.get(id):
        basis = "" if extraction.basis is Basis.RULE else f" (from {BASES[extraction.basis]})"
        yield "Category", f"{extraction.category}{basis}"
        for name, values in extraction.elements.items():
            yield name.capitalize(), "; ".join(values)
