from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.fields import UNRESOLVED
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/unresolved-link", default=Severity.WARNING)
def unresolved_link(project: Project, context: RuleContext) -> Iterator[Finding]:
    """An imported link still waits in the field `unresolved_links`.

    `import` puts a link there when its target is unknown, or when it would close a cycle. Nothing is
    checked against such a target. A later import that brings the target makes it a link.
    """
    for requirement in project.requirements.values():
        noted = requirement.fields.get(UNRESOLVED)
        for link in noted if isinstance(noted, tuple) and requirement.is_traced else ():
            kind, _, target = link.partition(" ")
            field = "parents" if kind == "parent" else "links"
            yield context.finding(
                requirement.locate_field(UNRESOLVED),
                f'the link "{link}" of {requirement.id} is unresolved',
                requirement=requirement,
                hint=f"{target} exists: move it to `{field}`, or delete the item"
                if target in project.requirements
                else f"import the document that has {target or link}, or delete the item",
            )
