from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/too-large", default=Severity.ERROR)
def too_large(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A file, a text or an ID is longer, or a value is nested deeper, than reqlint reads.

    The limits lie far above real use, and the message names the one that was passed. They keep a stray
    or hostile file from stalling a commit or a CI job.
    """
    return report_faults(FaultKind.TOO_LARGE, project, context)
