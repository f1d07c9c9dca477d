from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/unknown-field", default=Severity.ERROR)
def unknown_field(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A field is neither built in nor declared.

    A misspelt `parents` would lose its links unseen. To keep a field of your own, declare it with a
    type, in `reqlint.yml` or in the document:

        fields:
          owner: text
    """
    return report_faults(FaultKind.UNKNOWN_FIELD, project, context)
