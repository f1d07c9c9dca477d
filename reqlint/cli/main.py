"""The command group, and the one place that turns errors into exit codes."""

import gc
import importlib
import io
import os
import sys
from pathlib import Path
from typing import Any

import click

from reqlint import __version__
from reqlint.cli.exit_codes import ExitCode
from reqlint.model import ReqlintError

# In the order of the help. Each has a module of its name, which is imported only when it runs.
COMMANDS = (
    "init", "lint", "check", "analyze", "build", "serve", "explain", "verify", "validate", "ask", "graph",
    "new", "rename", "review", "accept", "dismiss", "diff", "impact", "import", "export", "train",
    "benchmark",
)  # fmt: skip
_MODULES = {"import": "import_"}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in COMMANDS if Path(__file__).with_stem(_MODULES.get(name, name)).exists()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = _MODULES.get(cmd_name, cmd_name)
        command: click.Command = getattr(importlib.import_module(f"reqlint.cli.{name}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ReqlintError as error:
            message = str(error)
        except BrokenPipeError:
            # Python flushes stdout again when it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(ExitCode.CLOSED_PIPE)
        except OSError as error:
            message = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
        except MemoryError:
            message = "out of memory"
        except (KeyboardInterrupt, click.Abort):
            click.echo("reqlint: interrupted", err=True)
            ctx.exit(ExitCode.INTERRUPTED)
        click.echo(f"reqlint: {message}", err=True)
        raise click.exceptions.Exit(ExitCode.COULD_NOT_RUN)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="reqlint")
def cli() -> None:
    """Lint, analyse and publish requirements that are kept in git."""


def main() -> None:
    # The same bytes come out in any locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A run makes many small values and hardly any cycles, so frequent collections only cost time.
    gc.set_threshold(1_000_000, 20, 100)
    abandoned: list[object] = []
    try:
        cli(prog_name="reqlint", obj=abandoned)
    except SystemExit as ending:
        if abandoned and isinstance(ending.code, int):
            os._exit(ending.code)
        raise
