from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/unknown-document", default=Severity.ERROR)
def unknown_document(project: Project, context: RuleContext) -> Iterator[Finding]:
    """`refines` names no document.

    Coverage and compliance would be judged against nothing. Write the file's name without the folder
    and the ending: `system` for `requirements-src/system.yml`.
    """
    return report_faults(FaultKind.UNKNOWN_DOCUMENT, project, context)
