from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/unreadable-file", default=Severity.ERROR)
def unreadable_file(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A source file cannot be opened, or is a link that leads outside the project.

    Its requirements would be missing from every result. Links out of the project are never followed,
    so that a pull request cannot publish another file of the machine that checks it.
    """
    return report_faults(FaultKind.UNREADABLE_FILE, project, context)
