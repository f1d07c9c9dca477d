from pathlib import Path

import click

from reqlint.cli.output import show, tell
from reqlint.report.styles import counted, printable
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.rename import rename_requirement


@click.command()
@click.argument("old")
@click.argument("new")
def rename(old: str, new: str) -> None:
    """Change an ID, with every link, review stamp and tag that names it."""
    renamed = rename_requirement(load_project(find_root(Path.cwd())), old, new)
    also = f"{counted(renamed.records, 'review record')} and {counted(renamed.tags, 'tag')}"
    show(printable(f"Renamed {old} to {new}, with its links, {also}") + "\n")
    if renamed.adopted_tags:
        tags = counted(renamed.adopted_tags, "tag")
        tell(printable(f"{tags} named {new} already; check that this requirement is the one meant."))
    for name in renamed.named_tests:
        tell(printable(f"The test {name} has {old} in its name; rename it too."))
