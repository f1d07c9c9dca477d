"""A requirement's code, tests and review in words, for its card and for the matrices."""

from typing import NamedTuple

from reqlint.model.reviews import Difference
from reqlint.model.trace import Tag, Trace
from reqlint.report.site.source_pages import Sources


class Entry(NamedTuple):
    """One line of a card: another requirement, a test or a place in the code."""

    name: str
    address: str = ""
    state: str = ""
    words: str = ""
    remark: str = ""
    label: str = ""  # stands before the name: "required by"


def code_entries(sources: Sources, trace: Trace) -> list[Entry]:
    return [
        Entry(_place(tag), sources.link(tag.location)[1], words=tag.definition.name)
        for tag in trace.tags
        if not tag.definition.is_test
    ]


def verification_entries(trace: Trace) -> list[Entry]:
    status = trace.verification
    entries = [
        Entry(case.full_name, state=str(case.outcome), remark=case.message[:300]) for case in status.results
    ]
    entries += (Entry(tag.definition.name, state="no result", remark=_place(tag)) for tag in status.missing)
    for record, counts, is_lapsed in reversed(status.records):
        outcome = "passed" if record.passed else "failed"
        state = "superseded" if not counts else "lapsed" if is_lapsed else outcome
        what = ", ".join(filter(None, (record.method, record.article, outcome * (state != outcome))))
        entries.append(Entry(record.reference, "", state, what, f"recorded by {record.by} on {record.date}"))
    return entries


def review_entries(trace: Trace) -> list[Entry]:
    review = trace.review
    if review.stamp is None:
        return []
    since = [difference_words(each) for each in review.differences]
    since += (f"{link.target} has changed" for link in review.suspect_links)
    words = f"by {review.stamp.by} on {review.stamp.date}"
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
