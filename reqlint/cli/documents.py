"""What `export` and `baseline` share for Word and PDF."""

from collections.abc import Mapping
from pathlib import Path

import click

from reqlint.cli.output import tell
from reqlint.model.settings.delivery import Layout
from reqlint.report.styles import printable
from reqlint.workflows.delivering import DOCUMENT_FORMATS

template_option = click.option(
    "--template",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A .docx or .dotx whose styles, headers, footers and title page the Word files take.",
)
since_option = click.option("--since", metavar="REV", help="Add a change record since this git revision.")


def require_fitting(
    output_format: str,
    output: Path | None,
    layout: str | None,
    template: Path | None,
    others: Mapping[str, object],
) -> None:
    """An option that the format would ignore is refused. `others` are those that only documents have."""
    is_document, has_document_layout = output_format in DOCUMENT_FORMATS, layout in list(Layout)
    if template and output_format != "docx":
        raise click.UsageError("--template is for Word: end the output in .docx")
    if is_document and not output:
        raise click.UsageError(f"a document needs a file: add --output requirements.{output_format}")
    if is_document and layout and not has_document_layout:
        raise click.UsageError(f"Word and PDF have the layouts {', '.join(Layout)}")
    for name, is_given in {**others, f"--layout {layout}": has_document_layout}.items():
        if is_given and not is_document:
            raise click.UsageError(f"{name} is for Word and PDF: end the output in .docx or .pdf")


def warn(message: str) -> None:
    tell(printable(f"check: {message}"))
