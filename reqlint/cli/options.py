"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from reqlint.model import Severity
from reqlint.model.fields import FieldType
from reqlint.sources.fields.custom import FORMS, fits

Command = TypeVar("Command", bound=Callable[..., Any])


def format_option(*formats: str) -> Callable[[Command], Command]:
    """`--format`, with the first of the formats as its default."""
    return click.option(
        "--format", "output_format", type=click.Choice(formats), default=formats[0], show_default=True
    )


findings_format_option = format_option("text", "json", "sarif", "github", "gitlab", "markdown")


def _severity_option(name: str, default: Severity, help_text: str) -> Callable[[Command], Command]:
    return click.option(
        name,
        type=click.Choice(["error", "warning", "note"]),
        default=str(default),
        show_default=True,
        callback=lambda _context, _option, value: Severity[value.upper()],
        help=help_text,
    )


def fail_on_option(command: Command) -> Command:
    return _severity_option("--fail-on", Severity.ERROR, "Exit with 1 at this severity or above.")(command)


def min_severity_option(command: Command) -> Command:
    return _severity_option("--min-severity", Severity.NOTE, "Print only this severity and above.")(command)


def _checked_day(_context: click.Context, _option: click.Parameter, written: str) -> str:
    if written and not fits(written, FieldType.DATE):
        raise click.BadParameter(f'"{written}" is not {FORMS[FieldType.DATE][1]}')
    return written


as_of_option = click.option(
    "--as-of",
    default="",
    metavar="DATE",
    callback=_checked_day,
    help="Judge the expiry of waivers on this day.  [default: today]",
)

embeddings_option = click.option(
    "--no-embeddings",
    "embeddings",
    is_flag=True,
    flag_value=False,
    default=True,
    help="Use words alone for similarity, even if the 'ml' extra is installed.",
)

variant_option = click.option("--variant", metavar="NAME", help="Only this variant of the product.")
