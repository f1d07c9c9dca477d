from functools import partial
from pathlib import Path

import click

from reqlint.cli.options import embeddings_option
from reqlint.cli.output import show, tell
from reqlint.report.site.announcement import announce
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.analyze import analyze_project
from reqlint.workflows.build import Built, build_site

base_option = click.option("--base", metavar="REV", help="Show what changed since this git revision.")
output_option = click.option(
    "--output", "-o", type=click.Path(path_type=Path), help="The folder to write.  [default: site]"
)


@click.command()
@output_option
@base_option
@click.option(
    "--markdown",
    "as_markdown",
    is_flag=True,
    help="Write the pages and a mkdocs.yml, and leave the building to you.",
)
@embeddings_option
def build(output: Path | None, base: str | None, as_markdown: bool, embeddings: bool) -> None:
    """Analyse the requirements and publish them as a site."""
    folder = build_and_report(output, base, embeddings, as_markdown=as_markdown).folder.resolve()
    show(
        f"Run: mkdocs build -f {folder / 'mkdocs.yml'}\n"
        if as_markdown
        else f"Open {(folder / 'index.html').as_uri()}\n"
    )


def build_and_report(
    output: Path | None, base: str | None, embeddings: bool, *, as_markdown: bool = False
) -> Built:
    project = load_project(find_root(Path.cwd()))
    analyze = partial(analyze_project, embeddings=embeddings)
    built = build_site(project, output=output, base=base, as_markdown=as_markdown, analyze=analyze)
    for warning in built.warnings:
        tell(warning)
    show(announce(built.results))
    return built
