from pathlib import Path

import click

from reqlint.cli.llm import LlmOptions, analysis_llm_options, analyzer
from reqlint.cli.options import as_of_option, embeddings_option, format_option
from reqlint.cli.output import show
from reqlint.report.analysis_json import results_json
from reqlint.report.json_report import render_json
from reqlint.report.summary import render_summary
from reqlint.sources.loader import find_root, load_project


@click.command()
@format_option("text", "json")
@as_of_option
@embeddings_option
@analysis_llm_options
def analyze(output_format: str, as_of: str, embeddings: bool, llm: LlmOptions | None) -> None:
    """Run every analysis, and print a summary or JSON."""
    results = analyzer(embeddings, llm)(load_project(find_root(Path.cwd()), as_of=as_of))
    show(render_json(results_json(results)) if output_format == "json" else render_summary(results))
