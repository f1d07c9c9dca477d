from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/retired-link", default=Severity.WARNING)
def retired_link(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A requirement links to one that is retired.

    A retired requirement demands nothing, so it justifies nothing below it. Link to its successor,
    or retire this one too.
    """
    retired = {id for id, requirement in project.requirements.items() if requirement.is_retired}
    for requirement in project.requirements.values() if retired else ():
        targets = [("parents", parent) for parent in requirement.parents]
        targets += [("links", target) for ids in requirement.links.values() for target in ids]
        for field, target in dict.fromkeys(targets):
            if target in retired and requirement.is_traced:
                yield context.finding(
                    requirement.locate_field(f"{field}/{target}"),
                    f"{requirement.id} links to {target}, which is retired",
                    requirement=requirement,
                    related=[target],
                    hint=f"link to what replaced {target}, or retire {requirement.id} too",
                )
