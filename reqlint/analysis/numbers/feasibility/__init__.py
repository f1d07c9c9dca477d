"""Whether known products meet a requirement's limits."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from reqlint.analysis.numbers.feasibility.grading import grade
from reqlint.analysis.numbers.feasibility.matching import matching_properties
from reqlint.model import Project, ReqlintError, Role, Statement, per_project
from reqlint.model.feasibility import Feasibility
from reqlint.model.variants import Reach, distinct_variants


@per_project
def feasibility(project: Project) -> Sequence[Feasibility]:
    """An entry for each limit of a requirement and each property that it is about."""
    if not project.products:
        return ()
    return [
        entry
        for requirement in project.requirements.values()
        if requirement.demands_something and not project.is_reference(requirement)
        for variant, _ in distinct_variants(project, requirement, Reach.OWN)
        for entry in grade_statement(project, variant.statement(requirement), requirement.id)
    ]


def grade_statement(
    project: Project, statement: Statement, id: str | None = None, margin: float | None = None
) -> Iterator[Feasibility]:
    """`margin` is in percent, and the project's by default."""
    share = Fraction(str(checked_margin(project, margin))) / 100
    spans = {limit.span for limit in statement.limits if limit.role is not Role.CONDITION}
    for parameter, limit, _ in (each for demand in statement.demands for each in demand.constraints):
        for found, is_sure in matching_properties(project, parameter) if limit.span in spans else ():
            yield Feasibility(
                requirement=id,
                product=found.holder.path[0],
                property=found.name,
                verdict=grade(limit, found.observed, share),
                value=found.value,
                canonical=found.canonical,
                limit=limit,
                part=" / ".join(found.holder.path[1:]),
                characteristics=found.characteristics,
                location=found.holder.product.location,
                is_sure=is_sure and limit.is_sure,
            )


def checked_margin(project: Project, margin: float | None = None) -> float:
    margin = project.config.feasibility.margin if margin is None else margin
    if not 0 <= margin <= 100:
        raise ReqlintError(f"the feasibility margin is {margin:g}: give a percentage from 0 to 100")
    return margin
