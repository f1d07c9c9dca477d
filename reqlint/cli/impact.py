from pathlib import Path

import click

from reqlint.analysis.changes.impact import impact as impact_of
from reqlint.cli.options import format_option, variant_option
from reqlint.cli.output import show
from reqlint.report.impact import render_impact
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.lookup import require_whole, requirement_named, variant_named
from reqlint.workflows.parameter_impact import render_parameter_impact


@click.command()
@click.argument("id")
@format_option("text", "json")
@variant_option
def impact(id: str, output_format: str, variant: str | None) -> None:
    """List the requirements, code and tests that a change to ID would reach.

    ID may also be a named parameter of the glossary.
    """
    project = variant_named(load_project(find_root(Path.cwd())), variant)
    require_whole(project)
    if id not in project.requirements and id in project.vocabulary.parameters:
        show(render_parameter_impact(project, id, output_format))
        return
    show(render_impact(impact_of(project, requirement_named(project, id)), project, output_format))
