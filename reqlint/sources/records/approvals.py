"""What a signature covers. This is part of the records' format: a change here would break signatures."""

import json
from collections.abc import Callable
from hashlib import sha256

from reqlint.model.approvals import Decision
from reqlint.model.reviews import Stamp

NAMESPACE = "reqlint-approval"


def decision_digest(decision: Decision) -> str:
    """Of the decision as it was made, so that it is the same after `reqlint rename`."""

    def former(id: str) -> str:
        return decision.former_ids.get(id, id)

    content = {
        "id": former(decision.id),
        "by": decision.by,
        "date": decision.date,
        "meaning": decision.meaning,
        "attributes": renamed_stamp(decision.stamp, former).attributes,
        # In a map, one target could hide behind another that claims the same former ID.
        "links": sorted((former(id), sorted(meaning.items())) for id, meaning in decision.links.items()),
        "part": decision.part,
        "terms": decision.terms,
        "role": decision.role,
        "approves": decision.approves,
        "reason": decision.reason,
        "sequence": decision.sequence,
    }
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def renamed_stamp(stamp: Stamp, renamed: Callable[[str], str]) -> Stamp:
    attributes = {
        name: " ".join(sorted(map(renamed, value.split()))) if name.startswith("link ") else value
        for name, value in stamp.attributes.items()
    }
    links = {renamed(target): meaning for target, meaning in stamp.links.items()}
    return stamp._replace(id=renamed(stamp.id), attributes=attributes, links=links)


def renamed_decision(decision: Decision, renamed: Callable[[str], str]) -> Decision:
    stamp = renamed_stamp(decision.stamp, renamed)
    targets = (ids.split() for name, ids in decision.attributes.items() if name.startswith("link "))
    named = {decision.id, *decision.links, *(id for ids in targets for id in ids)}
    former = {renamed(id): decision.former_ids.get(id, id) for id in named}
    return decision._replace(
        id=stamp.id,
        attributes=stamp.attributes,
        links=stamp.links,
        former_ids={now: was for now, was in former.items() if now != was},
    )
