from collections.abc import Callable
from pathlib import Path

import click

from reqlint.cli.exit_codes import abandon
from reqlint.cli.llm import LlmOptions, analysis_llm_options, analyzer
from reqlint.cli.options import as_of_option, embeddings_option, variant_option
from reqlint.cli.output import show, tell
from reqlint.model import Project
from reqlint.model.results import Results
from reqlint.report.site.announcement import announce
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.build import Built, build_site
from reqlint.workflows.lookup import variant_named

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
@as_of_option
@embeddings_option
@analysis_llm_options
@variant_option
def build(
    output: Path | None,
    base: str | None,
    as_markdown: bool,
    as_of: str,
    embeddings: bool,
    llm: LlmOptions | None,
    variant: str | None,
) -> None:
    """Analyse the requirements and publish them as a site."""
    analyze = analyzer(embeddings, llm)
    project = variant_named(load_project(find_root(Path.cwd()), as_of=as_of), variant)
    built = build_and_report(project, output, base, analyze, as_markdown=as_markdown)
    folder = built.folder.resolve()
    # A model's client and its libraries have things to close.
    if not embeddings and llm is None:
        abandon(click.get_current_context(), built)
    show(
        f"Run: mkdocs build -f {folder / 'mkdocs.yml'}\n"
        if as_markdown
        else f"Open {(folder / 'index.html').as_uri()}\n"
    )


def build_and_report(
    project: Project,
    output: Path | None,
    base: str | None,
    analyze: Callable[[Project], Results],
    *,
    as_markdown: bool = False,
) -> Built:
    built = build_site(project, output=output, base=base, as_markdown=as_markdown, analyze=analyze)
    for warning in built.warnings:
        tell(warning)
    show(announce(built.results))
    return built
