from pathlib import Path

import click

from reqlint.cli.exit_codes import ExitCode
from reqlint.cli.options import format_option, variant_option
from reqlint.cli.output import show
from reqlint.report.feasibility import render_restatement, restatement_json
from reqlint.report.json_report import render_json
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.lookup import variant_named
from reqlint.workflows.verify import verify_sentence


@click.command()
@click.argument("text")
@format_option("text", "json")
@variant_option
@click.pass_context
def verify(context: click.Context, text: str, output_format: str, variant: str | None) -> None:
    """Check that a sentence states one measurable limit, and restate it in SI units.

    This judges a sentence, not a product. To verify the product, use `record` and `check`.

    TEXT is a sentence in quotes, or a requirement's ID. It needs one parameter, one comparator (equality
    if there is none) and one value.
    """
    restatement = verify_sentence(variant_named(load_project(find_root(Path.cwd())), variant), text)
    show(
        render_json(restatement_json(restatement))
        if output_format == "json"
        else render_restatement(restatement)
    )
    if restatement.limit is None:
        context.exit(ExitCode.FINDINGS)
