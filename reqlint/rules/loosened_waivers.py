"""The changes that let a waiver accept more."""

from collections.abc import Iterator

from reqlint.model import Location, Requirement
from reqlint.model.waivers import WaiverTerms


def loosened_waivers(before: Requirement, now: Requirement) -> Iterator[tuple[Location, str]]:
    for rule, reason in now.waive.items():
        place = now.locate_field(f"waive/{rule}")
        if rule not in before.waive:
            yield place, f"{now.id} now waives {rule}: {reason}"
            continue
        for wider in _wider(before.terms_of(rule), now.terms_of(rule)):
            yield place, f"the waiver of {rule} in {now.id} {wider}"


def _wider(before: WaiverTerms, now: WaiverTerms) -> Iterator[str]:
    if before.until and not now.until:
        yield f"no longer expires; it held until {before.until}"
    elif before.until and now.until > before.until:
        yield f"is extended from {before.until} to {now.until}"
    if before.articles and not now.articles:
        yield f"now covers every article; it covered {', '.join(before.articles)}"
    elif before.articles and (added := [each for each in now.articles if not before.names(each)]):
        yield f"now also covers {', '.join(added)}"
