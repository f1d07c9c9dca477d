from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.rules.registry import RuleContext, project_rule


@project_rule("trace/policy-loosened", default=Severity.WARNING, gate_only=True)
def policy_loosened(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A change makes the gate ask for less than it did. Only `check --base` can tell.

    That covers a lower minimum or severity, a folder, report or `refines` that is dropped, a new
    waiver, a requirement that becomes a draft, and a deleted stamp or verdict. The change itself
    cannot lower this rule's severity. Make it an error to have such changes merged by exception only.
    """
    # Only `check --base` has two states of the project, and it calls `rules.loosening` itself.
    yield from ()
