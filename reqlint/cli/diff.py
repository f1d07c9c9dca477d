from pathlib import Path

import click

from reqlint.cli.options import format_option, variant_option
from reqlint.cli.output import show
from reqlint.report.changes import render_changes
from reqlint.sources.loader import find_root
from reqlint.workflows.revisions import changes_between


@click.command()
@click.argument("old", metavar="REV")
@click.argument("new", metavar="[REV]", required=False)
@format_option("text", "json", "markdown")
@variant_option
def diff(old: str, new: str | None, output_format: str, variant: str | None) -> None:
    """Show what changed in meaning between two revisions, or one and the files on disk."""
    show(render_changes(changes_between(find_root(Path.cwd()), old, new, variant), output_format))
