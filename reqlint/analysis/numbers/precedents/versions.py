"""Read an earlier version of a requirement, and follow its limits to the present one."""

from collections.abc import Sequence
from typing import NamedTuple

from reqlint.analysis.numbers.alignment import align
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.pairing import constraints_of
from reqlint.model import Project, Requirement, Vocabulary, per_project
from reqlint.model.alignment import Likeness
from reqlint.model.meaning import Constraint, Demand
from reqlint.model.reviews import Meaning
from reqlint.sources.records.meaning import variant_suffix

_CLEAR_LEAD = 0.5  # in the alignment's score


class Version(NamedTuple):
    """A requirement, with the project whose glossary gives its words their values."""

    project: Project
    requirement: Requirement

    @property
    def demands(self) -> tuple[Demand, ...]:
        return demands_of(self.project, self.requirement)


def version_of(project: Project, requirement: Requirement, meaning: Meaning) -> Version:
    """The requirement as a record has it."""

    def part(kind: str) -> dict[str, str]:
        return {key.removeprefix(kind): value for key, value in meaning.items() if key.startswith(kind)}

    declared = project.fields_of(project.document_of(requirement))
    fields = {name: value for name, value in part("field ").items() if name in declared}
    earlier = requirement._replace(text=meaning.get("text", ""), fields=fields, limits=part("limit "))
    now = project.vocabulary
    suffix = variant_suffix(project.variant or next(iter(project.variants_of(requirement)), ""))
    stored = {
        name.removesuffix(suffix): value
        for name, value in part("parameter ").items()
        if name.endswith(suffix) or not name.endswith("]")
    }
    parameters, units = {**now.parameters, **stored}, {**now.units, **part("unit ")}
    if (parameters, units) == (now.parameters, now.units):
        return Version(project, earlier)
    key = (*stored.items(), *part("unit ").items())
    known = _with_earlier_definitions(project)
    if key not in known:
        known[key] = project.with_vocabulary(Vocabulary(parameters, units, now.decimal_comma, now.aliases))
    return Version(known[key], earlier)


@per_project
def _with_earlier_definitions(project: Project) -> dict[object, Project]:
    return {}


def successors(earlier: Sequence[Demand], later: Sequence[Demand]) -> dict[int, int]:
    """From the index of each earlier limit to that of the later one, where no doubt is left which it is."""
    olds, news = ([constraint for constraint, _ in constraints_of(each)] for each in (earlier, later))
    dimensions, later_dimensions = ([each.parameter.dimension for each in side] for side in (olds, news))
    if dimensions == later_dimensions and _frames(earlier) == _frames(later):
        return {index: index for index in range(len(olds))}
    scores = {
        (i, j): score
        for i, old in enumerate(olds)
        for j, new in enumerate(news)
        if (score := _resemblance(old, new)) is not None
    }
    return {
        i: j
        for (i, j), score in scores.items()
        if all(score - other >= _CLEAR_LEAD for (m, n), other in scores.items() if (m == i) != (n == j))
    }


def _frames(demands: Sequence[Demand]) -> list[list[str]]:
    """The words around the values, and the names of declared ones."""
    return [
        [
            token.lower
            for token in demand.sentence.tokens
            if token.text.isalpha()
            and not any(each.limit.span.contains(token.span) for each in demand.constraints)
        ]
        + [each.parameter.declared_name for each in demand.constraints if each.parameter.declared_name]
        for demand in demands
    ]


def _resemblance(old: Constraint, new: Constraint) -> float | None:
    if old.parameter.dimension != new.parameter.dimension:
        return None
    alignment = align(new.parameter._replace(one_of=1), old.parameter._replace(one_of=1))
    is_kept = old.limit.interval == new.limit.interval
    # A value that stays vouches for a rewording that the words alone leave open.
    least = Likeness.UNKNOWN if is_kept else Likeness.LIKELY
    return alignment.score + is_kept if alignment.likeness >= least else None
