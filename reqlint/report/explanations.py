"""The rules' docstrings, for `explain` and for the manual: `python -m reqlint.report.explanations`."""

import re
import sys
from collections.abc import Iterator
from importlib import import_module

from click import style

from reqlint.model import ReqlintError
from reqlint.rules.registry import GROUPS, Rule, all_rules
from reqlint.rules.settings import suggest_rule


def explain_rules(name: str | None) -> str:
    """One rule in full, or a line for each rule of a group or of all groups."""
    if rule := all_rules().get(name or ""):
        return f"{style(rule.name, bold=True)}\n{'; '.join(_facts(rule))}\n\n{rule.explanation}\n"
    if name and name not in GROUPS:
        raise ReqlintError(f'there is no rule "{name}"; {suggest_rule(name)}')
    rules = [rule for rule in all_rules().values() if name in (None, rule.group)]
    columns = max(len(rule.name) for rule in rules)
    return "".join(f"{rule.name:{columns}}  {rule.default!s:7}  {rule.summary}\n" for rule in rules)


def rule_reference() -> str:
    parts = [
        "# Rules",
        "`make docs` writes this page from the rules. `reqlint explain RULE` prints an entry.",
    ]
    for group in GROUPS:
        parts += [f"## {group}", import_module(f"reqlint.rules.{group}").__doc__ or ""]
        for rule in all_rules().values():
            if rule.group == group:
                # Markdown needs an empty line before an indented example.
                body = re.sub(r"^(\S.*:)\n(?=    )", r"\1\n\n", rule.explanation, flags=re.MULTILINE)
                parts += [f"### {rule.name}", f"*{'; '.join(_facts(rule))}*", body]
    return "\n\n".join(parts) + "\n"


def _facts(rule: Rule) -> Iterator[str]:
    yield f"Default: {rule.default}"
    if rule.is_gate_only:
        yield "runs in `check`, not in `lint`"
    for option, values in rule.options.items():
        yield f"option `{option}`: {values[0]} (default), {', '.join(values[1:])}"
    if rule.standards:
        yield rule.standards


if __name__ == "__main__":
    sys.stdout.buffer.write(rule_reference().encode())
