from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/duplicate-key", default=Severity.ERROR)
def duplicate_key(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A field is given twice.

    Most YAML tools keep the last and say nothing. The usual cause is a forgotten "- " before a
    requirement, which would make it replace the one above.
    """
    return report_faults(FaultKind.DUPLICATE_KEY, project, context)
