"""The measurements in test reports and in a bench's tables, by requirement."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from reqlint.analysis.gate.test_reports import reports
from reqlint.model import Project
from reqlint.model.measurements import Measurement, Origin, Unjudged
from reqlint.model.trace import CaseResult, Outcome
from reqlint.model.variants import per_whole
from reqlint.sources.tables.bench import BenchTables, read_bench_tables


@per_whole
def bench_tables(project: Project) -> BenchTables:
    return read_bench_tables(project.files, project.config.gate.measurements, project.config.decimal_comma)


@per_whole
def stated_measurements(project: Project) -> Mapping[str, Sequence[Measurement | Unjudged]]:
    """By ID, known or not."""
    by_id: dict[str, list[Measurement | Unjudged]] = defaultdict(list)
    for result in reports(project).results:
        for measurement in _in_test(result) if result.outcome is not Outcome.SKIPPED else ():
            by_id[measurement.id].append(measurement)
    for row in bench_tables(project).rows:
        by_id[row.measurement.id if isinstance(row, Unjudged) else row.id].append(row)
    return dict(by_id)


def _in_test(result: CaseResult) -> Iterator[Measurement]:
    for each in result.measured:
        yield Measurement(
            each.id,
            each.value,
            Origin.TEST,
            result.location,
            each.limit,
            each.article,
            "",
            result.full_name,
            variant=result.variant,
        )
