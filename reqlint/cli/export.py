from pathlib import Path

import click

from reqlint.cli.options import as_of_option, embeddings_option, variant_option
from reqlint.cli.output import tell
from reqlint.exchange.reading import Doubts
from reqlint.report.styles import printable
from reqlint.sources.loader import find_root, load_project
from reqlint.workflows.exporting import FORMATS, LAYOUTS, export_project, format_of
from reqlint.workflows.lookup import variant_named
from reqlint.workflows.saving import save_output


@click.command()
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: stdout.")
@click.option(
    "--format", "output_format", type=click.Choice(FORMATS), help="Default: by the output's ending, or csv."
)
@click.option(
    "--layout",
    type=click.Choice(LAYOUTS),
    default=LAYOUTS[0],
    show_default=True,
    help="fields: every field of each requirement. objects: the numbered outline, as in DOORS.",
)
@click.option(
    "--document", "documents", multiple=True, metavar="NAME", help="Only this document; repeatable."
)
@as_of_option
@embeddings_option
@variant_option
def export(
    output: Path | None,
    output_format: str | None,
    layout: str,
    documents: tuple[str, ...],
    as_of: str,
    embeddings: bool,
    variant: str | None,
) -> None:
    """Write the requirements as CSV, Excel, JSON, YAML or ReqIF, or their limits as C or Python."""
    output_format = output_format or (format_of(output) if output else "csv")
    if output_format == "xlsx" and not output:
        raise click.UsageError("a workbook needs a file: add --output requirements.xlsx")
    doubts = Doubts()
    project = variant_named(load_project(find_root(Path.cwd()), as_of=as_of), variant)
    content = export_project(
        project,
        output_format,
        layout=layout,
        documents=documents,
        embeddings=embeddings,
        doubts=doubts,
        file_name=output.name if output else "",
    )
    for doubt in doubts.lines():
        tell(printable(f"check: {doubt}"))
    if output:
        save_output(project, output, content)
        tell(f"wrote {output}")
    else:
        click.echo(content, nl=False)
