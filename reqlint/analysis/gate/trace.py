"""Coverage along the chain that `refines` declares, and each requirement's facts side by side."""

from collections.abc import Mapping

from reqlint.analysis.gate.approvals import with_approvals
from reqlint.analysis.gate.reviews import reviews
from reqlint.analysis.gate.verification import is_verified_by_test, tags, verifications
from reqlint.analysis.gate.waivers import is_waived
from reqlint.model import Project, Requirement, Status, per_project
from reqlint.model.settings.gate import GateSettings
from reqlint.model.trace import Coverage, Trace
from reqlint.model.variants import by_id, per_variant, per_whole
from reqlint.sources.records.decisions import not_applicable_clauses


def is_counted(requirement: Requirement) -> bool:
    """A draft is not yet owed anything, and covers nothing."""
    return requirement.demands_something and requirement.status is not Status.DRAFT


@per_project
def traces(project: Project) -> Mapping[str, Trace]:
    """By ID, for every requirement."""
    return {
        id: Trace(
            is_counted(requirement),
            coverage(project).get(id, Coverage()),
            with_approvals(project, id, reviews(project)[id]),
            verifications(project)[id],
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
    open_children = {id: sum(map(is_counted, project.children_of(each))) for id, each in counted.items()}
    refined = {id: _is_refined(project, each) for id, each in counted.items()}

    # Work up from the ends of the chains. What lies in a cycle is never reached, so is not covered.
    ready = [id for id in counted if not open_children[id] and refined[id] is not False]
    covered = set(ready)
    while ready:
        for parent in project.parents_of(counted[ready.pop()]):
            if parent.id in counted:
                open_children[parent.id] -= 1
                if not open_children[parent.id]:
                    covered.add(parent.id)
                    ready.append(parent.id)
    return {
        id: Coverage(_is_linked(project, each), refined[id], None if refined[id] is None else id in covered)
        for id, each in counted.items()
    }


def _is_linked(project: Project, requirement: Requirement) -> bool | None:
    if not project.document_of(requirement).refines:
        return None
    has_parent = any(not parent.is_retired for parent in project.parents_of(requirement))
    return has_parent or (requirement.derived and bool(requirement.rationale.strip()))


def is_about_code(gate: GateSettings, document: str) -> bool:
    return bool(gate.code) and (not gate.code_documents or document in gate.code_documents)


def _first(rules: Mapping[str, str]) -> str:
    return next(iter(rules.values()))


@per_variant(by_id(_first))
def loose_ends(project: Project) -> Mapping[str, str]:
    """From the ID of each requirement at which a chain ends too soon to the rule that says so."""
    ends = {}
    for id, requirement in project.requirements.items():
        if not is_counted(requirement) or _is_taken_up(project, requirement):
            continue
        if id in not_applicable_clauses(project):
            continue
        if requirement.document in documents_below(project):
            ends[id] = "trace/no-child"
        elif is_about_code(project.config.gate, requirement.document) and is_verified_by_test(requirement):
            ends[id] = "trace/no-code"
    return ends


def _is_refined(project: Project, requirement: Requirement) -> bool | None:
    if rule := loose_ends(project).get(requirement.id):
        return None if is_waived(project, requirement, [rule]) else False
    return _is_taken_up(project, requirement) or None


def _is_taken_up(project: Project, requirement: Requirement) -> bool:
    if any(map(is_counted, project.children_of(requirement))) or requirement.id in tags(project):
        return True
    status = verifications(project)[requirement.id]
    return bool(status.results or status.measured.judged or status.standing_records)
