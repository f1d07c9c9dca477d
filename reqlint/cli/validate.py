from pathlib import Path

import click

from reqlint.cli.exit_codes import ExitCode
from reqlint.cli.options import embeddings_option, format_option, variant_option
from reqlint.cli.output import show
from reqlint.report.feasibility import render_grades, render_restatement, validation_json
from reqlint.report.json_report import render_json
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.lookup import variant_named
from reqlint.workflows.verify import validate_sentence


@click.command()
@click.argument("text")
@click.option(
    "--margin",
    type=click.FloatRange(0, 100),
    metavar="PERCENT",
    help="How far off is still near. [default: 10, or the settings]",
)
@format_option("text", "json")
@embeddings_option
@variant_option
@click.pass_context
def validate(
    context: click.Context,
    text: str,
    margin: float | None,
    output_format: str,
    embeddings: bool,
    variant: str | None,
) -> None:
    """Ask whether a sentence's limit is realistic, by grading known products against it.

    This judges a sentence, not your product. To verify the product, use `record` and `check`.

    TEXT is a sentence in quotes, or a requirement's ID. The products are those of the evidence documents.
    """
    project = variant_named(load_project(find_root(Path.cwd())), variant)
    restatement, entries, margin = validate_sentence(project, text, margin, embeddings=embeddings)
    if output_format == "json":
        show(render_json(validation_json(restatement, entries, margin)))
    else:
        show(render_restatement(restatement) + (render_grades(entries, margin) if restatement.limit else ""))
    if restatement.limit is None:
        context.exit(ExitCode.FINDINGS)
