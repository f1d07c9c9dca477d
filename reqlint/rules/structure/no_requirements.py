from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/no-requirements", default=Severity.ERROR)
def no_requirements(project: Project, context: RuleContext) -> Iterator[Finding]:
    """The project has no requirements.

    A check of nothing is no pass. reqlint reads the `.yml`, `.yaml` and `.md` files under
    `requirements-src/`, or under the folders that `sources` in `reqlint.yml` names.
    """
    return report_faults(FaultKind.NO_REQUIREMENTS, project, context)
