"""A requirement's code, tests and review in words, for its card and for the matrices."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reqlint.analysis.gate.recorded_results import methods_of
from reqlint.model import Requirement
from reqlint.model.reviews import Difference
from reqlint.model.trace import Recorded, Tag, Trace
from reqlint.report.site.labels import shortened
from reqlint.report.site.measured import Measured, Reading, left_out
from reqlint.report.site.source_pages import Sources


class Entry(NamedTuple):
    """One line of a card: another requirement, a test or a place in the code."""

    name: str
    address: str = ""
    state: str = ""
    words: str = ""
    remark: str = ""
    label: str = ""  # stands before the name: "required by"

    @property
    def cell(self) -> tuple[str, str, str]:
        """As an entry in a cell of kind `links`."""
        return self.name, self.state, ", ".join(filter(None, (self.words, self.remark)))


def code_entries(sources: Sources, trace: Trace) -> list[Entry]:
    return [
        Entry(_place(tag), sources.link(tag.location)[1], words=tag.definition.name)
        for tag in trace.tags
        if not tag.definition.is_test
    ]


def verification_entries(requirement: Requirement, trace: Trace) -> list[Entry]:
    status = trace.verification
    entries = [
        Entry(case.full_name, state=str(case.outcome), remark=shortened(case.message, 300))
        for case in status.results
    ]
    entries += (Entry(tag.definition.name, state="no result", remark=_place(tag)) for tag in status.missing)
    return entries + _history(requirement, status.records)


def measured_entries(measured: Measured) -> Iterator[Entry]:
    for series in measured.series:
        if not series.readings:
            yield Entry(series.words, state=series.state)
        limit = f"for “{series.words}”" * (len(measured.series) > 1)
        yield from (reading_entry(each, limit) for each in series.readings)
        if rest := left_out(series.counts, series.readings):
            yield Entry(rest, words=limit)
    yield from map(reading_entry, measured.loose)
    if rest := left_out(measured.loose_counts, measured.loose):
        yield Entry(rest)


def reading_entry(reading: Reading, about: str = "") -> Entry:
    words = ", ".join(filter(None, (about, reading.margin, reading.article)))
    remark = "; ".join(filter(None, (reading.source, reading.reason)))
    return Entry(reading.written, "", reading.state, words, remark)


def _history(requirement: Requirement, records: Sequence[Recorded]) -> list[Entry]:
    """Each article's results by one method stand together, the latest first. A failure leads."""
    groups = defaultdict(list)
    for record, counts, is_lapsed in reversed(records):
        outcome = "passed" if record.passed else "failed"
        state = "superseded" if not counts else "lapsed" if is_lapsed else outcome
        method = record.method * ((record.method,) != methods_of(requirement))
        what = ", ".join(filter(None, (method, record.article, f"had {outcome}" * (state != outcome))))
        entry = Entry(record.reference, "", state, what, f"recorded by {record.by} on {record.date}")
        groups[record.method, record.article.casefold()].append(entry)
    order = sorted(groups, key=lambda key: (all(each.state != "failed" for each in groups[key]), key))
    return [entry for key in order for entry in groups[key]]


def review_entries(trace: Trace) -> list[Entry]:
    review = trace.review
    if review.stamp is None:
        return []
    since = [difference_words(each) for each in review.differences]
    since += (f"{link.target} {link.event}" for link in review.suspect_links)
    if not (review.stamp.date or since):
        # An approval left this stamp, and has a row of its own.
        return []
    words = f"by {review.stamp.by} on {review.stamp.date}" if review.stamp.date else "with an approval"
    return [Entry("", words=words, remark=f"Since then: {'; '.join(since)}" if since else "")]


def difference_words(difference: Difference) -> str:
    name, old, new = difference
    return (
        f"{name} was “{old}”, is “{new}”"
        if old and new
        else f"{name} “{old or new}” {'removed' if old else 'added'}"
    )


def _place(tag: Tag) -> str:
    return f"{tag.location.path}:{tag.location.line}"
