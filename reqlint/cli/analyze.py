from pathlib import Path

import click

from reqlint.cli.options import embeddings_option, format_option
from reqlint.cli.output import show
from reqlint.report.analysis_json import results_json
from reqlint.report.json_report import render_json
from reqlint.report.summary import render_summary
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.analyze import analyze_project


@click.command()
@format_option("text", "json")
@embeddings_option
def analyze(output_format: str, embeddings: bool) -> None:
    """Run every analysis, and print a summary or JSON."""
    results = analyze_project(load_project(find_root(Path.cwd())), embeddings=embeddings)
    show(render_json(results_json(results)) if output_format == "json" else render_summary(results))
