"""What a waiver may say beside its reason, and whether it holds."""

from enum import StrEnum
from typing import NamedTuple


class WaiverTerms(NamedTuple):
    until: str = ""  # the last day on which it holds, as written
    reference: str = ""  # names the request for deviation
    articles: tuple[str, ...] = ()  # serial numbers or builds; without any, all

    def names(self, article: str) -> bool:
        """Case does not tell articles apart, as it does not in results."""
        return article.casefold() in map(str.casefold, self.articles)


class WaiverState(StrEnum):
    IN_FORCE = "in-force"
    EXPIRED = "expired"
    UNAPPROVED = "unapproved"
    INVALID = "invalid"  # it has no reason, or an expiry that is no date
