"""What is wrong with `roles`, `keys` and `gate.approvals`, for `trace/bad-policy`."""

from collections.abc import Iterator

from reqlint.analysis.gate.approvals.policy import people_of, unfilled
from reqlint.model import Config
from reqlint.model.settings.gate import EVERY_RULE
from reqlint.model.spelling import did_you_mean
from reqlint.rules.settings import is_rule_or_group, suggest_rule

Problem = tuple[tuple[str, ...], str, str]  # the setting's keys, a message and a hint


def approval_problems(config: Config) -> Iterator[Problem]:
    policy = people_of(config)
    for role, people in config.roles.items():
        for person in people:
            if "@" not in person or len(person.split()) > 1 or "," in person or "<" in person:
                message = f'the role {role} names "{person}", which is not one email address'
                yield ("roles", role), message, "write each as git's user.email gives it, in a list"
    holders = [(role, address) for role, people in policy.members.items() for address in people]
    for document, roles in config.gate.approvals.items():
        setting = ("gate", "approvals", document)
        unknown = [role for role in roles if role not in config.roles]
        for role in unknown:
            hint = did_you_mean(role, config.roles) or "name its holders under `roles`"
            yield setting, f'gate.approvals names "{role}", but there is no such role', hint
        for role in () if unknown else unfilled(policy, roles, holders):
            message = f"{document} needs the approval of {role}, but no person is left to give it"
            yield setting, message, "each role needs a person of its own, with a key of their own"
    for rule, roles in config.gate.waiver_approvals.items():
        setting = ("gate", "waiver_approvals", rule)
        if rule != EVERY_RULE and not is_rule_or_group(rule):
            yield (
                setting,
                f'gate.waiver_approvals names "{rule}", but there is no such rule',
                suggest_rule(rule),
            )
        for role in (role for role in roles if role not in config.roles):
            hint = did_you_mean(role, config.roles) or "name its holders under `roles`"
            yield setting, f'gate.waiver_approvals names "{role}", but there is no such role', hint
    yield from _in_keys(config)


def _in_keys(config: Config) -> Iterator[Problem]:
    from reqlint.storage.ssh import public_key

    policy = people_of(config)
    for address, lines in config.keys.items():
        if not all(map(public_key, lines)):
            hint = 'paste the line of the .pub file, such as "ssh-ed25519 AAAA..."'
            yield ("keys", address), f"a key of {address} is no public SSH key", hint
    listed = {address.lower() for address, lines in config.keys.items() if lines}
    for address in sorted(policy.objectors - listed) if policy.needs_signatures else ():
        hint = did_you_mean(address, listed - policy.objectors) or "add their public SSH key"
        yield ("keys",), f"approvals must be signed, but `keys` has none for {address}", hint
