"""Find what a command line names, or say why that cannot be done."""

import re
from pathlib import PurePath

from reqlint.model import Document, Project, ReqlintError, Requirement
from reqlint.model.faults import FaultKind
from reqlint.model.spelling import did_you_mean
from reqlint.sources.ids.patterns import id_pattern

_MISREAD = (FaultKind.CUT_TEXT, FaultKind.DUPLICATE_ID, FaultKind.DUPLICATE_KEY)


def requirement_named(project: Project, id: str) -> Requirement:
    if id in project.requirements:
        return project.requirements[id]
    if id in project.whole.requirements:
        raise ReqlintError(f"{id} does not apply to {project.variant}")
    require_whole(project)
    hint = did_you_mean(id, project.requirements)
    raise ReqlintError(f'there is no requirement "{id}"' + (f"; {hint}" if hint else ""))


def document_named(project: Project, name: str) -> Document:
    """By its name, or by a path to its file."""
    for candidate in (name, PurePath(name).stem):
        if candidate in project.documents_by_name:
            return project.documents_by_name[candidate]
    names = ", ".join(sorted(project.documents_by_name)[:20]) or "none"
    raise ReqlintError(f'there is no document "{name}"; the project has {names}')


def require_whole(project: Project, when: str = "") -> None:
    """Stop a job that would go wrong if part of the project could not be read."""
    for fault in project.faults:
        if fault.kind.hides_requirements:
            raise ReqlintError(f"{when}{fault.location.path} cannot be read whole: {fault.message}")


def require_sound(project: Project, requirements: list[Requirement]) -> None:
    """Stop an edit of a requirement that is not read as its author meant, such as one of two with one ID."""
    ids = {requirement.id for requirement in requirements}
    for fault in project.faults:
        if fault.id in ids and fault.kind in _MISREAD:
            advice = fault.hint if fault.kind is FaultKind.DUPLICATE_ID else "mend that first"
            raise ReqlintError(f"{fault.location}: {fault.message}; {advice}")


def require_valid_id(project: Project, document: Document, id: str) -> None:
    if not id or not id.isprintable() or re.search(r"[\s,]", id):
        raise ReqlintError(f'"{id}" cannot be an ID, which is text without spaces or commas')
    pattern = project.config.ids.get(document.name)
    if pattern and not id_pattern(pattern).fits(id):
        raise ReqlintError(
            f"{id} does not match {pattern}, which reqlint.yml sets for the IDs of {document.name}"
        )


def require_common_variant(project: Project, one: Requirement, other: Requirement) -> None:
    """Requirements of different products neither keep to nor break each other."""
    if project.variants and set(project.variants_of(one)).isdisjoint(project.variants_of(other)):
        raise ReqlintError(f"{one.id} and {other.id} have no variant in common, so there is no verdict")


def variant_named(project: Project, name: str | None) -> Project:
    """Without a name, the whole."""
    if name is None:
        return project
    if name in project.variants:
        return project.variants[name]
    names = project.config.variants
    hint = did_you_mean(name, names) or (f"the project has {', '.join(names)}" if names else "")
    raise ReqlintError(
        f'there is no variant "{name}"; {hint or "reqlint.yml declares none under `variants`"}'
    )
