from pathlib import Path

import click

from reqlint.cli.documents import since_option, template_option, warn
from reqlint.cli.options import as_of_option
from reqlint.cli.output import tell
from reqlint.report.styles import counted
from reqlint.sources.loader import find_root


@click.command()
@click.argument("tag")
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The folder to write.")
@template_option
@since_option
@as_of_option
def baseline(tag: str, output: Path, template: Path | None, since: str | None, as_of: str) -> None:
    """Write all documents for a tag, with the site, the evidence and checksums."""
    from reqlint.workflows.baseline import write_baseline

    root = find_root(Path.cwd())
    written = write_baseline(root, tag, output, warn, template=template, since=since, as_of=as_of)
    tell(f"wrote {counted(len(written), 'document')} as Word and PDF, the site and the evidence to {output}")
