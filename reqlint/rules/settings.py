"""The severities and options that `reqlint.yml` and a document give to rules."""

from typing import NoReturn

from reqlint.model import Config, Document, Project, Severity
from reqlint.model.errors import SettingsError
from reqlint.model.spelling import did_you_mean
from reqlint.rules.registry import GROUPS, Rule, all_rules
from reqlint.sources.config import locate_setting


def severity_of(rule: Rule, config: Config, document: Document | None) -> Severity:
    """A document's word beats the project's, and a rule's name beats its group's.

    A group's severity never raises a note: `wording: error` does not make every pronoun an error.
    """
    severity = rule.default
    layers = [
        [
            settings.severity if (settings := config.rules.get(name)) else None
            for name in (rule.group, rule.name)
        ]
    ]
    if document and document.rules:
        layers.append([document.rules.get(rule.group), document.rules.get(rule.name)])
    for for_group, for_rule in layers:
        if for_rule is not None:
            severity = for_rule
        elif for_group is not None:
            severity = _under_group(rule, for_group)
    return severity


def _under_group(rule: Rule, for_group: Severity) -> Severity:
    return min(rule.default, for_group) if rule.default <= Severity.NOTE else for_group


def is_rule_or_group(name: str) -> bool:
    return name in GROUPS or name in all_rules()


def suggest_rule(name: str) -> str:
    return did_you_mean(name, [*GROUPS, *all_rules()]) or "`reqlint explain` lists the rules"


def check_rule_settings(project: Project) -> None:
    """A misspelt rule or option would leave a check other than the team believes, so it stops the run."""

    def refuse(message: str, *keys: str) -> NoReturn:
        raise SettingsError(locate_setting(project.files, "rules", *keys), message)

    for name, settings in project.config.rules.items():
        if not is_rule_or_group(name):
            refuse(f'there is no rule "{name}"; {suggest_rule(name)}', name)
        known = all_rules()[name].options if name in all_rules() else {}
        for option, value in settings.options.items():
            if option not in known:
                takes = ", ".join(["severity", *known])
                refuse(f'{name} has no option "{option}"; it takes {takes}', name, option)
            if value not in known[option]:
                refuse(f'{option} of {name} is "{value}"; it can be {", ".join(known[option])}', name, option)
