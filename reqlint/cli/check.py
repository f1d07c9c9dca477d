from pathlib import Path

import click

from reqlint.cli.exit_codes import ExitCode
from reqlint.cli.options import (
    as_of_option,
    fail_on_option,
    findings_format_option,
    min_severity_option,
    variant_option,
)
from reqlint.cli.output import show
from reqlint.model import Severity
from reqlint.report.gate import render_gate
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.check import check_project
from reqlint.workflows.lint import fails
from reqlint.workflows.lookup import variant_named
from reqlint.workflows.saving import save_output

_FILE_FORMATS = ("text", "json", "sarif", "gitlab", "markdown")


@click.command()
@click.option("--base", metavar="REV", help="Report only what has come since this branch left REV.")
@as_of_option
@findings_format_option
@click.option(
    "--save",
    "copies",
    type=(click.Choice(_FILE_FORMATS), click.Path(dir_okay=False, readable=False, path_type=Path)),
    multiple=True,
    metavar="FORMAT FILE",
    help="Also write the report to a file, in this format. May be repeated.",
)
@fail_on_option
@min_severity_option
@variant_option
@click.pass_context
def check(
    context: click.Context,
    base: str | None,
    as_of: str,
    output_format: str,
    copies: tuple[tuple[str, Path], ...],
    fail_on: Severity,
    min_severity: Severity,
    variant: str | None,
) -> None:
    """Check that it is ready to merge: lint, coverage, reviews and test results.

    This is also what says whether the product is verified, from test reports and from the measurements
    and results of `record`.
    """
    report = check_project(variant_named(load_project(find_root(Path.cwd()), as_of=as_of), variant), base)
    shown = min(min_severity, fail_on)
    show(render_gate(report, output_format, shown))
    for copy_format, path in copies:
        content = click.unstyle(render_gate(report, copy_format, shown))
        save_output(report.project, path, content.encode(errors="replace"))
    if fails(report.findings, fail_on):
        context.exit(ExitCode.FINDINGS)
