"""Fields with `inherit: at-least`, such as a safety class: what each requirement's ancestors ask of it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from reqlint.model import Document, Project, Requirement, Statement, per_project
from reqlint.model.fields import FieldDeclaration, FieldType


class OwedLevel(NamedTuple):
    """The highest level above a requirement."""

    field: str
    scale: FieldDeclaration
    ancestor: Requirement

    @property
    def level(self) -> str:
        return str(self.ancestor.fields[self.field])

    def rank_of(self, requirement: Requirement) -> float | None:
        return _rank(self.scale, requirement.fields.get(self.field))


@per_project
def inherited_fields(project: Project) -> tuple[str, ...]:
    declared = (project.config.fields, *(document.fields for document in project.documents))
    return tuple(dict.fromkeys(name for fields in declared for name in fields if fields[name].inherit))


def has_inherited_fields(project: Project, requirement: Requirement, _: Statement) -> bool:
    return bool(requirement.parents and inherited_fields(project))


def owed_levels(project: Project, requirement: Requirement) -> Iterator[OwedLevel]:
    """For each field, the highest level, and any that is not on the scale.

    It is enough that the requirement's document or the ancestor's has the field inherited.
    """
    for field in inherited_fields(project):
        owed = [
            OwedLevel(field, scale, ancestor)
            for ancestor in _nearest_with(project, requirement, field)
            if (scale := _scale(project, field, requirement, ancestor))
        ]
        highest: dict[FieldDeclaration, tuple[float, OwedLevel]] = {}
        for each in owed:
            if (rank := each.rank_of(each.ancestor)) is None:
                yield each
            elif each.scale not in highest or rank > highest[each.scale][0]:
                highest[each.scale] = rank, each
        yield from (each for _, each in highest.values())


def _nearest_with(project: Project, requirement: Requirement, field: str) -> Iterator[Requirement]:
    """A level passes through a requirement that states none."""
    pending, seen = [requirement], {requirement.id}
    for each in pending:
        for parent in project.parents_of(each):
            if parent.id not in seen and not parent.is_retired:
                seen.add(parent.id)
                if field in parent.fields:
                    yield parent
                else:
                    pending.append(parent)


def declarations_for(project: Project, requirement: Requirement) -> Mapping[str, FieldDeclaration]:
    return project.fields_of(project.document_of(requirement))


def with_inheritance_of(project: Project, earlier: Project) -> list[Document]:
    """The earlier documents, with each field inherited that is so in the present state."""

    def marked(document: Document) -> Document:
        now = project.documents_by_name.get(document.name)
        present = project.fields_of(now) if now else project.config.fields
        inherited = {
            name: field._replace(administrative=was.administrative)
            for name, was in earlier.fields_of(document).items()
            if (field := present.get(name)) and field.inherit and not was.bar_to_administrative
        }
        return document._replace(fields={**document.fields, **inherited}) if inherited else document

    return list(map(marked, earlier.documents))


def _scale(project: Project, field: str, *pair: Requirement) -> FieldDeclaration | None:
    declared = (declarations_for(project, each).get(field) for each in pair)
    return next((each for each in declared if each and each.inherit), None)


def _rank(scale: FieldDeclaration, value: object) -> float | None:
    if not isinstance(value, str):
        return None
    try:
        return scale.values.index(value) if scale.type is FieldType.CHOICE else float(value)
    except ValueError:
        return None
