from pathlib import Path

import click

from reqlint.cli.documents import require_fitting, since_option, template_option, warn
from reqlint.cli.options import as_of_option, embeddings_option, variant_option
from reqlint.cli.output import tell
from reqlint.exchange.reading import Doubts
from reqlint.model.settings.delivery import Layout
from reqlint.report.styles import printable
from reqlint.sources.loader import find_root
from reqlint.workflows.delivering import DOCUMENT_FORMATS, Delivery
from reqlint.workflows.exporting import FORMATS, LAYOUTS, export_project, format_of
from reqlint.workflows.lookup import variant_named
from reqlint.workflows.provenance import Snapshot
from reqlint.workflows.saving import save_output


@click.command()
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: stdout.")
@click.option(
    "--format", "output_format", type=click.Choice(FORMATS), help="Default: by the output's ending, or csv."
)
@click.option(
    "--layout",
    type=click.Choice([*LAYOUTS, *map(str, Layout)]),
    help="fields (the default): every field of each requirement. objects: the numbered outline, as in DOORS. "
    "Word and PDF have specification (the default), or one of the three matrices.",
)
@click.option(
    "--document", "documents", multiple=True, metavar="NAME", help="Only this document; repeatable."
)
@click.option("--revision", metavar="REV", help="From this git revision, and not from the files on disk.")
@since_option
@template_option
@click.option("--findings", "has_findings", is_flag=True, help="Add the findings of `check` to Word or PDF.")
@as_of_option
@embeddings_option
@variant_option
def export(
    output: Path | None,
    output_format: str | None,
    layout: str | None,
    documents: tuple[str, ...],
    revision: str | None,
    since: str | None,
    template: Path | None,
    has_findings: bool,
    as_of: str,
    embeddings: bool,
    variant: str | None,
) -> None:
    """Write the requirements as Word, PDF, CSV, Excel, JSON, YAML or ReqIF, or limits as C or Python."""
    output_format = output_format or (format_of(output) if output else "csv")
    if output_format == "xlsx" and not output:
        raise click.UsageError("a workbook needs a file: add --output requirements.xlsx")
    require_fitting(output_format, output, layout, template, {"--since": since, "--findings": has_findings})
    doubts = Doubts()
    snapshot = Snapshot(find_root(Path.cwd()), revision, as_of)
    project = variant_named(snapshot.project, variant)
    if output and output_format in DOCUMENT_FORMATS:
        delivery = Delivery(snapshot, warn, template=template, since=since, has_findings=has_findings)
        delivery.require_other_than_template(output)
        document = delivery.compose(project, Layout(layout or Layout.SPECIFICATION), documents)
        content = delivery.render(document, output_format)
    else:
        content = export_project(
            project,
            output_format,
            layout=layout or LAYOUTS[0],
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
