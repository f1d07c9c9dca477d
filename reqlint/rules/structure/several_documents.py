from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/several-documents", default=Severity.ERROR)
def several_documents(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A YAML file goes on after a `---` line.

    A file is one document, so what follows the line would not be checked. Delete the line, or move
    the rest to a file of its own.
    """
    return report_faults(FaultKind.SEVERAL_DOCUMENTS, project, context)
