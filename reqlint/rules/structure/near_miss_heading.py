from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/near-miss-heading", default=Severity.WARNING)
def near_miss_heading(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A heading almost has the form of a requirement, and a "shall" paragraph follows it.

    It is read as a section, so the paragraph is not checked and cannot be linked. A requirement's
    heading is an ID that has a digit and no space, alone or with a colon and a title:

        ## SYS-12: Stop on open guard
    """
    return report_faults(FaultKind.NEAR_MISS_HEADING, project, context)
