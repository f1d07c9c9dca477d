"""What `budget` says: how the shares are added, and what is kept back from them."""

import re
from enum import StrEnum
from typing import NamedTuple

_SUM = re.compile(r"(?:sum\b\s*:?\s*)?(?P<word>true|linear|rss)", re.IGNORECASE)
_RESERVE = re.compile(r"reserve\b\s*:?\s*(?P<amount>[^\s:].*)", re.IGNORECASE)
# Any other comma may be part of a number.
_BETWEEN_PARTS = re.compile(r"\s*[,;\n]\s*(?=[^\W\d])")


class Summation(StrEnum):
    LINEAR = "linear"
    RSS = "rss"  # the root of the sum of the squares


class Sharing(NamedTuple):
    sum: Summation = Summation.LINEAR
    reserve: str = ""  # as written: "10 %" of each limit, or "0.5 kg"

    @property
    def stated(self) -> bool | str:
        """As sources and cells hold it. Stamps store this spelling, so it must not change."""
        parts = ("rss" * (self.sum is Summation.RSS), self.reserve and f"reserve {self.reserve}")
        return ", ".join(filter(None, parts)) or True


def parse_sharing(written: str) -> Sharing | None:
    """ "true", "rss", "reserve 10 %" or "rss, reserve 10 %". People who know YAML add braces and colons."""
    written = written.strip()
    parts = _BETWEEN_PARTS.split(written[1:-1].strip() if written[:1] + written[-1:] == "{}" else written)
    sums = [found["word"].lower() for part in parts if (found := _SUM.fullmatch(part))]
    reserves = [" ".join(found["amount"].split()) for part in parts if (found := _RESERVE.fullmatch(part))]
    if len(sums) > 1 or len(reserves) > 1 or len(sums) + len(reserves) < len(parts):
        return None
    return Sharing(Summation.RSS if sums == ["rss"] else Summation.LINEAR, "".join(reserves))
