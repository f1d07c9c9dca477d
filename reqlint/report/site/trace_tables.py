"""The trace and verification matrices, and the links that similarity or a model suggests."""

from reqlint.analysis.gate.covering import covering_links, covering_types, covers_of
from reqlint.analysis.gate.standings import why_uncounted
from reqlint.analysis.gate.waived import waiver_words
from reqlint.model import RelationType, Requirement
from reqlint.model.suggestions import accept_command, dismiss_command
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing, quoted
from reqlint.report.site.pages import Page
from reqlint.report.site.proof import Entry, code_entries, measured_entries, verification_entries
from reqlint.report.site.states import BASES

_DOCUMENT = Column("document", "Document", is_filter=True, is_hidden=True)
_COVERING_COLUMNS = (Column("covers", "Covers", "links"), Column("covering", "Covered by", "links"))


def trace_matrix(facts: Facts) -> Page:
    has_covering = bool(covering_types(facts.project))
    columns = [
        Column("id", "Requirement", "sentence"),
        Column("parents", "Parents", "links"),
        Column("children", "Children", "links"),
        *(_COVERING_COLUMNS if has_covering else ()),
        Column("code", "Code", "list"),
        Column("tests", "Tests", "links"),
        _DOCUMENT,
        Column("linked", "Linked", "state", is_filter=True),
        Column("covered", "Covered", "state", is_filter=True),
    ]
    rows = (
        (
            quoted(id),
            [(parent, facts.parent_state(id, parent)) for parent in dict.fromkeys(requirement.parents)],
            [(child.id, facts.child_state(child, id)) for child in facts.project.children_of(requirement)],
            *(_covering_cells(facts, requirement) if has_covering else ()),
            [entry.name for entry in code_entries(facts.sources, facts.traces[id])],
            [(entry.name, entry.state) for entry in verification_entries(requirement, facts.traces[id])],
            requirement.document,
            facts.standings[id].linked,
            facts.standings[id].covered,
        )
        for id, requirement in facts.where.requirements.items()
    )
    return listing("trace", "Trace matrix", "requirement", columns, rows)


def _covering_cells(facts: Facts, requirement: Requirement) -> tuple[object, object]:
    below = (each for each in covers_of(facts.project, requirement) if each.link is not RelationType.PARENT)
    return (
        [
            (target, facts.parent_state(requirement.id, target), kind)
            for target, kind in covering_links(facts.project, requirement).items()
        ],
        [(each.requirement.id, why_uncounted(each.requirement), each.link) for each in below],
    )


def verification_matrix(facts: Facts) -> Page:
    columns = [
        Column("id", "Requirement", "sentence"),
        _DOCUMENT,
        Column("status", "Status", is_filter=True, is_hidden=True),
        Column("verification", "Method", "list", is_filter=True),
        Column("verified", "Verified", "state", is_filter=True),
        Column("reason", "Why"),
        Column("evidence", "Evidence", "links"),
    ]
    rows = [
        (
            quoted(id),
            requirement.document,
            requirement.status or "",
            requirement.methods,
            facts.standings[id].verified,
            ". ".join([facts.traces[id].verification.reason, *waiver_words(facts.waived.failure(id))]),
            [entry.cell for entry in _evidence(facts, requirement)],
        )
        for id, requirement in facts.where.requirements.items()
        if facts.standings[id].verified
    ]
    has_evidence = any(row[-1] for row in rows)
    return listing(
        "verification", "Verification matrix", "requirement", columns, rows, has_evidence=has_evidence
    )


def _evidence(facts: Facts, requirement: Requirement) -> list[Entry]:
    measured = facts.measured.get(requirement.id)
    return [
        *(measured_entries(measured) if measured else ()),
        *verification_entries(requirement, facts.traces[requirement.id]),
    ]


def dependencies_table(facts: Facts) -> Page:
    columns = [
        Column("source", "Requirement", "sentence"),
        Column("type", "Link", is_filter=True),
        Column("target", "Other requirement", "sentence"),
        Column("basis", "Said by", is_filter=True),
        Column("reason", "Why"),
        Column("id", "Either end", "ids", is_hidden=True),
    ]
    rows = (
        (quoted(each.source), each.type, quoted(each.target), BASES[each.basis], each.rationale, each[:2])
        for each in facts.results.relations
        if each.type is not RelationType.PARENT and not each.basis.is_suggestion
    )
    return listing("dependencies", "Dependencies", "link", columns, rows)


def suggestions_table(facts: Facts) -> Page:
    columns = [
        Column("source", "Requirement", "sentence"),
        Column("type", "Link", "state", is_filter=True),
        Column("target", "Other requirement", "sentence"),
        Column("score", "Score", "number"),
        Column("reason", "Why, and what to run", "proposal"),
        Column("basis", "Suggested by", is_filter=True, is_hidden=True),
    ]
    rows: list[tuple[object, ...]] = [
        (
            quoted(each.source),
            f"{each.type}?",
            quoted(each.target),
            round(each.score, 2),
            (each.rationale, accept_command(*each[:3]), dismiss_command(*each[:2])),
            BASES[each.basis],
        )
        for each in facts.results.relations
        if each.basis.is_suggestion
    ]
    rows += [
        (
            quoted(each.child),
            "wrong parent?",
            quoted(each.parent),
            round(each.score, 2),
            (each.rationale, dismiss_command(each.child, each.parent)),
            "similarity",
        )
        for each in facts.results.suggestions.doubtful_links
    ]
    return listing("suggestions", "Suggestions", "suggestion", columns, rows)
