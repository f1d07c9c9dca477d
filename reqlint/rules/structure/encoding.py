from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/encoding", default=Severity.ERROR)
def encoding(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A file is not UTF-8 text.

    reqlint does not guess the encoding, because a wrong guess could turn µs into another unit. Save
    the file as UTF-8. A byte order mark and any line ends are fine.
    """
    return report_faults(FaultKind.ENCODING, project, context)
