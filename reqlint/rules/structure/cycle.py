from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/cycle", default=Severity.ERROR)
def cycle(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A requirement is its own parent, directly or through others.

    Each requirement of the ring is justified only by the rest, so none traces to a need. Delete the
    link that points downwards. For a mutual dependency, use `links`.
    """
    return report_faults(FaultKind.CYCLE, project, context)
