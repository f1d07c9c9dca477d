from pathlib import Path

import click

from reqlint.cli.output import show, tell
from reqlint.report.styles import counted, printable
from reqlint.sources.loader import project_to_edit
from reqlint.workflows.rename import Renamed, remarks_on, rename_requirement
from reqlint.workflows.shared_id import Parted, part_shared_id


@click.command()
@click.argument("old")
@click.argument("new")
@click.option(
    "--keep", metavar="REV", help="Where two requirements have the ID: the one that REV has keeps it."
)
def rename(old: str, new: str, keep: str | None) -> None:
    """Change an ID, with every link, review stamp and tag that names it."""
    with project_to_edit(Path.cwd()) as project:
        if keep is None:
            _show_renamed(rename_requirement(project, old, new), old, new)
        else:
            _show_parted(part_shared_id(project, old, new, keep), old, new)


def _show_parted(parted: Parted, old: str, new: str) -> None:
    records = counted(parted.records, "record")
    lines = [
        f"Renamed the {old} at {parted.requirement.location} to {new}, with {records}",
        *(f"  the link of {each.id}" for each in parted.linking),
        *(f"  the tag at {tag.location}" for tag in parted.tags),
    ]
    show("".join(f"{printable(line)}\n" for line in lines))
    for name in parted.named_tests:
        tell(printable(f"{name} names {old}; change that if it means {new}."))


def _show_renamed(renamed: Renamed, old: str, new: str) -> None:
    also = f"{counted(renamed.records, 'record')} and {counted(renamed.tags, 'tag')}"
    show(printable(f"Renamed {old} to {new}, with its links, {also}") + "\n")
    for remark in remarks_on(renamed, old, new):
        tell(printable(remark))
