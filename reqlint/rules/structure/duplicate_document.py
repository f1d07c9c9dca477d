from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/duplicate-document", default=Severity.ERROR)
def duplicate_document(project: Project, context: RuleContext) -> Iterator[Finding]:
    """Two files give their documents the same name.

    A document is named by its file's name without the folder and the ending, and `refines` and the
    settings use that name. Rename one of the files.
    """
    return report_faults(FaultKind.DUPLICATE_DOCUMENT, project, context)
