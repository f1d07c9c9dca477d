"""Each limit that the figure `guarded` counts or that is measured, with its chain on one axis."""

from collections.abc import Sequence
from fractions import Fraction

from reqlint.analysis.gate.family_cache import family_results
from reqlint.analysis.gate.guarded import guarded_limits
from reqlint.analysis.numbers.guards import AnsweredLimit, answered_limits
from reqlint.analysis.numbers.margins import binding_limit, has_true_zero, times
from reqlint.model import Interval, Project, Role
from reqlint.report.site.axis import Axis, Scale
from reqlint.report.site.chains import Step, chain_of
from reqlint.report.site.facts import Facts
from reqlint.report.site.listing import Column, listing, quoted
from reqlint.report.site.measured import WORST_FIRST, shown_measurements
from reqlint.report.site.measured_chains import MeasuredLimit
from reqlint.report.site.pages import Page
from reqlint.report.site.sentences import limit_words

_WORST_FIRST = (
    "violates",
    "overrun",
    "question",
    "undecided",
    "incomplete",
    "conforms",
    "within budget",
    "unpaired",
    "",
)
_URGENT = _WORST_FIRST[:3]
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
    counted = guarded_limits(project)
    limits = [each for found in counted.values() for each in found]
    drawn = family_results(
        project,
        "numbers",
        dict.fromkeys([*counted, *facts.measured]),
        lambda top: [_row(project, each) for each in answered_limits(project, top).values()],
        facts.measured,
    )
    rows = sorted(((id, *row) for id, found in drawn.items() for row in found), key=lambda row: list(row[1]))
    # Whether a limit is counted depends on other documents, which the cache does not follow.
    cells = ([cells[0] * (id in counted), *cells[1 : len(columns)]] for id, _, cells in rows)
    return listing(
        "numbers",
        "Numbers",
        "limit",
        columns,
        cells,
        guarded=sum(limits),
        total=len(limits),
        has_measurements=bool(facts.measured),
    )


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
