from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.settings import is_rule_or_group, suggest_rule


@project_rule("structure/unknown-rule", default=Severity.ERROR)
def unknown_rule(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A waiver or a document's `rules` names no rule and no group.

    The entry has no effect, although its author believes that it has. `reqlint explain` lists the rules.
    """
    for document in project.documents:
        named = [(name, document.locate_field(f"rules/{name}"), None) for name in document.rules]
        waived = [
            (name, requirement.locate_field(f"waive/{name}"), requirement)
            for requirement in document.requirements
            for name in requirement.waive
        ]
        for name, location, requirement in (*named, *waived):
            if not is_rule_or_group(name):
                yield context.finding(
                    location,
                    f'there is no rule "{name}"',
                    requirement=requirement,
                    hint=suggest_rule(name),
                )
