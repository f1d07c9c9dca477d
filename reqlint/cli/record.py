import datetime
from pathlib import Path

import click

from reqlint.cli.options import variant_option
from reqlint.cli.output import show
from reqlint.model import Verification
from reqlint.report.measurements import judged_words
from reqlint.report.styles import counted, printable
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.lookup import requirement_named, variant_named
from reqlint.workflows.record import Provenance, record_results, record_value

article_option = click.option("--article", metavar="NAME", help="The serial number or build that was tried.")
method_option = click.option(
    "--method", type=click.Choice([*map(str, Verification)]), help="Which method, if there are several."
)


@click.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True)
@click.option("--value", metavar="TEXT", help='What was measured: "9.9 kg", "9.9 kg ± 0.2 kg", "0 V to 5 V".')
@click.option("--limit", metavar="NAME", help="Which limit, if there are several: its name or value.")
@click.option("--result", type=click.Choice(["pass", "fail"]), help="An outcome, in the place of a value.")
@article_option
@method_option
@click.option("--reference", metavar="TEXT", help="The report that shows it.")
@click.option("--date", type=click.DateTime(["%Y-%m-%d"]), help="When it was found. By default, today.")
@click.option("--by", metavar="NAME", help="Who found it. By default, git's user.name.")
@variant_option
def record(
    ids: tuple[str, ...],
    value: str | None,
    limit: str | None,
    result: str | None,
    article: str | None,
    method: str | None,
    reference: str | None,
    date: datetime.datetime | None,
    by: str | None,
    variant: str | None,
) -> None:
    """Record evidence about the product: a measured value, or a pass or a failure.

    A value is judged against the requirement's limit, now and in every later `check`. A result needs a
    --reference.
    """
    if (value is None) == (result is None) or (limit and result):
        raise click.UsageError("give either --value, perhaps with --limit, or --result")
    if value is not None and len(ids) > 1:
        raise click.UsageError("a value is for one ID")
    if date and date.date() > datetime.date.today():
        raise click.UsageError("--date lies in the future, so no later record would count")
    project = variant_named(load_project(find_root(Path.cwd())), variant)
    chosen = [requirement_named(project, id) for id in dict.fromkeys(ids)]
    provenance = Provenance(
        reference or "", article or "", method or "", by, f"{date:%Y-%m-%d}" if date else ""
    )
    if value is None:
        record_results(project, chosen, result == "pass", provenance)
        show(f"Recorded a {result} for {counted(len(chosen), 'requirement')}\n")
        return
    judged = record_value(project, chosen[0], value, limit or "", provenance)
    later = "" if judged.counts else "; a later value counts in its place"
    show(
        printable(f"Recorded for {ids[0]}, against {judged.limit.written}, {judged_words(judged)}{later}")
        + "\n"
    )
