import os

import click


def show(text: str) -> None:
    """Print a result. Colour follows the terminal, unless NO_COLOR or FORCE_COLOR says otherwise."""
    colour = False if os.environ.get("NO_COLOR") else True if os.environ.get("FORCE_COLOR") else None
    click.echo(text, nl=False, color=colour)


def tell(message: str) -> None:
    """Print progress, which stays apart from the result."""
    click.echo(message, err=True)
