"""Turn a suggestion into a declared link."""

from collections.abc import Sequence

from reqlint.model import Project, Relation, RelationType, ReqlintError, Requirement
from reqlint.model.relations import LinkType, link_type
from reqlint.model.spelling import did_you_mean
from reqlint.sources.editing import Edits
from reqlint.workflows.lookup import require_sound, requirement_named


def link_types(project: Project) -> list[LinkType]:
    return list(dict.fromkeys([*RelationType, *map(link_type, project.config.links)]))


def link_type_named(project: Project, name: str) -> LinkType:
    known = link_types(project)
    if name not in known:
        nearest = did_you_mean(name, known) or f"it can be {', '.join(known)}."
        advice = "To add a type, declare it under `links` in reqlint.yml"
        raise ReqlintError(f'there is no type of link "{name}"; {nearest} {advice}')
    return link_type(name)


def open_suggestions(project: Project, *, embeddings: bool = True) -> Sequence[Relation]:
    """The best first."""
    # An accept that names its type needs no analysis, and so none of these slow imports.
    from reqlint.analysis.suggestions.suggest import suggest

    return suggest(project, embeddings).relations


def suggested_link(
    project: Project, first: str, second: str, *, embeddings: bool = True
) -> tuple[str, str, LinkType]:
    """The source, target and type of what is suggested or declared between two requirements."""
    from reqlint.analysis.suggestions.suggest import suggest

    one, other = _ends(project, first, second)
    for source, target in ((one, other), (other, one)):
        for relation_type in link_types(project):
            if _is_declared(source, target, relation_type):
                return source.id, target.id, relation_type
    suggestions = suggest(project, embeddings)
    links = [(relation.source, relation.target, relation.type) for relation in suggestions.relations]
    links += [
        (entry.requirement, entry.reference, RelationType.PARENT)
        for entry in suggestions.compliance
        if entry.reference
    ]
    for link in links:
        if {link[0], link[1]} == {one.id, other.id}:
            return link
    raise ReqlintError(f"nothing is suggested between {first} and {second}: name the link with --type")


def accept_link(project: Project, source: str, target: str, relation_type: LinkType) -> bool:
    """Write the link into the source's file. False if it is there already."""
    start, end = _ends(project, source, target)
    if _is_declared(start, end, relation_type) or (
        relation_type.is_symmetric and _is_declared(end, start, relation_type)
    ):
        return False
    if relation_type is RelationType.PARENT and start.id in project.with_ancestors([end.id]):
        raise ReqlintError(
            f"{target} traces up to {source}, so it cannot be its parent: choose another --type"
        )
    require_sound(project, [start])
    edits = Edits(project)
    edits.add_link(source, target, relation_type)
    edits.apply()
    return True


def _ends(project: Project, source: str, target: str) -> tuple[Requirement, Requirement]:
    if source == target:
        raise ReqlintError(f"{source} cannot be linked to itself: name two requirements")
    return requirement_named(project, source), requirement_named(project, target)


def _is_declared(source: Requirement, target: Requirement, relation_type: LinkType) -> bool:
    return target.id in (
        source.parents if relation_type is RelationType.PARENT else source.links.get(relation_type, ())
    )
