"""Find running headers and footers, by how often they recur and where they stand."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reqlint.exchange.documents.cues import binds, is_only
from reqlint.exchange.documents.lines import Line, body_size
from reqlint.exchange.documents.markers import Mark, marker_of
from reqlint.exchange.tables.columns import known_labels

_MARGIN = 0.2  # of the page's height
_MOST_LINES = 6  # in one header or footer
_NEAR_PAGES = 2  # left and right pages may differ, and a chapter's title recurs only within it
_PAGE_NUMBER = re.compile(
    r"(?i)[-–\s]*(?:page\s*)?(?:(?:\w - )?\d{1,4}|[ivx]{1,5})(?:\s*(?:of|/)\s*\d+)?[-–\s]*"
)


class Sheet(NamedTuple):
    height: float
    lines: Sequence[Line]  # from the top down


class _Candidate(NamedTuple):
    sheet: int
    line: Line
    distance: float  # from the edge
    wording: str


def running_lines(sheets: Sequence[Sheet]) -> set[Line]:
    body = body_size(line for sheet in sheets for line in sheet.lines)
    running: set[Line] = set()
    for is_top in (True, False):
        margins = [list(_margin(index, sheet, is_top, body)) for index, sheet in enumerate(sheets)]
        recurring = {
            candidate
            for slot in _slots([candidate for margin in margins for candidate in margin], body)
            for candidate in _recurring(slot, sheets)
        }
        for margin in margins:
            # A line that has text between itself and the edge is not in the margin.
            for depth, candidate in enumerate(margin):
                is_number = not depth and _PAGE_NUMBER.fullmatch(candidate.line.text)
                if candidate not in recurring and not is_number:
                    break
                running.add(candidate.line)
    return running


def _margin(index: int, sheet: Sheet, is_top: bool, body: float) -> Iterator[_Candidate]:
    for line in list(sheet.lines if is_top else reversed(sheet.lines))[:_MOST_LINES]:
        distance = line.base if is_top else sheet.height - line.base
        is_table_head = known_labels(line.text.split("\t")) > 1
        if distance > _MARGIN * sheet.height or is_table_head or is_only("placeholder", line.text):
            return
        yield _Candidate(index, line, distance, _wording(line, body))


def _wording(line: Line, body: float) -> str:
    """Without its page number. The number of a heading or a requirement is no page number."""
    is_numbered = marker_of(line.text).mark in (Mark.OUTLINE, Mark.TAG, Mark.COUNTER)
    if line.size > 0.95 * body and (is_numbered or binds(line.text) or line.size > 1.15 * body):
        return re.sub(r"(?i)(?:\t|\bpage )\d+(?: of \d+)?$|\s", "", line.text)
    return re.sub(r"\s", "", re.sub(r"\d+|\b[ivx]+\b", "#", line.text))


def _slots(candidates: Sequence[_Candidate], body: float) -> list[list[_Candidate]]:
    """Lines at one distance from the edge."""
    slots: list[list[_Candidate]] = []
    for candidate in sorted(candidates, key=lambda each: each.distance):
        if not slots or candidate.distance - slots[-1][0].distance > 0.3 * body:
            slots.append([])
        slots[-1].append(candidate)
    return slots


def _recurring(slot: Sequence[_Candidate], sheets: Sequence[Sheet]) -> list[_Candidate]:
    places = defaultdict(set)
    for candidate in slot:
        places[candidate.wording].add(candidate.sheet)
    steps = [step for step in range(-_NEAR_PAGES, _NEAR_PAGES + 1) if step]
    repeated = {each for each in slot if any(each.sheet + step in places[each.wording] for step in steps)}
    is_common = len(repeated) >= min(max(2, 0.3 * len(sheets)), 5)
    if not is_common or len(repeated) < 0.6 * len(slot):
        return [each for each in slot if len(places[each.wording]) >= max(3, 0.4 * len(sheets))]
    return [each for each in slot if each in repeated or _stands_apart(each, sheets[each.sheet])]


def _stands_apart(candidate: _Candidate, sheet: Sheet) -> bool:
    """A header that only one page has, such as a short chapter's title, in the place where others recur."""
    line = candidate.line
    gaps = (abs(other.base - line.base) for other in sheet.lines if other != line)
    return not binds(line.text) and min(gaps, default=sheet.height) > 2 * line.size
