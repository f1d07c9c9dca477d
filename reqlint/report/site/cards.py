"""All that a requirement's card shows, as plain values."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reqlint.model import Basis, Finding, Relation, RelationType, Requirement, Span
from reqlint.model.requirement import FieldValue
from reqlint.report.site.addresses import filtered
from reqlint.report.site.facts import Facts
from reqlint.report.site.notes import Note
from reqlint.report.site.proof import Entry, code_entries, review_entries, verification_entries
from reqlint.report.site.states import BASES, finding_state, verdict_reason, verdict_state

_MOST_ENTRIES = 12
_MOST_SUGGESTIONS = 3
_AS_TARGET = {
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
    def of(cls, finding: Finding) -> "Remark":
        return cls(
            finding_state(finding),
            finding.rule,
            finding.message,
            finding.hint,
            finding.rewrite,
            finding.waiver,
        )


class Row(NamedTuple):
    label: str
    entries: Sequence[Entry]
    left_out: int
    more: str  # where the rest is


class Card(NamedTuple):
    id: str
    title: str
    text: str
    section: str
    labels: Sequence[str]
    states: Sequence[str]
    is_retired: bool
    faults: Sequence[Span]
    remarks: Sequence[Remark]
    fields: Sequence[tuple[str, str]]
    notes: Note | None
    rows: Sequence[Row]
    reading: Sequence[tuple[str, str]]
    source: tuple[str, str]


def card_of(facts: Facts, requirement: Requirement) -> Card:
    id = requirement.id
    findings = facts.findings[id]
    flags = ("derived" if requirement.derived else "", "budget" if requirement.budget else "")
    fields: dict[str, FieldValue] = {
        "Rationale": requirement.rationale,
        "Origin": requirement.origin,
        "Tags": requirement.tags,
    }
    return Card(
        id,
        requirement.title,
        requirement.text,
        requirement.section,
        [
            str(label)
            for label in (
                requirement.status,
                requirement.verification and f"by {requirement.verification}",
                *flags,
            )
            if label
        ],
        [state for state in facts.standings[id] if state],
        requirement.is_retired,
        [finding.span for finding in findings if finding.span and not finding.waiver],
        [Remark.of(finding) for finding in findings],
        [
            (field_title(name), field_text(value))
            for name, value in (*fields.items(), *requirement.fields.items())
            if value not in ("", ())
        ],
        facts.notes.prepare(requirement.notes, requirement.location.path),
        list(_rows(facts, requirement)),
        list(_reading(facts, id)),
        facts.sources.link(requirement.location),
    )


def field_title(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def field_text(value: FieldValue) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, str) else ", ".join(value)


def _rows(facts: Facts, requirement: Requirement) -> Iterator[Row]:
    id, trace = requirement.id, facts.traces[requirement.id]
    parents = dict.fromkeys(requirement.parents)
    children = facts.project.children_of(requirement)
    settled = [each for each in facts.relations[id] if not each.basis.is_suggestion]
    beyond = [
        _entry(facts, each.reference, verdict_state(each), verdict_reason(each))
        for each in facts.verdicts[id]
        if each.reference
        and (each.basis is Basis.LLM or not (each.basis.is_suggestion or each.reference in parents))
    ]
    suggested = [each for each in facts.relations[id] if each.basis.is_suggestion]
    rows = (
        ("Parents", [_entry(facts, parent, *facts.verdict(id, parent)) for parent in parents], "trace"),
        ("Verdicts", beyond, "compliance"),
        (
            "Children",
            [_entry(facts, child.id, facts.verdict(child.id, id)[0]) for child in children],
            "trace",
        ),
        ("Related", [_related(facts, id, relation) for relation in settled], "dependencies"),
        ("Code", code_entries(facts.sources, trace), "trace"),
        ("Verification", verification_entries(trace), "verification"),
        ("Review", review_entries(trace), "suspect"),
    )
    for label, entries, page in rows:
        if entries:
            left_out = max(len(entries) - _MOST_ENTRIES, 0)
            yield Row(label, entries[:_MOST_ENTRIES], left_out, filtered(page, id=id) if left_out else "")
    if suggested:
        entries = [_related(facts, id, relation) for relation in suggested[:_MOST_SUGGESTIONS]]
        left_out = len(suggested) - len(entries)
        yield Row("Suggestions", entries, left_out, filtered("suggestions", q=id) if left_out else "")


def _entry(facts: Facts, id: str, state: str, remark: str = "", label: str = "") -> Entry:
    other = facts.project.requirements.get(id)
    words = other.text if other else "No requirement has this ID."
    return Entry(id, facts.where.card(id), state, words, remark, label)


def _related(facts: Facts, id: str, relation: Relation) -> Entry:
    is_source = relation.source == id
    label = str(relation.type) if is_source else _AS_TARGET.get(relation.type, str(relation.type))
    state = "suggested" if relation.basis.is_suggestion else ""
    remark = ""
    if relation.basis is Basis.RULE:
        state, remark = facts.clash_states.get(relation[:2], ""), relation.rationale
    return _entry(
        facts,
        relation.target if is_source else relation.source,
        state,
        remark,
        "" if remark and state else label,
    )


def _reading(facts: Facts, id: str) -> Iterator[tuple[str, str]]:
    if judged := facts.results.classes.get(id):
        yield (
            "Class",
            f"{judged.label} ({'declared' if judged.is_declared else f'{judged.confidence:.0%} sure'})",
        )
    if extraction := facts.results.extractions.get(id):
        basis = "" if extraction.basis is Basis.RULE else f" (from {BASES[extraction.basis]})"
        yield "Category", f"{extraction.category}{basis}"
        for name, values in extraction.elements.items():
            yield name.capitalize(), "; ".join(values)
