from functools import partial
from pathlib import Path

import click

from reqlint.cli.build import base_option, build_and_report, output_option
from reqlint.cli.llm import analyzer
from reqlint.cli.options import embeddings_option
from reqlint.cli.output import tell
from reqlint.sources.loader import find_root
from reqlint.workflows.serve import serve_site


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one."
)
@output_option
@base_option
@embeddings_option
def serve(port: int, output: Path | None, base: str | None, embeddings: bool) -> None:
    """Show the site on this machine, and build it again when a source changes."""
    build = partial(build_and_report, output=output, base=base, analyze=analyzer(embeddings, None))
    serve_site(find_root(Path.cwd()), build, port, tell)
