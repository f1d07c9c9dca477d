"""Everything that a change to one requirement would reach."""

from collections import defaultdict

from reqlint.analysis.changes.differences import links_of
from reqlint.analysis.gate.verification import tags, verifications
from reqlint.model import Project, Requirement, per_project
from reqlint.model.relations import link_type
from reqlint.model.trace import Impact


def impact(project: Project, origin: Requirement) -> list[Impact]:
    """The requirement, then what depends on it, nearest first and each once.

    A symmetric link, such as `similar`, reaches its other end and goes no further.
    """

    def reach(id: str, depth: int, through: str, link: str) -> Impact:
        status = verifications(project)[id]
        measured = tuple(each for each in status.measured.judged if each.counts)
        return Impact(id, depth, through, link, tuple(tags(project).get(id, ())), status.results, measured)

    chain = [reach(origin.id, 0, "", "")]
    seen = {origin.id}
    sideways: dict[str, Impact] = {}
    for reached in chain:
        for id, kind in dependants_of(project).get(reached.id, ()):
            if id in seen or id not in project.requirements or project.requirements[id].is_retired:
                continue
            entry = reach(id, reached.depth + 1, reached.id, kind)
            if link_type(kind).is_symmetric:
                sideways.setdefault(id, entry)
            else:
                seen.add(id)
                chain.append(entry)
    chain += (entry for id, entry in sideways.items() if id not in seen)
    return sorted(chain, key=lambda entry: entry.depth)


@per_project
def dependants_of(project: Project) -> dict[str, list[tuple[str, str]]]:
    """By ID, those that link to it, each with the type of its link."""
    dependants = defaultdict(list)
    for requirement in project.requirements.values():
        for link in links_of(requirement):
            dependants[link.target].append((requirement.id, link.type))
            if link_type(link.type).is_symmetric:
                dependants[requirement.id].append((link.target, link.type))
    return dependants
