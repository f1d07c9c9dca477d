"""Coverage along the chain of parents and covering links, and each requirement's facts side by side."""

from collections.abc import Mapping

from reqlint.analysis.gate.approvals import with_approvals
from reqlint.analysis.gate.covering import (
    counted_covers,
    covering_links,
    covering_types,
    covers_of,
    is_counted,
    registers_of_tests,
)
from reqlint.analysis.gate.registers import entry_verifications, is_verified_by_covers
from reqlint.analysis.gate.reviews import reviews
from reqlint.analysis.gate.verification import is_verified_by_test, tags, verifications
from reqlint.analysis.gate.waivers import is_waived
from reqlint.model import DocumentKind, Project, Requirement, per_project
from reqlint.model.settings.gate import GateSettings, Minimums
from reqlint.model.trace import Coverage, Trace
from reqlint.model.variants import by_id, per_variant, per_whole
from reqlint.sources.records.decisions import not_applicable_clauses


@per_project
def traces(project: Project) -> Mapping[str, Trace]:
    """By ID, for every requirement."""
    return {
        id: Trace(
            is_counted(requirement),
            coverage(project).get(id, Coverage()),
            with_approvals(project, id, reviews(project)[id]),
            entry_verifications(project).get(id) or verifications(project)[id],
            tuple(tags(project).get(id, ())),
        )
        for id, requirement in project.requirements.items()
    }


@per_whole
def documents_below(project: Project) -> Mapping[str, list[str]]:
    """From a document's name to the names of those that answer to it."""
    below: dict[str, list[str]] = {}
    for document in project.documents:
        for name in document.refines:
            below.setdefault(name, []).append(document.name)
    return below


def _least(found: Mapping[str, Coverage]) -> Coverage:
    """A gap in one variant is a gap."""
    facts = ([each for each in fact if each is not None] for fact in zip(*found.values(), strict=True))
    return Coverage(*(all(each) if each else None for each in facts))


@per_variant(by_id(_least))
def coverage(project: Project) -> Mapping[str, Coverage]:
    """By ID, for the requirements that are counted."""
    counted = {id: each for id, each in project.requirements.items() if is_counted(each)}
    open_covers = dict.fromkeys(counted, 0)
    above: dict[str, list[str]] = {}
    for id, requirement in counted.items():
        for cover in counted_covers(project, requirement):
            open_covers[id] += 1
            above.setdefault(cover.requirement.id, []).append(id)
    refined = {id: _is_refined(project, each) for id, each in counted.items()}

    # Work up from the ends of the chains. What lies in a cycle is never reached, so is not covered.
    ready = [id for id in counted if not open_covers[id] and refined[id] is not False]
    covered = set(ready)
    while ready:
        for id in above.get(ready.pop(), ()):
            open_covers[id] -= 1
            if not open_covers[id]:
                covered.add(id)
                ready.append(id)
    return {
        id: Coverage(_is_linked(project, each), refined[id], None if refined[id] is None else id in covered)
        for id, each in counted.items()
    }


def _is_linked(project: Project, requirement: Requirement) -> bool | None:
    if not project.document_of(requirement).refines:
        return None
    known, reasons = project.requirements, (*requirement.parents, *covering_links(project, requirement))
    has_reason = any(id in known and not known[id].is_retired for id in reasons)
    return has_reason or (requirement.derived and bool(requirement.rationale.strip()))


def is_about_code(gate: GateSettings, document: str) -> bool:
    return bool(gate.code) and (not gate.code_documents or document in gate.code_documents)


@per_whole
def registers_to_cover(project: Project) -> frozenset[str]:
    """The names of those whose entries are owed a requirement. Until something asks, a register is a list."""
    gate = project.config.gate
    return frozenset(
        document.name
        for document in project.documents
        if document.kind is DocumentKind.REGISTER
        and document.name not in registers_of_tests(project)
        and (
            covering_types(project)
            or document.name in documents_below(project)
            or any(
                each.covered or each.verified
                for each in (gate.minimum, gate.documents.get(document.name, Minimums()))
            )
            or any(covers_of(project, entry) for entry in document.requirements)
        )
    )


def is_accepted_uncovered(project: Project, requirement: Requirement) -> bool:
    """Whether it is an entry that needs no mitigation, as a waiver says. It has nothing to verify."""
    is_owed = requirement.document in registers_to_cover(project) and is_counted(requirement)
    return is_owed and coverage(project).get(requirement.id, Coverage()).refined is None


def _first(rules: Mapping[str, str]) -> str:
    return next(iter(rules.values()))


@per_variant(by_id(_first))
def loose_ends(project: Project) -> Mapping[str, str]:
    """From the ID of each requirement at which a chain ends too soon to the rule that says so."""
    ends = {}
    owed_children = {*documents_below(project), *registers_to_cover(project)}
    for id, requirement in project.requirements.items():
        if not is_counted(requirement) or _is_taken_up(project, requirement):
            continue
        if id in not_applicable_clauses(project):
            continue
        if requirement.document in owed_children:
            ends[id] = "trace/no-child"
        elif _needs_code(project, requirement):
            ends[id] = "trace/no-code"
    return ends


def _needs_code(project: Project, requirement: Requirement) -> bool:
    is_asked = is_about_code(project.config.gate, requirement.document)
    is_testable = not is_verified_by_covers(project, requirement)
    return is_asked and is_testable and is_verified_by_test(requirement)


def _is_refined(project: Project, requirement: Requirement) -> bool | None:
    if rule := loose_ends(project).get(requirement.id):
        return None if is_waived(project, requirement, [rule]) else False
    return _is_taken_up(project, requirement) or None


def _is_taken_up(project: Project, requirement: Requirement) -> bool:
    if counted_covers(project, requirement):
        return True
    # A tag or a result does not mitigate a hazard.
    return not is_verified_by_covers(project, requirement) and has_code_or_results(project, requirement)


def has_code_or_results(project: Project, requirement: Requirement) -> bool:
    if requirement.id in tags(project):
        return True
    status = verifications(project)[requirement.id]
    return bool(status.results or status.measured.judged or status.standing_records)
