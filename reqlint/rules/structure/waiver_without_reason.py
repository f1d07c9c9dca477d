from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("structure/waiver-without-reason", default=Severity.ERROR)
def waiver_without_reason(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A waiver gives no reason.

    An auditor reads the reason in place of the finding, so a waiver without one has no effect.
    Write it after the rule's name:

        waive:
          wording/vague-term: Clause 4.2 of the contract uses this word.
    """
    for requirement in project.requirements.values():
        for name, reason in requirement.waive.items():
            if not reason.strip():
                yield context.finding(
                    requirement.locate_field(f"waive/{name}"),
                    f"{requirement.id} waives {name} without a reason",
                    requirement=requirement,
                    hint=f'write "{name}: " and why the finding is acceptable here',
                )
