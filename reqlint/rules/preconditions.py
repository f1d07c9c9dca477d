"""The quick looks that spare a group of rules most requirements."""

from reqlint.analysis.numbers.compliance.ancestors import breaches_of
from reqlint.language.lexicon.wording_lists import lists_present
from reqlint.model import Project, Requirement, Statement


def has_flaws(project: Project, requirement: Requirement, statement: Statement) -> object:
    return [measure for measure in statement.measures if measure.flaws]


def has_clauses(project: Project, requirement: Requirement, statement: Statement) -> object:
    return statement.clauses


def has_listed_words(project: Project, requirement: Requirement, statement: Statement) -> object:
    return lists_present(project, statement)


def has_breaches(project: Project, requirement: Requirement, statement: Statement) -> object:
    return requirement.parents and breaches_of(project, requirement)


def has_variants(project: Project, requirement: Requirement, statement: Statement) -> object:
    return project.variant
