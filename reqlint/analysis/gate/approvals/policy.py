"""Who must approve what and who may, by one state's settings or by the stricter of two."""

from collections.abc import Iterable, Mapping

from reqlint.analysis.gate.covering import is_counted
from reqlint.model import Config, Project
from reqlint.model.approvals import ApprovalPolicy
from reqlint.model.variants import per_whole


@per_whole
def approval_policy(project: Project) -> ApprovalPolicy:
    """`check --base` puts a stricter one in its place."""
    asked = project.config.gate.approvals
    demands = {
        id: tuple(dict.fromkeys(asked[each.document]))
        for id, each in (project.requirements.items() if asked else ())
        if asked.get(each.document) and is_counted(each)
    }
    return people_of(project.config)._replace(demands=demands)


def people_of(config: Config) -> ApprovalPolicy:
    """A policy that demands no approval of any requirement."""
    members = {role: frozenset(map(str.lower, people)) for role, people in config.roles.items()}
    keys: dict[str, frozenset[str]] = {}
    for address, lines in config.keys.items():
        # Most projects have no keys, and need not pay for this import.
        from reqlint.storage.ssh import public_key

        keys[address.lower()] = keys.get(address.lower(), frozenset()).union(
            filter(None, map(public_key, lines))
        )
    everyone = frozenset[str]().union(*members.values())
    return ApprovalPolicy(
        {},
        members,
        everyone,
        keys,
        _persons(keys.items()),
        config.gate.signed_approvals,
        config.gate.waiver_approvals,
    )


def stricter(base: ApprovalPolicy, change: ApprovalPolicy) -> ApprovalPolicy:
    """A change may take away members and keys. It may bring its own only for what the base did not ask."""
    members = {**base.members, **change.members}
    members |= {role: people & members[role] for role, people in base.members.items()}
    keys = {**base.keys, **change.keys}
    for address in base.objectors if base.needs_signatures else base.keys:
        known = base.keys.get(address, frozenset())
        keys[address] = known & keys.get(address, known)
    return ApprovalPolicy(
        {},
        members,
        base.objectors | change.objectors,
        keys,
        _persons([*base.keys.items(), *change.keys.items()]),
        base.needs_signatures or change.needs_signatures,
        {
            rule: (*base.waiver_demands.get(rule, ()), *change.waiver_demands.get(rule, ()))
            for rule in {**base.waiver_demands, **change.waiver_demands}
        },
    )


def _persons(keys: Iterable[tuple[str, frozenset[str]]]) -> Mapping[str, str]:
    people: list[tuple[set[str], set[str]]] = []
    for address, own in keys:
        same = [each for each in people if address in each[0] or own & each[1]]
        people = [each for each in people if each not in same]
        people.append(
            ({address}.union(*(each[0] for each in same)), set(own).union(*(each[1] for each in same)))
        )
    return {address: min(addresses) for addresses, _ in people for address in addresses}


def unfilled(
    policy: ApprovalPolicy, roles: Iterable[str], offers: Iterable[tuple[str, str]]
) -> tuple[str, ...]:
    """The roles that stay empty when as many as possible get a person each. An offer is (role, address)."""
    candidates = sorted({(role, policy.persons.get(address, address)) for role, address in offers})
    filled: dict[str, str] = {}  # the role, by person

    def fill(role: str, asked: set[str]) -> bool:
        for offered, person in candidates:
            if offered == role and person not in asked:
                asked.add(person)
                if person not in filled or fill(filled[person], asked):
                    filled[person] = role
                    return True
        return False

    return tuple(role for role in dict.fromkeys(roles) if not fill(role, set()))
