from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/bad-id", default=Severity.ERROR)
def bad_id(project: Project, context: RuleContext) -> Iterator[Finding]:
    """An ID holds a space or an invisible character, or does not fit its document's pattern.

    IDs are typed into links, tests and code, so they must be plain to see. `reqlint.yml` can give each
    document a pattern:

        ids:
          system: SYS-[0-9]{3}
    """
    return report_faults(FaultKind.BAD_ID, project, context)
