from pathlib import Path

import click

from reqlint.cli.output import show
from reqlint.report.styles import printable
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.dismiss import declare_not_applicable, dismiss_pair, undo_decision


@click.command()
@click.argument("ids", nargs=-1, required=True, metavar="ID [ID]")
@click.option(
    "--not-applicable", is_flag=True, help="Declare that a reference document's clause does not apply."
)
@click.option("--reason", default="", help="Why. A clause that does not apply needs one.")
@click.option("--by", metavar="NAME", help="Who decides. By default, git's user.name.")
@click.option("--undo", is_flag=True, help="Take the decision back.")
def dismiss(ids: tuple[str, ...], not_applicable: bool, reason: str, by: str | None, undo: bool) -> None:
    """Hide the suggestion between two requirements until either text changes."""
    if len(ids) != (1 if not_applicable else 2) and not (undo and len(ids) == 1):
        raise click.UsageError("name two requirements, or one clause with --not-applicable")
    project = load_project(find_root(Path.cwd()))
    names = printable(" and ".join(ids))
    if undo:
        show(f"Took back the decision on {names}, and deleted {undo_decision(project, *ids)}.\n")
    elif not_applicable:
        show(f"{names} is not applicable. Commit {declare_not_applicable(project, ids[0], reason, by)}.\n")
    else:
        show(f"Dismissed {names}. Commit {dismiss_pair(project, ids[0], ids[1], reason, by)}.\n")
