from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/duplicate-term", default=Severity.ERROR)
def duplicate_term(project: Project, context: RuleContext) -> Iterator[Finding]:
    """The glossaries define a term twice.

    A reader cannot tell which definition holds, and a named parameter could have two values.
    """
    return report_faults(FaultKind.DUPLICATE_TERM, project, context)
