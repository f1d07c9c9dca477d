from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from reqlint.model import Finding, Project, Severity
from reqlint.model.measurements import Unjudged
from reqlint.model.spelling import did_you_mean
from reqlint.rules.registry import RuleContext, project_rule

_MOST_IN_A_FILE = 50
_UNKNOWN = "there is no such requirement"


@project_rule("trace/unjudged-measurement", default=Severity.ERROR, gate_only=True)
def unjudged_measurement(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A measurement cannot be held against a limit.

    Its row cannot be read, its ID is unknown, its unit is of another dimension, it fits several limits, or
    the sentence leaves the limit in doubt. It may hide a failure, so its requirement is not verified.
    """
    by_file: dict[str, dict[tuple[str, str], list[Unjudged]]] = defaultdict(lambda: defaultdict(list))
    for each in _all_unjudged(project):
        by_file[each.measurement.location.path][each.measurement.id, each.cause].append(each)
    for groups in by_file.values():
        listed = sorted(groups.values(), key=lambda alike: alike[0].measurement.location)
        for alike in islice(listed, _MOST_IN_A_FILE):
            left = sum(map(len, listed[_MOST_IN_A_FILE:])) if alike is listed[:_MOST_IN_A_FILE][-1] else 0
            yield _finding(context, alike[0], len(alike) - 1 + left)


def _all_unjudged(project: Project) -> Iterator[Unjudged]:
    from reqlint.analysis.gate.measurements import measurements
    from reqlint.analysis.gate.measurements.stated import stated_measurements

    for found in measurements(project).values():
        yield from found.unjudged
    for id, rows in stated_measurements(project).items():
        for row in rows if id not in project.requirements else ():
            yield row if isinstance(row, Unjudged) else Unjudged(row, _UNKNOWN)
        known = project.requirements.get(id)
        for row in rows if known and not (known.demands_something or known.is_retired) else ():
            cause = f"{id} demands nothing, so it has no limit"
            yield (
                row if isinstance(row, Unjudged) else Unjudged(row, cause, "name the requirement that has it")
            )


def _finding(context: RuleContext, unjudged: Unjudged, more: int) -> Finding:
    measurement, cause, hint = unjudged
    known = context.project.requirements
    value = f'"{measurement.written[:80]}"' if measurement.written else "a measurement"
    subject = f"{value} for {measurement.id[:80]}" if measurement.id else value
    what = f"{subject} cannot be judged" if measurement.id or measurement.written else "this cannot be read"
    return context.finding(
        measurement.location,
        f"{what}: {cause}" + (f" (and {more} more)" if more else ""),
        requirement=known.get(measurement.id),
        hint=did_you_mean(measurement.id, known) or "correct the ID" if cause == _UNKNOWN else hint,
    )
