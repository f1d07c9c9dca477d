from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/unclosed-block", default=Severity.ERROR)
def unclosed_block(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A code fence, a comment or the front matter of a Markdown file is never closed.

    It swallows the rest of the file, and every requirement there would vanish without a word.
    """
    return report_faults(FaultKind.UNCLOSED_BLOCK, project, context)
