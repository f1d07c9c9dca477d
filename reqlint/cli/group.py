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

# The help, by the jobs of the manual. A command's module has its name, and is imported only when it runs.
JOBS = {
    "Start": {
        "init": "Set up a project, its commit hook and its CI file.",
        "import": "Bring in a table, a document or another tool's files.",
    },
    "Write": {
        "new": "Print the next free ID, or add a requirement under it.",
        "lint": "Check wording, units, and limits against their parents.",
        "verify": "Check that a sentence states one measurable limit.",
        "validate": "Ask whether any known product could meet a sentence.",
        "accept": "Write a suggested link into the sources.",
        "dismiss": "Hide a suggested link.",
        "rename": "Change an ID wherever it is used.",
        "lsp": "Show findings in an editor while you type.",
    },
    "Review": {
        "diff": "Show what changed in meaning, loosened limits first.",
        "impact": "List what a change to a requirement would reach.",
        "review": "Record a review, an approval or a verdict.",
    },
    "Verify the product": {
        "record": "Record a measured value, or a pass or a failure.",
        "check": "Run the merge gate: lint, coverage, reviews and test evidence.",
    },
    "Deliver": {
        "build": "Publish the requirements as a site.",
        "serve": "Show the site here, and rebuild it on each change.",
        "export": "Write Word, PDF, Excel, ReqIF and other formats.",
        "baseline": "Write all documents for a tag, with the site and the evidence.",
    },
    "Reference": {
        "explain": "Say what a rule checks, or why a link has its verdict.",
        "analyze": "Run every analysis, and print a summary or JSON.",
        "ask": "Answer a question from the requirements, with sources.",
        "graph": "Show a system or a part with all that belongs to it.",
        "train": "Fine-tune the classifier on this project.",
        "benchmark": "Score a language model on labelled pairs.",
    },
}
COMMANDS = tuple(name for summaries in JOBS.values() for name in summaries)
_FOR_GIT = ("merge-driver",)
_MODULES = {"import": "import_", "merge-driver": "merge_driver"}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for job, summaries in JOBS.items():
            with formatter.section(job):
                formatter.write_dl([(name.ljust(width), summary) for name, summary in summaries.items()])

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


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="`verify` and `validate` judge a sentence, not a product. "
    "For the product, use `record` and `check`. `reqlint COMMAND --help` gives a command's options.",
)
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
