from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/missing-field", default=Severity.ERROR)
def missing_field(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A requirement lacks its `id`, its `text` or a field that is declared `required`.

    Without an ID nothing can refer to it, and without a text it demands nothing. In Markdown the text
    is the first paragraph under the heading. Terms, sections and products need their names too.
    """
    return report_faults(FaultKind.MISSING_FIELD, project, context)
