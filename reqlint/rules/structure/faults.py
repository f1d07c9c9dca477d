"""The finding for a fault, which the rules of this group word in one way."""

from collections.abc import Iterator

from reqlint.model import Finding, Project
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext


def report_faults(kind: FaultKind, project: Project, context: RuleContext) -> Iterator[Finding]:
    """The faults of one kind that reading the sources found, as findings of the rule that explains them."""
    for fault in project.faults:
        if fault.kind is kind:
            yield context.finding(
                fault.location,
                fault.message,
                id=fault.id,
                related=fault.related,
                marks=fault.marks,
                hint=fault.hint,
            )
