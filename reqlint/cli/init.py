from pathlib import Path

import click

from reqlint.cli.output import show
from reqlint.workflows.init import CI_FILES, STARTING_POINTS, init_project


@click.command()
@click.option(
    "--ci",
    type=click.Choice([*CI_FILES, "none"]),
    help="The CI file to add.  [default: gitlab if the repository looks so, else github]",
)
@click.option("--hook/--no-hook", default=True, help="Install git's hooks for commits and merges.")
@click.option("--merge-driver", is_flag=True, help="Have git merge the sources by ID, in this clone.")
@click.option(
    "--template",
    type=click.Choice(list(STARTING_POINTS)),
    default="starter",
    show_default=True,
    help="safety: with hazards, levels, roles and variants.",
)
def init(ci: str | None, hook: bool, merge_driver: bool, template: str) -> None:
    """Start a project here: settings, first documents, the commit hook and a CI file."""
    for step in init_project(Path.cwd(), ci, hook=hook, merge_driver=merge_driver, template=template):
        show(f"{step}\n")
    if template == "safety":
        show("\nNext, put your team's addresses under `roles` in reqlint.yml, and run `reqlint check`.\n")
    else:
        show("\nNext, run `reqlint lint` and `reqlint build`.\n")
