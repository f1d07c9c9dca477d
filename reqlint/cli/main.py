"""The process around a command. It imports the rest late, so that an early Ctrl-C is caught too."""

import gc
import io
import os
import sys

from reqlint.cli.exit_codes import ExitCode


def main() -> None:
    # The same bytes come out in any locale.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A run makes many small values and hardly any cycles, so frequent collections only cost time.
    gc.set_threshold(1_000_000, 20, 100)
    if sys.argv[1:2] in (["lint"], ["check"], ["build"], ["serve"]):
        gc.disable()  # they keep all that they make until they exit, or collect it when they rest
    abandoned: list[object] = []
    try:
        from reqlint.cli.group import cli

        cli(prog_name="reqlint", obj=abandoned)
    except KeyboardInterrupt:
        sys.stderr.write("reqlint: interrupted\n")
        sys.exit(ExitCode.INTERRUPTED)
    except SystemExit as ending:
        if abandoned and isinstance(ending.code, int):
            os._exit(ending.code)
        raise
    finally:
        _drop_unwritable_output()


def _drop_unwritable_output() -> None:
    """After a closed pipe or a full disk, Python would try to write it again as it exits, and complain."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
