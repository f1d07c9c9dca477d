from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/merge-conflict", default=Severity.ERROR)
def merge_conflict(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A file holds git's conflict markers.

    It has two versions of some lines, and neither can be taken for the requirement. Finish the merge.
    """
    return report_faults(FaultKind.MERGE_CONFLICT, project, context)
