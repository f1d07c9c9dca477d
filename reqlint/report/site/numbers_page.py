"""Each limit that the figure `guarded` counts or that is measured, with its chain on one axis."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from reqlint.analysis.gate.guarded import guarded_limits, guards_query
from reqlint.analysis.gate.measurements import measured_by_variant
from reqlint.analysis.gate.waived import Waived, as_waived, waiver_words
from reqlint.analysis.numbers.guards import AnsweredLimit, answered_limits
from reqlint.analysis.numbers.margins import binding_limit, has_true_zero, times
from reqlint.analysis.numbers.precedents.inputs import link_records
from reqlint.analysis.queries import family_query, results_of
from reqlint.model import Interval, Project, Requirement, Role, per_project
from reqlint.model.queries import Query, Table
from reqlint.model.variants import Reach, twin
from reqlint.report.site.axis import Axis, Scale
from reqlint.report.site.chains import Step, chain_of
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing, quoted
from reqlint.report.site.measured import WORST_FIRST, shown_measurements
from reqlint.report.site.measured_chains import MeasuredLimit
from reqlint.report.site.pages import Page
from reqlint.report.site.sentences import limit_words
from reqlint.report.site.variants import alike, variant_column

_WORST_FIRST = (
    "violates",
    "overrun",
    "question",
    "may be overrun",
    "violates, waived",
    "overrun, waived",
    "may be overrun, waived",
    "undecided",
    "incomplete",
    "conforms",
    "within budget",
    "unpaired",
    "",
)
_URGENT = _WORST_FIRST[:7]
_MEASURED_FIRST = ("fail", "unjudged", "undecided", "lapsed", "pass", "not measured")
_WIDEST_MARGIN = Fraction(10**6)  # stands for one that has no share, too
_MOST_OWN_MEASUREMENTS = 3


def numbers_table(facts: Facts) -> Page:
    columns = [
        Column("guarded", "Guarded", "state", is_filter=True),
        Column("id", "Limit", "excerpt"),
        Column("chain", "The limit and those below it", "axis"),
        Column("state", "Worst below", "state", is_filter=True, is_hidden=True),
        Column("parameter", "Parameter", is_hidden=True),
        Column("document", "Document", is_filter=True, is_hidden=True),
    ]
    project = facts.project
    columns += (
        [Column("measured", "Measured", "state", is_filter=True, is_hidden=True)] if facts.measured else []
    )
    if project.variants:
        found = alike((name, _ranked(each, len(columns))) for name, each in project.variants.items())
        ranked = [(rank, [*cells, names]) for (rank, cells), names in found]
    else:
        ranked = _ranked(project, len(columns))
    rows = [_with_waivers(facts.waived, cells) for _, cells in sorted(ranked, key=lambda row: list(row[0]))]
    return listing(
        "numbers",
        "Numbers",
        "limit",
        [*columns, *variant_column(project)],
        rows,
        guarded=sum(row[0] == "guarded" for row in rows),
        total=sum(bool(row[0]) for row in rows),
        has_variants=bool(project.variants),
        has_measurements=bool(facts.measured),
    )


def _with_waivers(waived: Waived, cells: list[Any]) -> list[object]:
    """Rows are cached, and whether a waiver holds depends on the day."""
    guarded, limit, drawing, worst, *rest = cells
    if worst not in _URGENT:
        return cells
    steps = [_step_with_waivers(waived, *each) for each in drawing["steps"]]
    states = {step[2] for step in steps}
    return [
        guarded,
        limit,
        {**drawing, "steps": steps},
        next(filter(states.__contains__, _WORST_FIRST)),
        *rest,
    ]


def _step_with_waivers(waived: Waived, quote: Sequence[str], depth: int, state: str, *rest: Any) -> list[Any]:
    *drawn, reasons, command, author = rest[:7]
    waivers = waived.violations_by(quote[0]) if state == "violates" else ()
    if state.endswith("overrun"):
        waivers = waived.overrun(rest[7])
    return [
        quote,
        depth,
        as_waived(state, waivers),
        *drawn,
        [*reasons, *waiver_words(waivers)],
        command,
        author,
    ]


@per_project
def numbers_query(project: Project) -> Query[list[Any]]:
    measured = shown_measurements(project)
    ids = dict.fromkeys([*(guards_query(project).ids or ()), *measured])
    return family_query(Table("numbers", object, link_records(project), measured), ids, _rows_of)


def _ranked(project: Project, width: int) -> list[tuple[Sequence[float], list[object]]]:
    counted, drawn = guarded_limits(project), results_of(project, numbers_query(project))
    # Whether a limit is counted depends on other documents, which the cache does not follow.
    return [
        (rank, [cells[0] * (id in counted), *cells[1:width]])
        for id, found in drawn.items()
        for rank, cells in found
    ]


@per_project
def _drawn(project: Project) -> dict[str, list[object]]:
    return {}


def _rows_of(project: Project, top: Requirement) -> list[object]:
    """Drawn once for the variants that share the chain, unless their measurements may differ."""
    if not measured_by_variant(project.whole):
        project = twin(project, top.id, Reach.FAMILY)
    if top.id not in (known := _drawn(project)):
        own = project.requirements[top.id]
        known[top.id] = [_row(project, each) for each in answered_limits(project, own).values()]
    return known[top.id]


def _row(project: Project, top: AnsweredLimit) -> tuple[tuple[float, ...], tuple[object, ...]]:
    """With its rank: what is wrong, the thinnest margins, what is guarded, what could be, and the rest."""
    steps = chain_of(project, top)
    measured = _measured(project, top, steps)
    found = [each for each in measured if each]
    states = {step.state for step in steps}
    worst = next(state for state in _WORST_FIRST if state in states or not state)
    verdict = min((each.state for each in found), key=WORST_FIRST.index, default="")
    shares = [each.series.share for each in found if each.series.share is not None]
    rank = (
        -1 if verdict == "fail" else _URGENT.index(worst) if worst in _URGENT else len(_URGENT),
        min((_MEASURED_FIRST.index(each.state) for each in found), default=len(_MEASURED_FIRST)),
        float(max(min([*shares, _WIDEST_MARGIN]), -_WIDEST_MARGIN)),
        not top.is_guarded,
        not steps,
    )
    return rank, (
        "guarded" if top.is_guarded else "not guarded",
        quoted(top.requirement.id, top.demand.in_text(top.limit.span)),
        _drawing(project, top, steps, measured),
        worst,
        top.limit.parameter,
        top.requirement.document,
        verdict,
    )


def _measured(project: Project, top: AnsweredLimit, steps: Sequence[Step]) -> list[MeasuredLimit | None]:
    """For the top limit and each step. What is not surely the same parameter says nothing of the chain."""
    shown = shown_measurements(project)
    return [
        MeasuredLimit.find(shown, top.requirement.id, top.limit, _MOST_OWN_MEASUREMENTS),
        *(
            MeasuredLimit.find(shown, step.id, step.limit, 1, step.parts, step.offset)
            if step.is_sure
            else None
            for step in steps
        ),
    ]


def _drawing(
    project: Project, top: AnsweredLimit, steps: Sequence[Step], measured: Sequence[MeasuredLimit | None]
) -> dict[str, object]:
    """A cell of kind `axis`."""
    # A person's pairing may have given the limit the direction that its sentence lacks.
    limit = next(
        (told for each in top.answers if (told := binding_limit(each.pairing)) != top.limit), top.limit
    )
    scale = Scale.of(limit, [step.limit for step in sorted(steps, key=lambda step: not step.is_sure)])
    intervals = [_values(scale, step) for step in steps]
    seen = [values for each in measured if each for values in each.extents(scale)]
    axis = Axis.around(
        scale.values, [*filter(None, intervals), *seen], may_start_at_zero=has_true_zero(limit)
    )
    children = project.children_of(top.requirement)
    return {
        "words": limit_words(top.demand, top.limit),
        "parameter": top.limit.parameter,
        "remark": ", ".join(filter(None, ("to be covered" * (limit.role is Role.ENVELOPE), scale.remark))),
        "bar": axis.bar(scale.values),
        "isFromZero": axis.start == 0,
        "children": sum(child.demands_something for child in children),
        "steps": [
            (
                *(quoted(step.id, step.span), step.depth, step.state, step.is_sure, step.words, step.margin),
                *(interval and axis.bar(interval), step.reasons, step.command, step.author),
                *([step.budget] if step.budget else ()),
            )
            for step, interval in zip(steps, intervals, strict=True)
        ],
        **({"measured": [each and each.drawing(scale, axis) for each in measured]} if any(measured) else {}),
    }


def _values(scale: Scale, step: Step) -> Interval | None:
    if step.offset is not None:
        amount = step.limit.allowed.max if step.limit.unit == scale.top.unit == scale.model.unit else None
        return None if amount is None else Interval(step.offset, step.offset + amount * step.parts)
    values = scale.values_of(step.limit)
    return values and times(values, step.parts)
