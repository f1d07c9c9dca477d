"""Which requirements address a clause of a reference document."""

from reqlint.model import Project, Requirement


def requirements_addressing(project: Project, clause: Requirement) -> list[Requirement]:
    """Those that name the clause as a parent. Its own subclauses do not address it."""
    children = project.children_of(clause)
    return [child for child in children if child.demands_something and child.document != clause.document]
