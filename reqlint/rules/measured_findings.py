"""A finding that sets a measured value beside the sentence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from reqlint.analysis.gate.conclusion import with_source
from reqlint.analysis.gate.measurements import counting_by_limit
from reqlint.analysis.gate.waivers import waivers_for
from reqlint.analysis.numbers.demands import demands_of
from reqlint.analysis.numbers.observed import room_words
from reqlint.analysis.numbers.pairing import constraints_of
from reqlint.analysis.numbers.quotations import about, says
from reqlint.model import Finding, Mark
from reqlint.model.measurements import Judged, Origin
from reqlint.rules.registry import RuleContext

_MOST_ARTICLES = 5


def reported_together(context: RuleContext, judged: Sequence[Judged]) -> Iterator[list[Judged]]:
    """The values that count, by limit. Those of the articles that a waiver names stand apart."""
    for values in counting_by_limit(judged):
        by_waivers = defaultdict(list)
        for each in values:
            requirement = context.project.requirements[each.measurement.id]
            by_waivers[waivers_for(requirement, context.rule.name, [each.article])].append(each)
        yield from by_waivers.values()


def finding_on(context: RuleContext, judged: Judged, alike: Sequence[Judged], hint: str) -> Finding:
    """`alike` are all the values that the finding stands for."""
    measurement, limit = judged.measurement, judged.limit
    requirement = context.project.requirements[measurement.id]
    constraints = constraints_of(demands_of(context.project, requirement))
    demand = next(demand for constraint, demand in constraints if constraint.limit == limit)
    claim = " ".join(filter(None, (requirement.id, says(limit), about(limit, demand))))
    value = ", ".join(filter(None, (with_source(measurement), room_words(judged))))
    is_stored = measurement.origin is Origin.RECORD
    return context.finding(
        demand.in_text(limit.span) or requirement.locate_field(demand.field),
        f"{claim}; measured {value}{_others(judged, alike)}",
        requirement=requirement,
        marks=[] if is_stored else [Mark(measurement.location, f"measured {measurement.written}")],
        hint=hint,
    )._replace(articles=tuple(sorted({each.article for each in alike})))


def _others(judged: Judged, alike: Sequence[Judged]) -> str:
    if len(alike) == 1:
        return ""
    articles = sorted({each.article for each in alike} - {"", judged.article})
    named = ", ".join(articles[:_MOST_ARTICLES]) + ", …" * (len(articles) > _MOST_ARTICLES)
    return f", and {len(alike) - 1} more" + (f" ({named})" if named else "")
