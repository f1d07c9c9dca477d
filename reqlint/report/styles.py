"""Text for a terminal."""

import re
from unicodedata import combining, east_asian_width

# A source could otherwise move the cursor, recolour the report or reverse its direction.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Users' text on one line, with one character for each of the original's."""
    return _CONTROL.sub("\ufffd", text).replace("\n", " ").replace("\t", " ")


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def width(text: str) -> int:
    """The number of columns that a terminal gives to the text."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(each) else 2 if east_asian_width(each) in "WF" else 1 for each in text)


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def census_words(census: tuple[int, int, int, int]) -> str:
    """Such as "12 requirements and 3 clauses (2 in no figure)"."""
    *sizes, uncounted = census
    nouns = zip(sizes, ("requirement", "clause", "register item"), strict=True)
    *first, last = [counted(size, noun) for size, noun in nouns if size] or [counted(0, "requirement")]
    return (f"{', '.join(first)} and {last}" if first else last) + f" ({uncounted} in no figure)" * bool(
        uncounted
    )
