"""The command group, and the one place that turns errors into exit codes."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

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
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = _MODULES.get(cmd_name, cmd_name)
        command: click.Command = getattr(importlib.import_module(f"reqlint.cli.{name}"), name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _errors_as_exit_codes():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _errors_as_exit_codes():
            return super().invoke(ctx)


@contextmanager
def _errors_as_exit_codes() -> Iterator[None]:
    try:
        yield
    except ReqlintError as error:
        _stop(str(error))
    except BrokenPipeError:
        raise click.exceptions.Exit(ExitCode.CLOSED_PIPE) from None
    except OSError as error:
        _stop(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
    except MemoryError:
        _stop("out of memory")
    except (KeyboardInterrupt, click.Abort):
        _stop("interrupted", ExitCode.INTERRUPTED)


def _stop(message: str, code: ExitCode = ExitCode.COULD_NOT_RUN) -> NoReturn:
    click.echo(f"reqlint: {message}", err=True)
    raise click.exceptions.Exit(code)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="reqlint")
def cli() -> None:
    """Lint, analyse and publish requirements that are kept in git."""
