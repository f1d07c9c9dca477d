from pathlib import Path

import click

from reqlint.cli.llm import LlmOptions, analysis_llm_options, analyzer
from reqlint.cli.options import as_of_option, embeddings_option, format_option, variant_option
from reqlint.cli.output import show
from reqlint.report.analysis_json import results_json
from reqlint.report.json_report import render_json
from reqlint.report.summary import render_summary
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.lookup import variant_named


@click.command()
@format_option("text", "json")
@as_of_option
@embeddings_option
@analysis_llm_options
@variant_option
def analyze(
    output_format: str, as_of: str, embeddings: bool, llm: LlmOptions | None, variant: str | None
) -> None:
    """Run every analysis, and print a summary or JSON."""
    results = analyzer(embeddings, llm)(
        variant_named(load_project(find_root(Path.cwd()), as_of=as_of), variant)
    )
    show(render_json(results_json(results)) if output_format == "json" else render_summary(results))
