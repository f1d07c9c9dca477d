"""How a rule declares itself. Rules only yield findings; the runner applies severities and waivers."""

import importlib
import inspect
import os
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from reqlint.model import Finding, Fix, Location, Mark, Place, Project, Requirement, Severity, Span, Statement

GROUPS = ("structure", "ears", "units", "wording", "consistency", "compliance", "feasibility", "trace")
# Reference documents hold other people's words.
STYLE_GROUPS = frozenset({"ears", "units", "wording"})


class Scope(Enum):
    """What a rule may look at, which decides when its cached findings lapse."""

    STATEMENT = "one requirement, with the settings, the glossary and the evidence"
    FAMILY = "one requirement, its ancestors and its descendants"
    PROJECT = "everything"


# A quick look that several rules share. They skip a requirement for which it gives nothing.
Precondition = Callable[[Project, Requirement, Statement], object]


class Rule(NamedTuple):
    name: str
    check: Callable[..., Iterable[Finding]]
    scope: Scope
    default: Severity
    options: Mapping[str, tuple[str, ...]]  # the values that each option may take; the first is the default
    standards: str  # its INCOSE rule and ISO/IEC/IEEE 29148 characteristic
    is_gate_only: bool  # runs in `check`, not in `lint`
    only_if: Precondition | None = None
    is_per_variant: bool = True  # False for a project rule that reads the whole

    @property
    def group(self) -> str:
        return self.name.partition("/")[0]

    @property
    def explanation(self) -> str:
        return inspect.cleandoc(self.check.__doc__ or "")

    @property
    def summary(self) -> str:
        return " ".join(self.explanation.partition("\n\n")[0].split())


class RuleContext:
    """What a rule reads, and how it words a finding."""

    # Set for statement and family rules: the requirement that is being checked.
    requirement: Requirement

    def __init__(self, rule: Rule, project: Project) -> None:
        self.rule = rule
        self.project = project

    def option(self, name: str) -> str:
        settings = self.project.config.rules.get(self.rule.name)
        default = self.rule.options[name][0]
        return settings.options.get(name, default) if settings else default

    def finding(
        self,
        where: Span | Place | Location,
        message: str,
        *,
        requirement: Requirement | None = None,
        id: str | None = None,
        related: Iterable[str] = (),
        label: str = "",
        marks: Iterable[Mark] = (),
        hint: str = "",
        rewrite: str = "",
        fixes: Iterable[Fix] = (),
        key: str | None = None,
    ) -> Finding:
        """Report a span or another place of a requirement. A project rule may report any location.

        A project rule passes the `requirement`, or just an `id` if it could not be read. The
        fingerprint is made from the message, so a message that holds a line number needs a `key`.
        """
        if requirement is None and self.rule.scope is not Scope.PROJECT:
            requirement = self.requirement
        span = place = None
        if isinstance(where, Span):
            assert requirement is not None, "a span lies in a requirement's text"
            # A declared limit's span lies beyond the text.
            span = where if not requirement.limits or where.end <= len(requirement.text) else None
            where = Place(requirement.id, where)
        if self.rule.scope is not Scope.PROJECT:
            assert isinstance(where, Place), "a finding that is kept holds no line"
            place, where = where, Location("")
        elif isinstance(where, Place):
            where = (requirement or self.project.requirements[where.id]).locate_place(where)
        return Finding(
            self.rule.name,
            self.rule.default,
            message,
            where,
            id=requirement.id if requirement else id,
            related=tuple(related),
            label=label,
            marks=tuple(marks),
            hint=hint,
            rewrite=rewrite,
            fixes=tuple(fixes),
            span=span,
            place=place,
            fingerprint=message if key is None else key,
        )


StatementCheck = TypeVar("StatementCheck", bound=Callable[[Statement, RuleContext], Iterable[Finding]])
FamilyCheck = TypeVar("FamilyCheck", bound=Callable[[Requirement, RuleContext], Iterable[Finding]])
ProjectCheck = TypeVar("ProjectCheck", bound=Callable[[Project, RuleContext], Iterable[Finding]])

_RULES: dict[str, Rule] = {}


def _register(name: str, *attributes: Any) -> Callable[[Any], Any]:
    def register(check: Any) -> Any:
        _RULES[name] = Rule(name, check, *attributes)
        return check

    return register


def statement_rule(
    name: str,
    *,
    default: Severity,
    options: Mapping[str, tuple[str, ...]] | None = None,
    standards: str = "",
    only_if: Precondition | None = None,
) -> Callable[[StatementCheck], StatementCheck]:
    return _register(name, Scope.STATEMENT, default, options or {}, standards, False, only_if)


def family_rule(
    name: str, *, default: Severity, only_if: Precondition | None = None
) -> Callable[[FamilyCheck], FamilyCheck]:
    return _register(name, Scope.FAMILY, default, {}, "", False, only_if)


def project_rule(
    name: str, *, default: Severity, gate_only: bool = False, per_variant: bool = False
) -> Callable[[ProjectCheck], ProjectCheck]:
    return _register(name, Scope.PROJECT, default, {}, "", gate_only, None, per_variant)


@cache
def all_rules() -> Mapping[str, Rule]:
    """Every rule by name, in the order of the groups. A module in a group's folder is found by itself."""
    for group in GROUPS:
        for name in sorted(os.listdir(Path(__file__).parent / group)):  # noqa: PTH208
            if name.endswith(".py") and name[0].isalpha():
                importlib.import_module(f"reqlint.rules.{group}.{name.removesuffix('.py')}")
    return dict(sorted(_RULES.items(), key=lambda entry: (GROUPS.index(entry[1].group), entry[0])))
