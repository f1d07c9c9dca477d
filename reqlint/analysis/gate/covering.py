"""What takes up what: children their parents, and requirements the targets of their covering links."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from reqlint.model import DocumentKind, Project, RelationType, Requirement, Status, per_project
from reqlint.model.relations import LinkType, OwnLinkType
from reqlint.model.variants import per_whole

_VERIFIES = "verifies"


class Cover(NamedTuple):
    """One that takes up another, and the link by which it does."""

    requirement: Requirement
    link: LinkType


def is_counted(requirement: Requirement) -> bool:
    """A draft is not yet owed anything, and covers nothing."""
    return requirement.is_traced and requirement.status is not Status.DRAFT


@per_project
def covering_types(project: Project) -> Sequence[str]:
    return [name for name, declaration in project.config.links.items() if declaration.covers]


def covering_links(project: Project, requirement: Requirement) -> dict[str, LinkType]:
    """From the ID of each target, known or not, to the type of the link."""
    return {
        target: kind
        for kind, targets in requirement.links.items()
        if kind in covering_types(project)
        for target in targets
        if target != requirement.id
    }


def covers_of(project: Project, requirement: Requirement) -> Sequence[Cover]:
    """Its children and those with a covering link to it, each once. Drafts and retired ones are here too."""
    return _covers(project).get(requirement.id, ())


def counted_covers(project: Project, requirement: Requirement) -> list[Cover]:
    return [each for each in covers_of(project, requirement) if is_counted(each.requirement)]


@per_whole
def usual_covering_types(project: Project) -> Mapping[str, str]:
    """By a register's name, the type that most links to it have, or else the first that is declared."""
    usual = {}
    for document in project.documents if covering_types(project) else ():
        if document.kind is DocumentKind.REGISTER:
            used = [cover.link for entry in document.requirements for cover in covers_of(project, entry)]
            usual[document.name] = max(
                covering_types(project), key=lambda name: (used.count(OwnLinkType(name)), name != _VERIFIES)
            )
    return usual


@per_project
def _covers(project: Project) -> Mapping[str, Sequence[Cover]]:
    known = project.requirements
    covers: dict[str, list[Cover]] = {}
    for source in known.values():
        links: dict[str, LinkType] = dict.fromkeys(source.parents, RelationType.PARENT)
        if source.links:
            links |= covering_links(project, source)
        is_test_case = source.in_register and source.document in registers_of_tests(project)
        for target, kind in links.items():
            # To test for a hazard is not to mitigate it.
            if target in known and not (is_test_case and known[target].in_register):
                covers.setdefault(target, []).append(Cover(source, kind))
    return covers


@per_whole
def registers_of_tests(project: Project) -> frozenset[str]:
    """The names of the registers whose entries answer to requirements, so that chains end at them.

    One that is refined, covered by a requirement or given a minimum of its own for `covered` is not among
    them: a link that is written the wrong way round must not excuse a register of hazards.
    """
    known, gate = project.requirements, project.config.gate
    answering = {
        document.name
        for document in project.documents
        if document.kind is DocumentKind.REGISTER
        and any(_answers_to_a_requirement(project, entry) for entry in document.requirements)
    }
    if not answering:
        return frozenset()
    return frozenset(answering).difference(
        (name for document in project.documents for name in document.refines),
        (name for name, minimums in gate.documents.items() if minimums.covered),
        (
            known[target].document
            for each in known.values()
            if not each.in_register
            for target in (*each.parents, *covering_links(project, each))
            if target in known
        ),
    )


def _answers_to_a_requirement(project: Project, entry: Requirement) -> bool:
    known = project.requirements
    return any(
        target in known and not known[target].in_register
        for kind, targets in entry.links.items()
        if kind == _VERIFIES or kind in covering_types(project)
        for target in targets
    )
