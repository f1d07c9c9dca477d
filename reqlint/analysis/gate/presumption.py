"""What the tests of an earlier state are taken to have shown. Reports are of the present code alone.

Each test is presumed to have passed unless its source shows that it did not run. Any lower guess would let a
change stop a test, by whatever means, and pass as "no worse than before".
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from reqlint.analysis.gate.conclusion import conclude
from reqlint.analysis.gate.ids_in_names import NameMatcher
from reqlint.analysis.gate.measurements import measurements
from reqlint.analysis.gate.measurements.stated import bench_tables
from reqlint.analysis.gate.test_reports import reports
from reqlint.analysis.gate.tied_results import MAY_HOLD_TESTS
from reqlint.analysis.gate.verification import code_base, result_index, tags, verifications
from reqlint.model import Location, Project
from reqlint.model.measurements import MeasuredVerdict, Measurement, Measurements
from reqlint.model.trace import CaseResult, Outcome, VerificationState, VerificationStatus
from reqlint.sources.code.definitions import Block
from reqlint.sources.code.junit import Reports
from reqlint.sources.code.skips import conditional_skip, is_always_skipped
from reqlint.sources.tables.bench import BenchTables


def with_presumed_results(earlier: Project, project: Project, renamed: Mapping[str, str]) -> Project:
    presumed = earlier = earlier.assuming(reports, Reports((), (), ()))
    for each in (
        earlier.each_variant if earlier.config.gate.results or earlier.config.gate.measurements else ()
    ):
        statuses = _presumed_statuses(each, project.variants.get(each.variant, project), renamed)
        presumed = presumed.assuming(verifications, statuses, each.variant)
    return presumed


def _presumed_statuses(
    earlier: Project, project: Project, renamed: Mapping[str, str]
) -> Mapping[str, VerificationStatus]:
    tests = _tests_by_id(earlier) if earlier.config.gate.results else {}
    measured = _presumed_measurements(earlier, project)
    statuses = {}
    for id, status in verifications(earlier).items():
        now = verifications(project).get(renamed.get(id, id))
        has_skip = now is not None and any(each.outcome is Outcome.SKIPPED for each in now.results)
        outcomes = [
            (test.heading.name, Outcome.SKIPPED if _was_skipped(test, project, has_skip) else Outcome.PASSED)
            for test in tests.get(id, ())
        ]
        if not outcomes and now:
            # A test that lies outside `gate.code` is known from the present reports alone.
            tagged = result_index(project).ties(tags(project).get(renamed.get(id, id), ())).results
            outcomes = [(each.name, Outcome.PASSED) for each in now.results if each not in tagged]
        results = tuple(CaseResult("", name, outcome, Location("")) for name, outcome in outcomes)
        presumed = status._replace(results=results, missing=(), measured=measured.get(id, status.measured))
        state, reason = conclude(earlier, earlier.requirements[id], presumed)
        if state is VerificationState.NOT_VERIFIED and results and now and now.state is state:
            reason = now.reason
        statuses[id] = presumed._replace(state=state, reason=reason)
    return statuses


def _presumed_measurements(earlier: Project, project: Project) -> Mapping[str, Measurements]:
    """A table that git lacks may be a pipeline's output. Its passes are presumed, and its faults are new."""
    rows = [row for row in bench_tables(project).rows if isinstance(row, Measurement)]
    absent = {path for path in {row.location.path for row in rows} if earlier.files.read(path, 1) is None}
    if not absent:
        return {}
    later = [row for row in rows if row.location.path in absent]
    trial = earlier.assuming(bench_tables, BenchTables([*bench_tables(earlier).rows, *later]))
    return {
        id: found
        for id, found in measurements(trial).items()
        if not found.unjudged
        and all(each.verdict is MeasuredVerdict.PASS for each in found.judged if each.counts)
    }


def _tests_by_id(project: Project) -> Mapping[str, list[Block]]:
    """By a tag, by an ID in a test's name, and by one in quotes in its body, as a property has it."""
    code, matcher = code_base(project), NameMatcher(project.requirements)
    by_id: dict[str, list[Block]] = defaultdict(list)
    for id, found in tags(project).items():
        for tag in found:
            block = code.file(tag.location.path).block_at(tag.location.line - 1)
            # A base class outside the tests' folder has tests by its heirs alone.
            if tag.definition.is_test or (tag.definition.scope and tag.definition.name.startswith("test")):
                by_id[id] += block.tests() or [block]
    for file in code.files_with(MAY_HOLD_TESTS):
        for test in file.root.tests():
            names = [
                test.heading.name,
                *(group.heading.name for group in test.groups[-1:]),
                file.location.stem,
            ]
            for id in (*matcher.ids_among(names), *_properties(test)):
                by_id[id].append(test)
    return by_id


def _properties(test: Block) -> Iterator[str]:
    for line in test.file.lines[test.first : test.last + 1]:
        if written := re.search(r"""(?i)["']req(?:uirement)?s?["']\s*,\s*["']([^"']+)""", line):
            yield from written[1].replace(",", " ").split()
        yield from re.findall(r"""(?:\bmeasured\(\s*["']|["']measured\.)([^"'\[ ]+)""", line)


def _was_skipped(test: Block, project: Project, is_skipped_now: bool) -> bool:
    """A skip under a condition is old if it holds now, and nothing that it could depend on has changed."""
    if is_always_skipped(test):
        return True
    if not is_skipped_now or not (code := conditional_skip(test)):
        return False
    present = code_base(project).file(test.file.path).root.tests()
    return any(each.heading == test.heading and conditional_skip(each) == code for each in present)
