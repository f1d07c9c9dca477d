"""The command group, and the one place that turns errors into exit codes."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

import click

from reqlint import __version__
from reqlint.cli.exit_codes import ExitCode
from reqlint.cli.output import tell
from reqlint.model import ReqlintError
from reqlint.report.styles import counted, printable_lines
from reqlint.storage.locks import JOURNAL

# In the order of the help. Each has a module of its name, which is imported only when it runs.
COMMANDS = (
    "init", "lint", "check", "analyze", "build", "serve", "explain", "verify", "validate", "ask", "graph",
    "new", "rename", "review", "record", "accept", "dismiss", "diff", "impact", "import", "export",
    "baseline", "train", "benchmark", "lsp",
)  # fmt: skip
_FOR_GIT = ("merge-driver",)
_MODULES = {"import": "import_", "merge-driver": "merge_driver"}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in (*COMMANDS, *_FOR_GIT):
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
    click.echo(f"reqlint: {printable_lines(message)}", err=True)
    raise click.exceptions.Exit(code)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="reqlint")
def cli() -> None:
    """Lint, analyse and publish requirements that are kept in git."""
    _undo_interrupted_edit()


def _undo_interrupted_edit() -> None:
    """No command may take half of an edit for the project."""
    start = Path.cwd()
    for folder in (folder for folder in (start, *start.parents) if (folder / JOURNAL).is_file()):
        from reqlint.storage.atomic import undo_interrupted

        if undone := undo_interrupted(folder):
            tell(f"reqlint: an edit was interrupted, and is now undone in {counted(len(undone), 'file')}")
