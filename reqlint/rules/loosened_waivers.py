"""The changes that let a waiver accept more."""

from collections.abc import Iterator

from reqlint.analysis.gate.waiver_approvals import roles_for
from reqlint.model import Config, Location, Requirement
from reqlint.model.waivers import WaiverTerms
from reqlint.rules.registry import all_rules


def dropped_waiver_approvals(old: Config, new: Config) -> Iterator[str]:
    before, now = old.gate.waiver_approvals, new.gate.waiver_approvals
    spared: dict[str, list[str]] = {}
    for rule in all_rules():
        for role in roles_for(before, rule):
            if role not in roles_for(now, rule):
                spared.setdefault(role, []).append(rule)
    for role, rules in spared.items():
        which = rules[0] if len(rules) == 1 else f"{len(rules)} rules"
        yield f"waivers of {which} no longer need the approval of {role}"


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
