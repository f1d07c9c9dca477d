from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/unknown-id", default=Severity.ERROR)
def unknown_id(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A parent or a link names no requirement.

    The ID is misspelt, or its requirement was deleted or renamed. `reqlint rename` changes an ID
    together with its links, and `status: retired` withdraws a requirement but keeps its ID.
    """
    return report_faults(FaultKind.UNKNOWN_ID, project, context)
