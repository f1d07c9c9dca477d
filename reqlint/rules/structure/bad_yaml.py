from collections.abc import Iterator

from reqlint.model import Finding, Project, Severity
from reqlint.model.faults import FaultKind
from reqlint.rules.registry import RuleContext, project_rule
from reqlint.rules.structure.faults import report_faults


@project_rule("structure/bad-yaml", default=Severity.ERROR)
def bad_yaml(project: Project, context: RuleContext) -> Iterator[Finding]:
    """A file, or the front matter of a Markdown file, is not valid YAML.

    Nothing in the file is checked until it can be read. The usual causes are a tab in the indentation,
    a quote that is never closed, and a text that holds a colon and a space. Such a text needs quotes:

        text: 'The panel shall show "Error: coil empty".'
    """
    return report_faults(FaultKind.BAD_YAML, project, context)
