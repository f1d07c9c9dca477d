"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from reqlint.model import Severity

Command = TypeVar("Command", bound=Callable[..., Any])


def format_option(*formats: str) -> Callable[[Command], Command]:
    """`--format`, with the first of the formats as its default."""
    return click.option(
        "--format", "output_format", type=click.Choice(formats), default=formats[0], show_default=True
    )


findings_format_option = format_option("text", "json", "sarif", "github", "gitlab", "markdown")

fail_on_option = click.option(
    "--fail-on",
    type=click.Choice(["error", "warning", "note"]),
    default="error",
    show_default=True,
    callback=lambda _context, _option, value: Severity[value.upper()],
    help="Exit with 1 on a finding of this severity or above.",
)

embeddings_option = click.option(
    "--no-embeddings",
    "embeddings",
    is_flag=True,
    flag_value=False,
    default=True,
    help="Use words alone for similarity, even if the 'ml' extra is installed.",
)
