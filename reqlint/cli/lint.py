from pathlib import Path

import click

from reqlint.cli.exit_codes import ExitCode
from reqlint.cli.options import fail_on_option, findings_format_option, min_severity_option
from reqlint.cli.output import show
from reqlint.model import Severity
from reqlint.report.formats import render_findings
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.lint import fails, in_files, lint_project, named_sources, of_rules


@click.command()
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@click.option("--rule", "rules", multiple=True, metavar="RULE", help="Report only this rule or group.")
@findings_format_option
@fail_on_option
@min_severity_option
@click.pass_context
def lint(
    context: click.Context,
    files: tuple[Path, ...],
    rules: tuple[str, ...],
    output_format: str,
    fail_on: Severity,
    min_severity: Severity,
) -> None:
    """Check that what is written is right."""
    # A named file's parents may be in other files, so load them all.
    project = load_project(find_root(Path.cwd()))
    findings = lint_project(project)
    if files:
        findings = in_files(findings, named_sources(project, files))
    chosen = of_rules(findings, rules)
    show(render_findings(chosen, project, output_format, min(min_severity, fail_on)))
    if fails(chosen, fail_on):
        context.exit(ExitCode.FINDINGS)
