"""The ways in which a change can make approvals easier to come by, for `trace/policy-loosened`."""

from collections.abc import Iterator, Mapping

from reqlint.analysis.gate.approvals.policy import people_of
from reqlint.analysis.gate.approvals.standing import standing_decisions
from reqlint.analysis.gate.approvals.words import named
from reqlint.model import Project


def loosened_approvals(old: Project, new: Project, renamed: Mapping[str, str]) -> Iterator[str]:
    if not old.config.roles:
        return
    before, now = people_of(old.config), people_of(new.config)
    if before.needs_signatures and not now.needs_signatures:
        yield "gate.signed_approvals is switched off"
    for role, people in before.members.items():
        for address in sorted(now.members.get(role, people) - people):
            yield f"{address} is given the role {role}"
    for address, keys in now.keys.items() if before.needs_signatures else ():
        if address in before.objectors and not keys.issubset(before.keys.get(address, ())):
            yield f"{address} is given a new key"
    homes = {
        (was.document, kept.document): None
        for id, was in old.requirements.items()
        if (kept := new.requirements.get(renamed.get(id, id)))
    }
    for origin, home in homes:
        asked = new.config.gate.approvals.get(home, ())
        if dropped := [role for role in old.config.gate.approvals.get(origin, ()) if role not in asked]:
            moved = f" (for what came from {origin})" * (origin != home)
            yield f"{home} no longer needs the approval of {' or '.join(dropped)}{moved}"
    for decision, *_ in (each for found in standing_decisions(old).decisions.values() for each in found):
        if decision.approves or old.requirements[decision.id].is_retired:
            continue
        kept = new.requirements.get(renamed.get(decision.id, decision.id))
        if not kept or kept.is_retired:
            yield f"{named(decision)} lapses, as the requirement is {'retired' if kept else 'gone'}"
        elif decision.by not in now.objectors:
            yield f"{named(decision)} lapses, as they have no role any more"
