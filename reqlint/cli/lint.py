from pathlib import Path

import click

from reqlint.cli.exit_codes import ExitCode, abandon
from reqlint.cli.options import (
    as_of_option,
    fail_on_option,
    findings_format_option,
    min_severity_option,
    variant_option,
)
from reqlint.cli.output import show, tell
from reqlint.model import Severity
from reqlint.report.formats import render_findings
from reqlint.report.styles import counted
from reqlint.rules.variant_findings import of_variant
from reqlint.sources.loader import find_root
from reqlint.workflows.lint import fails, lint_files, of_rules


@click.command()
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@click.option("--staged", is_flag=True, help="Read git's index, and report what this commit introduces.")
@click.option("--fix", is_flag=True, help="First make the edits that cannot change a meaning.")
@click.option("--rule", "rules", multiple=True, metavar="RULE", help="Report only this rule or group.")
@as_of_option
@findings_format_option
@fail_on_option
@min_severity_option
@variant_option
@click.pass_context
def lint(
    context: click.Context,
    files: tuple[Path, ...],
    staged: bool,
    fix: bool,
    rules: tuple[str, ...],
    as_of: str,
    output_format: str,
    fail_on: Severity,
    min_severity: Severity,
    variant: str | None,
) -> None:
    """Check that what is written is right."""
    root = find_root(Path.cwd())
    if staged and fix:
        raise click.UsageError("--fix edits your files, and --staged reads git's index: choose one")
    if staged:
        from reqlint.workflows.staged import lint_staged

        project, findings = lint_staged(root, files, as_of=as_of)
        findings = of_rules(findings, rules)
    else:
        if fix:
            from reqlint.workflows.fix import fix_files

            tell(f"Fixed {counted(fix_files(root, files, rules, as_of=as_of), 'finding')}.")
        project, findings = lint_files(root, files, rules, as_of=as_of)
    if variant is not None:
        from reqlint.workflows.lookup import variant_named

        findings = of_variant(findings, variant_named(project, variant).variant)
    show(render_findings(findings, project, output_format, min(min_severity, fail_on)))
    abandon(context, project)
    if fails(findings, fail_on):
        context.exit(ExitCode.FINDINGS)
