from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/misplaced-field", default=Severity.WARNING)
def misplaced_field(project: Project, context: RuleContext) -> Iterator[Finding]:
    """What looks like a requirement's fields stands where it is read as prose.

    The links and the status that it gives have no effect. In YAML, a field must not be indented as
    deep as the text above it. In Markdown, fields are a list right under the heading, with a blank line
    before the statement:

        ## SW-4: Stop

        - parents: SYS-12

        When the guard opens, the drive shall stop the ram.
    """
    return report_faults(FaultKind.MISPLACED_FIELD, project, context)
