from importlib.util import find_spec

import click

from reqlint.model import MissingExtraError


@click.command()
# Some editors add it to every server's command line.
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def lsp() -> None:
    """Serve an editor, by the Language Server Protocol on stdin and stdout."""
    if not find_spec("pygls"):
        raise MissingExtraError("The language server", "editor")
    from reqlint.editor.server import serve

    serve()
