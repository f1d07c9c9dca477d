from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/cut-text", default=Severity.ERROR)
def cut_text(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A `#` after a space starts a YAML comment in the middle of a text.

    Of `text: When valve #2 sticks, ...` only "When valve" is left. Put the text in quotes. A comment
    after a finished sentence is fine, and so is one with two spaces before its `#` and one after.
    """
    return report_faults(FaultKind.CUT_TEXT, project, context)
