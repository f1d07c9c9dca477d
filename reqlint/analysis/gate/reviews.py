"""Whether each requirement and its links are as their reviewer saw them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from reqlint.analysis.changes.differences import links_of
from reqlint.analysis.gate.covering import covering_links
from reqlint.model import Project, Requirement, per_project
from reqlint.model.reviews import RETIREMENT, Difference, Review, ReviewState, Stamp, SuspectLink
from reqlint.model.trace import Unreadable
from reqlint.model.variants import per_whole
from reqlint.sources.records.meaning import differences, meaning_of, plain
from reqlint.sources.records.store import read_records


@per_whole
def stored_stamps(project: Project) -> tuple[list[Stamp], list[Unreadable]]:
    return read_records(project.files, Stamp)


@per_project
def reviews(project: Project) -> Mapping[str, Review]:
    """By ID, for every requirement."""
    if project.variant:
        return {id: each for id, each in reviews(project.whole).items() if id in project.requirements}
    stamps = {stamp.id: stamp for stamp in stored_stamps(project)[0]}
    return {
        id: review_against(project, requirement, stamps[id]) if id in stamps else Review()
        for id, requirement in project.requirements.items()
    }


def suspect_links(project: Project) -> Sequence[SuspectLink]:
    return [link for review in reviews(project).values() for link in review.suspect_links]


def stamp_of(project: Project, requirement: Requirement, by: str = "", date: str = "") -> Stamp:
    """The stamp that a review would leave now."""
    targets = defaultdict(list)
    links = {}
    for link in links_of(requirement):
        targets[link.type].append(link.target)
        if target := project.requirements.get(link.target):
            links[link.target] = meaning_of(project, target)
            if target.is_retired and _answers_to(project, requirement, target.id):
                links[link.target] = {**links[link.target], RETIREMENT.name: RETIREMENT.new}
    attributes = {
        "verification": plain(requirement.methods),
        "applies": plain(requirement.applies or project.document_of(requirement).applies),
        "derived": plain(requirement.derived),
        "budget": plain(requirement.stated_budget),
        **{f"link {kind}": " ".join(ids) for kind, ids in targets.items()},
    }
    present = {name: value for name, value in attributes.items() if value}
    return Stamp(requirement.id, by, date, meaning_of(project, requirement), present, links)


def is_as_stamped(project: Project, requirement: Requirement, stamp: Stamp) -> bool:
    """Stricter than a review, which lets pass a target that was missing at the time."""
    targets = {link.target for link in links_of(requirement) if link.target in project.requirements}
    return (
        targets <= stamp.links.keys()
        and review_against(project, requirement, stamp).state is ReviewState.REVIEWED
    )


def review_against(project: Project, requirement: Requirement, stamp: Stamp) -> Review:
    now = stamp_of(project, requirement)
    changed = differences({**stamp.meaning, **stamp.attributes}, {**now.meaning, **now.attributes})
    suspects = []
    for target, meaning in now.links.items():
        seen = stamp.links.get(target, meaning)
        if requirement.is_traced and (since := differences(seen, meaning)):
            suspects.append(SuspectLink(stamp.id, target, since))
    suspects += _deleted_targets(project, requirement, stamp)
    state = ReviewState.CHANGED if changed else ReviewState.SUSPECT if suspects else ReviewState.REVIEWED
    return Review(state, stamp, changed, tuple(suspects))


def _answers_to(project: Project, requirement: Requirement, target: str) -> bool:
    return target in requirement.parents or target in covering_links(project, requirement)


def _deleted_targets(project: Project, requirement: Requirement, stamp: Stamp) -> list[SuspectLink]:
    """What a file that cannot be read may hold is not known to be deleted."""
    return [
        SuspectLink(stamp.id, target, (Difference("text", seen.get("text", ""), ""),), is_deleted=True)
        for target, seen in stamp.links.items()
        if target not in project.whole.requirements
        and requirement.is_traced
        and _answers_to(project, requirement, target)
        and not any(fault.kind.hides_requirements for fault in project.faults)
    ]
