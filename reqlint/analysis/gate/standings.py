"""Where each requirement stands, in the words that every page and export shows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.covering import is_counted
from reqlint.analysis.gate.declared_verdicts import standing_verdicts
from reqlint.analysis.gate.figures import is_asked, qualities
from reqlint.analysis.gate.trace import traces
from reqlint.analysis.gate.waived import Waived, as_waived
from reqlint.model import Project, Requirement
from reqlint.model.compliance import Compliance, Verdict


class Standing(NamedTuple):
    """Separate facts about one requirement. Each is empty where the gate does not ask the question."""

    linked: str = ""
    covered: str = ""
    reviewed: str = ""
    verified: str = ""
    compliant: str = ""
    decided: str = ""


class Census(NamedTuple):
    requirements: int
    clauses: int  # of reference documents
    items: int  # of registers
    uncounted: int  # how many of them all are in no figure


def census(project: Project, entries: Iterable[Requirement]) -> Census:
    kinds = Counter((project.is_reference(each), each.in_register, is_counted(each)) for each in entries)
    clauses = sum(count for (is_clause, _, _), count in kinds.items() if is_clause)
    items = sum(count for (_, is_item, _), count in kinds.items() if is_item)
    uncounted = sum(count for (_, _, counts), count in kinds.items() if not counts)
    return Census(kinds.total() - clauses - items, clauses, items, uncounted)


def why_uncounted(requirement: Requirement) -> str:
    """Such as "draft". Empty for one that counts."""
    if is_counted(requirement):
        return ""
    is_by_status = requirement.is_retired or requirement.is_traced
    return str(requirement.status if is_by_status else requirement.text_class)


def standings(project: Project, waived: Waived) -> dict[str, Standing]:
    """By ID, for every requirement. They are made of what the figures count, so the two cannot differ."""
    violations = defaultdict(list)
    for each in standing_verdicts(project):
        if each.verdict is Verdict.VIOLATES:
            violations[each.requirement].append(each)
    return {
        id: _standing(project, each, violations.get(id, ()), waived) if is_counted(each) else Standing()
        for id, each in project.requirements.items()
    }


def _standing(
    project: Project, requirement: Requirement, violations: Sequence[Compliance], waived: Waived
) -> Standing:
    id, document = requirement.id, project.document_of(requirement)
    trace, facts = traces(project)[id], qualities(project)[id]

    def state(name: str, lack: str) -> str:
        if not (facts[name] and is_asked(project.config.gate, document, name)):
            return ""
        return name if facts[name][0] else lack

    decided = state("decided", "undecided")
    compliant = "conforms" if decided == "decided" else decided
    if violations:
        compliant = as_waived("violates", all(map(waived.violation, violations)))
    is_excused = trace.coverage.covered is None and waived.gap(id)
    return Standing(
        state("linked", "not linked"),
        as_waived("not covered", True) if is_excused else state("covered", "not covered"),
        state("reviewed", str(trace.review.state)),
        state("verified", str(trace.verification.state)),
        compliant,
        decided,
    )
