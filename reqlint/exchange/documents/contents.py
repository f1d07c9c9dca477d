"""Leave out the table of contents, and the lists of figures and tables."""

import re
from collections.abc import Sequence
from itertools import pairwise

from reqlint.exchange.documents.blocks import Block
from reqlint.exchange.documents.cues import binds, is_only
from reqlint.exchange.documents.markers import marker_of

_PAGE = re.compile(r"(?:(?:[.·_] ?){3}|…|\t)\s*((?:[A-Z\d]{1,2} ?- ?)?(\d{1,4})|[ivx]{1,5})$")
_LONGEST_GAP = 2  # blocks: an entry may wrap, or lack its page
_FEWEST_ENTRIES = 3


def is_contents_entry(text: str) -> bool:
    """A title, a leader of dots and a page number."""
    found = _PAGE.search(text[-24:])
    return found is not None and not found[0].startswith("\t")


def without_contents(blocks: Sequence[Block]) -> list[Block]:
    titles = [_title(block.text) for block in blocks]
    last_place = {title: index for index, title in enumerate(titles) if title}
    recurs = [last_place.get(title, 0) > index for index, title in enumerate(titles)]
    kept: list[Block] = []
    index = 0
    while index < len(blocks):
        is_announced = is_only("contents", marker_of(blocks[index].text).rest)
        entries = _entries(blocks, index + is_announced, recurs if is_announced else ())
        if entries and (is_announced or _is_unannounced_list(blocks, entries, recurs)):
            index = entries[-1] + 1
        else:
            stop = entries[-1] + 1 if entries else index + 1
            kept += blocks[index:stop]
            index = stop
    return kept


def _entries(blocks: Sequence[Block], start: int, recurs: Sequence[bool]) -> list[int]:
    """Under "Contents", a title that comes again later is an entry even without a page number."""
    entries: list[int] = []
    listed: set[str] = set()
    for index in range(start, len(blocks)):
        block = blocks[index]
        gap = index - (entries[-1] + 1 if entries else start)
        is_paged = bool(_PAGE.search(block.text[-24:]))
        is_body = _title(block.text) in listed or block.heading or block.rows or binds(block.text)
        if (is_body and not is_contents_entry(block.text)) or gap > (
            _LONGEST_GAP if entries or recurs else 0
        ):
            break
        if is_paged or (recurs and recurs[index] and not gap):
            entries.append(index)
            listed.add(_title(block.text) if not is_paged or (recurs and recurs[index]) else "?")
    return entries


def _is_unannounced_list(blocks: Sequence[Block], entries: Sequence[int], recurs: Sequence[bool]) -> bool:
    """A list of values has leaders too, but its numbers do not rise and its names are no headings."""
    pages = [
        int(found[2]) for index in entries if (found := _PAGE.search(blocks[index].text[-24:])) and found[2]
    ]
    rising = sum(earlier <= later for earlier, later in pairwise(pages))
    are_headings = sum(recurs[index] for index in entries) >= len(entries) / 3
    return len(entries) >= _FEWEST_ENTRIES and rising >= 0.7 * (len(pages) - 1) and are_headings


def _title(text: str) -> str:
    return re.sub(r"[\W\d_]", "", marker_of(text[:200]).rest.lower())
