from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/wrong-type", default=Severity.ERROR)
def wrong_type(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A field has a value that it cannot take.

    The value is ignored, so a misspelt status would leave the requirement without one. YAML reads a
    text that starts with a bracket as a list or a map: put such a text in quotes.
    """
    return report_faults(FaultKind.WRONG_TYPE, project, context)
